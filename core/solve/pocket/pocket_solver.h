#pragma once

#include "core/solve/cubies.h"
#include "core/solve/solver.h"
#include "core/solve/tables/lazy.h"

namespace cubewright {

/// How far each of the 2×2×2's 3,674,160 states is from solved.
class PocketTable {
public:
    PocketTable();

    /// A shortest solution for the corners of a cube whose DBL corner is at home. It follows the table, and
    /// so needs no budget.
    CubeSolution solve(const Cubies& cube) const;

    /// How many states there are at each distance.
    std::vector<int> distribution() const;

private:
    std::size_t entryOf(int order, int twists) const { return order * m_twists.count() + twists; }
    bool reach(std::uint8_t distance);

    Coordinate m_order;
    Coordinate m_twists;
    std::vector<std::uint8_t> m_distances;
};

/// Shortest solutions for the 2×2×2. Given a larger even cube, it solves the corners.
class PocketSolver : public CubeSolver {
public:
    CubeResult solve(const CubeRequest& request, const Progress& progress) const override;

private:
    Lazy<PocketTable> m_table;
};

} // namespace cubewright
