#include "core/solve/learned/learned_solver.h"

#include "core/solve/goal.h"
#include "core/solve/learned/beam_search.h"

#include <algorithm>

namespace cubewright {

using namespace learned;
using namespace std::chrono_literals;

namespace {

bool hasPictureOnACentre(const Goal& goal)
{
    return goal.state.size() == 3 && std::ranges::any_of(allFaces, [&](Face face) {
               return hasPicture(goal.pictures, positionOf(3, {face, 1, 1}));
           });
}

} // namespace

CubeResult solveWithNetwork(const Network& network, const CubeRequest& request, int threads,
                            const Progress& progress)
{
    const int size = request.state.size();
    using enum SolveFault::Kind;
    if (size != network.size())
        return unsolved(NetworkOfOtherSize);
    const Goal goal = Goal::aroundFixedPieces(request.state, request.pictures);
    if (hasPictureOnACentre(goal))
        return unsolved(NetworkIgnoresCentres);

    const int firstWidth = size == 2 ? 600 : 4'000;
    constexpr int greatestWidth = 400'000;
    const int longest = size == 2 ? 16 : 36;
    const auto deadline =
        std::chrono::steady_clock::now() + request.time.value_or(request.maxLength ? 60s : 0s);
    NodeCount nodes = 0;
    const auto hasBudget = [&] {
        if (request.nodeBudget && (nodes >= *request.nodeBudget || !request.time))
            return nodes < *request.nodeBudget;
        return std::chrono::steady_clock::now() < deadline;
    };
    BeamOptions beam{firstWidth, std::min(request.maxLength.value_or(longest), longest), threads};
    std::optional<CubeSolution> best;
    const auto proceed = [&](int length) {
        const bool mustTry = !best && beam.width <= (request.maxLength ? 1 : 4) * firstWidth;
        return progress.proceed(static_cast<double>(length) / std::max(beam.maxLength, 1)) &&
               (mustTry || hasBudget());
    };
    for (; beam.width <= greatestWidth && beam.maxLength >= 0 && proceed(0); beam.width *= 2) {
        if (const std::optional<Moves> moves =
                beamSearch(network, Cubies(goal.state), beam, proceed, nodes)) {
            best = CubeSolution{*moves};
            if (request.maxLength || moves->size() <= 1)
                break;
            beam.maxLength = static_cast<int>(moves->size()) - 1;
            if (request.onShorter)
                request.onShorter(*best);
        }
    }

    if (best)
        return CubeSolution{.moves = best->moves, .nodes = nodes};
    return unsolved(progress.isStopped() ? Stopped : request.maxLength ? NoneWithinLength : NetworkFailed);
}

CubeResult LearnedSolver::solve(const CubeRequest& request, const Progress& progress) const
{
    const int size = request.state.size();
    const Result<Network>& network = *m_networks.at(size - 2).get({}, [&] {
        return std::make_unique<Result<Network>>(m_networkFile.isEmpty() ? Network::shipped(size)
                                                                         : Network::load(m_networkFile));
    });
    return network ? solveWithNetwork(*network, request, m_threads, progress)
                   : unsolved(SolveFault::Kind::NetworkUnreadable, network.error());
}

} // namespace cubewright
