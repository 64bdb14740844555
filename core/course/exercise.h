#pragma once

#include "core/cube/state.h"
#include "core/puzzle/cube_types.h"

#include <QString>
#include <optional>

namespace cubewright::course {

/// Some help. Each degree has what those before it have.
struct Hint {
    QString words;
    /// The identities of the stickers to look at.
    std::vector<int> stickers;
    /// The card to read: the stage that it belongs to, if any, and its index in that lesson.
    std::optional<int> stage;
    std::optional<int> card;
    std::optional<Twist> move;
};

/// Something for the learner to do on a cube, and what is thought of how it is going.
class Exercise {
public:
    enum class Verdict { None, Good, Astray, Done };

    explicit Exercise(CubeState start) : m_state(std::move(start)) {}
    virtual ~Exercise() = default;

    const CubeState& state() const { return m_state; }
    /// Of the last turn or pick.
    Verdict verdict() const { return m_verdict; }
    /// The turns since the learner went astray.
    const Twists& strayTurns() const { return m_strays; }

    /// What is asked now, if that is not simply the lesson's goal.
    virtual QString question() const { return {}; }
    /// From the least help to the most.
    virtual std::vector<Hint> hints() const = 0;

    void turn(Twist twist)
    {
        m_state.apply(moveOf(twist));
        m_strays.push_back(twist);
        m_verdict = m_verdict == Verdict::Done ? m_verdict : judgeTurn();
        if (m_verdict != Verdict::Astray)
            m_strays.clear();
    }

    virtual bool wantsPicks() const { return false; }
    void pick(int position) { m_verdict = m_verdict == Verdict::Done ? m_verdict : judgePick(position); }

    /// Whether someone who has dragged the view until the cube looks like this means to hold it so, and is
    /// not just looking underneath.
    virtual bool isMeantHold(const CubeState& /*asSeen*/) const { return false; }

protected:
    virtual Verdict judgeTurn() { return Verdict::None; }
    virtual Verdict judgePick(int /*position*/) { return m_verdict; }

private:
    CubeState m_state;
    Verdict m_verdict = Verdict::None;
    Twists m_strays;
};

} // namespace cubewright::course
