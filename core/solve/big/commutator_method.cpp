#include "core/solve/big/commutator_method.h"

#include "core/solve/big/annealing/opening.h"
#include "core/solve/big/insertion/inserter.h"

#include <algorithm>
#include <cmath>

namespace cubewright::big {

std::optional<CubeSolution> solveByCommutators(const CubeState& state, const PictureMask& pictures,
                                               const Moves& faceTurns, const Restart& restart)
{
    const Goal goal = goalAfter(state, pictures, faceTurns);
    std::vector<OrbitPieces> orbits;
    for (const Orbit& orbit : orbitsOf(state.size())) {
        if (orbit.kind() == PieceKind::Wing || orbit.kind() == PieceKind::Centre)
            orbits.emplace_back(goal, orbit);
    }
    const auto part = [&](double from, double to) {
        return Restart{restart.effort, restart.progress.part(from, to), restart.seed};
    };
    const double openingShare = std::min(0.5, 5 / std::sqrt(orbits.size()));
    NodeCount nodes = 0;
    std::optional<Skeleton> skeleton =
        annealOpening(state.size(), faceTurns, orbits, part(0, openingShare), nodes);

    if (!skeleton || !insertCycles(*skeleton, orbits, part(openingShare, 1), nodes))
        return std::nullopt;
    CubeSolution solution = skeleton->solution(std::array{Stage::AllPieces});
    solution.nodes = nodes;
    return solution;
}

} // namespace cubewright::big
