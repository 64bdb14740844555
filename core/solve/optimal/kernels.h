#pragma once

#include "core/solve/optimal/position.h"
#include "core/solve/optimal/pruning_table.h"

#include <functional>

/// The vector code. It works on batches, so that many reads of the table are under way at once.
namespace cubewright::optimal {

inline constexpr int longestPath = 24;

/// A position, and the way to it.
struct alignas(64) Node {
    Position position;
    /// The turns so far, each at the number of turns that were still to be chosen after it: the first at the
    /// highest index.
    std::array<Turn, longestPath> path{};
    /// How many of them were made before the split began.
    std::uint8_t earlierTurns = 0;
    /// A solution is built from both of its ends. These are the last turn at the end that is being extended,
    /// and at the other.
    Turn last = noTurn;
    Turn lastAtOtherEnd = noTurn;
    /// The inverse cube's coordinate is at least this far from solved.
    std::uint8_t inverseBound = 0;
};

/// A turn of one of a batch of nodes.
struct Branch {
    std::uint16_t parent = 0;
    Turn turn = 0;
    /// As for the node that it leads to.
    std::uint8_t inverseBound = 0;
};

/// The most nodes in a batch, and the most branches that they have.
inline constexpr std::size_t batchSize = 256;
inline constexpr std::size_t mostBranches = batchSize * turnCount;

Position turned(const Position& position, const TurnShuffles& turn);
Position transformed(const Position& position, const SymmetryShuffles& symmetry);

/// Equal hashes mean coordinates that a symmetry makes equal. The reverse holds unless the corners are
/// symmetric.
std::uint64_t hashOf(const Shuffles& shuffles, const SlotBytes& tilts);

/// Keeps, at the front, the branches that lead to a cube, or to an inverse cube, that may be within a
/// distance. Returns how many there are. Those of keepIfInverseWithin() get their bounds.
std::size_t keepIfWithin(const Shuffles& shuffles, const PruningTable& table, const Node* parents,
                         std::span<Branch> branches, int distance);
std::size_t keepIfInverseWithin(const Shuffles& shuffles, const PruningTable& table, const Node* parents,
                                std::span<Branch> branches, int distance);

/// Makes the node at the end of each branch, with `left` turns to follow it.
void follow(const Shuffles& shuffles, const Node* parents, std::span<const Branch> branches, int left,
            Node* children);

/// Enters the coordinate at the end of each branch, under every hash that it can have. Any thread may.
void enter(const Shuffles& shuffles, PruningTable& table, const Node* parents,
           std::span<const Branch> branches, int distance);

} // namespace cubewright::optimal
