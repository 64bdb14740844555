#pragma once

#include "core/progress/progress.h"
#include "core/solve/tables/build_context.h"
#include "core/solve/two_phase/phase.h"

#include <hwy/cache_control.h>

namespace cubewright::two_phase {

// A pruning table tells the search which turns are worth trying from a position with some turns to go. It
// never rules out a way to the goal. Asking takes two calls, so that memory can be fetched in between.

/// Knows the distance of every position within a radius of the goal, and that the others are farther.
/// Positions share the table's slots by hashing, and a slot holds the least of their distances.
class HashedTable {
public:
    /// The table takes 2 ^ (slotBits - 1) bytes.
    HashedTable(int radius, int slotBits);

    std::span<std::byte> bytes() { return m_distances.bytes(); }
    Fingerprint definition(const Phase& phase) const
    {
        return phase.definition().add(m_radius, slotOf(1), slotOf(~0U));
    }
    bool build(const Phase& phase, const BuildContext& context);

    std::uint32_t slotOf(std::uint32_t key) const { return (key * 0x9E3779B1U) >> m_shift; }
    void prefetch(std::uint32_t slot) const { hwy::Prefetch(&m_distances[slot / 2]); }

    /// Empty if the goal is out of reach.
    TurnSet turnsFrom(std::uint32_t slot, int toGo) const { return distanceAt(slot) <= toGo ? everyTurn : 0; }

    /// With this many turns to go or more, nothing is ruled out.
    int horizon() const { return m_radius + 1; }

    /// Pre-moves stand in for a first phase's turns until only this many are left.
    int shortestFirstPhase() const { return m_radius; }

    /// Most nodes are sifted out, so it takes a large batch to leave a few.
    static constexpr std::size_t batchSize = 112;

private:
    int distanceAt(std::uint32_t slot) const { return (m_distances[slot / 2] >> (slot % 2 * 4)) & 15; }

    int m_radius;
    int m_shift;
    Table<std::uint8_t> m_distances;
};

/// Knows for every position of the first phase its distance, and which turns lead nearer or farther.
class FullTable {
public:
    explicit FullTable(const Phase& phase);

    std::span<std::byte> bytes() { return m_entries.bytes(); }
    Fingerprint definition(const Phase& phase) const
    {
        return phase.definition().add(farthest, distanceShift, m_turnsOfFaces);
    }
    bool build(const Phase& phase, const BuildContext& context);

    static std::uint32_t slotOf(std::uint32_t key) { return key; }
    void prefetch(std::uint32_t slot) const { hwy::Prefetch(&m_entries[slot]); }

    /// Empty if the goal is out of reach. At the goal itself it has a bit that is no turn.
    TurnSet turnsFrom(std::uint32_t slot, int toGo) const
    {
        const std::uint32_t entry = m_entries[slot];
        const int spare = toGo - static_cast<int>(entry >> distanceShift);
        const TurnSet falling = m_turnsOfFaces[(entry >> turnCount) & 63];
        const TurnSet turns = spare == 0   ? (entry & falling) | ~everyTurn
                              : spare == 1 ? ~entry | falling
                                           : ~0U;
        return spare < 0 ? 0 : turns;
    }

    static int horizon() { return farthest + 2; }
    static int shortestFirstPhase() { return 8; }

    /// Few nodes are sifted out, so a larger batch would mostly find more than is needed.
    static constexpr std::size_t batchSize = 28;

private:
    /// Stands for this distance and all greater ones, which hardly matter.
    static constexpr int farthest = 10;
    static constexpr int distanceShift = turnCount + 6;

    std::array<TurnSet, 64> m_turnsOfFaces{};
    /// The turns that change the distance; the faces whose turns lessen it, for no face's turns do
    /// both; and the distance.
    Table<std::uint32_t> m_entries;
};

} // namespace cubewright::two_phase
