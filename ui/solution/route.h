#pragma once

#include "core/solve/solver.h"

namespace cubewright {

/// A solution, and where a puzzle that is being turned stands in relation to it.
class Route {
public:
    Route(PuzzleState start, Solution solution);

    const PuzzleShape& shape() const { return m_start.shape(); }
    const Solution& solution() const { return m_solution; }
    std::span<const Twist> moves() const { return m_solution.moves; }

    /// How many of the moves have been made.
    std::size_t position() const { return m_position; }
    PuzzleState stateAt(std::size_t position) const;

    /// The moves that bring the puzzle back to its position, after turns that are not part of the solution.
    const Twists& detour() const { return m_detour; }

    /// Whether there is a detour other than a next move that is only partly made.
    bool isAstray() const;

    /// What to turn now: the way back, if there is a detour.
    std::optional<Twist> nextMove() const;

    /// Takes account of a turn: the next move, the last one undone, or any other.
    void follow(Twist move);
    void setPosition(std::size_t position);
    void markShortest() { m_solution.provedShortest = true; }

    /// The moves that solve the puzzle from where it stands, detour included.
    Twists remaining() const;

    /// The index of the step that the move after `position` belongs to; the number of steps at the end.
    std::size_t stepAt(std::size_t position) const;

    /// The position at which a step begins. The number of steps gives the end of the solution.
    std::size_t startOf(std::size_t step) const { return m_stepStarts[step]; }

private:
    Twists detourAnd(Twist move) const;

    PuzzleState m_start;
    Solution m_solution;
    std::vector<std::size_t> m_stepStarts{0};
    std::size_t m_position = 0;
    Twists m_detour;
};

} // namespace cubewright
