#include "core/solve/learned/learned_solver.h"

#include "core/messages/notation_messages.h"
#include "core/solve/goal.h"
#include "core/solve/learned/beam_search.h"
#include "core/solve/solver_messages.h"

#include <QCoreApplication>
#include <algorithm>

namespace cubewright {

using namespace learned;
using namespace std::chrono_literals;

namespace {

bool hasPictureOnACentre(const Goal& goal)
{
    return goal.state.size() == 3 && std::ranges::any_of(allFaces, [&](Face face) {
               return goal.hasPicture(positionOf(3, {face, 1, 1}));
           });
}

} // namespace

Result<Solution> solveWithNetwork(const Network& network, const SolveRequest& request, int threads,
                                  const std::stop_token& stop, const ProgressCallback& progress)
{
    const int size = request.state.size();
    if (size != network.size()) {
        return failure(
            QCoreApplication::translate("Learning", "The network is for the %1, and this cube is a %2.")
                .arg(sizeName(network.size()), sizeName(size)));
    }
    const Goal goal = Goal::aroundFixedPieces(request.state, request.pictures);
    if (hasPictureOnACentre(goal)) {
        return failure(QCoreApplication::translate(
            "Learning", "The network has not learned to turn the pictures on the centres upright."));
    }

    const int firstWidth = size == 2 ? 600 : 4'000;
    constexpr int greatestWidth = 400'000;
    const int longest = size == 2 ? 16 : 36;
    const auto deadline =
        std::chrono::steady_clock::now() + request.time.value_or(request.maxLength ? 60s : 0s);
    Beam beam{firstWidth, std::min(request.maxLength.value_or(longest), longest), threads};
    std::optional<Solution> best;
    const auto proceed = [&](int length) {
        if (progress) {
            progress({QCoreApplication::translate("Learning", "Following the network’s advice"),
                      static_cast<double>(length) / beam.maxLength});
        }
        const bool mustTry = !best && beam.width <= (request.maxLength ? 1 : 4) * firstWidth;
        return !stop.stop_requested() && (mustTry || std::chrono::steady_clock::now() < deadline);
    };
    for (; beam.width <= greatestWidth && beam.maxLength >= 0 && proceed(0); beam.width *= 2) {
        if (const std::optional<Moves> moves = beamSearch(network, Cubies(goal.state), beam, proceed)) {
            best = Solution{*moves};
            if (request.maxLength || moves->size() <= 1)
                break;
            beam.maxLength = static_cast<int>(moves->size()) - 1;
            if (progress)
                progress({shorteningMessage(), {}, best});
        }
    }

    if (best)
        return *best;
    if (stop.stop_requested())
        return failure(stoppedMessage());
    return failure(request.maxLength
                       ? noSolutionWithinMessage(*request.maxLength)
                       : QCoreApplication::translate("Learning", "The network could not solve this cube."));
}

Result<Solution> LearnedSolver::solve(const SolveRequest& request, const std::stop_token& stop,
                                      const ProgressCallback& progress) const
{
    const int size = request.state.size();
    const Result<Network>& network = *m_networks.at(size - 2).get({}, [&] {
        return std::make_unique<Result<Network>>(m_networkFile.isEmpty() ? Network::shipped(size)
                                                                         : Network::load(m_networkFile));
    });
    return network ? solveWithNetwork(*network, request, m_threads, stop, progress)
                   : failure(network.error());
}

} // namespace cubewright
