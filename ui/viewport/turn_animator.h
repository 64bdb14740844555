#pragma once

#include "core/puzzle/state.h"

#include <deque>
#include <optional>

namespace cubewright {

/// Layers that stand at an angle, clockwise as seen from the end of the twist's axis. The twist's own amount
/// is ignored.
struct LayerTurn {
    Twist layers;
    float degrees = 0;
};

/// How far a turn has got, from 0 to 1, after this share of its time.
constexpr float easedTurn(float time)
{
    return time * time * (3 - 2 * time);
}

/// Shows, a little later and in motion, what the model has already done. It never writes back.
class TurnAnimator {
public:
    /// The puzzle before the turn that is under way.
    const PuzzleState& shown() const { return m_shown; }
    /// Changes whenever shown() does.
    std::uint64_t revision() const { return m_revision; }
    std::optional<LayerTurn> turn() const;
    bool isMoving() const { return m_motion.has_value(); }

    void reset(const PuzzleState& state);

    /// Layers that are being held go on from their angle, and the undoing of the turn under way reverses it.
    void enqueue(Twist twist);

    /// Holds layers at an angle, as a drag does.
    void hold(LayerTurn turn);
    /// Lets held layers fall back.
    void letGo();

    /// Moves on by this share of the time that one turn takes.
    void advance(float turns);
    void finish();

private:
    struct Motion {
        Twist twist;
        float from = 0;
        /// 0 for layers that fall back.
        float to = 0;
        float progress = 0;
    };

    float degreesOf(Twist twist) const { return m_shown.shape().degreesOf(twist); }
    void startFrom(Twist twist, float degrees, float target);
    void completeMotion();

    PuzzleState m_shown;
    std::uint64_t m_revision = 0;
    std::optional<LayerTurn> m_held;
    std::optional<Motion> m_motion;
    std::deque<Twist> m_waiting;
};

} // namespace cubewright
