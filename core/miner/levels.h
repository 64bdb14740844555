#pragma once

#include "core/miner/game.h"

namespace cubewright::miner {

/// Levels count from 1, and each is the same every time. The first has no clock. The goal of a later one is
/// a growing share of what steadyShots() earns in its time, so it can always be met.
Level levelNumbered(int number);

/// The steps at which a player fires who always goes for the most money a second, and whose timing is no
/// finer than a twentieth of a second.
std::vector<int> steadyShots(const Level& level);

/// The game after firing at these steps, and waiting for the last shot to come home.
Game played(const Level& level, const std::vector<int>& shots);

} // namespace cubewright::miner
