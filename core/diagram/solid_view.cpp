#include "core/diagram/figure.h"
#include "core/diagram/turn_arrows.h"
#include "core/picture/tiles.h"

namespace cubewright {
namespace {

/// A side that faces the viewer less than this is not drawn.
constexpr float leastFacing = 0.02F;

/// Whether a side of one piece parts it from another that lies nearer to the viewer, or one side of the other
/// does. Both are in the frame of the view.
bool liesBehind(const Polyhedron& piece, const Polyhedron& other)
{
    const auto parts = [](const Polyhedron& first, const Polyhedron& second, float towards) {
        return std::ranges::any_of(first.sides, [&](const Polyhedron::Side& side) {
            return side.normal.z() * towards > -1e-4F &&
                   second.extentAlong(side.normal).first > side.depth() - 0.01F;
        });
    };
    return parts(piece, other, 1) || parts(other, piece, -1);
}

class SolidView {
public:
    explicit SolidView(const Diagram& diagram)
        : m_diagram(diagram), m_shape(diagram.state.shape()),
          m_toView(diagram.viewpoint.value_or(m_shape.homeView)), m_poses(diagram.state.poses())
    {
    }

    Figures figures() &&
    {
        m_shape.changesShape ? addPieces() : addFacets();
        if (m_diagram.turn)
            addArrows(*m_diagram.turn);
        return std::move(m_figures);
    }

private:
    void addFacets()
    {
        for (const Facet& facet : m_shape.facets) {
            if ((m_toView * facet.normal()).z() > leastFacing)
                m_figures.push_back(plasticFigure(projectionOf(facet, m_toView).map(facet.outline)));
        }
        for (int sticker = 0; sticker < m_shape.stickerCount(); ++sticker)
            addTile(sticker);
    }

    void addPieces()
    {
        for (int index = 0; const QQuaternion& pose : m_poses) {
            for (Polyhedron::Side& side : m_pieces.emplace_back(m_shape.piece(index++)).sides) {
                side.normal = m_toView * pose * side.normal;
                for (QVector3D& corner : side.corners)
                    corner = m_toView * pose * corner;
            }
        }
        m_isAdded.resize(m_pieces.size());
        for (std::size_t index = 0; index < m_pieces.size(); ++index)
            addPiece(index);
    }

    /// After all that it may hide.
    void addPiece(std::size_t index)
    {
        if (m_isAdded[index])
            return;
        m_isAdded[index] = true;
        const Polyhedron& piece = m_pieces[index];
        for (std::size_t other = 0; other < m_pieces.size(); ++other) {
            if (!m_isAdded[other] && liesBehind(m_pieces[other], piece) &&
                !liesBehind(piece, m_pieces[other]))
                addPiece(other);
        }
        for (const Polyhedron::Side& side : piece.sides) {
            QPolygonF outline;
            for (const QVector3D corner : side.corners)
                outline << QPointF(corner.x(), -corner.y());
            if (side.normal.z() > leastFacing)
                m_figures.push_back(plasticFigure(outline));
        }
        for (const Polyhedron::Side& side : piece.sides) {
            if (side.tag != Polyhedron::inside)
                addTile(side.tag);
        }
    }

    void addTile(int identity)
    {
        const StickerShape sticker = m_shape.sticker(identity);
        const Facet& facet = m_shape.facets[sticker.facet];
        const QQuaternion& pose = m_poses[sticker.piece];
        const QVector3D normal = m_toView * pose * facet.normal();
        if (normal.z() <= leastFacing)
            return;
        Figure tile = tileFigure(m_diagram, identity, m_cutter.tileOf(sticker.outline),
                                 projectionOf(facet, m_toView * pose));
        if (m_diagram.isShaded)
            tile.colour =
                tile.colour.darker(qRound(116 - 18 * QVector3D::dotProduct(normal, {-0.36F, 0.62F, 0.7F})));
        m_figures.push_back(tile);
        if (m_diagram.turn && !m_shape.turns(*m_diagram.turn, pose * m_shape.piece(sticker.piece).centre()))
            m_figures.push_back({tile.outline, QColor(255, 255, 255, 125)});
    }

    void addArrows(Twist twist)
    {
        for (const Facet& facet : m_shape.facets) {
            if ((m_toView * facet.normal()).z() <= leastFacing)
                continue;
            for (const TurnArrow& arrow : turnArrowsOn(m_shape, facet, twist)) {
                const QVector3D half = arrow.along * arrow.width * TurnArrow::proportion / 2;
                const QPointF tail = facet.fromSpace(arrow.middle - half);
                const QPointF tip = facet.fromSpace(arrow.middle + half);
                // A half turn has two arrows, one after the other.
                const bool isHalf = std::abs(m_shape.degreesOf(twist)) == 180;
                const QPointF middle = (tail + tip) / 2;
                for (const QLineF& line :
                     isHalf ? QList<QLineF>{{middle, tip}, {tail, middle}} : QList<QLineF>{{tail, tip}}) {
                    Figure& figure = m_figures.emplace_back(arrowFigure(line, 0.36 * arrow.width, false));
                    figure.outline = projectionOf(facet, m_toView).map(figure.outline);
                }
            }
        }
    }

    const Diagram& m_diagram;
    const PuzzleShape& m_shape;
    QQuaternion m_toView;
    std::vector<QQuaternion> m_poses;
    TileCutter m_cutter{0.06, 0.11, 0.2};
    /// In the frame of the view, for a puzzle that changes shape.
    std::vector<Polyhedron> m_pieces;
    std::vector<bool> m_isAdded;
    Figures m_figures;
};

} // namespace

Figures solidView(const Diagram& diagram)
{
    return SolidView(diagram).figures();
}

} // namespace cubewright
