#include "ui/viewport/box_scene.h"

#include <QRect>

namespace cubewright {
namespace {

/// Neighbouring layers that move as one.
struct Slab {
    /// Its lowest and highest corner, in halves of a piece like pieceCentre().
    Vector low;
    Vector high;
    QQuaternion rotation;

    QVector3D centre() const { return toQt(low + high) / 4; }
    float extent(Vector direction) const
    {
        return static_cast<float>(std::abs(dot(high + -low, direction))) / 2;
    }
    int reach(Face face) const
    {
        return std::max(dot(low, frameOf(face).normal), dot(high, frameOf(face).normal));
    }

    /// One of its six sides.
    Patch side(Face face) const
    {
        const auto [normal, right, up] = frameOf(face);
        return {centre() + toQt(normal) * extent(normal) / 2, toQt(right) * extent(right),
                toQt(up) * extent(up)};
    }

    /// The columns and rows of a face that lie over it.
    QRect cellsOn(int size, Face face) const
    {
        const Place first = placeOver(size, low + Vector{1, 1, 1}, face);
        const Place last = placeOver(size, high + Vector{-1, -1, -1}, face);
        return QRect::span({first.column, first.row}, {last.column, last.row});
    }
};

std::vector<Slab> slabsOf(int size, const std::optional<LayerTurn>& turn)
{
    const Vector corner{size, size, size};
    if (!turn)
        return {{-corner, corner}};
    const Move move = moveOf(turn->layers.by(1));
    const Move layers = move.face == positiveFace(axisOf(move.face)) ? move : move.fromOpposite(size);
    const Vector along = frameOf(layers.face).normal;
    const std::array<int, 4> cuts{0, layers.first - 1, layers.last, size};
    const auto rotation = QQuaternion::fromAxisAndAngle(toQt(frameOf(move.face).normal), -turn->degrees);
    std::vector<Slab> slabs;
    for (int index = 0; index < 3; ++index) {
        if (cuts[index] < cuts[index + 1]) {
            slabs.push_back({-corner + along * (2 * (size - cuts[index + 1])),
                             corner + along * (-2 * cuts[index]), index == 1 ? rotation : QQuaternion()});
        }
    }
    return slabs;
}

QVector4D textureCells(int size, Face face, const QRect& cells)
{
    const QRect rect = cells.translated(0, indexOf(face) * size);
    return {QVector2D(rect.topLeft()), static_cast<float>(rect.width()), static_cast<float>(rect.height())};
}

} // namespace

Boxes boxesOf(const View& view, int size, const std::optional<LayerTurn>& turn)
{

    Boxes parts;
    for (const Slab& slab : slabsOf(size, turn)) {
        for (const Face face : allFaces) {
            Patch side = slab.side(face).turned(slab.rotation);
            side.cells = textureCells(size, face, slab.cellsOn(size, face));
            if (side.facing(view) > 0)
                (slab.reach(face) == size ? parts.stickers : parts.walls).push_back(side);
        }
    }
    return parts;
}

Patches gridOf(int size, const std::optional<LayerTurn>& turn)
{

    Patches lines;
    for (const Slab& slab : slabsOf(size, turn)) {
        for (const Face face : allFaces) {
            if (slab.reach(face) != size)
                continue;
            const Patch side = slab.side(face).turned(slab.rotation);
            for (const auto& [along, across] :
                 {std::pair(side.right, side.up), std::pair(side.up, side.right)}) {
                const int gaps = qRound(across.length());
                for (int line = 0; line <= gaps; ++line)
                    lines.push_back(
                        {side.centre + across * (static_cast<float>(line) / static_cast<float>(gaps) - 0.5F),
                         along, across});
            }
        }
    }
    return lines;
}

} // namespace cubewright
