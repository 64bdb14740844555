#include "core/solve/learned/training_batch.h"

#include <algorithm>
#include <cmath>

namespace cubewright::learned {

int nextScrambleTurn(std::span<const Turn> turns, Turn previous, Random& random)
{
    for (;;) {
        const auto index = static_cast<int>(random() % turns.size());
        if (previous == noTurn || mayFollow(turns[index], previous))
            return index;
    }
}

Losses& Losses::operator+=(const Losses& other)
{
    value += other.value;
    undo += other.undo;
    positions += other.positions;
    return *this;
}

void TrainingBatch::scramble(int size, int depth, Random& random)
{
    // There are few positions close to solved, and they are soon learned.
    m_skipped = random() % 6 == 0 ? 0 : depth / 3;
    m_length = depth - m_skipped;
    m_turns = turnsOfSize(size);
    m_positions.clear();
    m_arrivals.clear();
    m_returns.clear();
    for (int count = Pass::goodSize / m_length; count > 0; --count) {
        Cubies cube;
        Turn turn = noTurn;
        for (int step = 0; step < m_skipped; ++step)
            cube.apply(turn = m_turns[nextScrambleTurn(m_turns, turn, random)], size);
        for (int step = 0; step < m_length; ++step) {
            m_arrivals.push_back(nextScrambleTurn(m_turns, turn, random));
            turn = m_turns[m_arrivals.back()];
            m_returns.push_back(
                static_cast<int>(std::ranges::find(m_turns, inverseTurns[turn]) - m_turns.begin()));
            cube.apply(turn, size);
            m_positions.push_back(cube);
        }
    }
}

void TrainingBatch::setTargets(const Pass& pass)
{
    m_values.resize(m_positions.size());
    for (int index = 0; index < std::ssize(m_positions); ++index) {
        // No position is farther from solved than its scramble is long.
        const auto scrambleLength = static_cast<float>(m_skipped + index % m_length + 1);
        m_values[index] =
            m_positions[index] == Cubies()
                ? 0
                : std::clamp(pass.movesToGo(index, pass.favouriteTurn(index)), 1.0F, scrambleLength);
    }
}

Losses TrainingBatch::judge(const Pass& pass, Matrix& gradient) const
{
    const auto count = static_cast<int>(m_positions.size());
    Losses losses{.positions = count};
    gradient.reshape(count, Matrix::columnTile);
    for (int index = 0; index < count; ++index) {
        float* row = gradient[index];
        std::fill_n(row, gradient.columns(), 0.0F);

        // Both neighbours along the scramble are in the pass already, so their values cost nothing.
        const auto learnMove = [&](int turn, float valueAfter) {
            const float error = pass.movesToGo(index, turn) - (1 + valueAfter);
            losses.value += error * error;
            row[Pass::movesColumn + turn] += 2 * valueWeight * error;
        };
        const int step = index % m_length;
        learnMove(m_returns[index], step == 0 ? static_cast<float>(m_skipped) : m_values[index - 1]);
        if (step + 1 < m_length)
            learnMove(m_arrivals[index + 1], m_values[index + 1]);

        const auto surprises = pass.surprises(index);
        losses.undo += surprises[m_returns[index]];
        for (int turn = 0; turn < std::ssize(m_turns); ++turn) {
            // The floor keeps the arithmetic out of slow subnormals.
            row[Pass::beliefColumn + turn] = std::exp(-std::min(surprises[turn], 20.0F));
        }
        row[Pass::beliefColumn + m_returns[index]] -= 1;
    }
    return losses;
}

} // namespace cubewright::learned
