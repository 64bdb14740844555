#include "core/export/print/unfolding.h"

#include "core/puzzle/outline.h"

#include <algorithm>

namespace cubewright {
namespace {

/// An edge of the solid, as each of its two facets has it.
struct Edge {
    std::array<int, 2> facets;
    std::array<QLineF, 2> lines;
};

std::vector<Edge> edgesOf(const PuzzleShape& shape)
{
    std::vector<Edge> edges;
    for (int index = 0; index < std::ssize(shape.facets); ++index) {
        const Facet& facet = shape.facets[index];
        for (QPointF from = facet.outline.back(); const QPointF to : facet.outline) {
            for (int later = index + 1; later < std::ssize(shape.facets); ++later) {
                const Facet& other = shape.facets[later];
                const QLineF there(other.fromSpace(facet.toSpace(to)), other.fromSpace(facet.toSpace(from)));
                if (other.toSpace(there.p1()).distanceToPoint(facet.toSpace(to)) +
                        other.toSpace(there.p2()).distanceToPoint(facet.toSpace(from)) <
                    0.01F)
                    edges.push_back({{index, later}, {QLineF(from, to), there}});
            }
            from = to;
        }
    }
    return edges;
}

/// Lays a line on another that runs the opposite way.
QTransform joining(const QLineF& line, const QLineF& target)
{
    return QTransform::fromTranslate(target.x2(), target.y2())
        .rotate(line.angle() - target.angle() + 180)
        .translate(-line.x1(), -line.y1());
}

/// Its ends slope enough for the 36° that a dodecahedron leaves between its facets.
QPolygonF tabOn(const QLineF& edge, double height)
{
    constexpr double slope = 1.5;
    height = std::min(height, 0.4 * edge.length() / slope);
    const QPointF along = (edge.p2() - edge.p1()) / edge.length() * height;
    const QPointF out(along.y(), -along.x());
    return {{edge.p1(), edge.p1() + out + slope * along, edge.p2() + out - slope * along, edge.p2()}};
}

} // namespace

Unfolding::Unfolding(const PuzzleShape& shape, double tabHeight) : places(shape.facets.size())
{
    // It hinges where the puzzle's own net has facets side by side.
    std::vector<Edge> edges = edgesOf(shape);
    std::ranges::sort(edges, {}, [&](const Edge& edge) {
        const auto inNet = [&](int side) {
            return shape.facets[edge.facets[side]].toNet.map(edge.lines[side].center());
        };
        return QLineF(inNet(0), inNet(1)).length();
    });
    std::vector<bool> isPlaced(shape.facets.size());
    isPlaced.front() = true;
    while (hinges.size() + 1 < shape.facets.size()) {
        const auto edge = std::ranges::find_if(
            edges, [&](const Edge& each) { return isPlaced[each.facets[0]] != isPlaced[each.facets[1]]; });
        Q_ASSERT(edge != edges.end());
        const int known = isPlaced[edge->facets[0]] ? 0 : 1;
        hinges.push_back(places[edge->facets[known]].map(edge->lines[known]));
        places[edge->facets[1 - known]] = joining(edge->lines[1 - known], hinges.back());
        isPlaced[edge->facets[1 - known]] = true;
        edges.erase(edge);
    }

    QList<QPolygonF> taken;
    for (int index = 0; const Facet& facet : shape.facets) {
        taken << places[index++].map(facet.outline);
        bounds |= taken.back().boundingRect();
    }
    const auto isFree = [&](const QPolygonF& tab) {
        const QPolygonF inner = insetOutline(tab, 0.02 * QLineF(tab[0], tab[1]).length());
        return std::ranges::none_of(taken, [&](const QPolygonF& other) { return inner.intersects(other); });
    };
    for (const Edge& edge : edges) {
        // On either edge, and lower until there is room for it.
        for (int attempt = 0;; ++attempt) {
            const int side = attempt % 2;
            const QPolygonF& under = shape.facets[edge.facets[1 - side]].outline;
            const QLineF first = places[edge.facets[side]].map(edge.lines[side]);
            const QPolygonF tab = tabOn(first, std::min(tabHeight, clearanceOf(under, middleOf(under))) *
                                                   std::pow(0.7, attempt >> 1));
            if (isFree(tab) || attempt > 8) {
                seams.push_back({tab, first, places[edge.facets[1 - side]].map(edge.lines[1 - side])});
                taken << tab;
                bounds |= tab.boundingRect();
                break;
            }
        }
    }
}

} // namespace cubewright
