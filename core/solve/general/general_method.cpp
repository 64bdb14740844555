#include "core/solve/general/general_method.h"

#include "core/solve/general/cycle_search.h"
#include "core/solve/general/opening.h"

#include <algorithm>
#include <cmath>

namespace cubewright::big {
namespace {

/// The cube is to end held as the frame's moves leave it.
Goal goalAfter(CubeState state, const PictureMask& pictures, const Frame& frame, const Moves& frameMoves)
{
    for (const Move move : frameMoves)
        state.apply(frame.grown(move));
    Goal goal = Goal::aroundFixedPieces(state, pictures);
    for (const Move move : inverted(frameMoves))
        goal.state.apply(frame.grown(move));
    return goal;
}

} // namespace

std::optional<CubeSolution> solveGenerally(const CubeState& state, const PictureMask& pictures, Stages stages,
                                           const Frame& frame, const Moves& frameMoves,
                                           const Restart& restart)
{
    const Goal goal = goalAfter(state, pictures, frame, frameMoves);
    std::vector<Pieces> orbits;
    for (const Orbit& orbit : orbitsOf(state.size())) {
        if (!frame.holds(orbit))
            orbits.emplace_back(goal, orbit);
    }

    const auto count = static_cast<double>(orbits.size());
    const double openingShare = std::min(0.5, 5 / std::sqrt(count));
    std::optional<Script> script = annealOpening(
        frame, frameMoves, orbits, {restart.effort, restart.progress.part(0, openingShare), restart.seed});
    if (!script)
        return std::nullopt;

    const int width = 1 + static_cast<int>((count < 20 ? 800 : 200) * restart.effort / std::sqrt(count));
    const int sample = static_cast<int>(300'000 * std::sqrt(std::max(restart.effort, 0.01) / count));
    const int wingOrbits = (state.size() - frame.size()) / 2;
    std::size_t firstShift = 0;
    for (int index = 0; index < std::ssize(orbits); ++index) {
        if (!restart.progress.proceed(std::lerp(openingShare, 1, index / count)))
            return std::nullopt;
        if (index == wingOrbits && stages == Stages::Separate) {
            script->endStage();
            firstShift = script->shifts().size();
        }
        Pieces& pieces = orbits[index];
        if (!pieces.plain)
            pieces.makeDistinct(*script);
        const Insertions insertions(*script, pieces.orbit, firstShift, sample);
        script = insertions.inserted(chooseInsertions(insertions, pieces, width));
    }

    if (stages == Stages::Mixed)
        return script->solution(std::array{Stage::AllPieces});
    return script->solution(std::array{Stage::CornersAndEdges, Stage::Centres});
}

} // namespace cubewright::big
