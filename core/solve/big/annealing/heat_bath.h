#pragma once

#include "core/cube/random_moves.h"
#include "core/solve/big/model/skeleton.h"

#include <algorithm>

namespace cubewright::big {

/// Energies are in sixteenths of a move.
inline constexpr int moveEnergy = 16;

/// Too cold for any change for the worse.
inline constexpr int freezing = 30;

/// Draws how far a layer is to turn, with Boltzmann's chances.
class HeatBath {
public:
    explicit HeatBath(std::uint64_t seed) : m_random(seed) {}

    /// In thousandths of a move.
    void setTemperature(int temperature);

    /// Takes the energy that each of the four amounts would save.
    int draw(const std::array<int, 4>& worth)
    {
        const int best = std::ranges::max(worth);
        std::array<std::uint64_t, 4> sums{};
        std::uint64_t sum = 0;
        for (int amount = 0; amount < 4; ++amount)
            sums[amount] = sum +=
                m_chances[std::min<std::size_t>(best - worth[amount], m_chances.size() - 1)];
        const std::uint64_t drawn = sum * (m_random() >> 40) >> 24;
        return (drawn >= sums[0]) + (drawn >= sums[1]) + (drawn >= sums[2]);
    }

private:
    /// By the energy above the lowest. Whole numbers give the same draws on every machine.
    std::array<std::uint32_t, 512> m_chances{};
    Random m_random;
};

/// The moves, with an axial move that turns nothing wherever that makes the axes follow in a cycle, and for a
/// whole cycle at each end. An annealer may put turns into any of them.
std::vector<AxialMove> spacedOut(int size, std::span<const Move> moves);

} // namespace cubewright::big
