#include "core/puzzle/families/posed_shape.h"

#include "core/puzzle/families/solids.h"
#include "core/puzzle/outline.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

class PosedArrangement final : public Arrangement {
public:
    PosedArrangement(const PosedShape& shape, Poses poses)
        : m_shape(shape), m_poses(std::move(poses)), m_stickers(shape.stickerCount())
    {
        placeStickers();
    }

    std::unique_ptr<Arrangement> clone() const override { return std::make_unique<PosedArrangement>(*this); }
    std::vector<int> blockersOf(Twist twist) const override { return m_shape.blockersOf(twist, m_poses); }
    int stickerAt(int position) const override { return m_stickers[position]; }
    QQuaternion poseAt(int position) const override { return m_shape.group()[poseOf(stickerAt(position))]; }
    std::vector<int> codes() const override { return {m_poses.begin(), m_poses.end()}; }

    void apply(Twist twist) override
    {
        m_shape.apply(twist, m_poses);
        placeStickers();
    }

    bool isSolved(const PictureMask& pictures) const override
    {
        std::optional<Pose> held;
        for (const Facet& facet : m_shape.facets) {
            const QVector3D facing = m_shape.group()[poseOf(facet.firstSticker)] * facet.normal();
            for (int sticker = facet.firstSticker; sticker < facet.firstSticker + facet.stickerCount;
                 ++sticker) {
                const Pose pose = poseOf(sticker);
                if (QVector3D::dotProduct(m_shape.group()[pose] * facet.normal(), facing) < 0.99F)
                    return false;
                if (!pictures.empty() && pictures[sticker] &&
                    std::exchange(held, pose).value_or(pose) != pose)
                    return false;
            }
        }
        return true;
    }

    std::vector<QQuaternion> poses() const override
    {
        std::vector<QQuaternion> result(m_poses.size());
        std::ranges::transform(m_poses, result.begin(), [this](Pose pose) { return m_shape.group()[pose]; });
        return result;
    }

    QTransform netTransformAt(const PuzzleShape& /*shape*/, int position) const override
    {
        return m_shape.netTransformOf(stickerAt(position), m_poses);
    }

private:
    Pose poseOf(int sticker) const { return m_poses[m_shape.pieceOf(sticker)]; }

    void placeStickers()
    {
        for (int sticker = 0; sticker < std::ssize(m_stickers); ++sticker)
            m_stickers[m_shape.positionOf(sticker, poseOf(sticker))] = static_cast<std::uint16_t>(sticker);
    }

    const PosedShape& m_shape;
    Poses m_poses;
    /// By position.
    std::vector<std::uint16_t> m_stickers;
};

struct OuterSide {
    Polyhedron::Side* side;
    int piece;
    QPolygonF outline;
    QPointF middle;
};

void sortIntoRows(std::vector<OuterSide>& sides)
{
    std::ranges::sort(sides, {}, [](const OuterSide& side) { return side.middle.y(); });
    for (auto row = sides.begin(); row != sides.end();) {
        const auto last =
            std::adjacent_find(row, sides.end(), [](const OuterSide& upper, const OuterSide& lower) {
                return lower.middle.y() - upper.middle.y() > Polyhedron::tolerance;
            });
        const auto end = last == sides.end() ? last : last + 1;
        std::ranges::sort(row, end, {}, [](const OuterSide& side) { return side.middle.x(); });
        row = end;
    }
}

} // namespace

PoseGroup PosedShape::groupOfAxes() const
{
    std::vector<QQuaternion> steps;
    for (int axis = 0; axis < std::ssize(axes); ++axis)
        steps.push_back(rotationOf(layersOf(axis, 1, 1), degreesOf(layersOf(axis, 1, 1))));
    return PoseGroup(steps);
}

