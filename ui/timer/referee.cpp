#include "ui/timer/referee.h"

#include "ui/shell/workspace.h"

namespace cubewright {

Referee::Referee(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    const CubeModel& model = workspace.model();
    connect(&model, &CubeModel::turned, this, [this, &model](Move move) {
        if (m_attempt)
            m_attempt->turn(move, now());
        if (m_attempt && model.isSolved())
            finish(true);
    });
    connect(&model, &CubeModel::stateReset, this, [this] {
        abandon(tr("That solve does not count, because the cube was changed by more than turns."));
    });
    connect(&workspace, &Workspace::assisted, this,
            [this] { abandon(tr("That solve does not count, because it used a hint or a solver.")); });
    connect(&m_ticks, &QTimer::timeout, this,
            [this] { m_attempt->isOverdue(now()) ? giveUp() : emit ticked(); });
}

void Referee::start()
{
    m_workspace.action("scramble")->trigger();
    const Document& document = m_workspace.document();
    const auto* scramble =
        document.cursor() > 0 ? std::get_if<Scramble>(&document.record(document.cursor() - 1)) : nullptr;
    if (!scramble)
        return;
    m_attempt.emplace(document.model().size(), scramble->moves);
    m_clock.start();
    m_ticks.start(100);
    emit ticked();
}

void Referee::giveUp()
{
    if (m_attempt)
        finish(false);
}

void Referee::abandon(const QString& reason)
{
    m_ticks.stop();
    if (std::exchange(m_attempt, std::nullopt))
        emit abandoned(reason);
}

void Referee::finish(bool solved)
{
    m_ticks.stop();
    emit finished(std::exchange(m_attempt, std::nullopt)->finish(solved, now()));
}

} // namespace cubewright
