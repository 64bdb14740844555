#include "core/cube/notation.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace cubewright {
namespace {

using Kind = NotationFault::Kind;
constexpr std::size_t none = std::u16string_view::npos;
constexpr std::string_view endsOfWord(" \n,)]\0", 6);
constexpr std::string_view endsInSquareBrackets = ")]:,/";

/// One for one, so that places in the text are kept.
char folded(char16_t character)
{
    const char16_t plain = plainCharacter(character);
    if (plain == u'\t' || plain == u';')
        return ' ';
    return plain == u'`' ? '\'' : plain > 0 && plain < 0x80 ? static_cast<char>(plain) : '?';
}

/// The part of a move before its amount, such as 2-4Rw.
struct Layers {
    std::size_t end = 0;
    Face face = Face::U;
    std::size_t first = 1;
    std::size_t last = 1;
    /// Whether its layer number only repeats what the letters say, as in 2Rw.
    bool redundant = false;
    std::optional<Kind> fault;
};

struct Amount {
    std::size_t digitsStart = 0;
    std::size_t digitsEnd = 0;
    bool inverse = false;
};

/// Expands a text into moves by recursive descent. A fault is thrown, and parseMoves() makes it a value.
class Parser {
public:
    Parser(std::u16string_view text, int size, LowerCase lowerCase)
        : m_source(text), m_text(text.size(), ' '), m_size(size), m_lowerCase(lowerCase)
    {
        std::ranges::transform(text, m_text.begin(), folded);
    }

    Moves parse()
    {
        for (; m_next < m_text.size(); ++m_next) {
            conjugate(0, ")]:\n", m_next);
            if (m_next < m_text.size() && at(m_next) != '\n')
                fail(Kind::StrayBracket, m_next, m_next + 1);
        }
        return std::move(m_moves);
    }

private:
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

