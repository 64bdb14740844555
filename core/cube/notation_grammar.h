#pragma once

#include "core/cube/notation.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace cubewright {

/// What the notations of all puzzles share: brackets, repeats, commutators and amounts. It expands a text by
/// recursive descent, and a family says how one move is read. A fault is thrown, and parse() makes it a
/// value.
template <typename Turn>
class Grammar {
public:
    using Turns = std::vector<Turn>;

    explicit Grammar(std::u16string_view text) : m_source(text), m_text(text.size(), ' ')
    {
        std::ranges::transform(text, m_text.begin(), folded);
    }
    virtual ~Grammar() = default;

    std::expected<Turns, NotationFault> parse()
    {
        try {
            for (; m_next < m_text.size(); ++m_next) {
                conjugate(0, ")]:\n", m_next);
                if (m_next < m_text.size() && at(m_next) != '\n')
                    fail(Kind::StrayBracket, m_next, m_next + 1);
            }
        } catch (const NotationFault& fault) {
            return std::unexpected(fault);
        }
        return std::move(m_moves);
    }

protected:
    using Kind = NotationFault::Kind;
    static constexpr std::size_t none = std::u16string_view::npos;

    struct Amount {
        std::size_t digitsStart = 0;
        std::size_t digitsEnd = 0;
        bool inverse = false;
    };

    /// The 3 of 3Rw, or the 2-4 of 2-4Rw.
    struct LayerNumbers {
        std::size_t end = 0;
        bool numbered = false;
        bool ranged = false;
        std::size_t first = 0;
        std::size_t last = 0;
    };

    /// Reads the move at m_next, and adds its turns.
    virtual void move() = 0;
    /// Whether the bracket or slash at m_next begins a move.
    virtual bool signIsMove() const { return false; }
    virtual void checkSquareBracket(std::size_t /*start*/) const {}
    virtual std::size_t amountEnd(std::size_t /*unitStart*/) const { return digitsEnd(m_next); }
    /// The inverse, as people write it.
    virtual Turn undone(Turn turn) const { return turn.inverse(); }
    /// One turn that does this one twice.
    virtual std::optional<Turn> doubled(Turn /*turn*/) const { return std::nullopt; }

    [[noreturn]] static void fail(Kind kind, std::size_t start, std::size_t end,
                                  std::array<std::u16string, 2> readings = {})
    {
        throw NotationFault{kind, start, end - start, std::move(readings)};
    }

    char at(std::size_t index) const { return index < m_text.size() ? m_text[index] : '\0'; }
    bool isAt(std::size_t index, std::string_view set) const { return set.find(at(index)) != none; }
    std::size_t skip(std::size_t index, std::string_view set) const
    {
        return std::min(m_text.find_first_not_of(set, index), m_text.size());
    }
    std::size_t digitsEnd(std::size_t index) const { return skip(index, "0123456789"); }
    std::u16string source(std::size_t start, std::size_t end) const
    {
        return std::u16string(m_source.substr(start, end - start));
    }

    /// Saturates beyond every limit.
    std::size_t number(std::size_t start, std::size_t end) const
    {
        std::size_t value = 0;
        for (; start < end; ++start)
            value = std::min(10 * value + (at(start) - '0'), maxMoves + 1);
        return value;
    }

    /// Fails for the whole word around a place.
    [[noreturn]] void refuseWord(std::size_t start) const
    {
        constexpr std::string_view bounds = " \n,:()[]";
        fail(Kind::NotAMove, start == 0 ? 0 : m_text.find_last_of(bounds, start - 1) + 1,
             std::min(m_text.find_first_of(bounds, start + 1), m_text.size()));
    }

    std::string plain(std::size_t start, std::size_t end) const { return m_text.substr(start, end - start); }

    LayerNumbers layerNumbersAt(std::size_t start) const
    {
        const std::size_t end = digitsEnd(start);
        const std::size_t first = number(start, end);
        if (end == start || at(end) != '-')
            return {end, end > start, false, first, first};
        return {digitsEnd(end + 1), true, true, first, number(end + 1, digitsEnd(end + 1))};
    }

    Amount amount(std::size_t unitStart)
    {
        const auto prime = [this] { return isAt(m_next, "'i") && ++m_next != 0; };
        Amount result{.inverse = prime()};
        result.digitsStart = m_next;
        result.digitsEnd = m_next = amountEnd(unitStart);
        result.inverse = result.inverse || prime();
        return result;
    }

    /// What is left of an amount of any size after whole turns, with its sign.
    int remainderOf(Amount amount, int whole) const
    {
        int value = amount.digitsStart == amount.digitsEnd ? 1 : 0;
        for (std::size_t index = amount.digitsStart; index < amount.digitsEnd; ++index)
            value = (10 * value + (at(index) - '0')) % whole;
        return amount.inverse ? -value : value;
    }

    void add(Turn turn, std::size_t start)
    {
        spend(1, start);
        m_moves.push_back(turn);
    }

    std::size_t m_next = 0;

private:
    static constexpr std::string_view endsOfWord{" \n,)]\0", 6};
    static constexpr std::string_view endsInSquareBrackets = ")]:,/";

    /// One for one, so that places in the text are kept.
    static char folded(char16_t character)
    {
        const char16_t ascii = plainCharacter(character);
        if (ascii == u'\t' || ascii == u';')
            return ' ';
        return ascii == u'`' ? '\'' : ascii > 0 && ascii < 0x80 ? static_cast<char>(ascii) : '?';
    }

