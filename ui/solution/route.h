#pragma once

#include "core/solve/solver.h"

namespace cubewright {

/// A solution, and where a cube that is being turned stands in relation to it.
class Route {
public:
    Route(CubeState start, Solution solution);

    int size() const { return m_start.size(); }
    const Solution& solution() const { return m_solution; }
    std::span<const Move> moves() const { return m_solution.moves; }

    /// How many of the moves have been made.
    std::size_t position() const { return m_position; }
    CubeState stateAt(std::size_t position) const;

    /// The moves that bring the cube back to its position, after turns that are not part of the solution.
    const Moves& detour() const { return m_detour; }

    /// Whether there is a detour other than a next move that is only partly made.
    bool isAstray() const;

    /// What to turn now: the way back, if there is a detour.
    std::optional<Move> nextMove() const;

    /// Takes account of a turn: the next move, the last one undone, or any other.
    void follow(Move move);
    void setPosition(std::size_t position);
    void markShortest() { m_solution.provedShortest = true; }

    /// The moves that solve the cube from where it stands, detour included.
    Moves remaining() const;

    /// The index of the step that the move after `position` belongs to; the number of steps at the end.
    std::size_t stepAt(std::size_t position) const;

    /// The position at which a step begins. The number of steps gives the end of the solution.
    std::size_t startOf(std::size_t step) const { return m_stepStarts[step]; }

private:
    Moves detourAnd(Move move) const;

    CubeState m_start;
    Solution m_solution;
    std::vector<std::size_t> m_stepStarts{0};
    std::size_t m_position = 0;
    Moves m_detour;
};

} // namespace cubewright
