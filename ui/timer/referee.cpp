#include "ui/timer/referee.h"

#include "ui/workspace/workspace.h"

namespace cubewright {

Referee::Referee(Workspace& workspace, QObject* parent)
    : QObject(parent), Activity(workspace), m_workspace(workspace)
{
    connect(&workspace.document(), &Document::changed, this, &Referee::follow);
    connect(&m_ticks, &QTimer::timeout, this,
            [this] { m_attempt->penalty(now()) == Penalty::Unfinished ? giveUp() : emit ticked(); });
}

void Referee::start(bool limitsInspection)
{
    const Document& document = m_workspace.document();
    m_attempt.emplace(document.model().shape(),
                      std::get<Scramble>(document.timeline().entry(document.playhead() - 1)).twists,
                      limitsInspection);
    m_clock.restart();
    m_start = m_clock.now();
    begin();
    m_ticks.start(100);
    emit ticked();
}

void Referee::giveUp()
{
    if (m_attempt)
        finish(false, now());
}

void Referee::abandon(const QString& reason)
{
    m_ticks.stop();
    end();
    if (std::exchange(m_attempt, std::nullopt))
        emit abandoned(reason);
}

bool Referee::allows(Edit edit, Source source) const
{
    return edit != Edit::Playhead && (source == Source::User || source == Source::Job);
}

QString Referee::refusal() const
{
    return tr("In a timed solve, only your own turns count.");
}

void Referee::interrupt()
{
    abandon(tr("That solve does not count, because it used a hint or a solver."));
}

void Referee::follow(const Change& change)
{
    if (change.jumped)
        abandon(tr("That solve does not count, because the puzzle was changed by more than turns."));
    if (!m_attempt || change.turns.empty())
        return;
    const Milliseconds time = m_clock.ofInput() - m_start;
    for (const Twist twist : change.turns)
        m_attempt->turn(twist, time);
    if (m_workspace.model().isSolved())
        finish(true, time);
}

void Referee::finish(bool solved, Milliseconds time)
{
    m_ticks.stop();
    end();
    emit finished(std::exchange(m_attempt, std::nullopt)->finish(solved, time));
}

} // namespace cubewright
