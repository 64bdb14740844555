#include "core/diagram/figure.h"
#include "core/diagram/turn_arrows.h"
#include "core/picture/tiles.h"
#include "core/puzzle/outline.h"

namespace cubewright {
namespace {

const QQuaternion fromAbove = QQuaternion::fromAxisAndAngle(1, 0, 0, 90);

bool isNear(QPointF point, QPointF other)
{
    return (point - other).manhattanLength() < 0.02;
}

/// The edge that a side has in common with another of its piece, in the direction that it has it.
std::optional<std::pair<QVector3D, QVector3D>> edgeBetween(const Polyhedron::Side& side,
                                                           const Polyhedron::Side& other)
{
    const auto liesOnOther = [&](QVector3D point) {
        return std::abs(QVector3D::dotProduct(point, other.normal) - other.depth()) < 1e-3F;
    };
    for (QVector3D from = side.corners.back(); const QVector3D to : side.corners) {
        if (liesOnOther(from) && liesOnOther(to))
            return std::pair(from, to);
        from = to;
    }
    return std::nullopt;
}

class TopView {
public:
    explicit TopView(const Diagram& diagram)
        : m_diagram(diagram), m_shape(diagram.state.shape()), m_poses(diagram.state.poses()),
          m_stripWidth(std::min(0.13 * extentOf(m_shape), std::max(0.42, 0.05 * extentOf(m_shape))))
    {
    }

    Figures figures() &&
    {
        for (int identity = 0; identity < m_shape.stickerCount(); ++identity) {
            const StickerShape sticker = m_shape.sticker(identity);
            if ((m_poses[sticker.piece] * m_shape.facets[sticker.facet].normal()).y() > 0.99F)
                addPiece(identity, sticker);
        }
        if (m_diagram.hasArrows)
            addArrows();
        m_plastic.insert(m_plastic.end(), m_tiles.begin(), m_tiles.end());
        return std::move(m_plastic);
    }

private:
    void addPiece(int identity, const StickerShape& sticker)
    {
        const QQuaternion toView = fromAbove * m_poses[sticker.piece];
        const Facet& facet = m_shape.facets[sticker.facet];
        const QTransform fromFacet = projectionOf(facet, toView);
        m_plastic.push_back(plasticFigure(fromFacet.map(sticker.outline)));
        m_tiles.push_back(tileFigure(m_diagram, identity, m_cutter.tileOf(sticker.outline), fromFacet));
        m_top.push_back({sticker.piece, fromFacet.map(middleOf(sticker.outline))});

        const Polyhedron piece = m_shape.piece(sticker.piece);
        const Polyhedron::Side& top = *std::ranges::find(piece.sides, identity, &Polyhedron::Side::tag);
        for (const Polyhedron::Side& side : piece.sides) {
            if (side.tag == Polyhedron::inside)
                continue;
            m_top.back().isIgnored |= !m_diagram.ignored.empty() && m_diagram.ignored[side.tag];
            const auto edge = side.tag == identity ? std::nullopt : edgeBetween(top, side);
            if (!edge)
                continue;
            // The side is folded up into the plane of the top.
            const QPointF from = fromFacet.map(facet.fromSpace(edge->first));
            const QPointF to = fromFacet.map(facet.fromSpace(edge->second));
            const QLineF normal = QLineF(to, from).normalVector().unitVector();
            const QPointF out = QPointF(normal.dx(), normal.dy()) * m_stripWidth;
            const QPolygonF strip({from, to, to + out, from + out});
            m_plastic.push_back(plasticFigure(strip));
            m_tiles.push_back({m_stripCutter.tileOf(strip), tileFigure(m_diagram, side.tag, {}, {}).colour});
        }
    }

    /// The pose of the puzzle as a whole: that of a corner at its foot.
    QQuaternion heldPose() const
    {
        QQuaternion held;
        float lowest = 0;
        for (int identity = 0; identity < m_shape.stickerCount(); ++identity) {
            const StickerShape sticker = m_shape.sticker(identity);
            const QVector3D middle =
                m_poses[sticker.piece] * m_shape.facets[sticker.facet].toSpace(middleOf(sticker.outline));
            if (const float height = middle.y() - 0.01F * middle.length(); height < lowest) {
                lowest = height;
                held = m_poses[sticker.piece];
            }
        }
        return held;
    }

    void addArrows()
    {
        const QQuaternion held = heldPose();
        QList<QLineF> ways;
        for (const TopPiece& each : m_top) {
            const Polyhedron piece = m_shape.piece(each.piece);
            const auto top = std::ranges::find_if(piece.sides, [&](const Polyhedron::Side& side) {
                return side.tag != Polyhedron::inside && (held * side.normal).y() > 0.99F;
            });
            if (top == piece.sides.end())
                return;
            const QVector3D home = fromAbove * held * top->centre();
            // A piece that is only twisted shows another sticker in the same place.
            const bool isHome =
                (m_poses[each.piece] * piece.centre()).distanceToPoint(held * piece.centre()) < 0.05F;
            const QLineF way(each.middle, QPointF(home.x(), -home.y()));
            if (!each.isIgnored && !isHome && !isNear(way.p1(), way.p2()))
                ways << way;
        }
        const double width = std::min(0.04 * extentOf(m_shape), 0.17);
        for (qsizetype index = 0; index < ways.size(); ++index) {
            const QLineF way = ways[index];
            const auto back = std::ranges::find_if(ways, [&](const QLineF& other) {
                return isNear(other.p1(), way.p2()) && isNear(other.p2(), way.p1());
            });
            if (back - ways.begin() < index)
                continue;
            const double spare = std::min(width / way.length(), 0.15);
            m_tiles.push_back(
                arrowFigure({way.pointAt(spare), way.pointAt(1 - spare)}, width, back != ways.end()));
        }
    }

    struct TopPiece {
        int piece = 0;
        QPointF middle;
        bool isIgnored = false;
    };

    const Diagram& m_diagram;
    const PuzzleShape& m_shape;
    std::vector<QQuaternion> m_poses;
    double m_stripWidth;
    TileCutter m_cutter{0.05, 0.12, 0.2};
    TileCutter m_stripCutter{0.05, 0.07, 0.3};
    std::vector<TopPiece> m_top;
    Figures m_plastic;
    Figures m_tiles;
};

} // namespace

Figures topView(const Diagram& diagram)
{
    if (Figures figures = TopView(diagram).figures(); !figures.empty())
        return figures;
    // A solid that ends in a point shows its sides from above.
    Diagram above = diagram;
    above.viewpoint = fromAbove;
    return solidView(above);
}

} // namespace cubewright
