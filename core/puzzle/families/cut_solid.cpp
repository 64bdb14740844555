#include "core/puzzle/families/cut_solid.h"

#include "core/puzzle/families/grip_notation.h"
#include "core/puzzle/families/piece_entry.h"
#include "core/puzzle/families/solids.h"
#include "core/puzzle/outline.h"

#include <QCoreApplication>
#include <QLineF>
#include <QLocale>

namespace cubewright {
namespace {

using enum Description::CutKind;

double areaOf(const QPolygonF& outline)
{
    double twice = 0;
    for (QPointF from = outline.back(); const QPointF to : outline) {
        twice += from.x() * to.y() - to.x() * from.y();
        from = to;
    }
    return std::abs(twice) / 2;
}

/// Cuts that nearly meet leave slivers, which nobody could see. The faces are at depth 1.
bool isSliver(const QPolygonF& outline)
{
    if (outline.size() < 3)
        return true;
    double perimeter = 0;
    for (QPointF from = outline.back(); const QPointF to : outline)
        perimeter += QLineF(std::exchange(from, to), to).length();
    return 2 * areaOf(outline) <= 2.3e-4 * perimeter;
}

class CutSolid final : public PosedShape {
    Q_DECLARE_TR_FUNCTIONS(Description)

public:
    static Result<NewShape> make(const Description& description)
    {
        if (description.cuts.empty())
            return failure(tr("A solid needs at least one cut, as in “c v 0.275”."));
        if (description.cuts.size() > Description::maxCuts)
            return failure(tr("This is more than the limit of %1 cuts.").arg(Description::maxCuts));
        for (const Description::Cut cut : description.cuts) {
            const double least = innermostDepth(description.solid, cut.kind);
            const double most = outermostDepth(description.solid, cut.kind);
            if (cut.depth > most - Description::finest ||
                (least < 0 && cut.depth < least + Description::finest))
                return failure(tr("The cut “%1” misses the solid. Its depth must be between %2 and %3.")
                                   .arg(Description{description.solid, {cut}}.text().mid(2),
                                        QString::number(least, 'g', 4), QString::number(most, 'g', 4)));
        }
        const auto shape = std::make_shared<CutSolid>();
        if (!shape->build(description))
            return failure(tr("These cuts make more than the limit of %1 stickers. Use fewer cuts.")
                               .arg(QLocale().toString(Description::maxStickers)));
        return shape;
    }

    std::expected<Twists, NotationFault> parse(std::u16string_view text) const override
    {
        return m_notation->parse(text);
    }

    QString format(std::span<const Twist> twists) const override
    {
        QStringList names;
        for (const Twist twist : twists)
            names << m_notation->format(twist);
        return names.join(' ');
    }

private:
    bool build(const Description& description)
    {
        title = description.text();
        layOutRegular(*this, description, 1);
        std::vector<Grip> grips = findAxes();
        cutAxes(description, grips);
        const std::optional<std::vector<QPolygonF>> cells = cutFirstFacet();
        if (!cells)
            return false;

        const auto scale = static_cast<float>(
            std::sqrt(static_cast<double>(cells->size()) / areaOf(facets.front().outline)));
        std::vector<QVector3D> middles;
        for (const QPolygonF& cell : *cells)
            middles.push_back(facets.front().toSpace(middleOf(cell)) * scale);
        layOutRegular(*this, description, scale);
        for (TwistAxis& axis : axes) {
            for (float& cut : axis.cuts)
                cut *= scale;
        }
        assemble(piecesUnder(middles));

        m_notation.emplace(*this, description, grips);
        namedTwists = m_notation->namedTwists();
        for (const int axis : m_notation->turningAxes())
            addHandTwists(axis, grips[axis].kind, description.solid);
        m_rules = std::make_unique<PieceEntry>(*this);
        return true;
    }

    /// An axis to every face, in their order, and then to every corner and edge.
    std::vector<Grip> findAxes()
    {
        std::vector<Grip> grips;
        const auto axisTo = [this](QVector3D direction) {
            const auto isSame = [&](const TwistAxis& axis) {
                return QVector3D::dotProduct(axis.direction, direction) > 0.999F;
            };
            return static_cast<int>(std::ranges::find_if(axes, isSame) - axes.begin());
        };
        for (const Description::CutKind kind : {Face, Corner, Edge}) {
            for (const Polyhedron::Side& side : solid.sides) {
                for (QVector3D from = side.corners.back(); const QVector3D to : side.corners) {
                    const QVector3D direction = (kind == Face     ? side.normal
                                                 : kind == Corner ? to
                                                                  : from + to)
                                                    .normalized();
                    from = to;
                    const int axis = axisTo(direction);
                    if (axis == std::ssize(axes)) {
                        axes.push_back({direction, {}, 0});
                        grips.push_back({kind});
                    }
                    ++axes[axis].stepsPerTurn;
                    grips[axis].facets.insert(side.tag);
                }
            }
        }
        for (TwistAxis& axis : axes)
            axis.opposite = axisTo(-axis.direction);
        return grips;
    }

