#pragma once

#include "core/solve/big/reduction/phase.h"

namespace cubewright::big {

/// Indices of a phase's moves.
using Path = std::vector<std::uint8_t>;

/// Where a phase's search may begin: each candidate in each symmetry, shortest first.
class Roots {
public:
    Roots(const Phase& phase, std::span<const Candidate> starts);

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_starts.size()) * m_symmetries; }
    int lengthOf(std::uint32_t root) const { return m_starts[root / m_symmetries].length; }
    /// As the phase sees it, turned and renamed.
    Cube cubeOf(std::uint32_t root) const;

    Candidate after(std::uint32_t root, std::span<const std::uint8_t> path) const;

private:
    Arrangement renamingOf(std::uint32_t root) const;

    const Phase& m_phase;
    std::span<const Candidate> m_starts;
    std::uint32_t m_symmetries;
};

} // namespace cubewright::big
