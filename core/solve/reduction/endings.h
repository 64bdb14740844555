#pragma once

#include "core/solve/reduction/phase.h"

namespace cubewright::reduction {

/// A cube that has been through some phases.
struct Candidate {
    Cube cube;
    /// The moves so far, in all phases.
    int length = 0;
    /// Its index among the candidates of the phase before, and what this phase did to that one.
    int origin = 0;
    Moves moves;
};

/// A candidate in one of a phase's views, numbered start × views + view.
class Roots {
public:
    Roots(const Phase& phase, std::span<const Candidate> starts) : m_phase(phase), m_starts(starts) {}

    std::size_t size() const { return m_starts.size() * m_phase.views.size(); }
    int lengthOf(std::size_t root) const { return m_starts[root / m_phase.views.size()].length; }
    Cube cubeOf(std::size_t root) const;

    /// `path` holds indices of the phase's moves.
    Candidate after(std::size_t root, std::span<const std::uint8_t> path) const;

private:
    const Phase& m_phase;
    std::span<const Candidate> m_starts;
};

/// Follows a phase's table of whole patterns to its goals. A pattern that the table mistook for another
/// leads nowhere.
class Endings {
public:
    /// Gets the moves of an ending, and says whether to look for another.
    using Visitor = std::function<bool(std::span<const std::uint8_t>)>;

    Endings(const Phase& phase, Visitor visitor) : m_phase(phase), m_visitor(std::move(visitor)) {}

    /// Visits the ways of exactly `length` moves. False if the visitor stopped it.
    bool visit(const Pattern& pattern, int length, int previousMove);

private:
    const Phase& m_phase;
    Visitor m_visitor;
    std::vector<std::uint8_t> m_path;
};

} // namespace cubewright::reduction
