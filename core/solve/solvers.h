#pragma once

#include "core/solve/solver.h"

#include <memory>

namespace cubewright {

namespace methods {
class StageSearches;
}
class Finder;
class OptimalSolver;
class PuzzleSolver;
class TableStore;
class TwoPhaseSolver;

struct SolverOptions {
    /// Where tables are cached: the user's cache folder if unset, and nowhere if empty.
    std::optional<QString> cacheFolder;
    /// Tables may take this much. Unset, the 3×3×3 has its small tables and no others take over 256 MB.
    std::optional<int> memoryMb;
    /// How many threads one solve or one table may use: all cores if unset.
    std::optional<int> threads;
    /// The network for the learned method: the shipped one if empty.
    QString networkFile;
};

/// Every method for every puzzle. Tables are built when first needed. Any number of threads may solve at
/// once.
class Solvers {
public:
    explicit Solvers(const SolverOptions& options = {});
    ~Solvers();

    /// The methods that can solve a puzzle, the usual one first.
    static std::vector<Method> methodsFor(const PuzzleShape& shape);

    /// The name by which the command line knows a method.
    static QString nameOf(Method method);

    /// An answer has been checked by applying it, and is no longer than the request allows.
    SolveResult solve(const SolveRequest& request, const Progress& progress = {}) const;
    CubeResult solveCube(const CubeRequest& request, const Progress& progress = {}) const;

    const TableStore& store() const;
    const TwoPhaseSolver& twoPhase() const;
    const OptimalSolver& optimal() const;
    const PuzzleSolver& puzzles() const;
    const Finder& finder() const;
    const methods::StageSearches& stages() const;

private:
    struct Members;
    std::unique_ptr<const Members> m_members;
};

} // namespace cubewright
