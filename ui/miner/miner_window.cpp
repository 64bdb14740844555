#include "ui/miner/miner_window.h"

#include "core/miner/levels.h"
#include "ui/miner/field_view.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QSettings>

namespace cubewright {
namespace {

constexpr const char* bestKey = "miner/best";

} // namespace

MinerWindow::MinerWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_best(QSettings().value(bestKey).toInt()), m_field(new FieldView(m_game)),
      m_money(new QLabel), m_standing(new QLabel)
{
    setWindowTitle(tr("Gold Miner"));
    m_pause = addAction(icon("pause"), tr("Pause"), Qt::Key_P, this, [this] { setRunning(!isRunning()); });
    QAction* restart =
        addAction(icon("reset"), tr("Restart"), Qt::CTRL | Qt::Key_R, this, [this] { startLevel(1); });
    addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);

    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(1.4 * large.pointSizeF());
    m_money->setFont(large);
    m_money->setObjectName("money");
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 4, 6, 4);
    bar->setSpacing(16);
    bar->addWidget(m_money);
    bar->addWidget(m_standing, 1);
    for (QAction* action : {m_pause, restart}) {
        QToolButton* button = iconButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_field, 1);
    resize(sizeHint());

    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(1000 / 60);
    connect(&m_frames, &QTimer::timeout, this, &MinerWindow::advance);
    connect(m_field, &FieldView::triggered, this, &MinerWindow::trigger);
    startLevel(1);
}

void MinerWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && !isActiveWindow() && isRunning())
        setRunning(false);
    QWidget::changeEvent(event);
}

void MinerWindow::startLevel(int number)
{
    m_banked = number == 1 ? 0 : score();
    m_level = number;
    m_game = miner::Game(miner::levelNumbered(number));
    setRunning(false);
    m_field->setFocus();
}

void MinerWindow::trigger()
{
    if (isRunning()) {
        advance();
        m_game.fire();
    } else if (m_game.isOver()) {
        startLevel(m_game.isWon() ? m_level + 1 : 1);
    } else {
        setRunning(true);
    }
}

void MinerWindow::setRunning(bool running)
{
    m_frames.stop();
    m_pause->setEnabled(!m_game.isOver());
    m_pause->setText(running ? tr("Pause") : tr("Play"));
    m_pause->setIcon(icon(running ? "pause" : "play"));
    showScore();
    if (running) {
        m_stepsAtStart = m_game.steps();
        m_clock.start();
        m_frames.start();
        m_field->setNotice({}, {});
    } else if (m_game.isWon()) {
        m_field->setNotice(tr("Level cleared"),
                           tr("You have $%L1 in all. Press Space for the next level.").arg(score()));
    } else if (m_game.isOver()) {
        m_field->setNotice(tr("Time is up"),
                           tr("You made $%L1 in all. Press Space to play again.").arg(score()));
    } else if (m_game.steps() > 0) {
        m_field->setNotice(tr("Paused"), tr("Press Space to go on."));
    } else {
        const QString task = m_game.secondsLeft()
                                 ? tr("Haul up $%L1 before the time is up.").arg(m_game.goal())
                                 : tr("Haul up everything.");
        m_field->setNotice(tr("Level %1").arg(m_level),
                           task + '\n' + tr("Down, Space or a click starts, and fires the claw."));
    }
}

void MinerWindow::advance()
{
    const qint64 due = m_stepsAtStart + m_clock.elapsed() * miner::stepsPerSecond / 1000;
    while (m_game.steps() < due && !m_game.isOver())
        m_game.step();
    if (score() > m_best) {
        m_best = score();
        QSettings().setValue(bestKey, m_best);
    }
    showScore();
    m_field->update();
    if (m_game.isOver())
        setRunning(false);
}

void MinerWindow::showScore()
{
    m_money->setText(tr("$%L1 of $%L2").arg(m_game.money()).arg(m_game.goal()));
    QStringList parts{tr("Level %1").arg(m_level), tr("Total $%L1").arg(score()),
                      tr("Best $%L1").arg(m_best)};
    if (const auto left = m_game.secondsLeft())
        parts.prepend(tr("%1 s left").arg(std::ceil(*left)));
    m_standing->setText(parts.join("  ·  "));
}

} // namespace cubewright
