#include "core/solve/big/reduction/phase_search.h"

#include "core/solve/big/reduction/beam_search.h"

namespace cubewright::big {

std::vector<Candidate> searchPhase(const Phase& phase, std::span<const Candidate> starts,
                                   const Restart& restart, NodeCount& nodes)
{
    constexpr int usualLevels = 9;
    constexpr int mostLevels = 32;
    const auto scaled = [&](int usual) {
        return static_cast<std::size_t>(std::max(1.0, restart.effort * usual));
    };
    const Roots roots(phase, starts);
    PerimeterSearch finisher(phase, roots, scaled(phase.plan.solutions));
    std::unique_ptr<BeamSearch> beam;
    if (!phase.heuristics.empty())
        beam = std::make_unique<BeamSearch>(phase, roots, scaled(phase.plan.width), finisher);

    // Solutions that are several moves longer than the first would be of little use.
    int spareLevels = 4;
    for (int level = 0; level < mostLevels && spareLevels > 0 && !finisher.hasEnough(); ++level) {
        const int length = roots.lengthOf(0) + level;
        if (!restart.progress.proceed(std::min(1.0, static_cast<double>(level) / usualLevels)))
            return {};
        if (!beam)
            finisher.addRoots(length);
        else if (!beam->advanceTo(length, restart.progress))
            return {};
        // A root that is still to come may be at a goal, but later children enter the perimeter at its rim.
        const bool looksAhead = beam && length >= roots.lengthOf(roots.size() - 1);
        if (!finisher.searchUpTo(looksAhead ? length + phase.perimeter.horizon() - 1 : length,
                                 restart.progress))
            return {};
        spareLevels -= finisher.hasSolutions();
    }
    nodes += finisher.nodes() + (beam ? beam->nodes() : 0);
    return finisher.takeSolutions();
}

} // namespace cubewright::big
