#include "core/solve/general/general_method.h"

#include "core/solve/general/cycle_search.h"
#include "core/solve/general/opening.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>

namespace cubewright::big {

std::optional<Solution> solveGenerally(const CubeState& state, const PictureMask& pictures, Stages stages,
                                       const Solver& frameSolver, const Attempt& attempt)
{
    const int size = state.size();
    const Goal goal = Goal::aroundFixedPieces(state, pictures);
    std::vector<Pieces> orbits;
    for (const Orbit& orbit : orbitsOf(size)) {
        if (orbit.kind() == PieceKind::Wing || orbit.kind() == PieceKind::Centre)
            orbits.emplace_back(goal, orbit);
    }

    const Result<Solution> frame = frameSolver.solve(
        {.state = goal.state, .pictures = goal.pictures, .time = std::chrono::milliseconds(0)}, attempt.stop,
        {});
    if (!frame)
        return std::nullopt;

    const auto count = static_cast<double>(orbits.size());
    const double openingShare = std::min(0.5, 5 / std::sqrt(count));
    std::optional<Script> script =
        annealOpening(size, orbits, frame->moves,
                      {attempt.effort, attempt.stop,
                       [&](double done) { return attempt.proceed(openingShare * done); }, attempt.seed});
    if (!script)
        return std::nullopt;

    const int width = 1 + static_cast<int>(200 * attempt.effort / std::sqrt(count));
    const int sample = static_cast<int>(300'000 * std::sqrt(std::max(attempt.effort, 0.01) / count));
    const int wingOrbits = size / 2 - 1;
    std::size_t firstShift = 0;
    for (int index = 0; index < std::ssize(orbits); ++index) {
        if (!attempt.proceed(std::lerp(openingShare, 1, index / count)))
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
        return script->solution(std::array{QCoreApplication::translate("Solver", "All pieces at once")});
    return script->solution(std::array{QCoreApplication::translate("Solver", "Corners and edges"),
                                       QCoreApplication::translate("Solver", "Centres")});
}

} // namespace cubewright::big