void PosedShape::assemble(std::vector<Polyhedron> pieces)
{
    m_group = groupOfAxes();
    rotations = m_group.rotations();
    numberStickers(pieces);

    // Pieces are in the order of their first stickers, and inner ones come last.
    std::vector<int> numbers(pieces.size(), -1);
    const auto numberOf = [&](int piece) {
        if (numbers[piece] < 0) {
            numbers[piece] = pieceCount();
            m_centres.push_back(pieces[piece].centre());
            m_pieces.push_back(std::move(pieces[piece]));
        }
        return numbers[piece];
    };
    m_stickersOfPiece.resize(pieces.size());
    for (int identity = 0; StickerShape& each : m_stickers) {
        each.piece = numberOf(each.piece);
        m_stickersOfPiece[each.piece].push_back(identity++);
    }
    for (int piece = 0; piece < std::ssize(pieces); ++piece)
        numberOf(piece);
    if (!changesShape)
        findPositions();
}

void PosedShape::numberStickers(std::vector<Polyhedron>& pieces)
{
    std::vector<std::vector<OuterSide>> byFacet(facets.size());
    for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        for (Polyhedron::Side& side : pieces[piece].sides) {
            if (side.tag == Polyhedron::inside)
                continue;
            const QPolygonF outline = outlineOn(facets[side.tag], side);
            byFacet[side.tag].push_back({&side, piece, outline, outline.boundingRect().center()});
        }
    }
    for (int facet = 0; facet < std::ssize(facets); ++facet) {
        sortIntoRows(byFacet[facet]);
        facets[facet].firstSticker = static_cast<int>(m_stickers.size());
        facets[facet].stickerCount = static_cast<int>(byFacet[facet].size());
        for (const OuterSide& outer : byFacet[facet]) {
            outer.side->tag = static_cast<int>(m_stickers.size());
            m_stickers.push_back({outer.piece, facet, outer.outline});
        }
    }
}

void PosedShape::findPositions()
{
    std::vector<QVector3D> middles;
    for (const StickerShape& each : m_stickers)
        middles.push_back(facets[each.facet].toSpace(middleOf(each.outline)));
    m_positions.resize(m_stickers.size() * m_group.order());
    for (int pose = 0; pose < m_group.order(); ++pose) {
        for (const Facet& home : facets) {
            const Facet& facet = facets[facetFacing(m_group[pose] * home.normal())];
            Q_ASSERT(facet.stickerCount == home.stickerCount);
            const std::span targets = std::span(middles).subspan(facet.firstSticker, facet.stickerCount);
            for (int each = home.firstSticker; each < home.firstSticker + home.stickerCount; ++each) {
                const QVector3D point = m_group[pose] * middles[each];
                const auto nearest = std::ranges::min_element(
                    targets, {}, [&](QVector3D target) { return (target - point).lengthSquared(); });
                m_positions[each * m_group.order() + pose] =
                    static_cast<std::uint16_t>(facet.firstSticker + (nearest - targets.begin()));
            }
        }
    }
}

int PosedShape::facetFacing(QVector3D direction) const
{
    const auto agreement = [&](const Facet& facet) {
        return QVector3D::dotProduct(facet.normal(), direction);
    };
    return static_cast<int>(std::ranges::max_element(facets, {}, agreement) - facets.begin());
}

std::array<QVector3D, PoseGroup::maxOrder> PosedShape::axisAtHome(int axis) const
{
    std::array<QVector3D, PoseGroup::maxOrder> result;
    std::ranges::transform(m_group.rotations(), result.begin(),
                           [&](const QQuaternion& pose) { return pose.conjugated() * axes[axis].direction; });
    return result;
}

void PosedShape::apply(Twist twist, Poses& poses) const
{
    const Pose turn = m_group.indexOf(rotationOf(twist, degreesOf(twist)));
    const auto [top, bottom] = boundsOf(twist);
    const auto directions = axisAtHome(twist.axis);
    for (std::size_t piece = 0; piece < poses.size(); ++piece) {
        const float depth = QVector3D::dotProduct(m_centres[piece], directions[poses[piece]]);
        if (bottom < depth && depth < top)
            poses[piece] = m_group.then(poses[piece], turn);
    }
}

