#include "core/puzzle/families/solids.h"

#include "core/puzzle/cube_shape.h"
#include "core/puzzle/outline.h"

#include <QCoreApplication>
#include <QtMath>
#include <algorithm>

namespace cubewright {
namespace {

using enum Description::Solid;

enum Paint {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
    Purple,
    Grey,
    Pink,
    Cream,
    Lime,
    Sky,
    Brown,
    Teal,
    Navy,
    Maroon,
    Lilac,
    Olive,
    Magenta,
    Mint
};

constexpr std::array<std::pair<QRgb, const char*>, 20> paints{{
    {0xfff7f7f2, QT_TRANSLATE_NOOP("Colours", "white")},
    {0xffdc2430, QT_TRANSLATE_NOOP("Colours", "red")},
    {0xff12b04e, QT_TRANSLATE_NOOP("Colours", "green")},
    {0xffffd51a, QT_TRANSLATE_NOOP("Colours", "yellow")},
    {0xffff7d14, QT_TRANSLATE_NOOP("Colours", "orange")},
    {0xff1565e0, QT_TRANSLATE_NOOP("Colours", "blue")},
    {0xff8a35d0, QT_TRANSLATE_NOOP("Colours", "purple")},
    {0xff90959c, QT_TRANSLATE_NOOP("Colours", "grey")},
    {0xffff8fc8, QT_TRANSLATE_NOOP("Colours", "pink")},
    {0xfff0dfa0, QT_TRANSLATE_NOOP("Colours", "cream")},
    {0xffa2e626, QT_TRANSLATE_NOOP("Colours", "light green")},
    {0xff6cd0ff, QT_TRANSLATE_NOOP("Colours", "light blue")},
    {0xff96592a, QT_TRANSLATE_NOOP("Colours", "brown")},
    {0xff0a8a8f, QT_TRANSLATE_NOOP("Colours", "teal")},
    {0xff26348f, QT_TRANSLATE_NOOP("Colours", "dark blue")},
    {0xff8a1530, QT_TRANSLATE_NOOP("Colours", "dark red")},
    {0xffbda8ff, QT_TRANSLATE_NOOP("Colours", "lilac")},
    {0xff7d8418, QT_TRANSLATE_NOOP("Colours", "olive")},
    {0xffe81ea8, QT_TRANSLATE_NOOP("Colours", "magenta")},
    {0xff8af0c8, QT_TRANSLATE_NOOP("Colours", "mint")},
}};

std::vector<FacetPlan> plansOf(const Description& description, float depth)
{
    std::vector<FacetPlan> plans;
    const auto ring = [&](double height, double degrees, const QString& names, std::vector<Paint> colours) {
        for (int index = 0; const QString& name : names.split(' ')) {
            const double around = degrees + 360.0 * index / static_cast<double>(colours.size());
            plans.push_back({name, paints[colours[index++]].first, directionAt(height, around), depth});
        }
    };
    // Twizzle has the names that cubers use only where faces turn.
    const bool facesTurn = description.has(Description::CutKind::Face);
    const double root5 = std::sqrt(5);
    if (description.solid == Tetrahedron) {
        ring(1.0 / 3, 0, "F R L", {Green, Blue, Red});
        ring(-1, 0, "D", {Yellow});
    } else if (description.solid == Octahedron) {
        ring(1, 0, "U", {White});
        ring(1.0 / 3, -60, facesTurn ? "L R B" : "L R BB", {Purple, Red, Blue});
        ring(-1.0 / 3, 0, "F BR BL", {Green, Grey, Orange});
        ring(-1, 0, "D", {Yellow});
    } else if (description.solid == Dodecahedron) {
        ring(1, 0, "U", {White});
        ring(1 / root5, 0, "F R BR BL L", {Green, Red, Blue, Yellow, Purple});
        ring(-1 / root5, 36, facesTurn ? "FR DR B DL FL" : "C E BF I A", {Cream, Pink, Lime, Orange, Sky});
        ring(-1, 0, "D", {Grey});
    } else {
        const double high = std::sqrt((5 + 2 * root5) / 15);
        const double low = std::sqrt((5 - 2 * root5) / 15);
        ring(high, 0, "U G J M Q", {White, Red, Mint, Pink, Blue});
        ring(low, 0, "F E S K P", {Green, Sky, Lilac, Cream, Orange});
        ring(-low, 36, "R I B O L", {Yellow, Brown, Lime, Navy, Purple});
        ring(-high, 36, "C H D N A", {Magenta, Olive, Grey, Maroon, Teal});
    }
    return plans;
}

/// The lowest corner that two sides share.
std::optional<QVector3D> hingeOf(const Polyhedron::Side& first, const Polyhedron::Side& second)
{
    std::optional<QVector3D> hinge;
    for (const QVector3D corner : first.corners) {
        const auto isNear = [&](QVector3D other) { return corner.distanceToPoint(other) < 0.01F; };
        if (std::ranges::any_of(second.corners, isNear) && (!hinge || corner.y() < hinge->y()))
            hinge = corner;
    }
    return hinge;
}

/// Each side after the one that it hangs from in the net, and that one.
std::vector<std::pair<int, int>> netTree(const std::vector<Polyhedron::Side>& sides)
{
    std::vector<int> belt;
    std::vector<int> others;
    for (const Polyhedron::Side& side : sides)
        (std::abs(side.normal.y()) < 0.5F ? belt : others).push_back(side.tag);
    std::ranges::sort(belt, {}, [&](int side) {
        return std::fmod(qRadiansToDegrees(std::atan2(sides[side].normal.x(), sides[side].normal.z())) + 495,
                         360);
    });
    std::vector<std::pair<int, int>> tree;
    for (int previous = belt.front(); const int side : belt)
        tree.emplace_back(side, std::exchange(previous, side));
    for (const int side : others) {
        const bool isLevel = std::abs(sides[side].normal.y()) > 0.99F;
        const auto facing = [&](QVector3D direction) {
            return std::ranges::max(
                belt, {}, [&](int other) { return QVector3D::dotProduct(sides[other].normal, direction); });
        };
        const int parent = facing(isLevel ? QVector3D(0, 0, 1) : sides[side].normal);
        tree.emplace_back(side, hingeOf(sides[side], sides[parent]) ? parent : facing({0, 0, -1}));
    }
    return tree;
}

} // namespace

QVector3D directionAt(double height, double degrees)
{
    const double across = std::sqrt(1 - height * height);
    const double angle = qDegreesToRadians(degrees);
    return {static_cast<float>(across * std::sin(angle)), static_cast<float>(height),
            static_cast<float>(across * std::cos(angle))};
}

QPolygonF outlineOn(const Facet& facet, const Polyhedron::Side& side)
{
    QPolygonF outline;
    std::transform(side.corners.rbegin(), side.corners.rend(), std::back_inserter(outline),
                   [&](QVector3D corner) { return facet.fromSpace(corner); });
    return outline;
}

void fitNet(PuzzleShape& shape, QRectF bounds)
{
    for (Facet& facet : shape.facets)
        facet.toNet *= QTransform::fromTranslate(-bounds.left(), -bounds.top());
    shape.netBounds = {QPointF(), bounds.size()};
}

void layOutBelted(PuzzleShape& shape, std::span<const FacetPlan> plans)
{
    const QVector3D beyond = QVector3D(3.5F, 3.5F, 3.5F) * plans.front().depth;
    shape.solid = Polyhedron::box(-beyond, beyond);
    for (int tag = 0; const FacetPlan& plan : plans)
        shape.solid = shape.solid.clipped(plan.normal, plan.depth, tag++);
    const std::vector<Polyhedron::Side>& sides = shape.solid.sides;
    Q_ASSERT(sides.size() == plans.size());

    shape.facets.resize(plans.size());
    std::vector<QPointF> origins(plans.size());
    QRectF bounds;
    for (const auto& [index, parent] : netTree(sides)) {
        const Polyhedron::Side& side = sides[index];
        const float rise = side.normal.y();
        const QVector3D down = std::abs(rise) > 0.99F ? QVector3D(0, 0, rise * sides[parent].normal.z())
                                                      : side.normal * rise - QVector3D(0, 1, 0);
        Facet& facet = shape.facets[index];
        facet = {plans[index].name, plans[index].colour, side.centre(),
                 QVector3D::crossProduct(side.normal, down).normalized(), down.normalized()};
        facet.origin = facet.toSpace(outlineOn(facet, side).boundingRect().topLeft());
        facet.outline = outlineOn(facet, side);

        const QVector3D hinge = hingeOf(side, sides[parent]).value();
        origins[index] = origins[parent] + shape.facets[parent].fromSpace(hinge) - facet.fromSpace(hinge);
        // Spreading the facets' middles opens the gaps.
        const QPointF spread = origins[index] + 0.07 * (origins[index] + middleOf(facet.outline));
        facet.toNet = QTransform::fromTranslate(spread.x(), spread.y());
        bounds |= facet.toNet.map(facet.outline).boundingRect();
    }
    fitNet(shape, bounds);
}

void layOutRegular(PuzzleShape& shape, const Description& description, float depth)
{
    shape.facets.clear();
    const auto solid = static_cast<int>(description.solid);
    if (description.solid == Cube) {
        layOutBox(shape, {-depth, -depth, -depth}, {depth, depth, depth});
    } else {
        layOutBelted(shape, plansOf(description, depth));
        shape.colourScheme =
            std::array{"tetrahedron", "", "octahedron", "dodecahedron", "icosahedron"}[solid];
        // Degrees from above, and from the right.
        constexpr std::array<std::pair<float, float>, 5> views{{{14, 42}, {}, {27, 12}, {24, 16}, {18, 12}}};
        shape.homeView = QQuaternion::fromAxisAndAngle(1, 0, 0, views[solid].first) *
                         QQuaternion::fromAxisAndAngle(0, 1, 0, -views[solid].second);
    }
    const std::vector<QVector3D>& corners = shape.solid.sides.front().corners;
    shape.edgeLength = corners[0].distanceToPoint(corners[1]);
    shape.usualMillimetres = std::array{98, 57, 70, 32, 48}[solid];
}

QString nameOfColour(QRgb colour)
{
    const auto paint = std::ranges::find(paints, colour, &std::pair<QRgb, const char*>::first);
    return paint == paints.end() ? QString() : QCoreApplication::translate("Colours", paint->second);
}

} // namespace cubewright
