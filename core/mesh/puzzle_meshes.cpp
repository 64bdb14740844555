#include "core/mesh/puzzle_meshes.h"

#include <map>

namespace cubewright {
namespace {

/// An outline to a thousandth, and whether it has a sticker.
using FormKey = std::pair<std::vector<int>, bool>;

bool isUnitCube(const Polyhedron& piece)
{
    const QVector3D centre = piece.centre();
    return piece.sides.size() == 6 && std::ranges::all_of(piece.sides, [&](const Polyhedron::Side& side) {
               return std::ranges::all_of(side.corners, [&](QVector3D corner) {
                   const QVector3D offset = corner - centre;
                   return (offset * offset).distanceToPoint({0.25F, 0.25F, 0.25F}) < 1e-3F;
               });
           });
}

/// Lays the side's x along one of its edges.
PuzzleMeshes::Side framed(const Polyhedron::Side& side, std::size_t edge)
{
    const QVector3D right =
        (side.corners[(edge + 1) % side.corners.size()] - side.corners[edge]).normalized();
    return {side.tag, 0, side.centre(), right, QVector3D::crossProduct(side.normal, right)};
}

QPolygonF outlineOf(const Polyhedron::Side& side, std::size_t edge)
{
    const PuzzleMeshes::Side frame = framed(side, edge);
    QPolygonF outline;
    for (std::size_t index = 0; index < side.corners.size(); ++index) {
        const QVector3D offset = side.corners[(edge + index) % side.corners.size()] - frame.centre;
        outline << QPointF(QVector3D::dotProduct(offset, frame.right),
                           QVector3D::dotProduct(offset, frame.up));
    }
    return outline;
}

FormKey keyOf(const Polyhedron::Side& side, std::size_t edge)
{
    FormKey key{{}, side.tag != Polyhedron::inside};
    for (const QPointF corner : outlineOf(side, edge))
        key.first.insert(key.first.end(), {qRound(corner.x() * 997), qRound(corner.y() * 997)});
    return key;
}

} // namespace

QMatrix4x4 PuzzleMeshes::Side::placing() const
{
    QMatrix4x4 matrix;
    for (int column = 0; const QVector4D vector :
                         {QVector4D(right), QVector4D(up), QVector4D(normal()), QVector4D(centre, 1)})
        matrix.setColumn(column++, vector);
    return matrix;
}

PuzzleMeshes::PuzzleMeshes(const PuzzleShape& shape, PieceModel pieceModel)
    : model(std::move(pieceModel)), forms{SideForm::modelled(model)}
{
    std::vector<Polyhedron> solids;
    for (int index = 0; index < shape.pieceCount(); ++index)
        solids.push_back(shape.piece(index));
    const bool isCubic = std::ranges::all_of(solids, isUnitCube);

    std::map<FormKey, int> known;
    for (const Polyhedron& solid : solids) {
        Piece& piece = pieces.emplace_back(Piece{solid.centre()});
        for (const Polyhedron::Side& side : solid.sides) {
            if (isCubic) {
                piece.sides.push_back(framed(side, 0));
                continue;
            }
            // Sides that are alike agree on the edge that gives the least key.
            std::pair<FormKey, std::size_t> least{keyOf(side, 0), 0};
            for (std::size_t edge = 1; edge < side.corners.size(); ++edge)
                least = std::min(least, {keyOf(side, edge), edge});
            const auto& [key, edge] = least;
            const auto [entry, isNew] = known.try_emplace(key, static_cast<int>(forms.size()));
            if (isNew)
                forms.push_back(SideForm::around(outlineOf(side, edge), key.second, model));
            piece.sides.emplace_back(framed(side, edge)).form = entry->second;
        }
    }
}

Mesh PuzzleMeshes::bodyOf(const Piece& piece) const
{
    Mesh body;
    Q_ASSERT(!forms[piece.sides.front().form].isModelled);
    for (const Side& side : piece.sides)
        append(body, forms[side.form].plastic, side.placing());
    return body;
}

Polyhedron coreOf(const PuzzleShape& shape, float depth)
{
    Q_ASSERT(!shape.changesShape);
    Polyhedron core = shape.solid;
    for (const Polyhedron::Side& side : shape.solid.sides)
        core = core.clipped(side.normal, side.depth() - depth);
    return core;
}

Mesh meshOf(const Polyhedron& solid)
{
    Mesh mesh;
    for (const Polyhedron::Side& side : solid.sides) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const QVector3D corner : side.corners)
            mesh.vertices.push_back({corner, side.normal});
        for (std::uint32_t corner = 2; corner < side.corners.size(); ++corner)
            mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
    }
    return mesh;
}

} // namespace cubewright
