#pragma once

#include "core/document/change.h"
#include "core/document/puzzle.h"

namespace cubewright {

/// The cube at a document's playhead, in its design.
class CubeModel {
public:
    explicit CubeModel(const Puzzle& puzzle)
        : m_puzzle(puzzle), m_state(puzzle.state()), m_look(puzzle.look())
    {
    }

    int size() const { return m_state.size(); }
    const CubeState& state() const { return m_state; }
    const Design& design() const { return m_puzzle.design; }
    const Look& look() const { return m_look; }
    const PictureMask& pictures() const;

    /// Whether it looks solved, pictures included.
    bool isSolved() const { return cubewright::isSolved(m_state, pictures()); }

    /// Catches up with the puzzle.
    void follow(const Change& change);

private:
    const Puzzle& m_puzzle;
    CubeState m_state;
    Look m_look;
    mutable std::optional<PictureMask> m_pictures;
};

} // namespace cubewright