    void sequence(int depth, std::string_view ends)
    {
        while (m_next < m_text.size() && (signIsMove() || !isAt(m_next, ends))) {
            if (isAt(m_next, " \n.,") || isPlusBetweenMoves())
                ++m_next;
            else if (isAt(m_next, "([") && !signIsMove())
                group(depth + 1);
            else
                move();
        }
    }

    /// U+D or U + D, but not the R++ of another puzzle.
    bool isPlusBetweenMoves() const
    {
        return at(m_next) == '+' && m_next > 0 && (at(m_next - 1) == ' ') == (at(m_next + 1) == ' ') &&
               m_next + 1 < m_text.size() && !isAt(m_next + 1, "+\n)]");
    }

    /// A sequence, after any setups that a colon ends. Where `ends` has a comma, it may be a commutator.
    void conjugate(int depth, std::string_view ends, std::size_t start)
    {
        const std::size_t begin = m_moves.size();
        std::size_t setupEnd = begin;
        for (sequence(depth, ends); at(m_next) == ':'; sequence(depth, ends)) {
            setupEnd = m_moves.size();
            ++m_next;
        }
        if (isAt(m_next, ",/"))
            commutator(depth, setupEnd, start);
        appendInverse(begin, setupEnd, start);
    }

    /// The rest of [A, B] or [A/B], whose A began at the move `begin`.
    void commutator(int depth, std::size_t begin, std::size_t start)
    {
        const bool slash = at(m_next++) == '/';
        const std::size_t middle = m_moves.size();
        sequence(depth, endsInSquareBrackets);
        const std::size_t end = m_moves.size();
        if (!slash) {
            appendInverse(begin, middle, start);
            appendInverse(middle, end, start);
            return;
        }
        spend(3 * (middle - begin), start);
        const std::span first = std::span(m_moves).subspan(begin, middle - begin);
        const Turns once(first.begin(), first.end());
        if (const std::optional<Turn> twice = once.size() == 1 ? doubled(once[0]) : std::nullopt) {
            m_moves.push_back(*twice);
        } else {
            m_moves.insert(m_moves.end(), once.begin(), once.end());
            m_moves.insert(m_moves.end(), once.begin(), once.end());
        }
        appendInverse(middle, end, start);
        m_moves.insert(m_moves.end(), once.begin(), once.end());
    }

    void group(int depth)
    {
        const std::size_t start = m_next++;
        if (depth > maxBracketDepth)
            fail(Kind::TooDeep, start, m_next);
        const std::size_t begin = m_moves.size();
        const bool square = at(start) == '[';
        if (square) {
            checkSquareBracket(start);
            conjugate(depth, endsInSquareBrackets, start);
        } else {
            sequence(depth, ")]:");
        }
        if (isAt(m_next, ",:/"))
            fail(Kind::NotAMove, m_next, m_next + 1);
        if (at(m_next++) != (square ? ']' : ')'))
            fail(Kind::UnclosedBracket, start, start + 1);
        skipTimesSign(start);
        const Amount times = amount(start);
        if (times.digitsStart < m_next && at(m_next) == 'x' && isAt(m_next + 1, endsOfWord)) {
            const std::u16string repeated = source(start, m_next);
            fail(Kind::Ambiguous, start, m_next + 1, {repeated, repeated + u" x"});
        }
        repeat(begin, times, start);
    }

    /// The sign in (R U)*3, (R U)^3, (R U)x3 or (R U) x 3. An x that touches its number may be a rotation.
    void skipTimesSign(std::size_t groupStart)
    {
        const std::size_t sign = skip(m_next, " ");
        const std::size_t digits = skip(sign + 1, " ");
        const std::size_t end = digitsEnd(digits);
        if (!isAt(sign, "*^xX") || end == digits)
            return;
        const bool letter = isAt(sign, "xX");
        if (letter && digits > sign + 1 && !isAt(end, endsOfWord))
            return;
        if (letter && digits == sign + 1) {
            const std::size_t count = number(digits, end);
            const bool apart = sign > m_next && at(sign) == 'x';
            if ((apart && count <= 3) || (sign > m_next && at(end) == '\''))
                return;
            if (apart || count <= 2) {
                const std::u16string group = source(groupStart, m_next);
                fail(Kind::Ambiguous, groupStart, end,
                     {group + source(digits, end),
                      group + u" x" + std::u16string(1, static_cast<char16_t>(u'0' + count % 4))});
            }
        }
        m_next = digits;
    }

    void appendInverse(std::size_t begin, std::size_t end, std::size_t start)
    {
        spend(end - begin, start);
        while (end > begin)
            m_moves.push_back(m_moves[--end].inverse());
    }

    void repeat(std::size_t begin, Amount times, std::size_t start)
    {
        const std::span body = std::span(m_moves).subspan(begin);
        const std::size_t length = body.size();
        if (times.inverse) {
            std::ranges::reverse(body);
            std::ranges::transform(body, body.begin(), [this](Turn turn) { return undone(turn); });
        }
        const std::size_t count =
            times.digitsStart == times.digitsEnd ? 1 : number(times.digitsStart, times.digitsEnd);
        if (count > 1)
            spend((count - 1) * length, start);
        m_moves.resize(begin + count * length);
        for (std::size_t index = begin + length; index < m_moves.size(); ++index)
            m_moves[index] = m_moves[index - length];
    }

    /// Counts moves that a repeat of 0 later drops too, so that the limit also bounds the work.
    void spend(std::size_t moves, std::size_t start)
    {
        m_spent += moves;
        if (m_spent > maxMoves)
            fail(Kind::TooManyMoves, start, m_next);
    }

    std::u16string_view m_source;
    std::string m_text;
    Turns m_moves;
    std::size_t m_spent = 0;
};

} // namespace cubewright
