#include "core/solve/learned/network.h"

#include "core/solve/goal.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cubewright::learned {
namespace {

/// A slot holds one of 8 corners twisted 3 ways, or of 12 edges flipped 2 ways.
constexpr int inputsPerSlot = 24;

int slotCountOf(int size)
{
    return size == 2 ? Cubies::cornerCount : Cubies::slotCount;
}

std::vector<int> widthsOf(int size)
{
    if (size == 2)
        return {256, 128, 128, 128, Matrix::columnTile};
    return {512, 192, 192, 192, 192, 192, Matrix::columnTile};
}

/// Whether a layer closes a pair, and so has the pair's input added to it.
bool addsShortcut(std::size_t layer, std::size_t layerCount)
{
    return layer >= 3 && layer % 2 == 1 && layer + 1 < layerCount;
}

} // namespace

std::span<const Turn> turnsOfSize(int size)
{
    static constexpr auto everyTurn = [] {
        std::array<Turn, turnCount> turns{};
        std::iota(turns.begin(), turns.end(), 0);
        return turns;
    }();
    return size == 2 ? std::span<const Turn>(pocketTurns) : everyTurn;
}

Network::Network(int size) : m_size(size)
{
    int inputs = slotCountOf(size) * inputsPerSlot;
    for (const int width : widthsOf(size))
        weights.emplace_back(std::exchange(inputs, width), width);
}

Network::Network(int size, Random& random) : Network(size)
{
    for (std::size_t layer = 0; layer < weights.size(); ++layer) {
        Matrix& matrix = weights[layer];
        // Keeps the signal's size from layer to layer; pairs and outputs start by doing little.
        const bool quiet = addsShortcut(layer, weights.size()) || layer + 1 == weights.size();
        const int activeInputs = layer == 0 ? slotCountOf(size) : matrix.rows();
        const float range = (quiet ? 0.1F : 1.0F) * std::sqrt(6.0F / static_cast<float>(activeInputs));
        for (int row = 0; row < matrix.rows(); ++row) {
            std::generate_n(matrix[row], matrix.columns(),
                            [&] { return range * (static_cast<float>(random() % 2001) / 1000 - 1); });
        }
    }
}

std::vector<Rating> Network::rate(const CubeState& state) const
{
    Pass pass;
    pass.forward(*this, std::array{Cubies(Goal::aroundFixedPieces(state, {}).state)});
    const auto surprises = pass.surprises(0);
    std::vector<Rating> ratings;
    for (int turn = 0; turn < std::ssize(turns()); ++turn)
        ratings.push_back({faceTurns[turns()[turn]], pass.movesToGo(0, turn), std::exp(-surprises[turn])});
    return ratings;
}

void Pass::forward(const Network& network, std::span<const Cubies> cubes)
{
    m_turnCount = static_cast<int>(network.turns().size());
    m_slotCount = slotCountOf(network.size());
    m_inputs.resize(cubes.size() * m_slotCount);
    auto input = m_inputs.begin();
    for (const Cubies& cube : cubes) {
        for (int slot = 0; slot < m_slotCount; ++slot) {
            const int content = slot < Cubies::cornerCount
                                    ? 3 * cube.piece(slot) + cube.twist(slot)
                                    : 2 * (cube.piece(slot) - Cubies::cornerCount) + cube.twist(slot);
            *input++ = static_cast<std::uint16_t>(slot * inputsPerSlot + content);
        }
    }

    const std::size_t count = network.weights.size();
    m_layers.resize(count);
    multiplySparse(m_inputs, m_slotCount, network.weights[0], m_layers[0]);
    for (std::size_t layer = 1; layer < count; ++layer) {
        multiply(m_layers[layer - 1], network.weights[layer], m_layers[layer],
                 {.addend = addsShortcut(layer, count) ? &m_layers[layer - 2] : nullptr,
                  .rectify = layer + 1 < count});
    }
}

int Pass::favouriteTurn(int cube) const
{
    const float* moves = m_layers.back()[cube] + movesColumn;
    return static_cast<int>(std::min_element(moves, moves + m_turnCount) - moves);
}

std::array<float, turnCount> Pass::surprises(int cube) const
{
    const std::span scores(m_layers.back()[cube] + beliefColumn, m_turnCount);
    const float highest = std::ranges::max(scores);
    float sum = 0;
    for (const float score : scores)
        sum += std::exp(score - highest);
    const float total = highest + std::log(sum);
    std::array<float, turnCount> result{};
    std::ranges::transform(scores, result.begin(), [&](float score) { return total - score; });
    return result;
}

void Pass::backward(const Matrix& outputGradient, std::span<const Matrix> transposes,
                    std::span<Matrix> gradients)
{
    const std::size_t count = m_layers.size();
    m_gradients.resize(count);
    const Matrix* above = &outputGradient;
    for (std::size_t layer = count - 1; layer > 0; --layer) {
        const Matrix& input = m_layers[layer - 1];
        multiply(input, *above, gradients[layer], {.transposeLeft = true, .addend = &gradients[layer]});
        multiply(
            *above, transposes[layer], m_gradients[layer - 1],
            {.addend = addsShortcut(layer + 1, count) ? &m_gradients[layer + 1] : nullptr, .gate = &input});
        above = &m_gradients[layer - 1];
    }
    addTransposedSparse(m_inputs, m_slotCount, *above, gradients[0]);
}

} // namespace cubewright::learned
