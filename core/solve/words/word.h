#pragma once

#include "core/solve/search/move_set.h"

namespace cubewright::words {

/// A place by its position in the order in which places are solved.
using Rank = std::uint16_t;

/// What happens to the piece in one place.
struct Change {
    Rank rank = 0;
    Pose pose = 0;

    auto operator<=>(const Change&) const = default;
};

/// Some moves, and all that they change, by rank.
struct Word {
    search::Path moves;
    std::vector<Change> changes;

    std::size_t length() const { return moves.size(); }
};

/// Multiplies words. One thread may use it at a time.
class Algebra {
public:
    /// Each orbit is a set of places that the moves keep among themselves. Other pieces are ignored.
    Algebra(const search::MoveSet& moves, const std::vector<std::vector<int>>& orbits);

    const search::MoveSet& moves() const { return m_moves; }
    const PoseGroup& group() const { return m_moves.shape().group(); }
    Rank size() const { return static_cast<Rank>(m_places.size()); }
    int placeAt(Rank rank) const { return m_places[rank]; }
    Rank destinationOf(Change change) const
    {
        return m_destinations[change.rank * PoseGroup::maxOrder + change.pose];
    }
    /// The first rank beyond the orbit of this one.
    Rank orbitEnd(Rank rank) const { return m_orbitEnds[rank]; }
    /// The changes to the first orbit that a word touches.
    std::span<const Change> leadingChanges(const Word& word) const;

    const Word& wordOf(search::MoveIndex move) const { return m_singles[move]; }
    Word product(const Word& first, const Word& second) const;
    Word inverse(const Word& word) const;
    Word commutator(const Word& first, const Word& second) const;
    /// The move, the word, and the move undone.
    Word withSetup(search::MoveIndex setup, const Word& word) const;
    Change withSetup(search::MoveIndex setup, Change change) const;
    /// The same word on other sides of the puzzle, once for each rotation that keeps the moves.
    std::vector<Word> imagesOf(const Word& word) const;

    /// Merges moves where they meet.
    void append(search::Path& path, std::span<const search::MoveIndex> more) const;

private:
    struct Symmetry {
        Pose rotation;
        /// By move.
        search::Path images;
    };

    const search::MoveSet& m_moves;
    std::vector<int> m_places;
    std::vector<Rank> m_orbitEnds;
    std::vector<Rank> m_destinations;
    std::vector<Word> m_singles;
    /// By move and rank.
    std::vector<Poses> m_effects;
    std::vector<Symmetry> m_symmetries;
    /// By rank. All 0 between calls.
    mutable Poses m_scratch;
};

} // namespace cubewright::words
