#include "core/solve/reduction/plans.h"

#include <QtGlobal>
#include <algorithm>
#include <bit>
#include <climits>

namespace cubewright::reduction {
namespace {

using enum Face;
using enum Axis;
using Axes = std::vector<Axis>;

/// Half turns of all faces and of the wide blocks about `wide`, and quarter turns about the other axes given.
Moves movesOf(int size, const Axes& quarterFaces, const Axes& quarterWide, const Axes& wide = {X, Y, Z})
{
    Moves moves;
    for (const Face face : allFaces) {
        const Axis axis = axisOf(face);
        for (const int amount : {1, 2, -1}) {
            if (amount == 2 || std::ranges::contains(quarterFaces, axis))
                moves.push_back(Move::outer(face, amount));
            // The two halves of a 4×4×4 turn against each other, so one of them is enough.
            if (std::ranges::contains(amount == 2 ? wide : quarterWide, axis) &&
                (size == 5 || face == positiveFace(axis)))
                moves.push_back(Move::block(face, 1, 2, amount));
        }
    }
    return moves;
}

Placements centresOn(const Axes& axes)
{
    return placementsWhere([&](int at) { return std::ranges::contains(axes, axisOf(facesOf(at)[0])); });
}

bool touches(int placement, Axis axis)
{
    return axisOf(facesOf(placement)[0]) == axis || axisOf(facesOf(placement)[1]) == axis;
}

/// The high or low placements of the edges that touch the faces of some axes.
Placements edgesAround(const Axes& axes, bool high)
{
    return placementsWhere([&](int at) {
        return isHigh(at) == high && std::ranges::any_of(axes, [&](Axis axis) { return touches(at, axis); });
    });
}

std::vector<EdgeSet> edgeSetsWhere(bool (*holds)(int count))
{
    std::vector<EdgeSet> sets;
    for (EdgeSet set = 0; set < 1 << 12; ++set) {
        if (holds(std::popcount(set)))
            sets.push_back(set);
    }
    return sets;
}

std::vector<EdgeSet> evenSets()
{
    return edgeSetsWhere([](int count) { return count % 2 == 0; });
}

/// No rotation, and the two that bring another axis to R and L.
std::array<Moves, 3> axisChanges(int size)
{
    return {Moves(), Moves{Move::rotation(size, U, 1)}, Moves{Move::rotation(size, F, 1)}};
}

/// Odd wings would leave one edge of the reduced cube flipped.
bool wingsAreOdd(const Cube& cube)
{
    return big::hasOddOrder(cube.homes[Wings]);
}

/// Whether each edge has one wing high and one low, and an even number of edges count as flipped.
bool wingsAreSplit(const Arrangement& wings)
{
    static const Placements high = edgesAround({X, Y}, true);
    constexpr unsigned flip = 1 << 12;
    static const auto marks = [] {
        std::array<unsigned, placementCount> result{};
        for (int home = 0; home < placementCount; ++home)
            result[home] = 1U << edgeOf(home) | (isHigh(home) ? 0 : flip);
        return result;
    }();
    unsigned sum = 0;
    for (const int placement : high)
        sum ^= marks[wings[placement]];
    return sum == flip - 1;
}

/// This would leave two edges of the reduced cube swapped.
bool cornersAndEdgesDisagree(const Cube& cube)
{
    static const Placements high = edgesAround({X, Y}, true);
    const PieceShape& shape = shapeOf(PieceKind::Corner);
    std::array<int, 8> corners{};
    for (int slot = 0; slot < shape.slotCount; ++slot)
        corners[slot] = shape.slotOf[cube.homes[Corners][shape.untwisted[slot]]];
    std::array<int, 12> edges{};
    for (const int placement : high)
        edges[edgeOf(placement)] = edgeOf(cube.homes[Wings][placement]);
    return isOdd(corners) != isOdd(edges);
}

std::vector<PhasePlan> plansForFour()
{
    constexpr int size = 4;
    const Moves second = movesOf(size, {X, Y, Z}, {X});
    const Moves third = movesOf(size, {Y, Z}, {});
    std::vector<View> everyAxisAndColour;
    for (const Moves& rotation : axisChanges(size)) {
        for (const Moves& renaming : axisChanges(size))
            everyAxisAndColour.push_back({rotation, renaming});
    }
    return {
        {.stage = Stage::GatherOppositeColours,
         .views = everyAxisAndColour,
         .moves = movesOf(size, {X, Y, Z}, {X, Y, Z}),
         .fields = {colours(DiagonalCentres, centresOn({X, Y, Z}), {R, L})},
         .nearCapacity = 700'000,
         .solutions = 3000},
        {.stage = Stage::SortCentresAndOrientEdges,
         .views = {{}, {.renaming = {Move::rotation(size, R, 1)}}},
         .moves = second,
         .fields = {colours(DiagonalCentres, centresOn({Y, Z}), {U, D}),
                    colours(DiagonalCentres, centresOn({X}), {R}), parity(wingsAreOdd)},
         .goalMoves = third,
         .accepts = wingsAreSplit,
         .nearCapacity = 1'700'000,
         .solutions = 70},
        {.stage = Stage::FinishCentresAndEdges,
         .moves = third,
         .fields = {colours(DiagonalCentres, centresOn({X, Y, Z}), {R, U, F}),
                    parity(cornersAndEdgesDisagree),
                    links(edgesAround({X, Y}, true), Wings, edgesAround({X, Y}, false), Linked::All)},
         .goalMoves = {Move::rotation(size, R, 2), Move::rotation(size, U, 2)},
         .nearCapacity = 6'000'000,
         .guides = {{{0, 1}, 500'000}, {{2}, 22'000'000, 3}},
         .width = 10'000,
         .solutions = 4},
    };
}

std::vector<PhasePlan> plansForFive()
{
    constexpr int size = 5;
    const Moves fourth = movesOf(size, {Y}, {});
    const Moves fifth = movesOf(size, {Z}, {}, {X, Y});
    std::vector<View> everyAxis;
    for (const Moves& rotation : axisChanges(size))
        everyAxis.push_back({rotation, rotation});
    const Moves roll{Move::rotation(size, R, 1)};
    EdgeSet standing = 0;
    for (const int placement : placementsWhere([](int at) { return !touches(at, Z); }))
        standing |= 1U << edgeOf(placement);

    const auto both = [](const Axes& axes, const std::vector<Face>& faces, std::vector<Field> others) {
        others.insert(others.begin(), {colours(DiagonalCentres, centresOn(axes), faces),
                                       colours(MiddleCentres, centresOn(axes), faces)});
        return others;
    };
    const auto wingsAround = [](Axis axis, bool high, Linked linked) {
        return links(edgesAround({axis}, high), MiddleEdges, edgesAround({axis}, high), linked);
    };
    return {
        {.stage = Stage::GatherOppositeColours,
         .views = everyAxis,
         .moves = movesOf(size, {X, Y, Z}, {X, Y, Z}),
         .fields = both({X, Y, Z}, {R, L}, {}),
         .nearCapacity = 8'000'000,
         .guides = {{{0}, 1'000'000}, {{1}, 1'000'000}},
         .width = 20'000,
         .solutions = 500},
        {.stage = Stage::SortOtherCentres,
         .moves = movesOf(size, {Y, Z}, {X}),
         .fields = both({Y, Z}, {U, D}, {parity(wingsAreOdd)}),
         .nearCapacity = 2'000'000,
         .guides = {{{0, 2}, 120'000}, {{1, 2}, 120'000}},
         .width = 10'000,
         .solutions = 400},
        {.stage = Stage::OrientEdges,
         .views = everyAxis,
         .moves = movesOf(size, {X, Y, Z}, {}),
         .fields = both({X}, {R}, {orientation(MiddleEdges), orientation(Wings)}),
         .choices = evenSets(),
         .goalMoves = fourth,
         .nearCapacity = 2'400'000,
         .guides = {{{0, 1, 2}, 1'000'000}, {{3}, 3'200'000}, {{2, 3}, 6'000'000, 2}},
         .width = 20'000,
         .solutions = 2000},
        {.stage = Stage::PairFourEdges,
         .views = {{}, {roll, roll}},
         .moves = fourth,
         .fields = both(
             {X}, {R},
             both({Y}, {U}, {wingsAround(Y, true, Linked::Chosen), wingsAround(Y, false, Linked::Chosen)})),
         .choices = edgeSetsWhere([](int count) { return count == 4; }),
         .goalMoves = fifth,
         .goalChoice = standing,
         .nearCapacity = 4'000'000,
         .guides = {{{0, 1, 2, 3}, 1'000'000},
                    {{4, 5}, 10'000'000, 2},
                    {{2, 3, 4}, 4'000'000},
                    {{2, 3, 5}, 4'000'000}},
         .width = 40'000,
         .solutions = 2000},
        {.stage = Stage::FinishCentresAndEdges,
         .moves = fifth,
         .fields = both({Z}, {F},
                        {colours(MiddleCentres, centresOn({X, Y}), {R, U}), wingsAround(Z, true, Linked::All),
                         wingsAround(Z, false, Linked::All)}),
         .nearCapacity = 3'000'000,
         .guides =
             {{{0, 1, 2}, 700'000}, {{3, 4}, 8'000'000, 2}, {{0, 1, 3}, 2'500'000}, {{0, 1, 4}, 2'500'000}},
         .width = 40'000,
         .solutions = 4},
    };
}

} // namespace

std::vector<PhasePlan> plansFor(int size, TableSet tables)
{
    std::vector<PhasePlan> plans = size == 4 ? plansForFour() : plansForFive();
    const int most = tables == TableSet::Lean ? 3'200'000 : INT_MAX;
    for (PhasePlan& plan : plans) {
        plan.nearCapacity = std::min(plan.nearCapacity, most);
        for (GuidePlan& guide : plan.guides)
            guide.capacity = std::min(guide.capacity, most);
    }
    return plans;
}

} // namespace cubewright::reduction
