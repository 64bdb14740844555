#include "core/solve/big/reduction/plan.h"

#include <bit>

namespace cubewright::big {
namespace {

using enum Face;
using enum Axis;

constexpr int size = 5;

/// Ties each centre of an axis to the side of the fixed centre that it belongs at.
Links centreLinks(Part part, Axis axis)
{
    return {part, centresOn({axis}), FixedCentres, centresOn({axis})};
}

Links wingLinks(const std::vector<Axis>& axes, Height height)
{
    return {Wings, edgesAround(axes, height), Midges, edgesAround(axes, height)};
}

/// What must be right about the centres of an axis, once they are all on it.
FeaturePointer centresOf(Part part, Axis axis, CentreKind centres)
{
    return shared(centres == CentreKind::Plain ? colours(part, centresOn({axis}), {positiveFace(axis)})
                                               : partners(centreLinks(part, axis)));
}

/// No move that keeps the X-centres on their axis changes whether their links are odd.
template <Axis axis>
Condition evenXCentres(CentreKind centres)
{
    if (centres == CentreKind::Plain)
        return nullptr;
    return [](const Cube& cube) {
        static const Links links = centreLinks(XCentres, axis);
        return !areOdd(links, cube);
    };
}

/// Each wide half turn makes one swap among the high wings. One about X or Z also makes one among the
/// T-centres of U and D, and one about Y among those at the top and bottom of R and L. So the moves of the
/// last two phases cannot change whether the three together are odd.
bool swapsAgree(const Cube& cube)
{
    static const Links wings = wingLinks({X, Y}, Height::High);
    static const Links upAndDown = centreLinks(TCentres, Y);
    static const Placements topAndBottom =
        placementsWhere([](int at) { return axisOf(facesOf(at)[0]) == X && axisOf(facesOf(at)[1]) == Y; });
    static const Links rightAndLeft{TCentres, topAndBottom, FixedCentres, topAndBottom};
    return areOdd(wings, cube) == (areOdd(upAndDown, cube) != areOdd(rightAndLeft, cube));
}

Moves pairingMoves()
{
    return movesAbout(size, {.faceQuarters = {Y, Z}});
}

Moves lastMoves()
{
    return movesAbout(size, {.faceQuarters = {Z}, .wideHalves = {X, Y}});
}

PhasePlan gatherOppositeColours(CentreKind centres)
{
    const FeaturePointer xCentres = shared(colours(XCentres, centresOn({X, Y, Z}), {R, L}));
    const FeaturePointer tCentres = shared(colours(TCentres, centresOn({X, Y, Z}), {R, L}));
    return {.stage = Stage::GatherOppositeColours,
            .symmetries = everyAxis(size),
            .moves = movesAbout(size, {.faceQuarters = {X, Y, Z}, .wideQuarters = {X, Y, Z}}),
            .condition = evenXCentres<X>(centres),
            .perimeterCapacity = 8'000'000,
            .heuristics = {{{tCentres}, 800'000}, {{xCentres}, 800'000}},
            .width = 140'000,
            .solutions = 2000};
}

PhasePlan sortOtherCentres(CentreKind centres)
{
    const FeaturePointer xCentres = shared(colours(XCentres, centresOn({Y, Z}), {U, D}));
    const FeaturePointer tCentres = shared(colours(TCentres, centresOn({Y, Z}), {U, D}));
    const FeaturePointer flip = shared(parity(wingsAreOdd));
    return {.stage = Stage::SortOtherCentres,
            .moves = movesAbout(size, {.faceQuarters = {X, Y, Z}, .wideQuarters = {X}}),
            .condition = evenXCentres<Y>(centres),
            .perimeterCapacity = 2'000'000,
            .heuristics = {{{tCentres, flip}, 60'000}, {{xCentres, flip}, 60'000}},
            .width = 10'000,
            .solutions = 1300};
}

PhasePlan orientEdges(CentreKind centres)
{
    const FeaturePointer xCentres = centresOf(XCentres, X, centres);
    const FeaturePointer tCentres = centresOf(TCentres, X, centres);
    const FeaturePointer midges = shared(orientation(Midges));
    const FeaturePointer wings = shared(orientation(Wings));
    PhasePlan plan{.stage = Stage::OrientEdges,
                   .symmetries = everyAxis(size),
                   .moves = movesAbout(size, {.faceQuarters = {X, Y, Z}}),
                   .choices = flipChoices(),
                   .goalMoves = pairingMoves(),
                   .goalChoices = {0, everyEdge},
                   .perimeterCapacity = 1'200'000,
                   .heuristics = {{{midges, wings}, 5'000'000, 2},
                                  {{wings}, 600'000},
                                  {{xCentres, tCentres, midges}, 1'000'000}},
                   .width = 6'000,
                   .solutions = 2000};
    if (centres == CentreKind::Pictured) {
        plan.condition = swapsAgree;
        plan.heuristics = {{{midges, wings}, 5'000'000, 2},
                           {{wings}, 600'000},
                           {{xCentres, tCentres}, 6'000'000, 2},
                           {{xCentres, midges}, 3'000'000},
                           {{tCentres, midges}, 3'000'000}};
        plan.width = 15'000;
    }
    return plan;
}

PhasePlan pairFourEdges(CentreKind centres)
{
    const FeaturePointer rlXCentres = centresOf(XCentres, X, centres);
    const FeaturePointer rlTCentres = centresOf(TCentres, X, centres);
    const FeaturePointer udXCentres = centresOf(XCentres, Y, centres);
    const FeaturePointer udTCentres = centresOf(TCentres, Y, centres);
    const FeaturePointer highWings = shared(chosenPartners(wingLinks({X, Y}, Height::High)));
    const FeaturePointer lowWings = shared(chosenPartners(wingLinks({X, Y}, Height::Low)));
    const FeaturePointer wingPairs =
        shared(chosenPartners({Wings, edgesAround({X, Y}, Height::High), Wings,
                               edgesAround({X, Y}, Height::Low), tabulated(flipped)}));
    const Moves roll{Move::rotation(size, R, 1)};
    // The four edges end between F and B, where the last phase's moves keep them whole.
    EdgeSet between = everyEdge;
    for (const int placement : edgesAround({Z}, Height::High))
        between &= ~(1U << edgeOf(placement));

    PhasePlan plan{.stage = Stage::PairFourEdges,
                   .symmetries = {{}, {roll, roll}},
                   .moves = pairingMoves(),
                   .choices = edgeSetsWhere([](EdgeSet set) { return std::popcount(set) == 4; }),
                   .goalMoves = lastMoves(),
                   .goalChoices = {between},
                   .perimeterCapacity = 4'000'000,
                   .heuristics = {{{rlXCentres, rlTCentres, udXCentres, udTCentres}, 1'000'000, 2},
                                  {{highWings}, 1'000'000},
                                  {{lowWings}, 1'000'000},
                                  {{wingPairs}, 1'000'000},
                                  {{highWings, lowWings}, 10'000'000, 2}},
                   .width = 46'000,
                   .solutions = 2000};
    if (centres == CentreKind::Pictured) {
        plan.heuristics = {{{rlXCentres, rlTCentres}, 100'000, 2},
                           {{highWings}, 1'000'000},
                           {{lowWings}, 1'000'000},
                           {{highWings, lowWings}, 10'000'000, 2},
                           {{udXCentres, udTCentres}, 8'000'000, 4},
                           {{udXCentres}, 50'000},
                           {{udTCentres}, 100'000}};
        plan.width = 50'000;
    }
    return plan;
}

PhasePlan finishCentresAndEdges(CentreKind centres)
{
    const FeaturePointer fbXCentres = centresOf(XCentres, Z, centres);
    const FeaturePointer fbTCentres = centresOf(TCentres, Z, centres);
    // The centres of the other faces are in bars, so their X-centres follow these.
    const FeaturePointer rlBars = centresOf(TCentres, X, centres);
    const FeaturePointer udBars = centresOf(TCentres, Y, centres);
    const FeaturePointer highWings = shared(partners(wingLinks({Z}, Height::High)));
    const FeaturePointer lowWings = shared(partners(wingLinks({Z}, Height::Low)));
    PhasePlan plan{.stage = Stage::FinishCentresAndEdges,
                   .moves = lastMoves(),
                   .perimeterCapacity = 2'000'000,
                   .heuristics = {{{highWings, lowWings}, 8'000'000, 2},
                                  {{fbXCentres, fbTCentres, rlBars, udBars}, 400'000},
                                  {{fbXCentres, fbTCentres, highWings}, 2'500'000},
                                  {{fbXCentres, fbTCentres, lowWings}, 2'500'000}},
                   .width = 32'000,
                   .solutions = 500};
    if (centres == CentreKind::Pictured) {
        plan.heuristics = {{{highWings, lowWings}, 8'000'000, 2},
                           {{fbXCentres, fbTCentres}, 8'000'000, 3},
                           {{fbTCentres, rlBars, udBars}, 6'000'000, 2},
                           {{fbXCentres, highWings}, 4'000'000},
                           {{fbXCentres, lowWings}, 4'000'000}};
        plan.width = 40'000;
    }
    return plan;
}

} // namespace

std::vector<PhasePlan> planForFive(CentreKind centres)
{
    return {gatherOppositeColours(centres), sortOtherCentres(centres), orientEdges(centres),
            pairFourEdges(centres), finishCentresAndEdges(centres)};
}

} // namespace cubewright::big
