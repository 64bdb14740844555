#pragma once

#include <functional>
#include <vector>

namespace cubewright::scan {

/// Gives each of `count` rows a column of its own at the least total cost (the Hungarian method).
/// Returns the column of each row.
std::vector<int> cheapestAssignment(int count, const std::function<double(int row, int column)>& cost);

} // namespace cubewright::scan
