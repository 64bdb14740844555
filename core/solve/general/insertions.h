#pragma once

#include "core/solve/general/commutators.h"

namespace cubewright::big {

/// A cycle that could be put into a script. A track is the way that the script takes a piece, named after
/// the placement where it starts; the cycle moves pieces from track to track.
struct Insertion {
    /// The shift in which it goes, or the number of shifts if it goes at the end.
    std::uint32_t shift = 0;
    /// The index of its word, or at the end that of its algorithm.
    std::uint16_t recipe = 0;
    Cycle tracks{};
    /// How many of the following shifts it merges with.
    std::uint8_t reach = 0;
};

/// The places in a script where commutators of one orbit cancel, by the number of moves that they add.
class Insertions {
public:
    static constexpr int leastCost = -4;
    static constexpr int mostCost = 14;

    /// Looks at the shifts from `firstShift` on. All places where three turns cancel are found; of those
    /// where only two or one do, about `sample` each. Every cycle is on offer at the end.
    Insertions(const Script& script, const Orbit& orbit, std::size_t firstShift, int sample);

    /// In the order of their shifts.
    std::span<const Insertion> costing(int cost) const { return m_byCost[cost - leastCost]; }

    bool isAtEnd(const Insertion& insertion) const { return insertion.shift == m_script.shifts().size(); }

    /// For each placement, the track that ends there.
    const Arrangement& finalTracks() const { return m_tracks; }

    /// The script with insertions, which must be in order and, except at the end, in different shifts.
    Script inserted(std::span<const Insertion* const> chosen) const;

private:
    int match(std::size_t shift, int prefix, int matched, int wanted);
    void price(std::size_t shift, const Commutators::Word& word);
    void keep(int cost, std::size_t shift, std::size_t recipe, const Cycle& cycle, int reach);

    const Script& m_script;
    Alphabet m_alphabet;
    const Commutators& m_commutators;
    Arrangement m_tracks = inOrder();
    std::array<std::vector<Insertion>, mostCost - leastCost + 1> m_byCost;
};

} // namespace cubewright::big
