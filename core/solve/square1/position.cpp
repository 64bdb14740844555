#include "core/solve/square1/position.h"

#include "core/solve/shuffle.h"

#include <numeric>

namespace cubewright::square1 {
namespace {

/// By wedge, the top's and then the bottom's.
using Wedges = std::array<std::uint8_t, 2 * wedgeCount>;

Position positionOf(const Wedges& wedges, bool isFlipped)
{
    std::array<Layer, 2> layers;
    for (int index = 0; index < 2 * wedgeCount; ++index) {
        const int wedge = index % wedgeCount;
        Layer& layer = layers[index / wedgeCount];
        layer.wedges |= std::uint64_t{wedges[index]} << 4 * wedge;
        if (wedges[index] != wedges[wedge == 0 ? index + wedgeCount - 1 : index - 1])
            layer.starts |= 1U << wedge;
    }
    return {layers[0], layers[1], isFlipped};
}

/// The bottom's wedges run the other way round, as a slash leaves them.
int indexAt(QVector3D point)
{
    return point.y() > 0 ? wedgeAt(point) : wedgeCount + (wedgeCount + 5 - wedgeAt(point)) % wedgeCount;
}

Wedges solvedWedges()
{
    Wedges wedges{};
    for (int index = 0; index < 2 * wedgeCount; ++index) {
        // The top begins with an edge, and the bottom with a corner.
        const bool isEdge = index % 3 == (index < wedgeCount ? 0 : 2);
        wedges[index] = static_cast<std::uint8_t>(index / 3 * 2 + (isEdge ? 0 : 1));
    }
    return wedges;
}

} // namespace

std::uint64_t Layer::leastWedges() const
{
    std::uint64_t least = wedges;
    for (int steps = 1; steps < wedgeCount; ++steps)
        least = std::min(least, rotated<4>(wedges, steps));
    return least;
}

Position Position::solved()
{
    return positionOf(solvedWedges(), false);
}

Position Position::of(const PosedShape& shape, const Poses& poses)
{
    const Wedges homes = solvedWedges();
    Wedges wedges{};
    bool isFlipped = false;
    for (int piece = 0; piece < shape.pieceCount(); ++piece) {
        const QVector3D centre = shape.piece(piece).centre();
        if (shape.axes.front().layerAt(centre) == 2) {
            isFlipped = isFlipped || poses[piece] != 0;
            continue;
        }
        // A little to each side of its middle lie a corner's two wedges, or an edge's one.
        for (const float degrees : {-5.0F, 5.0F}) {
            const QVector3D point = QQuaternion::fromAxisAndAngle(0, 1, 0, degrees) * centre;
            wedges[indexAt(shape.group()[poses[piece]] * point)] = homes[indexAt(point)];
        }
    }
    return positionOf(wedges, isFlipped);
}

Position Position::random(Random& random)
{
    std::array<std::uint8_t, 16> pieces{};
    std::iota(pieces.begin(), pieces.end(), 0);
    for (;;) {
        shuffleAlike(pieces, random);
        Wedges wedges{};
        bool isCut = false;
        for (std::size_t next = 0; const std::uint8_t piece : pieces) {
            wedges[next++] = piece;
            if (piece % 2 == 1) {
                isCut = isCut || next % (wedgeCount / 2) == 0;
                wedges[next++] = piece;
            }
        }
        if (!isCut)
            return positionOf(wedges, random() % 2 == 1);
    }
}

std::vector<Turns> Position::freeTurns() const
{
    std::vector<Turns> result;
    for (std::uint32_t tops = top.freeTurns(); tops != 0; tops &= tops - 1) {
        for (std::uint32_t bottoms = bottom.freeTurns(); bottoms != 0; bottoms &= bottoms - 1)
            result.push_back({static_cast<std::uint8_t>(std::countr_zero(tops)),
                              static_cast<std::uint8_t>(std::countr_zero(bottoms))});
    }
    return result;
}

bool Position::isOdd() const
{
    std::uint32_t seen = 0;
    int inversions = 0;
    for (const Layer& layer : {top, bottom}) {
        for (std::uint32_t starts = layer.starts; starts != 0; starts &= starts - 1) {
            const auto piece = layer.wedges >> 4 * std::countr_zero(starts) & 15;
            inversions += std::popcount(seen >> piece);
            seen |= 1U << piece;
        }
    }
    return inversions % 2 != 0;
}

} // namespace cubewright::square1
