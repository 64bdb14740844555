#include "core/miner/game.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cubewright::miner {
namespace {

constexpr double widestAngle = 72;
constexpr double restingRope = 26;
constexpr double clawSpeed = 80;

/// How far ahead of the claw it grabs.
constexpr double grabReach = 5;

} // namespace

bool Thing::contains(Point point) const
{
    const Traits traits = traitsOf(kind);
    return std::abs(point.x - centre.x) <= traits.width / 2 &&
           std::abs(point.y - centre.y) <= traits.height / 2;
}

Game::Game(Level level) : m_level(std::move(level)), m_rope(restingRope) {}

void Game::step()
{
    if (isOver())
        return;
    ++m_steps;
    switch (m_claw) {
    case Claw::Swinging: m_swing = (m_swing + 1) % (2 * stepsPerSweep); break;
    case Claw::Out: reachOut(); break;
    case Claw::Back: pullBack(); break;
    }
}

void Game::fire()
{
    if (m_claw == Claw::Swinging && !isOver())
        m_claw = Claw::Out;
}

double Game::angle() const
{
    return widestAngle * (1 - 2.0 * std::abs(m_swing - stepsPerSweep) / stepsPerSweep);
}

std::optional<double> Game::secondsLeft() const
{
    if (!m_level.seconds)
        return std::nullopt;
    return *m_level.seconds - static_cast<double>(m_steps) / stepsPerSecond;
}

bool Game::isOver() const
{
    return (m_level.things.empty() && !m_held) || secondsLeft().value_or(1) <= 0;
}

Point Game::along(double distance) const
{
    const double radians = angle() * std::numbers::pi / 180;
    return {pivot.x + distance * std::sin(radians), pivot.y + distance * std::cos(radians)};
}

void Game::reachOut()
{
    m_rope += clawSpeed / stepsPerSecond;
    const Point tip = along(m_rope + grabReach);
    const auto grabbed =
        std::ranges::find_if(m_level.things, [tip](const Thing& thing) { return thing.contains(tip); });
    if (grabbed != m_level.things.end()) {
        m_held = *grabbed;
        m_level.things.erase(grabbed);
    }
    const Point claw = clawPosition();
    if (m_held || claw.x < 20 || claw.x > 730 || claw.y > 480)
        m_claw = Claw::Back;
}

void Game::pullBack()
{
    const Point before = clawPosition();
    m_rope = std::max(restingRope,
                      m_rope - (m_held ? traitsOf(m_held->kind).pullSpeed : clawSpeed) / stepsPerSecond);
    if (m_held) {
        m_held->centre.x += clawPosition().x - before.x;
        m_held->centre.y += clawPosition().y - before.y;
    }
    if (m_rope > restingRope)
        return;
    m_money += m_held ? traitsOf(m_held->kind).value : 0;
    m_held.reset();
    m_claw = Claw::Swinging;
}

} // namespace cubewright::miner
