#include "core/solve/beginner/colours.h"

#include "core/cube/notation.h"
#include "core/cube/rotations.h"

#include <algorithm>

namespace cubewright::beginner {
namespace {

struct Holds {
    explicit Holds(int size)
    {
        for (const Orientation& rotation : Orientation::all())
            all.emplace_back(size, rotationMoves(size, rotation));
        std::ranges::stable_sort(all, {}, [](const Sequence& hold) { return hold.moves().size(); });
    }

    std::vector<Sequence> all;
};

} // namespace

Colours coloursOf(const CubeState& state, Face first)
{
    Colours colours{};
    for (int position = 0; position < stickerCount(state.size()); ++position)
        colours[position] =
            static_cast<std::uint8_t>((indexOf(state.colourAt(position)) + 6 - indexOf(first)) % 6);
    return colours;
}

Sequence::Sequence(int size, Moves moves)
    : m_moves(std::move(moves)), m_moveCount(cubewright::moveCount(size, m_moves))
{
    CubeState state(size);
    state.apply(m_moves);
    for (const Sticker sticker : state.stickers())
        m_sources.push_back(static_cast<std::uint8_t>(sticker.home));
}

Sequence::Sequence(int size, std::u16string_view notation)
    : Sequence(size, parseMoves(notation, size).value())
{
}

const std::vector<Sequence>& Sequence::holds(int size)
{
    return forSize<Holds>(size).all;
}

Colours Sequence::operator()(const Colours& before) const
{
    Colours after{};
    std::ranges::transform(m_sources, after.begin(), [&](std::uint8_t source) { return before[source]; });
    return after;
}

Moves quarters(Move layers, int count)
{
    return count == 0 ? Moves() : Moves{Move::block(layers.face, layers.first, layers.last, count)};
}

Moves joined(Moves first, const Moves& second)
{
    first.append_range(second);
    return first;
}

} // namespace cubewright::beginner
