#pragma once

#include "core/solve/learned/network.h"

namespace cubewright::learned {

/// A random turn, as an index into `turns`, that a solution could make just before undoing `previous`.
int nextScrambleTurn(std::span<const Turn> turns, Turn previous, Random& random);

/// Sums over positions.
struct Losses {
    /// Squared errors, in moves, of the estimates of the moves to go.
    double value = 0;
    /// Surprise at the move that undoes the scramble, in nats.
    double undo = 0;
    qint64 positions = 0;

    Losses& operator+=(const Losses& other);
};

/// Scrambles of one depth, and all the positions along them. It is all that a network ever learns from.
class TrainingBatch {
public:
    /// Makes as many new scrambles as fill a Pass.
    void scramble(int size, int depth, Random& random);

    std::span<const Cubies> positions() const { return m_positions; }

    /// Q-learning's targets, from a pass over the positions: a move is worth 1 more than the best move
    /// after it, and solved is worth 0.
    void setTargets(const Pass& pass);

    /// Compares a pass with the targets. `gradient` becomes that of valueWeight × value + undo, by the
    /// outputs.
    Losses judge(const Pass& pass, Matrix& gradient) const;

    static constexpr float valueWeight = 0.7F;

private:
    /// The moves at the start of each scramble whose positions are left out, and the moves after them.
    int m_skipped = 0;
    int m_length = 0;
    std::span<const Turn> m_turns;
    std::vector<Cubies> m_positions;
    /// For each position, as indices into m_turns, the turn that led to it and the one that leads back.
    std::vector<int> m_arrivals;
    std::vector<int> m_returns;
    std::vector<float> m_values;
};

} // namespace cubewright::learned
