#pragma once

#include "core/solve/phases/candidates.h"
#include "core/solve/phases/plans.h"
#include "core/solve/search/beam_search.h"
#include "core/solve/search/pruning_table.h"

#include <deque>

namespace cubewright::phases {

/// A plan with its tables.
class Phase {
public:
    /// `next` has the moves of the phase after. The tables start unfilled.
    Phase(PhasePlan plan, std::shared_ptr<const search::MoveSet> next);
    Q_DISABLE_COPY_MOVE(Phase)

    const PhasePlan& plan() const { return m_plan; }

    /// False if it was stopped.
    bool fill(const QString& name, const BuildContext& context);

    /// Takes candidates through the phase with one search, which each joins at its own length.
    /// Returns the shortest that it finds: none if it is stopped or a beam loses its way. It adds to `nodes`.
    Candidates search(const Candidates& starts, double effort, const Progress& progress,
                      NodeCount& nodes) const;

private:
    using Visitor = search::BeamSearch::Visitor;

    NodeCount tryAllWays(std::span<const Pose> roots, std::span<const int> lengths, const Visitor& visit,
                         const Progress& progress) const;
    bool endsEarlier(std::span<const search::MoveIndex> path) const;

    PhasePlan m_plan;
    std::shared_ptr<const search::MoveSet> m_next;
    /// By move.
    std::vector<bool> m_isInNext;
    search::Patterns m_patterns;
    /// By subgoal.
    std::deque<search::Projection> m_projections;
    /// The plan needs one or the other.
    search::PruningTable m_table;
    std::optional<search::BeamSearch> m_beam;
};

} // namespace cubewright::phases
