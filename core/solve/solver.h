#pragma once

#include "core/cube/state.h"
#include "core/files/files.h"

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

namespace cubewright {

enum class Method { Short, Optimal, Beginner, Learned };

struct SolveRequest {
    CubeState state;
    PictureMask pictures;
    Method method = Method::Short;
    /// Stop at the first solution of at most this many moves.
    std::optional<int> maxLength;
    /// Go on shortening for this long.
    std::optional<std::chrono::milliseconds> time;
    /// For the optimal method, in place of SolverOptions::memoryMb.
    std::optional<int> memoryMb;
    /// Whether anyone will see the stages. Without them, a large cube takes fewer moves.
    bool wantsStages = true;
};

/// A stretch of a solution that has one purpose. Its texts are translated.
struct Step {
    /// Neighbouring steps with the same stage form one group.
    QString stage;
    /// How many of the solution's moves belong to this step.
    std::size_t length = 0;
    QString explanation;
    QString algorithmName;
    /// Identities of the stickers of the pieces that are being moved.
    std::vector<int> piece;
    /// Identities of the stickers that are, as the step begins, where those pieces are going.
    std::vector<int> destination;
    /// Identities of the stickers that are in place when the step ends, and so matter.
    std::vector<int> settled;
};

struct Solution {
    Moves moves;
    /// Covers all of the moves, in order, or is empty for a method that has no stages.
    std::vector<Step> steps;
    bool provedShortest = false;
};

struct SolveProgress {
    /// What is going on, as a translated phrase.
    QString activity;
    /// From 0 to 1, where that is known.
    std::optional<double> fraction;
    /// Set when a solution was found that is shorter than any reported before.
    std::optional<Solution> best;
};

/// Called on the solving thread. May be empty.
using ProgressCallback = std::function<void(const SolveProgress&)>;

/// A way to solve cubes. One solver serves any number of threads at once.
class Solver {
public:
    virtual ~Solver() = default;

    /// When asked to stop, returns the best solution so far if there is one.
    virtual Result<Solution> solve(const SolveRequest& request, const std::stop_token& stop,
                                   const ProgressCallback& progress) const = 0;
};

} // namespace cubewright
