#include "core/scan/assignment.h"

#include <limits>

namespace cubewright::scan {

std::vector<int> cheapestAssignment(int count, const std::function<double(int row, int column)>& cost)
{
    constexpr int nobody = -1;
    std::vector<std::vector<double>> costs(count);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column)
            costs[row].push_back(cost(row, column));
    }

    // Each new row takes the shortest path, in prices that keep every step non-negative, to a free column.
    std::vector<int> columnOf(count, nobody);
    std::vector<int> rowOf(count, nobody);
    std::vector<double> prices(count);
    for (int newcomer = 0; newcomer < count; ++newcomer) {
        std::vector<double> distances(count, std::numeric_limits<double>::infinity());
        std::vector<int> reachedFrom(count, newcomer);
        std::vector<char> settled(count);
        int nearest = nobody;
        for (int row = newcomer; row != nobody; row = rowOf[nearest]) {
            const double base =
                nearest == nobody ? 0 : distances[nearest] - costs[row][nearest] + prices[nearest];
            nearest = nobody;
            for (int column = 0; column < count; ++column) {
                if (settled[column])
                    continue;
                if (const double distance = base + costs[row][column] - prices[column];
                    distance < distances[column]) {
                    distances[column] = distance;
                    reachedFrom[column] = row;
                }
                if (nearest == nobody || distances[column] < distances[nearest])
                    nearest = column;
            }
            settled[nearest] = true;
        }
        for (int column = 0; column < count; ++column)
            prices[column] += settled[column] ? distances[column] - distances[nearest] : 0;
        for (int column = nearest; column != nobody;) {
            rowOf[column] = reachedFrom[column];
            std::swap(column, columnOf[rowOf[column]]);
        }
    }
    return columnOf;
}

} // namespace cubewright::scan
