#include "ui/viewport/piece_scene.h"

#include <QColor>

namespace cubewright {
namespace {

/// Cubic pieces have gaps between them, and the core lies behind those. Under any other, it fills the cuts.
bool hasGaps(const PuzzleMeshes& meshes)
{
    return meshes.forms.size() == 1 && meshes.forms.front().isModelled;
}

constexpr float depthBehindGaps = 0.11F;

} // namespace

PieceScene::PieceScene(const PuzzleMeshes& meshes, const StickerColours& stickers)
    : m_meshes(meshes), m_shape(stickers.state.shapePointer()),
      m_core(m_shape->changesShape ? Polyhedron()
                                   : coreOf(*m_shape, hasGaps(meshes) ? depthBehindGaps : 0.004F))
{
    std::vector<Mark> marks(m_shape->stickerCount());
    for (int position = 0; position < m_shape->stickerCount(); ++position) {
        const int sticker = stickers.state.stickerAt(position);
        marks[sticker] = stickers.marks.at(position, sticker);
    }
    const double span = m_shape->facetSpan();
    for (auto piece = meshes.pieces.begin(); const QQuaternion& pose : stickers.state.poses()) {
        for (const PuzzleMeshes::Side& side : piece->sides) {
            Patch patch{side.centre, side.right, side.up};
            const bool hasSticker = side.sticker != Polyhedron::inside;
            if (hasSticker) {
                const int index = m_shape->facetOf(side.sticker);
                const QPointF origin = m_shape->facets[index].fromSpace(side.centre) / span;
                const QVector2D step(m_shape->facets[index].fromSpace(side.centre + side.right) / span -
                                     origin);
                const QColor colour(stickers.palette.colourOf(side.sticker, index));
                patch.cells = {QVector2D(origin), step.x(), step.y()};
                patch.paint = {colour.redF(), colour.greenF(), colour.blueF(),
                               static_cast<float>(8 * index + static_cast<int>(marks[side.sticker]))};
            }
            m_sides.push_back(
                {patch.turned(pose), pose * side.normal(), pose * piece->centre, side.form, hasSticker});
        }
        ++piece;
    }
}

PieceScene::Parts PieceScene::partsIn(const View& view, const std::optional<LayerTurn>& turn) const
{
    const Twist layers = turn ? turn->layers : Twist();
    const QVector3D axis = m_shape->axes[layers.axis].direction;
    const auto [top, bottom] = m_shape->boundsOf(layers);
    const QQuaternion rotation = m_shape->rotationOf(layers, turn ? turn->degrees : 0);
    const auto isLaidBare = [&, top = top, bottom = bottom](const Side& side) {
        const float depth = QVector3D::dotProduct(side.patch.centre, axis);
        return turn && std::min(std::abs(depth - top), std::abs(depth - bottom)) < 0.01F &&
               std::abs(QVector3D::dotProduct(side.normal, axis)) > 0.999F;
    };

    Parts parts{std::vector<Patches>(m_meshes.forms.size()), std::vector<Patches>(m_meshes.forms.size())};
    for (const Side& side : m_sides) {
        if (!side.hasSticker && !m_shape->changesShape && !isLaidBare(side))
            continue;
        const bool moves = turn && m_shape->turns(layers, side.piece);
        const float facing = moves ? view.facing(rotation * side.patch.centre, rotation * side.normal)
                                   : view.facing(side.patch.centre, side.normal);
        // The bevel of a pad shows a little way round the edge. A modelled side brings its neighbours' with
        // it.
        if (facing < (side.hasSticker && !m_meshes.forms[side.form].isModelled ? -0.45F : 0))
            continue;
        const Patch& patch =
            parts.plastic[side.form].emplace_back(moves ? side.patch.turned(rotation) : side.patch);
        if (side.hasSticker && facing > (m_meshes.forms[side.form].isModelled ? 0 : -0.3F))
            parts.tiles[side.form].push_back(patch);
    }
    addCore(view, turn, parts.walls);
    return parts;
}

/// It shows through the gaps between cubic pieces, and where a turn lays the inside bare.
void PieceScene::addCore(const View& view, const std::optional<LayerTurn>& turn, Patches& walls) const
{
    constexpr int cut = -2;
    const auto add = [&](Polyhedron slab, const QQuaternion& rotation) {
        for (Polyhedron::Side& side : slab.sides) {
            for (QVector3D& corner : side.corners)
                corner = rotation * corner;
            if ((hasGaps(m_meshes) || side.tag == cut) &&
                view.facing(side.corners.front(), rotation * side.normal) > 0)
                addTriangles(walls, side.corners);
        }
    };
    if (!turn)
        return add(m_core, {});
    const QVector3D axis = m_shape->axes[turn->layers.axis].direction;
    const auto [top, bottom] = m_shape->boundsOf(turn->layers);
    const float recess = hasGaps(m_meshes) ? depthBehindGaps : 0.02F;
    add(m_core.clipped(-axis, -top - recess, cut), {});
    add(m_core.clipped(axis, top - recess, cut).clipped(-axis, -bottom - recess, cut),
        m_shape->rotationOf(turn->layers, turn->degrees));
    add(m_core.clipped(axis, bottom - recess, cut), {});
}

Patches edgesOf(const PuzzleState& state, const std::optional<LayerTurn>& turn, bool everyPiece)
{
    const PuzzleShape& shape = state.shape();
    const QQuaternion rotation = turn ? shape.rotationOf(turn->layers, turn->degrees) : QQuaternion();
    Patches lines;
    const auto add = [&](const Polyhedron& solid, const QQuaternion& pose) {
        for (const Polyhedron::Side& side : solid.sides) {
            for (QVector3D from = side.corners.back(); const QVector3D to : side.corners) {
                if (side.tag != Polyhedron::inside)
                    lines.push_back(lineBetween(pose * std::exchange(from, to), pose * to));
            }
        }
    };
    if (!everyPiece) {
        add(shape.solid, turn && shape.isRotation(turn->layers) ? rotation : QQuaternion());
        return lines;
    }
    for (int index = 0; const QQuaternion& pose : state.poses()) {
        const Polyhedron piece = shape.piece(index++);
        add(piece, turn && shape.turns(turn->layers, pose * piece.centre()) ? rotation * pose : pose);
    }
    return lines;
}

} // namespace cubewright
