#include "ui/viewport/scene.h"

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

    Patch placed(const Patch& patch) const
    {
        return {rotation * patch.centre, rotation * patch.right, rotation * patch.up, patch.cells};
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
    const Axis axis = axisOf(turn->layers.face);
    const Move layers =
        turn->layers.face == positiveFace(axis) ? turn->layers : turn->layers.fromOpposite(size);
    const Vector along = frameOf(layers.face).normal;
    const std::array<int, 4> cuts{0, layers.first - 1, layers.last, size};
    const auto rotation =
        QQuaternion::fromAxisAndAngle(toQt(frameOf(turn->layers.face).normal), -turn->degrees);
    std::vector<Slab> slabs;
    for (int index = 0; index < 3; ++index) {
        if (cuts[index] < cuts[index + 1]) {
            slabs.push_back({-corner + along * (2 * (size - cuts[index + 1])),
                             corner + along * (-2 * cuts[index]), index == 1 ? rotation : QQuaternion()});
        }
    }
    return slabs;
}

bool isVisible(const View& view, const Patch& patch)
{
    return view.faces(patch.centre, QVector3D::crossProduct(patch.right, patch.up));
}

QVector4D textureCells(int size, Face face, const QRect& cells)
{
    const QRect rect = cells.translated(0, indexOf(face) * size);
    return {QVector2D(rect.topLeft()), static_cast<float>(rect.width()), static_cast<float>(rect.height())};
}

/// The bare plastic that shows through the gaps between a slab's pieces.
void addCore(const View& view, const Slab& slab, Patches& walls)
{
    constexpr float depth = 0.11F;
    for (const Face face : allFaces) {
        Patch wall = slab.side(face);
        wall.centre -= toQt(frameOf(face).normal) * depth;
        wall.right -= wall.right.normalized() * 2 * depth;
        wall.up -= wall.up.normalized() * 2 * depth;
        if (isVisible(view, slab.placed(wall)))
            walls.push_back(slab.placed(wall));
    }
}

} // namespace

CubeParts piecesOf(const View& view, const std::optional<LayerTurn>& turn)
{
    const int size = view.cubeSize();
    CubeParts parts;
    for (const Slab& slab : slabsOf(size, turn)) {
        for (const Face face : allFaces) {
            if (!isVisible(view, slab.placed(slab.side(face))))
                continue;
            const auto [normal, right, up] = frameOf(face);
            const QRect cells = slab.cellsOn(size, face);
            for (int index = 0; index < cells.width() * cells.height(); ++index) {
                const QPoint cell = cells.topLeft() + QPoint(index % cells.width(), index / cells.width());
                const Vector centre =
                    pieceCentre(size, {face, cell.y(), cell.x()}) + normal * (slab.reach(face) - size);
                parts.pieceSides.push_back(slab.placed(
                    {toQt(centre) / 2, toQt(right), toQt(up), textureCells(size, face, {cell, cell})}));
                if (slab.reach(face) == size)
                    parts.stickers.push_back(parts.pieceSides.back());
            }
        }
        addCore(view, slab, parts.walls);
    }
    return parts;
}

CubeParts boxesOf(const View& view, const std::optional<LayerTurn>& turn)
{
    const int size = view.cubeSize();
    CubeParts parts;
    for (const Slab& slab : slabsOf(size, turn)) {
        for (const Face face : allFaces) {
            Patch side = slab.placed(slab.side(face));
            side.cells = textureCells(size, face, slab.cellsOn(size, face));
            if (isVisible(view, side))
                (slab.reach(face) == size ? parts.stickers : parts.walls).push_back(side);
        }
    }
    return parts;
}

Patches edgesOf(int size, const std::optional<LayerTurn>& turn, bool everyPiece)
{
    const bool isWhole = !everyPiece && turn && !turn->layers.isRotation(size);
    Patches lines;
    for (const Slab& slab : slabsOf(size, isWhole ? std::nullopt : turn)) {
        for (const Face face : allFaces) {
            if (slab.reach(face) != size)
                continue;
            const Patch side = slab.placed(slab.side(face));
            for (const auto& [along, across] :
                 {std::pair(side.right, side.up), std::pair(side.up, side.right)}) {
                const int gaps = everyPiece ? qRound(across.length()) : 1;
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
