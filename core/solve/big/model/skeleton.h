#pragma once

#include "core/solve/solver.h"

namespace cubewright::big {

/// Clockwise quarter turns, from 1 to 3, of one layer, counted from 0 at the axis's positive face.
struct LayerTurn {
    Axis axis = Axis::X;
    int layer = 0;
    int amount = 0;

    LayerTurn inverse() const { return {axis, layer, -amount & 3}; }
};

/// The blocks that begin at a layer or at the next, given their amounts and that of the layer before.
constexpr int blocksAround(int before, int amount, int after)
{
    return (amount != 0 && amount != before) + (after != 0 && after != amount);
}

/// Turns of any layers about one axis. Their order does not matter.
class AxialMove {
public:
    /// One without an axis marks the end of a stage. Nothing cancels across it.
    explicit AxialMove(std::optional<Axis> axis = {}) : m_axis(axis) {}

    std::optional<Axis> axis() const { return m_axis; }
    int turnedLayers() const { return m_turnedLayers; }
    /// How many blocks of neighbouring layers turn together.
    int blockCount() const { return m_blockCount; }

    /// 0 for the layers just outside the cube.
    int amount(int layer) const { return (m_amounts[(layer + 1U) / 4] >> ((layer + 1U) % 4 * 2)) & 3; }

    void add(int layer, int amount);

    /// How many more blocks of neighbouring layers there would be after add().
    int costOfAdding(int layer, int added) const
    {
        const int before = amount(layer - 1);
        const int after = amount(layer + 1);
        return blocksAround(before, (amount(layer) + added) & 3, after) -
               blocksAround(before, amount(layer), after);
    }

private:
    std::optional<Axis> m_axis;
    std::uint8_t m_turnedLayers = 0;
    std::uint8_t m_blockCount = 0;
    std::array<std::uint8_t, maxSize / 4 + 1> m_amounts{};
};

/// A solution in the making. Turns merge and cancel as they are added.
class Skeleton {
public:
    explicit Skeleton(int size) : m_size(size) {}

    int size() const { return m_size; }
    const std::vector<AxialMove>& axials() const { return m_axials; }

    void add(LayerTurn turn);
    void add(std::span<const Move> moves);
    /// Takes a stretch of another skeleton's axial moves.
    void add(std::span<const AxialMove> axials);
    void endStage() { m_axials.emplace_back(); }

    /// The turns as few moves, none of them a rotation. Every stage is named, or none.
    CubeSolution solution(std::span<const Stage> stages = {}) const;

private:
    int m_size;
    std::vector<AxialMove> m_axials;
};

} // namespace cubewright::big
