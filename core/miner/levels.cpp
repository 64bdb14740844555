#include "core/miner/levels.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <tuple>

namespace cubewright::miner {
namespace {

using enum Kind;

void haul(Game& game)
{
    game.fire();
    while (game.claw() != Game::Claw::Swinging && !game.isOver())
        game.step();
}

bool areApart(const Thing& one, const Thing& other)
{
    constexpr double gap = 8;
    return std::abs(one.centre.x - other.centre.x) >
               (traitsOf(one.kind).width + traitsOf(other.kind).width) / 2 + gap ||
           std::abs(one.centre.y - other.centre.y) >
               (traitsOf(one.kind).height + traitsOf(other.kind).height) / 2 + gap;
}

/// Deeper levels have more stones. Treasure lies low, and stones above it.
std::vector<Thing> scatteredThings(int number)
{
    // The engine's output is fixed by the standard, and that of its distributions is not.
    std::mt19937 random(number);
    const auto between = [&](double low, double high) {
        return low + static_cast<double>(random() % static_cast<unsigned>(high - low));
    };
    const int stones = std::min(1 + number / 2, 5);
    std::vector<Thing> things;
    for (const auto& [kind, count] :
         {std::pair(LargeGold, 2), std::pair(SmallGold, 4), std::pair(LargeStone, stones),
          std::pair(SmallStone, stones + 1), std::pair(Diamond, number < 4 ? 2 : 3)}) {
        const Traits traits = traitsOf(kind);
        const double highest = kind == Diamond || kind == LargeGold ? 290 : 190;
        for (int placed = 0; placed < count;) {
            const Thing thing{kind,
                              {between(30 + traits.width / 2, 720 - traits.width / 2),
                               between(highest, 475 - traits.height / 2)}};
            if (std::ranges::all_of(things, [&](const Thing& other) { return areApart(thing, other); })) {
                things.push_back(thing);
                ++placed;
            }
        }
    }
    return things;
}

} // namespace

Level levelNumbered(int number)
{
    if (number == 1) {
        return {{{LargeGold, {200, 300}},
                 {LargeGold, {700, 420}},
                 {SmallGold, {400, 350}},
                 {SmallGold, {170, 180}},
                 {LargeStone, {500, 200}},
                 {SmallStone, {50, 240}},
                 {Diamond, {50, 300}}},
                3900};
    }
    Level level{.things = scatteredThings(number), .seconds = 60};
    const int percent = std::min(35 + 5 * number, 85);
    level.goal = played(level, steadyShots(level)).money() * percent / 100 / 100 * 100;
    return level;
}

std::vector<int> steadyShots(const Level& level)
{
    constexpr int stride = stepsPerSecond / 20;
    std::vector<int> shots;
    for (Game game(level); !game.isOver();) {
        Game best = game;
        int bestShot = 0;
        double bestRate = 0;
        for (Game waiting = game; waiting.steps() < game.steps() + 2 * stepsPerSweep && !waiting.isOver();
             waiting.step()) {
            if (waiting.steps() % stride != 0)
                continue;
            Game tried = waiting;
            haul(tried);
            const double rate =
                static_cast<double>(tried.money() - game.money()) / (tried.steps() - game.steps());
            if (rate > bestRate)
                std::tie(best, bestShot, bestRate) = std::tuple(tried, waiting.steps(), rate);
        }
        if (bestRate == 0)
            break;
        shots.push_back(bestShot);
        game = best;
    }
    return shots;
}

Game played(const Level& level, const std::vector<int>& shots)
{
    Game game(level);
    for (const int shot : shots) {
        while (game.steps() < shot && !game.isOver())
            game.step();
        haul(game);
    }
    return game;
}

} // namespace cubewright::miner