    void sequence(int depth, std::string_view ends)
    {
        while (m_next < m_text.size() && !isAt(m_next, ends)) {
            if (isAt(m_next, " \n.,") || isPlusBetweenMoves())
                ++m_next;
            else if (isAt(m_next, "(["))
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
        const Moves once(first.begin(), first.end());
        if (once.size() == 1 && once[0].turns % 2 != 0) {
            m_moves.push_back(Move::block(once[0].face, once[0].first, once[0].last, 2));
        } else {
            m_moves.insert(m_moves.end(), once.begin(), once.end());
            m_moves.insert(m_moves.end(), once.begin(), once.end());
        }
        appendInverse(middle, end, start);
        m_moves.insert(m_moves.end(), once.begin(), once.end());
    }

    Layers layersAt(std::size_t start) const
    {
        std::size_t next = digitsEnd(start);
        const bool numbered = next > start;
        const bool ranged = numbered && at(next) == '-';
        Layers layers{.first = number(start, next), .last = number(start, next)};
        if (ranged) {
            layers.last = number(next + 1, digitsEnd(next + 1));
            next = digitsEnd(next + 1);
        }
        layers.end = next + 1;

        const std::size_t size = m_size;
        const bool slices = m_lowerCase == LowerCase::Slice;
        if (const std::size_t index = std::string_view("URFDLBurfdlb").find(at(next)); index != none) {
            const bool lower = index >= 6;
            const bool whole = !lower && !numbered && at(layers.end) == 'v';
            const bool marked =
                !lower && (at(layers.end) == 'w' || (slices && at(layers.end) == "urfdlb"[index]));
            const bool wide = whole || marked || (lower && !slices);
            const std::size_t usual = whole ? size : wide || lower ? 2 : 1;
            layers.end += whole || marked ? 1 : 0;
            layers.face = allFaces[index % 6];
            layers.redundant = numbered && !ranged && layers.last <= usual;
            layers.last = numbered ? layers.last : usual;
            layers.first = ranged ? layers.first : wide ? 1 : layers.last;
        } else if (const std::size_t kind = std::string_view("xyzXYZMESmes").find(at(next));
                   kind != none && !numbered) {
            layers.face =
                kind < 6 ? positiveFace(allAxes[kind % 3]) : std::array{Face::L, Face::D, Face::F}[kind % 3];
            layers.first = std::array<std::size_t, 4>{1, 1, (size + 1) / 2, 2}[kind / 3];
            layers.last = size + 1 - layers.first;
            if (kind >= 6 && size == 2)
                layers.fault = Kind::NoMiddleLayer;
            // X3 is somebody's "three times".
            if (kind / 3 == 1 && number(layers.end, digitsEnd(layers.end)) > 2)
                layers.fault = Kind::NotAMove;
        } else {
            layers.fault = Kind::NotAMove;
        }
        if (!layers.fault && (layers.first < 1 || layers.first > layers.last || layers.last > size))
            layers.fault = Kind::NoSuchLayer;
        return layers;
    }

    /// Where an amount ends. Without spaces, its digits may instead be the next move's layer number.
    std::size_t amountEnd(std::size_t unitStart) const
    {
        const std::size_t end = digitsEnd(m_next);
        constexpr std::size_t longestLayerNumber = 3;
        for (std::size_t split = end; m_size > 3 && split > m_next && end - split < longestLayerNumber;) {
            const Layers following = layersAt(--split);
            if (following.fault || following.redundant)
                continue;
            if (at(end) == '-')
                return split;
            const auto spacedAt = [&](std::size_t gap) {
                return source(unitStart, gap) + u' ' + source(gap, following.end);
            };
            fail(Kind::Ambiguous, unitStart, following.end, {spacedAt(split), spacedAt(end)});
        }
        return end;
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

    void move()
    {
        const std::size_t start = m_next;
        const Layers layers = layersAt(start);
        if (layers.fault == Kind::NotAMove) {
            constexpr std::string_view bounds = " \n,:()[]";
            fail(Kind::NotAMove, start == 0 ? 0 : m_text.find_last_of(bounds, start - 1) + 1,
                 std::min(m_text.find_first_of(bounds, start + 1), m_text.size()));
        }
        if (layers.fault)
            fail(*layers.fault, start, layers.end);
        m_next = layers.end;
        const auto [digitsStart, digitsStop, inverse] = amount(start);
        // The last two digits decide a number's remainder by 4.
        const std::size_t turns =
            digitsStart == digitsStop ? 1 : number(std::max(digitsStart + 2, digitsStop) - 2, digitsStop) % 4;
        if (turns == 0)
            return;
        spend(1, start);
        const Move turn = Move::block(layers.face, static_cast<int>(layers.first),
                                      static_cast<int>(layers.last), static_cast<int>(turns));
        m_moves.push_back(inverse ? turn.inverse() : turn);
    }

    void group(int depth)
    {
        const std::size_t start = m_next++;
        if (depth > maxBracketDepth)
            fail(Kind::TooDeep, start, m_next);
        const std::size_t begin = m_moves.size();
        const bool square = at(start) == '[';
        if (square) {
            refuseOldRotation(start);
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

    /// The WCA once wrote a rotation as [r].
    void refuseOldRotation(std::size_t start) const
    {
        const std::size_t face = std::string_view("urfdlb").find(at(start + 1));
        const std::size_t end = skip(start + 2, "2'");
        if (face == none || at(end) != ']')
            return;
        const int turns = (isAt(start + 2, "2") || isAt(end - 1, "2") ? 2 : at(start + 2) == '\'' ? -1 : 1);
        const std::string rotation = formatMove(m_size, Move::rotation(m_size, allFaces[face], turns));
        fail(Kind::Ambiguous, start + 1, end,
             {std::u16string(rotation.begin(), rotation.end()), u'(' + source(start + 1, end) + u')'});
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
        if (times.inverse)
            std::ranges::copy(inverted(body), body.begin());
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
    int m_size;
    LowerCase m_lowerCase;
    std::size_t m_next = 0;
    Moves m_moves;
    std::size_t m_spent = 0;
};

} // namespace

char16_t plainCharacter(char16_t character)
{
    const auto among = [&](std::u16string_view set) { return set.find(character) != none; };
    if (character >= u'！' && character <= u'～')
        character = static_cast<char16_t>(character - u'！' + u'!');
    if (character < 0x80) {
        const std::size_t index = std::u16string_view(u"\r\f\v{}").find(character);
        return index == none ? character : u"\n  ()"[index];
    }
    if (among(u"’‘′´ʼʹ‛"))
        return u'\'';
    if (among(u"\u0085\u2028\u2029"))
        return u'\n';
    if (among(u"\u00A0\u00AD\u202F\u205F\u2060\u3000\uFEFF") || (character >= 0x2000 && character <= 0x200F))
        return u' ';
    if (among(u"‐‑–−"))
        return u'-';
    if (const std::size_t digit = std::u16string_view(u"⁰¹²³⁴⁵⁶⁷⁸⁹").find(character); digit != none)
        return static_cast<char16_t>(u'0' + digit);
    return character == u'×' ? u'*' : character == u'、' ? u',' : character == u'。' ? u'.' : character;
}

tl::expected<Moves, NotationFault> parseMoves(std::u16string_view text, int size, LowerCase lowerCase)
{
    try {
        return Parser(text, size, lowerCase).parse();
    } catch (const NotationFault& fault) {
        return tl::unexpected(fault);
    }
}

} // namespace cubewright
