#include "core/patterns/effect.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace cubewright {
namespace {

/// The smallest shift that leaves a ring of colours as it is.
int periodOf(const std::vector<int>& ring)
{
    int period = 1;
    while (std::ssize(ring) % period != 0 || !std::equal(ring.begin() + period, ring.end(), ring.begin()))
        ++period;
    return period;
}

/// How often a rotation must be made to come to nothing.
int orderOf(const QQuaternion& rotation)
{
    int order = 1;
    for (QQuaternion made = rotation; std::abs(made.normalized().scalar()) < 0.999F; made *= rotation)
        ++order;
    return order;
}

/// 0 stands for too many.
std::int64_t commonMultiple(std::int64_t first, std::int64_t second)
{
    return first > std::numeric_limits<std::int64_t>::max() / second ? 0 : std::lcm(first, second);
}

int pieceCountOf(const PuzzleShape& shape, std::span<const int> stickers)
{
    std::vector<bool> isCounted(shape.pieceCount());
    for (const int sticker : stickers)
        isCounted[shape.sticker(sticker).piece] = true;
    return static_cast<int>(std::ranges::count(isCounted, true));
}

/// `result` is a solved puzzle after the algorithm. Its stickers go round in rings.
Effect effectByRings(const PuzzleState& result)
{
    const PuzzleShape& shape = result.shape();
    Effect effect;
    std::vector<bool> seen(shape.stickerCount());
    for (int start = 0; start < shape.stickerCount(); ++start) {
        if (result.stickerAt(start) != start)
            effect.moved.push_back(start);
        std::vector<int> ring;
        QQuaternion rotation;
        for (int position = start; !seen[position]; position = result.stickerAt(position)) {
            seen[position] = true;
            ring.push_back(shape.facetOf(position));
            rotation *= result.poseAt(position);
        }
        if (!ring.empty()) {
            effect.repeats = commonMultiple(effect.repeats, periodOf(ring));
            effect.repeatsWithPictures =
                commonMultiple(effect.repeatsWithPictures, std::ssize(ring) * orderOf(rotation));
        }
    }
    effect.pieceCount = pieceCountOf(shape, effect.moved);
    return effect;
}

/// Where pieces can come to lie between the places that they began in, only trying tells.
Effect effectByRepeating(const PuzzleShape& shape, std::span<const Twist> twists)
{
    PuzzleState state = solvedAfter(shape, twists);
    Effect effect{.repeats = 0, .repeatsWithPictures = 0};
    for (int position = 0; position < shape.stickerCount(); ++position) {
        const Facet& facet = shape.facets[shape.facetOf(state.stickerAt(position))];

        const QVector3D centre = shape.piece(shape.sticker(state.stickerAt(position)).piece).centre();
        if (centre.distanceToPoint(state.poseAt(position) * centre) > 0.5F ||
            QVector3D::dotProduct(state.poseAt(position) * facet.normal(), facet.normal()) < 0.99F)
            effect.moved.push_back(position);
    }
    effect.pieceCount = pieceCountOf(shape, effect.moved);

    const PictureMask everywhere(shape.stickerCount(), true);
    constexpr std::int64_t mostTwists = 200'000;
    for (std::int64_t repeats = 1; repeats * std::ssize(twists) < mostTwists; ++repeats) {
        if (effect.repeats == 0 && state.isSolved())
            effect.repeats = repeats;
        if (effect.repeats > 0 && state.isSolved(everywhere))
            effect.repeatsWithPictures = repeats;
        if (effect.repeatsWithPictures > 0 || state.firstBlocked(twists))
            break;
        state.apply(twists);
    }
    return effect;
}

/// The effect once the puzzle has been turned back as a whole for each twist that `turnsIt`.
template <typename Predicate>
Effect effectHeldBack(const PuzzleShape& shape, std::span<const Twist> twists, const Predicate& turnsIt)
{
    Twists all(twists.begin(), twists.end());
    for (Twist twist : std::views::reverse(twists)) {
        if (turnsIt(twist)) {
            twist.first = 1;
            twist.last = static_cast<std::uint8_t>(shape.axes[twist.axis].layerCount());
            all.push_back(twist.inverse());
        }
    }
    return shape.changesShape ? effectByRepeating(shape, all) : effectByRings(solvedAfter(shape, all));
}

} // namespace

Effect effectOf(const PuzzleShape& shape, std::span<const Twist> twists)
{
    const Effect asHeld = effectHeldBack(shape, twists, [&](Twist twist) { return shape.isRotation(twist); });
    // Wide turns rotate the puzzle as well: l' is x R'. Yet M moves its own layer, not the two beside it.
    const auto turnsCore = [&](Twist twist) {
        const auto [top, bottom] = shape.boundsOf(twist);
        return top > Polyhedron::tolerance && bottom < -Polyhedron::tolerance;
    };
    if (std::ranges::none_of(twists, turnsCore))
        return asHeld;
    const Effect aroundCore = effectHeldBack(shape, twists, turnsCore);
    return aroundCore.pieceCount < asHeld.pieceCount ? aroundCore : asHeld;
}

} // namespace cubewright
