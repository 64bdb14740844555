#include "ui/viewport/turn_animator.h"

#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

constexpr std::size_t longestBacklog = 100;

} // namespace

std::optional<LayerTurn> TurnAnimator::turn() const
{
    if (!m_motion)
        return m_held;
    const float time = m_motion->progress;
    // Layers that are already under way only slow down.
    const float eased = m_motion->from == 0 ? easedTurn(time) : 1 - std::pow(1 - time, 3.0F);
    return LayerTurn{m_motion->twist, std::lerp(m_motion->from, m_motion->to, eased)};
}

void TurnAnimator::reset(const PuzzleState& state)
{
    m_shown = state;
    ++m_revision;
    m_held.reset();
    m_motion.reset();
    m_waiting.clear();
}

void TurnAnimator::enqueue(Twist twist)
{
    if (m_held && twist == m_held->layers.by(twist.steps)) {
        startFrom(twist, m_held->degrees, degreesOf(twist));
        return;
    }
    letGo();
    if (!m_motion) {
        m_motion = Motion{twist, 0, degreesOf(twist)};
    } else if (m_waiting.empty() && m_motion->to != 0 && m_motion->progress > 0 &&
               twist == m_motion->twist.inverse()) {
        const float degrees = turn()->degrees - m_motion->to;
        completeMotion();
        m_motion = Motion{twist, degrees, degreesOf(twist)};
    } else {
        m_waiting.push_back(twist);
        if (m_waiting.size() > longestBacklog)
            completeMotion();
    }
}

void TurnAnimator::hold(LayerTurn turn)
{
    finish();
    m_held = turn;
}

void TurnAnimator::letGo()
{
    if (m_held)
        startFrom(m_held->layers, m_held->degrees, 0);
}

void TurnAnimator::advance(float turns)
{
    const auto backlog = static_cast<float>(m_waiting.size());
    turns *= std::min(1 + backlog, 3.0F) + backlog / 16;
    while (m_motion && m_motion->progress + turns >= 1) {
        turns -= 1 - m_motion->progress;
        completeMotion();
    }
    if (m_motion)
        m_motion->progress += turns;
}

void TurnAnimator::finish()
{
    while (m_motion)
        completeMotion();
}

void TurnAnimator::startFrom(Twist twist, float degrees, float target)
{
    m_held.reset();
    m_motion = Motion{twist, target + std::remainder(degrees - target, 360.0F), target};
}

void TurnAnimator::completeMotion()
{
    if (m_motion->to != 0) {
        m_shown.apply(m_motion->twist);
        ++m_revision;
    }
    m_motion.reset();
    if (!m_waiting.empty()) {
        m_motion = Motion{m_waiting.front(), 0, degreesOf(m_waiting.front())};
        m_waiting.pop_front();
    }
}

} // namespace cubewright
