#pragma once

#include "core/solve/big/reduction/phase.h"
#include "core/solve/restart.h"
#include "core/solve/solver.h"
#include "core/solve/tables/build_context.h"

namespace cubewright::big {

/// The ways that were found to reduce one cube.
struct Reductions {
    /// Shortest first.
    const std::vector<Candidate>& candidates() const { return rounds.back(); }
    /// The moves that led to one of them, phase by phase.
    std::vector<Moves> phasesOf(std::size_t candidate) const;

    /// The cube as it was, and then the candidates that each phase handed on.
    std::vector<std::vector<Candidate>> rounds;
    NodeCount nodes = 0;
};

/// Takes a 4×4×4 or 5×5×5 through phases, until it turns like a 3×3×3.
class Reducer {
public:
    /// Its tables start unfilled.
    Reducer(int size, CentreKind centres);

    static std::size_t tableBytes(int size, CentreKind centres);
    /// Loads or builds the tables. False if that was stopped.
    bool fill(const BuildContext& context);

    std::vector<Stage> stages() const;

    /// Empty if it was stopped, or if no turns lead to the cube.
    std::optional<Reductions> reduce(const Cube& cube, const Restart& restart) const;

private:
    int m_size;
    CentreKind m_centres;
    std::vector<Phase> m_phases;
};

} // namespace cubewright::big
