#include "core/solve/big/reduction/roots.h"

#include <QtGlobal>

namespace cubewright::big {

Roots::Roots(const Phase& phase, std::span<const Candidate> starts)
    : m_phase(phase), m_starts(starts), m_symmetries(static_cast<std::uint32_t>(phase.rotations.size()))
{
    Q_ASSERT(!starts.empty() && std::ranges::is_sorted(starts, {}, &Candidate::length));
}

Arrangement Roots::renamingOf(std::uint32_t root) const
{
    return rearranged(m_phase.renamings[root % m_symmetries], m_starts[root / m_symmetries].renaming);
}

Cube Roots::cubeOf(std::uint32_t root) const
{
    return (m_starts[root / m_symmetries].cube * m_phase.rotations[root % m_symmetries])
        .renamed(renamingOf(root));
}

Candidate Roots::after(std::uint32_t root, std::span<const std::uint8_t> path) const
{
    const Moves& rotation = m_phase.plan.symmetries[root % m_symmetries].rotation;
    Candidate result{.cube = m_starts[root / m_symmetries].cube * m_phase.rotations[root % m_symmetries],
                     .renaming = renamingOf(root),
                     .length = lengthOf(root) + static_cast<int>(path.size()),
                     .origin = static_cast<int>(root / m_symmetries)};
    result.moves.reserve(rotation.size() + path.size());
    result.moves = rotation;
    for (const int move : path) {
        result.cube = result.cube * m_phase.turns[move];
        result.moves.push_back(m_phase.plan.moves[move]);
    }
    return result;
}

} // namespace cubewright::big
