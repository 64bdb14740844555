#pragma once

#include "core/solve/search/patterns.h"
#include "core/solve/tables/distance_table.h"
#include "core/solve/tables/fingerprint.h"

namespace cubewright::search {

/// What one goal sees of a pattern, as a Zobrist key: the sum of a random number for each piece and pose.
/// Pieces that the goal cannot tell apart share their numbers, and so do twists that it ignores.
class Projection {
public:
    Projection(const Patterns& patterns, const PoseGoal& goal);

    const Patterns& patterns() const { return m_patterns; }
    Key keyOf(const Pose* pattern) const { return sumOf(m_keys, pattern); }
    /// What one piece adds to a key.
    Key keyOf(std::size_t slot, Pose pose) const;

    /// The keys of a pattern's children are this many, with those of no move at the end.
    std::size_t stride() const { return m_stride; }
    /// By move, without making the children.
    void childKeys(const Pose* pattern, Key* keys) const;

    /// Whether the goal wants every piece that it can meet at home. A pattern then has an inverse, which is
    /// as far from there.
    bool hasInverses() const { return !m_inverseKeys.empty(); }
    Key keyOfInverse(const Pose* pattern) const { return sumOf(m_inverseKeys, pattern); }

    /// Whether the key tells where the pieces are that can block a move.
    bool seesBlockers() const { return m_seesBlockers; }
    /// Changes with anything that would change a key.
    Fingerprint fingerprint() const;

private:
    Key sumOf(std::span<const Key> keys, const Pose* pattern) const;
    void findInverses(const PoseGoal& goal);

    const Patterns& m_patterns;
    std::size_t m_order;
    std::size_t m_stride;
    bool m_seesBlockers = true;
    std::vector<std::uint32_t> m_slots;
    /// By slot that is seen and pose. The rows are by move too.
    std::vector<Key> m_keys;
    std::vector<Key> m_inverseKeys;
    Table<Key> m_rows{0};
};

/// Pieces that a goal cannot tell apart.
struct PieceClass {
    /// A pose of each piece that takes it to one and the same place and twist.
    using Location = Poses;

    std::vector<int> pieces;
    /// By pose of the first piece.
    std::vector<Location> locations;
    /// By location, the first that looks the same to the goal.
    Poses looksLike;
};

/// Those whose pieces can go to the fewest places come first. Pieces that the goal ignores are in none.
std::vector<PieceClass> classesOf(const PosedShape& shape, const PoseGoal& goal, std::span<const int> pieces);

/// A pattern for each way to meet a goal that its projection tells apart. Where those would be too many, it
/// relaxes the goal by ignoring the pieces with most choices.
Poses goalPatterns(const Patterns& patterns, PoseGoal& goal);

/// Likewise for all that some moves make of the solved puzzle.
Poses subgroupPatterns(const Projection& projection, const MoveSet& subgroup);

} // namespace cubewright::search
