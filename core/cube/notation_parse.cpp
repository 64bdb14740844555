#include "core/cube/notation.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace cubewright {
namespace {

using Kind = NotationFault::Kind;
constexpr std::size_t none = std::u16string_view::npos;

/// The ASCII character that a pasted one stands for. One for one, so that places in the text are kept.
char folded(char16_t character)
{
    const auto among = [&](std::u16string_view set) { return set.find(character) != none; };
    if (character >= u'！' && character <= u'～')
        character = static_cast<char16_t>(character - u'！' + u'!');
    if (character == u'`')
        return '\'';
    if (character == u'\r')
        return '\n';
    if (character == u'\t' || character == u'\f' || character == u'\v' || character == u';')
        return ' ';
    if (character > 0 && character < 0x80)
        return static_cast<char>(character);
    if (among(u"’‘′´ʼʹ‛"))
        return '\'';
    if (among(u"\u0085\u2028\u2029"))
        return '\n';
    if (among(u"\u00A0\u00AD\u202F\u205F\u2060\u3000\uFEFF") || (character >= 0x2000 && character <= 0x200F))
        return ' ';
    if (among(u"‐‑–−"))
        return '-';
    if (const std::size_t digit = std::u16string_view(u"⁰¹²³⁴⁵⁶⁷⁸⁹").find(character); digit != none)
        return static_cast<char>('0' + digit);
    return character == u'×' ? '*' : character == u'、' ? ',' : '?';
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
    Parser(std::u16string_view text, int size) : m_source(text), m_text(text.size(), ' '), m_size(size)
    {
        std::ranges::transform(text, m_text.begin(), folded);
    }

    Moves parse()
    {
        sequence(0, false);
        if (m_next < m_text.size())
            fail(at(m_next) == ':' ? Kind::NotAMove : Kind::StrayBracket, m_next, m_next + 1);
        if (m_secondNumberedLine) {
            const auto [start, movesBefore] = *m_secondNumberedLine;
            fail(Kind::Ambiguous, start, digitsEnd(start) + 1,
                 {formatted(std::span(m_moves).first(movesBefore)), formatted(m_moves)});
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
    std::u16string formatted(std::span<const Move> moves) const
    {
        const std::string text = formatMoves(m_size, moves);
        return {text.begin(), text.end()};
    }

    /// Saturates beyond every limit.
    std::size_t number(std::size_t start, std::size_t end) const
    {
        std::size_t value = 0;
        for (; start < end; ++start)
            value = std::min(10 * value + (at(start) - '0'), maxMoves + 1);
        return value;
    }

    void sequence(int depth, bool commaEnds)
    {
        while (m_next < m_text.size() && !isAt(m_next, commaEnds ? ")]:," : ")]:")) {
            if (isAt(m_next, " \n.,")) {
                m_atLineStart = m_atLineStart || at(m_next) == '\n';
                ++m_next;
                continue;
            }
            const bool atLineStart = std::exchange(m_atLineStart, false);
            if (at(m_next) == '/' && at(m_next + 1) == '/')
                m_next = std::min(m_text.find('\n', m_next), m_text.size());
            else if (depth == 0 && ((atLineStart && skipLineNumber()) || skipLengthNote()))
                continue;
            else if (isAt(m_next, "(["))
                group(depth + 1);
            else
                move();
        }
    }

    /// "12) " or "1. ", as timers number their scrambles.
    bool skipLineNumber()
    {
        const std::size_t end = digitsEnd(m_next);
        if (end == m_next || !isAt(end, ".)"))
            return false;
        if (std::exchange(m_hasNumberedLine, true) && !m_secondNumberedLine)
            m_secondNumberedLine = {m_next, m_moves.size()};
        m_next = end + 1;
        return true;
    }

    /// "(20f*)" or "(12 HTM)", as solvers end their answers.
    bool skipLengthNote()
    {
        if (at(m_next) != '(' || digitsEnd(m_next + 1) == m_next + 1)
            return false;
        const std::size_t end = skip(digitsEnd(m_next + 1), " fqhs*HQSTMtm");
        const Layers asMove = layersAt(m_next + 1);
        if (at(end) != ')' || !asMove.fault)
            return false;
        const std::size_t after = skip(end + 1, " ");
        if (after < m_text.size() && !isAt(after, "\n/"))
            return false;
        m_next = after;
        return true;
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
        if (const std::size_t index = std::string_view("URFDLBurfdlb").find(at(next)); index != none) {
            if (index < 6 && at(layers.end) == 'w')
                ++layers.end;
            const bool wide = index >= 6 || layers.end > next + 1;
            const std::size_t usual = wide ? 2 : 1;
            layers.face = allFaces[index % 6];
            layers.redundant = numbered && !ranged && layers.last <= usual;
            layers.last = numbered ? layers.last : usual;
            layers.first = ranged ? layers.first : wide ? 1 : layers.last;
        } else if (const std::size_t kind = std::string_view("xyzMESmes").find(at(next));
                   kind != none && !numbered) {
            layers.face =
                kind < 3 ? positiveFace(allAxes[kind]) : std::array{Face::L, Face::D, Face::F}[kind % 3];
            layers.first = std::array<std::size_t, 3>{1, size / 2 + 1, 2}[kind / 3];
            layers.last = size + 1 - layers.first;
            if (kind / 3 == 1 && size % 2 == 0)
                layers.fault = Kind::NoMiddleLayer;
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
        if (layers.fault) {
            const std::size_t wordEnd = std::min(m_text.find_first_of(" \n,:()[]", start + 1), m_text.size());
            fail(*layers.fault, start, layers.fault == Kind::NotAMove ? wordEnd : layers.end);
        }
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
        sequence(depth, square);
        if (square && isAt(m_next, ",:")) {
            const bool commutator = at(m_next++) == ',';
            const std::size_t middle = m_moves.size();
            sequence(depth, true);
            const std::size_t end = m_moves.size();
            appendInverse(begin, middle, start);
            if (commutator)
                appendInverse(middle, end, start);
        } else if (square && at(m_next) == ']') {
            fail(Kind::MissingSeparator, start, m_next + 1);
        }
        if (isAt(m_next, ",:"))
            fail(Kind::NotAMove, m_next, m_next + 1);
        if (at(m_next++) != (square ? ']' : ')'))
            fail(Kind::UnclosedBracket, start, start + 1);
        skipTimesSign(start);
        repeat(begin, amount(start), start);
    }

    /// The sign in (R U)*3, (R U)×3 or (R U)x3. Only a small number after x may also be a rotation's.
    void skipTimesSign(std::size_t groupStart)
    {
        const std::size_t sign = at(m_next) == 'x' ? m_next : skip(m_next, " ");
        const std::size_t digits = at(sign) == '*' ? skip(sign + 1, " ") : sign + 1;
        const std::size_t end = digitsEnd(digits);
        if ((at(sign) != '*' && at(m_next) != 'x') || end <= digits)
            return;
        if (at(sign) == 'x' && number(digits, end) <= 2) {
            const std::u16string group = source(groupStart, sign);
            fail(Kind::Ambiguous, groupStart, end,
                 {group + source(digits, end), group + u' ' + source(sign, end)});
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
    std::size_t m_next = 0;
    Moves m_moves;
    std::size_t m_spent = 0;
    bool m_atLineStart = true;
    bool m_hasNumberedLine = false;
    /// Where it starts, and how many moves come before it.
    std::optional<std::pair<std::size_t, std::size_t>> m_secondNumberedLine;
};

} // namespace

tl::expected<Moves, NotationFault> parseMoves(std::u16string_view text, int size)
{
    try {
        return Parser(text, size).parse();
    } catch (const NotationFault& fault) {
        return tl::unexpected(fault);
    }
}

} // namespace cubewright
