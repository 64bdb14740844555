#pragma once

#include "core/progress/progress.h"
#include "core/solve/search/node_budget.h"
#include "core/solve/square1/position.h"
#include "core/solve/tables/distance_table.h"

#include <map>

namespace cubewright::square1 {

/// Two phases, counted in slashes: to the shape of a cube with the right parity, and on within that shape.
class Square1Solver {
public:
    Square1Solver();

    /// Tries each length for as long as the effort allows, and then the next. Empty if it was stopped or the
    /// budget is spent.
    std::optional<Twists> solve(const PosedShape& shape, const Position& start, double effort,
                                const Progress& progress, search::NodeBudget& budget) const;

private:
    class Search;

    /// Turns and a slash, and the shape that they lead to.
    struct Transition {
        Turns turns;
        std::uint16_t shape = 0;
        std::uint8_t distance = 0;
    };
    /// Two layers' outlines and a parity, ready for a slash.
    struct Shape {
        /// The slashes to the end of the first phase.
        std::uint8_t distance = UINT8_MAX;
        /// Nearest first.
        std::vector<Transition> transitions;
    };

    void findShapes();
    void findNearPositions();
    static std::uint32_t codeOf(const Position& position);
    std::vector<Transition> transitionsFrom(const Position& position) const;

    /// By code.
    std::map<std::uint32_t, std::uint16_t> m_numbers;
    std::vector<Shape> m_shapes;
    /// Of the cube-shaped positions nearest to solved, with their layers turned any way.
    DistanceTable m_near;
};

} // namespace cubewright::square1
