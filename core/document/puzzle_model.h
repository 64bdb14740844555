#pragma once

#include "core/document/change.h"
#include "core/document/puzzle.h"

namespace cubewright {

/// The puzzle at a document's playhead, in its design.
class PuzzleModel {
public:
    explicit PuzzleModel(const Puzzle& puzzle)
        : m_puzzle(puzzle), m_state(puzzle.state()), m_look(puzzle.look())
    {
    }

    const PuzzleShape& shape() const { return m_state.shape(); }
    const PuzzleState& state() const { return m_state; }
    const Design& design() const { return m_puzzle.design; }
    const Look& look() const { return m_look; }
    const PictureMask& pictures() const;

    /// Whether it looks solved, pictures included.
    bool isSolved() const { return m_state.isSolved(pictures()); }

    /// Catches up with the puzzle.
    void follow(const Change& change);

private:
    const Puzzle& m_puzzle;
    PuzzleState m_state;
    Look m_look;
    mutable std::optional<PictureMask> m_pictures;
};

} // namespace cubewright
