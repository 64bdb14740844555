#pragma once

#include "core/solve/big/insertion/commutators.h"

namespace cubewright::big {

/// A cycle that could be put into a skeleton. A track is the way that the skeleton takes a piece, named after
/// the placement where it starts; the cycle moves pieces from track to track.
struct Insertion {
    /// The axial move in which it goes, or the number of axial moves if it goes at the end.
    std::uint32_t axial = 0;
    /// The index of its word, or at the end that of its algorithm.
    std::uint16_t recipe = 0;
    Cycle tracks{};
    /// How many of the following axial moves it merges with.
    std::uint8_t reach = 0;
};

/// The places in a skeleton where commutators of one orbit cancel, by the number of moves that they add.
class Insertions {
public:
    static constexpr int leastCost = -4;
    static constexpr int mostCost = 14;

    /// All places where three turns cancel are found; of those
    /// where only two or one do, about `sample` each. Every cycle is on offer at the end.
    Insertions(const Skeleton& skeleton, const Orbit& orbit, int sample);

    /// How many commutators it has tried.
    NodeCount nodes() const { return m_nodes; }

    /// In the order of their axial moves.
    std::span<const Insertion> costing(int cost) const { return m_byCost[cost - leastCost]; }

    bool isAtEnd(const Insertion& insertion) const { return insertion.axial == m_skeleton.axials().size(); }

    /// For each placement, the track that ends there.
    const Arrangement& finalTracks() const { return m_tracks; }

    /// The skeleton with insertions, which must be in order and, except at the end, in different axial moves.
    Skeleton inserted(std::span<const Insertion* const> chosen) const;

private:
    int match(std::size_t axial, int prefix, int matched, int wanted);
    void price(std::size_t axial, const Commutators::Word& word);
    void keep(int cost, std::size_t axial, std::size_t recipe, const Cycle& cycle, int reach);

    const Skeleton& m_skeleton;
    Alphabet m_alphabet;
    const Commutators& m_commutators;
    Arrangement m_tracks = inOrder();
    NodeCount m_nodes = 0;
    std::array<std::vector<Insertion>, mostCost - leastCost + 1> m_byCost;
};

} // namespace cubewright::big
