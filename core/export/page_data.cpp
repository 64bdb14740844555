#include "core/export/page_data.h"

#include "core/mesh/piece_model.h"
#include "core/picture/tiles.h"
#include "core/puzzle/outline.h"

#include <QColor>
#include <QJsonArray>

namespace cubewright {
namespace {

QJsonArray numbers(std::initializer_list<double> values)
{
    QJsonArray list;
    for (const double value : values)
        list << std::round(value * 1e6) / 1e6;
    return list;
}

QJsonArray json(QPointF point)
{
    return numbers({point.x(), point.y()});
}

QJsonArray json(QVector3D point)
{
    return numbers({point.x(), point.y(), point.z()});
}

QJsonArray json(const QQuaternion& rotation)
{
    return numbers({rotation.scalar(), rotation.x(), rotation.y(), rotation.z()});
}

QJsonArray listOf(const auto& items)
{
    QJsonArray list;
    for (const auto& item : items)
        list << json(item);
    return list;
}

/// Where a plane cuts the solid, anticlockwise about its normal.
QJsonArray sectionOf(const Polyhedron& solid, QVector3D normal, float depth)
{
    constexpr int cut = -2;
    const Polyhedron part = solid.clipped(normal, depth, cut);
    const auto side = std::ranges::find(part.sides, cut, &Polyhedron::Side::tag);
    return side == part.sides.end() ? QJsonArray() : listOf(side->corners);
}

/// Numbers the sets of layers that twists turn, those that a hand can push first.
class LayerTable {
public:
    explicit LayerTable(const PuzzleShape& shape) : m_shape(shape) { turnsOf(shape.handTwists); }

    QJsonArray turnsOf(std::span<const Twist> twists)
    {
        QJsonArray turns;
        for (const Twist twist : twists) {
            const qsizetype index = std::ranges::find(m_layers, twist.by(1)) - m_layers.begin();
            if (index == std::ssize(m_layers))
                m_layers.push_back(twist.by(1));
            turns << QJsonArray{index, twist.steps};
        }
        return turns;
    }

    QJsonArray layers() const
    {
        QJsonArray list;
        for (const Twist twist : m_layers) {
            const TwistAxis& axis = m_shape.axes[twist.axis];
            const auto [top, bottom] = m_shape.boundsOf(twist);
            // A puzzle that changes shape has all of its pieces whole, and needs nothing to close its cuts.
            const auto section = [&](float depth) {
                return m_shape.changesShape ? QJsonArray() : sectionOf(m_shape.solid, axis.direction, depth);
            };
            list << QJsonObject{{"axis", json(axis.direction)},
                                {"depths", numbers({top, bottom})},
                                {"sections", QJsonArray{section(top), section(bottom)}},
                                {"stepsPerTurn", axis.stepsPerTurn},
                                {"byHand", list.size() < std::ssize(m_shape.handTwists)}};
        }
        return list;
    }

private:
    const PuzzleShape& m_shape;
    Twists m_layers;
};

/// Adds the stickers, and the forms that like ones share.
void addStickers(QJsonObject& data, const Look& look, const PieceModel& model)
{
    const PuzzleShape& shape = look.artwork.shape();
    const TileCutter cutter(std::max(0.5 - model.tileHalfWidth, 0.025), 0, 0.2);
    const int cornerSegments = shape.stickerCount() > 600 ? 1 : 4;
    QList<QPolygonF> outlines;
    QJsonArray forms;
    QJsonArray stickers;
    for (int identity = 0; identity < shape.stickerCount(); ++identity) {
        const StickerShape sticker = shape.sticker(identity);
        const QPointF middle = middleOf(sticker.outline);
        const QPolygonF outline = sticker.outline.translated(-middle);
        const qsizetype form =
            std::ranges::find_if(outlines,
                                 [&](const QPolygonF& known) { return isTranslateOf(outline, known); }) -
            outlines.begin();
        if (form == outlines.size()) {
            outlines << outline;
            const double radius = model.tileCornerRadius * std::min(2 * clearanceOf(outline, {}), 1.0);
            forms << QJsonObject{
                {"outline", listOf(outline)},
                {"tile", listOf(roundedOutline(insetOutline(outline, cutter.insetOf(outline)), radius,
                                               cornerSegments))}};
        }
        stickers << QJsonObject{{"piece", sticker.piece},
                                {"facet", sticker.facet},
                                {"form", form},
                                {"middle", json(middle)},
                                {"pictured", look.artwork.at(identity) != nullptr}};
    }
    data["forms"] = forms;
    data["stickers"] = stickers;
}

QJsonArray piecesOf(const PuzzleState& state)
{
    QJsonArray pieces;
    for (int index = 0; const QQuaternion& pose : state.poses()) {
        const Polyhedron piece = state.shape().piece(index++);
        QJsonArray sides;
        for (const Polyhedron::Side& side :
             std::span(piece.sides).first(state.shape().changesShape ? piece.sides.size() : 0))
            sides << QJsonObject{{"normal", json(side.normal)}, {"corners", listOf(side.corners)}};
        pieces << QJsonObject{{"centre", json(piece.centre())}, {"pose", json(pose)}, {"sides", sides}};
    }
    return pieces;
}

} // namespace

QJsonObject pageDataOf(const WebPage& page)
{
    const PuzzleShape& shape = page.challenge.start.shape();
    const PieceModel model = loadPieceModel(page.style);
    QJsonArray facets;
    for (int index = 0; const Facet& facet : shape.facets) {
        const QRgb colour = page.look.palette[index++];
        facets << QJsonObject{{"colour", QJsonArray{qRed(colour), qGreen(colour), qBlue(colour)}},
                              {"origin", json(facet.origin)},
                              {"right", json(facet.right)},
                              {"down", json(facet.down)}};
    }
    LayerTable table(shape);
    QJsonObject data{
        {"radius", shape.radius()},
        {"span", shape.facetSpan()},
        {"view", json(shape.homeView)},
        {"plastic", QColor(model.plastic).name()},
        {"facets", facets},
        {"pieces", piecesOf(page.challenge.start)},
        {"solution", table.turnsOf(page.challenge.solution)},
        {"scramble", table.turnsOf(page.challenge.solution.empty() ? giftScramble(shape) : Twists())}};
    data["layers"] = table.layers();
    addStickers(data, page.look, model);
    return data;
}

} // namespace cubewright
