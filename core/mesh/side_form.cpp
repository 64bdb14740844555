#include "core/mesh/side_form.h"

#include "core/puzzle/outline.h"

#include <QLineF>
#include <QTransform>

namespace cubewright {
namespace {

constexpr int cornerSegments = 4;
constexpr float tileThickness = 0.008F;
/// Of a bevel, by its width.
constexpr float rise = 0.45F;

QVector3D at(QPointF point, float z)
{
    return {QVector2D(point), z};
}

QPolygonF scaled(const QPolygonF& outline, double factor)
{
    const QPointF middle = middleOf(outline);
    return QTransform::fromTranslate(middle.x(), middle.y())
        .scale(factor, factor)
        .translate(-middle.x(), -middle.y())
        .map(outline);
}

/// Has a corner for each of the outline's.
QPolygonF shrunk(const QPolygonF& outline, double distance)
{
    const QPolygonF inset = insetOutline(outline, distance);
    if (inset.size() != outline.size())
        return scaled(outline, 1 - distance / clearanceOf(outline, middleOf(outline)));
    QPolygonF result;
    for (const QPointF corner : outline)
        result << std::ranges::min(inset, {}, [&](QPointF point) { return QLineF(point, corner).length(); });
    return result;
}

/// A slope from an outline up to a smaller one, lit as a curve that ends level. `depth` is the upper one's
/// distance from the edge.
void addBevel(Mesh& mesh, const QPolygonF& lower, float low, const QPolygonF& upper, float high, float depth)
{
    for (qsizetype index = 0; index < lower.size(); ++index) {
        const qsizetype next = (index + 1) % lower.size();
        const QVector2D along = QVector2D(lower[next] - lower[index]).normalized();
        const QVector3D tilted = QVector3D(along.y(), -along.x(), 0.9F).normalized();
        append(mesh, {{{at(lower[index], low), tilted},
                       {at(lower[next], low), tilted},
                       {at(upper[next], high), {0, 0, 1}, depth},
                       {at(upper[index], high), {0, 0, 1}, depth}},
                      {0, 1, 2, 0, 2, 3}});
    }
}

void addFlat(Mesh& mesh, const QPolygonF& outline, float z)
{
    Mesh flat;
    for (const QPointF corner : outline)
        flat.vertices.push_back({at(corner, z), {0, 0, 1}});
    for (std::uint32_t corner = 2; corner < flat.vertices.size(); ++corner)
        flat.indices.insert(flat.indices.end(), {0, corner - 1, corner});
    append(mesh, flat);
}

/// Triangles about the middle, in each of which `inside` is the distance from its own edge, plus `depth`.
void addFan(Mesh& mesh, const QPolygonF& outline, float z, float depth)
{
    const QVector3D middle = at(middleOf(outline), z);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto count = static_cast<std::uint32_t>(outline.size());
    for (std::uint32_t index = 0; index < count; ++index) {
        const QVector3D corner = at(outline[index], z);
        const QVector3D along = (at(outline[(index + 1) % count], z) - corner).normalized();
        mesh.vertices.push_back({corner, {0, 0, 1}, depth});
        mesh.vertices.push_back({middle, {0, 0, 1}, depth + middle.distanceToLine(corner, along)});
        mesh.indices.insert(mesh.indices.end(),
                            {first + 2 * index, first + 2 * ((index + 1) % count), first + 2 * index + 1});
    }
}

} // namespace

SideForm SideForm::modelled(const PieceModel& model)
{
    QMatrix4x4 toSide;
    toSide.translate(0, 0, -0.5F);
    SideForm form{.isModelled = true};
    append(form.plastic, frontOf(model.piece), toSide);
    append(form.tile, model.tile, toSide);
    return form;
}

SideForm SideForm::around(const QPolygonF& outline, bool hasSticker, const PieceModel& model)
{
    // A small side has all of its measures in proportion.
    const auto clearance = static_cast<float>(clearanceOf(outline, middleOf(outline)));
    const float scale = std::min(clearance / 0.5F, 1.0F);
    const float gap = (0.5F - model.tileHalfWidth) * scale;
    // A tile that reaches over the bevel is the piece's own coloured plastic.
    const bool isMoulded = 0.5F - model.tileHalfWidth < model.bevel / 3;
    const float bevel = isMoulded ? model.bevel * scale : std::min(model.bevel * scale, 0.9F * gap);
    const float height = hasSticker ? rise * bevel : 0;

    SideForm form;
    const QPolygonF pad = shrunk(outline, bevel);
    addBevel(form.plastic, outline, 0, pad, height, 0);
    addFlat(form.plastic, pad, height);
    if (!hasSticker)
        return form;
    // A sharp corner would lose too much to the full radius.
    const double radius = model.tileCornerRadius * scale * (outline.size() == 3 ? 0.7 : 1);
    const QPolygonF edge = roundedOutline(insetOutline(outline, gap), radius, cornerSegments);
    const QPolygonF top = isMoulded ? scaled(edge, 1 - bevel / clearance) : edge;
    if (isMoulded)
        addBevel(form.tile, edge, rise * gap + tileThickness, top, height + tileThickness, bevel);
    addFan(form.tile, top, height + tileThickness, isMoulded ? bevel : 0);
    return form;
}

} // namespace cubewright
