#pragma once

#include "core/solve/optimal/pruning_table.h"
#include "core/solve/two_phase/two_phase_solver.h"

namespace cubewright {

namespace optimal {
struct Shuffles;
}

/// The shortest solution of a 3×3×3 in face turns. It starts from a two-phase solution, which is what it
/// returns, not proved, if it is stopped or runs out of time. With a time of 0 it needs no large table.
class OptimalSolver : public CubeSolver {
public:
    /// The tables that it can use, the smallest first. That one is built in a moment, and never cached.
    static constexpr std::array<optimal::TableSpec, 5> tables{
        {{1, 7, 4, 0}, {30, 8, 8, 1}, {250, 9, 7, 3}, {1000, 10, 4, 32}, {1800, 10, 6, 32}}};
    static constexpr int usualMemoryMb = 256;

    /// The largest table within a limit.
    static const optimal::TableSpec& tableWithin(int memoryMb);

    /// The most that a table may take of this computer's memory.
    static int spareMemoryMb();

    OptimalSolver(TableStore store, const TwoPhaseSolver& twoPhase, std::optional<int> memoryMb, int threads);
    ~OptimalSolver() override;

    /// Whether a table can be used without building it.
    bool isAtHand(const optimal::TableSpec& spec) const;

    /// Loads or builds a table in place of the last one. Null if it was stopped.
    std::shared_ptr<const optimal::PruningTable> prepare(const optimal::TableSpec& spec,
                                                         const Progress& progress) const;

    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

private:
    class Proof;

    std::unique_ptr<optimal::PruningTable> make(const optimal::TableSpec& spec,
                                                const Progress& progress) const;

    TableStore m_store;
    int m_memoryMb;
    int m_threads;
    const TwoPhaseSolver& m_twoPhase;
    Lazy<optimal::Shuffles> m_shuffles;
    Lazy<optimal::PruningTable> m_smallest;

    mutable std::mutex m_mutex;
    mutable int m_largeMb = 0;
    mutable std::shared_ptr<Lazy<optimal::PruningTable>> m_large;
};

} // namespace cubewright
