#include "core/solve/optimal/position.h"

#include "core/solve/optimal/kernels.h"

#include <algorithm>
#include <functional>

namespace cubewright::optimal {
namespace {

constexpr std::uint8_t unseen = 255;

/// A rotation or reflection of space.
using Isometry = std::function<Vector(Vector)>;

/// Where each axis goes.
using Tilt = std::array<int, 3>;
constexpr std::array<Tilt, 6> allTilts{{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

/// The direction of each slot from the middle of the cube. Unused bytes have none.
constexpr auto directions = [] {
    std::array<Vector, sizeof(SlotBytes)> result{};
    std::array next{0, SlotBytes::half};
    for (int index = 0; index < 27; ++index) {
        const Vector direction{index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1};
        // An edge has two stickers and goes in the first half; a corner has three.
        if (const int stickers = dot(direction, direction); stickers > 1)
            result[next[stickers - 2]++] = direction;
    }
    return result;
}();

Tilt tiltOf(const Isometry& isometry)
{
    const auto axis = [&](Vector unit) { return static_cast<int>(axisOf(faceTowards(isometry(unit)))); };
    return {axis({1, 0, 0}), axis({0, 1, 0}), axis({0, 0, 1})};
}

Tilt operator*(const Tilt& second, const Tilt& first)
{
    return {second[first[0]], second[first[1]], second[first[2]]};
}

std::uint8_t numberOf(const Tilt& tilt)
{
    return static_cast<std::uint8_t>(std::ranges::find(allTilts, tilt) - allTilts.begin());
}

void traceSlots(const Isometry& isometry, SlotBytes& source, SlotBytes& destination)
{
    for (int from = 0; from < std::ssize(directions); ++from) {
        const auto to = directions[from] == Vector()
                            ? from
                            : std::ranges::find(directions, isometry(directions[from])) - directions.begin();
        destination[from] = static_cast<std::uint8_t>(to % SlotBytes::half);
        source[to] = static_cast<std::uint8_t>(from % SlotBytes::half);
    }
}

TurnShuffles shufflesOf(Move move)
{
    const auto isInFace = [&](Vector slot) { return dot(slot, frameOf(move.face).normal) > 0; };
    const Isometry rotation = [&](Vector vector) { return rotated(vector, move.face, move.turns); };
    TurnShuffles shuffles;
    traceSlots([&](Vector slot) { return isInFace(slot) ? rotation(slot) : slot; }, shuffles.source,
               shuffles.destination);
    std::ranges::transform(directions, shuffles.inFace.begin(),
                           [&](Vector slot) { return isInFace(slot) ? TurnShuffles::turning : 0; });
    // A turn's tilt is its own inverse.
    const Tilt own = tiltOf(rotation);
    for (const int half : {0, SlotBytes::half}) {
        for (const Tilt& tilt : allTilts) {
            const int index = half + numberOf(tilt);
            shuffles.tilt[index] = shuffles.inverseTilt[index] = numberOf(tilt);
            shuffles.tilt[index + TurnShuffles::turning] = numberOf(own * tilt);
            shuffles.inverseTilt[index + TurnShuffles::turning] = numberOf(tilt * own);
        }
    }
    return shuffles;
}

SymmetryShuffles shufflesOf(const Isometry& symmetry)
{
    SymmetryShuffles shuffles;
    traceSlots(symmetry, shuffles.source, shuffles.destination);
    const Tilt own = tiltOf(symmetry);
    // Every tilt to the sixth power is none.
    const Tilt inverse = own * own * own * own * own;
    for (const int half : {0, SlotBytes::half}) {
        for (const Tilt& tilt : allTilts)
            shuffles.tilt[half + numberOf(tilt)] = numberOf(own * tilt * inverse);
    }
    return shuffles;
}

} // namespace

Shuffles::Shuffles() : canonicalSymmetry(cornerIndexCount, unseen), otherSymmetries(canonicalSymmetry.size())
{
    std::ranges::transform(faceTurns, turns.begin(), [](Move move) { return shufflesOf(move); });
    std::array<SymmetryShuffles, symmetryCount> inverses;
    for (int index = 0; index < symmetryCount; ++index) {
        // Each rotation comes twice, the second time with a reflection in the middle of the cube.
        const auto mirrored = [index](const Orientation& rotation) {
            return shufflesOf([&](Vector vector) { return rotation(vector) * (index % 2 == 0 ? 1 : -1); });
        };
        symmetries[index] = mirrored(Orientation::all()[index / 2]);
        inverses[index] = mirrored(Orientation::all()[index / 2].inverse());
    }

    // The first position that is met of each class stands for it, and all of its images are entered at once.
    const auto indexOf = [](const Position& position) { return cornerIndex(quarterOf(position.tilts, 2)); };
    for (std::vector<Position> waiting(1); !waiting.empty();) {
        const Position position = waiting.back();
        waiting.pop_back();
        if (canonicalSymmetry[indexOf(position)] != unseen)
            continue;
        for (std::uint8_t symmetry = 0; symmetry < symmetryCount; ++symmetry) {
            const std::uint32_t image = indexOf(transformed(position, inverses[symmetry]));
            if (canonicalSymmetry[image] == unseen) {
                canonicalSymmetry[image] = symmetry;
            } else {
                canonicalSymmetry[image] |= ambiguous;
                otherSymmetries[image] |= 1ULL << symmetry;
            }
        }
        for (const TurnShuffles& turn : turns)
            waiting.push_back(turned(position, turn));
    }
}

} // namespace cubewright::optimal
