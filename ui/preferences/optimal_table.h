#pragma once

#include "core/solve/optimal/optimal_solver.h"

/// The table of the "Shortest possible" method, as the user knows it.
namespace cubewright {

class Workspace;

const optimal::TableSpec& chosenTable();
void chooseTable(const optimal::TableSpec& table);

/// Such as "250 MB".
QString sizeOf(const optimal::TableSpec& table);

/// The memory, disk and time that a table takes.
QString costOf(const optimal::TableSpec& table);

/// Why a table that is not yet built does not fit this computer. Empty if it does.
QString refusalOf(const optimal::TableSpec& table, const TableStore& store);

/// Builds the chosen table, with progress and Cancel, and then calls `built`.
void buildChosenTable(Workspace& workspace, const std::function<void()>& built);

} // namespace cubewright
