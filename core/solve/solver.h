#pragma once

#include "core/progress/progress.h"
#include "core/puzzle/state.h"
#include "core/solve/stage.h"

#include <chrono>
#include <functional>
#include <optional>

namespace cubewright {

enum class Method { Short, Optimal, Beginner, Learned, Cfop, Roux };

/// Work, as the number of positions that a search has visited. It is the same on every machine.
using NodeCount = std::uint64_t;

/// A stretch of a solution that has one purpose. Its texts are translated.
struct Step {
    /// Neighbouring steps with the same stage form one group.
    Stage stage{};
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
    /// Which of its stage's cases it is, where cubers name them: "27", "T". It then heads a group of its own.
    QString caseName;
};

template <typename Turn>
struct BasicSolution {
    std::vector<Turn> moves;
    /// Covers all of the moves, in order, or is empty for a method that has no stages.
    std::vector<Step> steps;
    bool provedShortest = false;
    /// What the search visited in all. Building tables does not count.
    NodeCount nodes = 0;
};

template <typename State, typename Turn>
struct BasicRequest {
    State state;
    PictureMask pictures;
    Method method = Method::Short;
    /// Stop at the first solution of at most this many moves.
    std::optional<int> maxLength;
    /// Go on shortening for this long.
    std::optional<std::chrono::milliseconds> time;
    /// Go on shortening until about this many nodes are visited. Without a time, the answer then does not
    /// depend on the machine.
    std::optional<NodeCount> nodeBudget;
    /// For the optimal method, in place of SolverOptions::memoryMb. For the short one, a lower limit than
    /// that.
    std::optional<int> memoryMb;
    /// A solution that is at hand. The optimal method never answers with a longer one.
    std::optional<std::vector<Turn>> known;
    /// Called on the solving thread with each solution that is shorter than any before. May be empty.
    std::function<void(const BasicSolution<Turn>&)> onShorter;
};

using SolveRequest = BasicRequest<PuzzleState, Twist>;
using Solution = BasicSolution<Twist>;
/// The N×N×N's solvers work in its own types.
using CubeRequest = BasicRequest<CubeState, Move>;
using CubeSolution = BasicSolution<Move>;

/// Why there is no solution.
struct SolveFault {
    enum class Kind {
        Stopped,
        OutOfTime,
        /// None of at most the request's maxLength.
        NoneWithinLength,
        /// The method does not solve this puzzle.
        WrongMethod,
        /// No turns lead to this state, for the reason in `cause`.
        Unreachable,
        /// The network's file cannot be used, for the reason in `cause`.
        NetworkUnreadable,
        NetworkOfOtherSize,
        NetworkIgnoresCentres,
        NetworkFailed,
        /// The moves that were found do not solve the puzzle.
        WrongAnswer,
        /// The moves that are allowed never lead to the goal.
        GoalOutOfReach,
        /// The algorithm finder does not take a cube of so many layers.
        TooManyLayers,
    };

    Kind kind = Kind::Stopped;
    QString cause;
};

using SolveResult = std::expected<Solution, SolveFault>;
using CubeResult = std::expected<CubeSolution, SolveFault>;

inline std::unexpected<SolveFault> unsolved(SolveFault::Kind kind, const QString& cause = {})
{
    return std::unexpected(SolveFault{kind, cause});
}

/// A way to solve cubes. One solver serves any number of threads at once.
class CubeSolver {
public:
    virtual ~CubeSolver() = default;

    /// When asked to stop, returns the best solution so far if there is one.
    virtual CubeResult solve(const CubeRequest& request, const Progress& progress) const = 0;
};

} // namespace cubewright
