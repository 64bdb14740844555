#include "core/solve/big/frame.h"

#include <algorithm>

namespace cubewright::big {

int Frame::wholeLayer(int layer) const
{
    if (2 * layer == m_size - 1)
        return m_wholeSize / 2;
    return 2 * layer < m_size ? layer : layer + m_wholeSize - m_size;
}

int Frame::ownLayer(int layer) const
{
    return layer < m_size / 2 ? layer : std::max(m_size / 2, layer + m_size - m_wholeSize);
}

Moves Frame::grown(Move move) const
{
    Moves slices;
    for (int layer = move.first; layer <= move.last; ++layer)
        slices.push_back(Move::slice(move.face, wholeLayer(layer - 1) + 1, move.turns));
    return slices;
}

CubeState Frame::shrunk(const CubeState& whole) const
{
    std::vector<Sticker> stickers;
    for (int position = 0; position < stickerCount(m_size); ++position) {
        const Place place = placeOf(m_size, position);
        const Sticker sticker = whole.at({place.face, wholeLayer(place.row), wholeLayer(place.column)});
        const Place home = placeOf(m_wholeSize, sticker.home);
        stickers.push_back({positionOf(m_size, {home.face, ownLayer(home.row), ownLayer(home.column)})});
    }
    return {m_size, stickers};
}

} // namespace cubewright::big
