#pragma once

#include "core/solve/methods/stage_searches.h"

namespace cubewright::methods {

/// Solves a 3×3×3 by CFOP or by Roux's method, whichever the request names. It tries several colours and
/// orders.
class MethodSolver final : public CubeSolver {
public:
    /// `centres` turns the pictures on the centres of a solved cube upright.
    MethodSolver(const TableStore& store, const CubeSolver& centres) : m_searches(store), m_centres(centres)
    {
    }

    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

    const StageSearches& searches() const { return m_searches; }

private:
    struct Candidate;

    std::vector<Candidate> cfop(const Poses& poses, std::optional<NodeCount> budget, NodeCount& nodes) const;
    std::vector<Candidate> roux(const Poses& poses, std::optional<NodeCount> budget, NodeCount& nodes) const;

    StageSearches m_searches;
    const CubeSolver& m_centres;
};

/// "front right", translated.
QString slotName(int slot);

} // namespace cubewright::methods
