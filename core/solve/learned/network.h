#pragma once

#include "core/files/files.h"
#include "core/solve/cubies.h"
#include "core/solve/learned/matrix.h"

namespace cubewright::learned {

/// What a network makes of one move.
struct Rating {
    Move move;
    /// Its estimate of the moves to the solved cube, this one included.
    float movesToGo = 0;
    /// How likely it thinks it that this move undoes the last one of a scramble, from 0 to 1.
    float belief = 0;
};

/// The turns that a network of this size chooses from.
std::span<const Turn> turnsOfSize(int size);

/// A perceptron that reads which piece is in each slot, and rates each turn. After the first two layers,
/// each pair of layers adds to its own input.
class Network {
public:
    /// An untrained network for size 2 or 3.
    Network(int size, Random& random);

    static Result<Network> load(const QString& path);

    /// The trained network that comes with the program.
    static Result<Network> shipped(int size);

    /// Keeps the weights to 16 bits.
    Result<void> save(const QString& path) const;

    int size() const { return m_size; }
    std::span<const Turn> turns() const { return turnsOfSize(m_size); }

    /// How it rates each of its moves, for a cube of its size held any way.
    std::vector<Rating> rate(const CubeState& state) const;

    /// A matrix a layer.
    std::vector<Matrix> weights;
    /// How many positions it has been trained on.
    qint64 experience = 0;

private:
    explicit Network(int size);

    int m_size;
};

/// A network's work on a batch of cubes. Using one again saves allocating it again.
class Pass {
public:
    /// A batch that keeps the matrices in the second-level cache.
    static constexpr int goodSize = 240;

    void forward(const Network& network, std::span<const Cubies> cubes);

    /// By index into the network's turns.
    float movesToGo(int cube, int turn) const { return typicalMoves + m_layers.back()[cube][turn]; }
    /// The turn with the fewest moves to go.
    int favouriteTurn(int cube) const;
    /// The negative logarithm of each turn's belief.
    std::array<float, turnCount> surprises(int cube) const;

    /// Where the outputs behind movesToGo() and surprises() are in a row of the last layer.
    static constexpr int movesColumn = 0;
    static constexpr int beliefColumn = 32;

    /// Adds to `gradients` the gradient of a loss, given its gradient by the last layer's outputs.
    /// `transposes` holds those of the network's weights, except for the first layer's.
    void backward(const Matrix& outputGradient, std::span<const Matrix> transposes,
                  std::span<Matrix> gradients);

private:
    static constexpr float typicalMoves = 6;

    int m_turnCount = 0;
    int m_slotCount = 0;
    std::vector<std::uint16_t> m_inputs;
    std::vector<Matrix> m_layers;
    std::vector<Matrix> m_gradients;
};

} // namespace cubewright::learned