std::vector<int> PosedShape::blockersOf(Twist twist, const Poses& poses) const
{
    std::vector<int> blockers;
    if (!changesShape)
        return blockers;
    const auto [top, bottom] = boundsOf(twist);
    const auto directions = axisAtHome(twist.axis);
    for (int piece = 0; piece < pieceCount(); ++piece) {
        const auto [low, high] = m_pieces[piece].extentAlong(directions[poses[piece]]);
        constexpr float slack = 0.01F;
        if ((low + slack < top && top < high - slack) || (low + slack < bottom && bottom < high - slack))
            blockers.push_back(piece);
    }
    return blockers;
}

PuzzleState PosedShape::stateOf(Poses poses) const
{
    return {shared_from_this(), std::make_unique<PosedArrangement>(*this, std::move(poses))};
}

Poses PosedShape::posesOf(const PuzzleState& state)
{
    const std::vector<int> codes = state.codes();
    return {codes.begin(), codes.end()};
}

Result<PuzzleState> PosedShape::stateFromCodes(std::span<const int> codes) const
{
    if (codes.size() != m_pieces.size() ||
        std::ranges::any_of(codes, [this](int code) { return code < 0 || code >= m_group.order(); }))
        return failure(QCoreApplication::translate("Reader", "its pieces are not those of this puzzle"));
    Poses poses(codes.begin(), codes.end());
    if (poses != Poses(poses.size()) && !m_rules->reaches(poses))
        return failure(QCoreApplication::translate("Reader", "its pieces are where no turns can take them"));
    return stateOf(std::move(poses));
}

QTransform PosedShape::netTransformOf(int sticker, const Poses& poses) const
{
    const Facet& home = facets[m_stickers[sticker].facet];
    const QQuaternion& pose = m_group[poses[pieceOf(sticker)]];
    return netTransformOver(facets[facetFacing(pose * home.normal())], home, pose);
}

Twist PosedShape::fromOpposite(Twist twist) const
{
    const int beyond = axes[twist.axis].layerCount() + 1;
    return layersOf(axes[twist.axis].opposite.value(), beyond - twist.last, beyond - twist.first)
        .by(-twist.steps);
}

std::vector<int> PosedShape::placesOf(int piece, const PoseSet& poses) const
{
    std::vector<int> places;
    for (int pose = 0; pose < m_group.order(); ++pose) {
        if (poses[pose])
            places.push_back(placeOf(piece, static_cast<Pose>(pose)));
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

Twists PosedShape::cutTwists() const
{
    Twists result;
    const auto isListed = [&](Twist twist) { return std::ranges::contains(result, twist); };
    for (const Twist hand : handTwists) {
        const TwistAxis& axis = axes[hand.axis];
        for (int last = 1; last < axis.layerCount() && axis.cuts[last - 1] > -Polyhedron::tolerance; ++last) {
            const Twist block = layersOf(hand.axis, 1, last);
            const Twist rest = layersOf(hand.axis, last + 1, axis.layerCount());
            if (!isListed(block) && !(axis.opposite && isListed(fromOpposite(rest).by(1))))
                result.push_back(block);
        }
    }
    return result;
}

Twists PosedShape::randomTwists(Random& random) const
{
    const Twists choices = cutTwists();
    const std::size_t length = std::max({std::size_t{25}, 3 * m_pieces.size() / 2, 4 * choices.size()});
    Twists twists;
    do {
        twists.clear();
        // Layers turn once in a run of parallel twists.
        for (Twists run; twists.size() < length && run.size() < choices.size();) {
            const Twist layers = choices[random() % choices.size()];
            if (!run.empty() && run.back().axis != layers.axis &&
                axes[run.back().axis].opposite != layers.axis)
                run.clear();
            if (std::ranges::find(run, layers) != run.end())
                continue;
            run.push_back(layers);
            twists.push_back(
                turnedBy(layers, 1 + static_cast<int>(random() % (axes[layers.axis].stepsPerTurn - 1)))
                    .value());
        }
    } while (solvedAfter(*this, twists).isSolved());
    return twists;
}

} // namespace cubewright
