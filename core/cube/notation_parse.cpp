#include "core/cube/notation_grammar.h"

namespace cubewright {
namespace {

constexpr std::size_t none = std::u16string_view::npos;

/// The part of a move before its amount, such as 2-4Rw.
struct Layers {
    std::size_t end = 0;
    Face face = Face::U;
    std::size_t first = 1;
    std::size_t last = 1;
    /// Whether its layer number only repeats what the letters say, as in 2Rw.
    bool redundant = false;
    std::optional<NotationFault::Kind> fault;
};

class BoxParser final : public Grammar<Move> {
public:
    BoxParser(std::u16string_view text, std::array<int, 3> sizes, LowerCase lowerCase)
        : Grammar(text), m_sizes(sizes), m_lowerCase(lowerCase)
    {
    }

private:
    int sizeAlong(Face face) const { return m_sizes[static_cast<int>(axisOf(face))]; }

    Move undone(Move turn) const override { return turn.turns == 2 ? turn : turn.inverse(); }

    std::optional<Move> doubled(Move turn) const override
    {
        return turn.turns % 2 == 0 ? std::nullopt
                                   : std::optional(Move::block(turn.face, turn.first, turn.last, 2));
    }

    Layers layersAt(std::size_t start) const
    {
        const auto [next, numbered, ranged, first, last] = layerNumbersAt(start);
        Layers layers{.end = next + 1, .first = first, .last = last};

        std::size_t size = 0;
        const bool slices = m_lowerCase == LowerCase::Slice;
        if (const std::size_t index = std::string_view("URFDLBurfdlb").find(at(next)); index != none) {
            layers.face = allFaces[index % 6];
            size = sizeAlong(layers.face);
            const bool lower = index >= 6;
            const bool whole = !lower && !numbered && at(layers.end) == 'v';
            const bool marked =
                !lower && (at(layers.end) == 'w' || (slices && at(layers.end) == "urfdlb"[index]));
            const bool wide = whole || marked || (lower && !slices);
            const std::size_t usual = whole ? size : wide || lower ? 2 : 1;
            layers.end += whole || marked ? 1 : 0;
            layers.redundant = numbered && !ranged && layers.last <= usual;
            layers.last = numbered ? layers.last : usual;
            layers.first = ranged ? layers.first : wide ? 1 : layers.last;
        } else if (const std::size_t kind = std::string_view("xyzXYZMESmes").find(at(next));
                   kind != none && !numbered) {
            layers.face =
                kind < 6 ? positiveFace(allAxes[kind % 3]) : std::array{Face::L, Face::D, Face::F}[kind % 3];
            size = sizeAlong(layers.face);
            layers.first = std::array<std::size_t, 4>{1, 1, (size + 1) / 2, 2}[kind / 3];
            layers.last = size + 1 - layers.first;
            if (kind >= 6 && size <= 2)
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
    std::size_t amountEnd(std::size_t unitStart) const override
    {
        const std::size_t end = digitsEnd(m_next);
        constexpr std::size_t longestLayerNumber = 3;
        for (std::size_t split = end;
             std::ranges::max(m_sizes) > 3 && split > m_next && end - split < longestLayerNumber;) {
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

    void move() override
    {
        const std::size_t start = m_next;
        const Layers layers = layersAt(start);
        if (layers.fault == Kind::NotAMove)
            refuseWord(start);
        if (layers.fault)
            fail(*layers.fault, start, layers.end);
        m_next = layers.end;
        const int turns = remainderOf(amount(start), 4);
        const int axis = static_cast<int>(axisOf(layers.face));
        if (turns % 2 != 0 && m_sizes[(axis + 1) % 3] != m_sizes[(axis + 2) % 3])
            fail(Kind::HalfTurnsOnly, start, m_next);
        if (turns != 0)
            add(Move::block(layers.face, static_cast<int>(layers.first), static_cast<int>(layers.last),
                            turns),
                start);
    }

    /// The WCA once wrote a rotation as [r].
    void checkSquareBracket(std::size_t start) const override
    {
        const std::size_t face = std::string_view("urfdlb").find(at(start + 1));
        const std::size_t end = skip(start + 2, "2'");
        if (face == none || at(end) != ']')
            return;
        const int turns = (isAt(start + 2, "2") || isAt(end - 1, "2") ? 2 : at(start + 2) == '\'' ? -1 : 1);
        const int size = sizeAlong(allFaces[face]);
        const std::string rotation = formatMove(size, Move::rotation(size, allFaces[face], turns));
        fail(Kind::Ambiguous, start + 1, end,
             {std::u16string(rotation.begin(), rotation.end()), u'(' + source(start + 1, end) + u')'});
    }

    std::array<int, 3> m_sizes;
    LowerCase m_lowerCase;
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

std::expected<Moves, NotationFault> parseMoves(std::u16string_view text, int size, LowerCase lowerCase)
{
    return parseMoves(text, {size, size, size}, lowerCase);
}

std::expected<Moves, NotationFault> parseMoves(std::u16string_view text, std::array<int, 3> sizes,
                                               LowerCase lowerCase)
{
    return BoxParser(text, sizes, lowerCase).parse();
}

} // namespace cubewright