    void cutAxes(const Description& description, const std::vector<Grip>& grips)
    {
        for (int index = 0; index < std::ssize(axes); ++index) {
            TwistAxis& axis = axes[index];
            const int opposite = axis.opposite.value();
            if (opposite < index)
                continue;
            for (const Description::Cut cut : description.cuts) {
                for (const auto& [end, sign] : {std::pair(index, 1), {opposite, -1}}) {
                    const auto depth = static_cast<float>(sign * cut.depth);
                    const auto isSame = [&](float other) {
                        return std::abs(other - depth) < Description::finest / 2;
                    };
                    if (grips[end].kind == cut.kind && std::ranges::none_of(axis.cuts, isSame))
                        axis.cuts.push_back(depth);
                }
            }
            std::ranges::sort(axis.cuts, std::greater());
            std::transform(axis.cuts.rbegin(), axis.cuts.rend(), std::back_inserter(axes[opposite].cuts),
                           std::negate());
        }
    }

    /// The stickers of one facet. It gives up as soon as there are too many.
    std::optional<std::vector<QPolygonF>> cutFirstFacet() const
    {
        const Facet& facet = facets.front();
        std::vector<QPolygonF> cells{facet.outline};
        for (int index = 0; index < std::ssize(axes); ++index) {
            const TwistAxis& axis = axes[index];
            const QPointF normal = facet.fromSpace(facet.origin + axis.direction);
            if (axis.opposite < index || normal.manhattanLength() < 0.01)
                continue;
            for (const float cut : axis.cuts) {
                const double depth = cut - QVector3D::dotProduct(facet.origin, axis.direction);
                for (const QPolygonF& cell : std::exchange(cells, {})) {
                    for (const double sign : {1, -1}) {
                        if (QPolygonF part = clippedOutline(cell, sign * normal, sign * depth);
                            !isSliver(part))
                            cells.push_back(std::move(part));
                    }
                }
                if (cells.size() * facets.size() > Description::maxStickers)
                    return std::nullopt;
            }
        }
        return cells;
    }

    Polyhedron pieceAround(QVector3D point) const
    {
        Polyhedron piece = solid;
        for (const TwistAxis& axis : axes) {
            if (const int layer = axis.layerAt(point); layer > 1)
                piece = piece.clipped(axis.direction, axis.cuts[layer - 2]);
        }
        return piece;
    }

    /// The pieces under these points of the first facet, and all like them. Each kind is cut once and then
    /// rotated, so that rounding cannot make two of a kind differ.
    std::vector<Polyhedron> piecesUnder(const std::vector<QVector3D>& middles) const
    {
        const PoseGroup symmetries = groupOfAxes();
        std::vector<Polyhedron> pieces;
        std::map<std::vector<int>, std::size_t> byLayers;
        for (const QVector3D middle : middles) {
            std::optional<Polyhedron> model;
            for (const QQuaternion& rotation : symmetries.rotations()) {
                const QVector3D point = rotation * middle;
                std::vector<int> layers;
                for (const TwistAxis& axis : axes)
                    layers.push_back(axis.layerAt(point));
                const auto [entry, isNew] = byLayers.emplace(std::move(layers), pieces.size());
                if (isNew) {
                    model = model ? std::move(model) : pieceAround(middle);
                    pieces.push_back(bareCopy(*model, rotation));
                }
                const QVector3D normal = rotation * facets.front().normal();
                for (Polyhedron::Side& side : pieces[entry->second].sides) {
                    if (QVector3D::dotProduct(side.normal, normal) > 0.999F)
                        side.tag = facetFacing(normal);
                }
            }
        }
        return pieces;
    }

    static Polyhedron bareCopy(Polyhedron piece, const QQuaternion& rotation)
    {
        for (Polyhedron::Side& side : piece.sides) {
            side.tag = Polyhedron::inside;
            side.normal = rotation * side.normal;
            for (QVector3D& corner : side.corners)
                corner = rotation * corner;
        }
        return piece;
    }

    void addHandTwists(int axis, Description::CutKind kind, Description::Solid regular)
    {
        const std::vector<float>& cuts = axes[axis].cuts;
        const int count = static_cast<int>(cuts.size());
        if (regular == Description::Solid::Tetrahedron && kind != Edge) {
            // A corner takes along all that is above the layer in the hand.
            for (int layer = 1; layer <= (kind == Corner ? count : 1); ++layer)
                handTwists.push_back(layersOf(axis, 1, layer));
            return;
        }
        const bool hasSlice =
            regular == Description::Solid::Cube && kind == Face && axis < axes[axis].opposite;
        for (int layer = 1; 2 * layer <= count + (hasSlice ? 2 : 1); ++layer)
            handTwists.push_back(layersOf(axis, layer, layer));
    }

    std::optional<GripNotation> m_notation;
};

} // namespace

Result<NewShape> makeCutSolid(const Description& description)
{
    return CutSolid::make(description);
}

} // namespace cubewright
