#pragma once

#include "core/puzzle/families/posed_shape.h"
#include "core/solve/solver.h"
#include "core/solve/square1/position.h"
#include "core/solve/tables/distance_table.h"

namespace cubewright::square1 {

/// Two phases, counted in slashes: to the shape of a cube with even parity, and on within that shape.
class Square1Solver {
public:
    Square1Solver();

    /// Tries ever longer first phases for as long as the effort allows. Empty if it was stopped before any.
    std::optional<Twists> solve(const PosedShape& shape, const Position& start, double effort,
                                const Progress& progress) const;

private:
    class Search;

    int shapeDistance(const Position& position) const { return m_shapeDistances[shapeOf(position)]; }
    std::size_t shapeOf(const Position& position) const
    {
        return m_layerShapes[position.top.starts] * layerShapeCount + m_layerShapes[position.bottom.starts];
    }

    /// More than a layer can have, turned any way.
    static constexpr std::size_t layerShapeCount = 32;

    /// By a layer's starts.
    std::array<std::uint8_t, 1 << wedgeCount> m_layerShapes{};
    std::array<std::uint8_t, layerShapeCount * layerShapeCount> m_shapeDistances{};
    /// Of the cube-shaped positions nearest to solved, with their layers turned any way.
    DistanceTable m_near;
};

} // namespace cubewright::square1
