#include "ui/solution/follow_panel.h"

#include "core/picture/net.h"
#include "core/solve/solver_messages.h"
#include "ui/solution/hold_view.h"
#include "ui/solution/move_card.h"
#include "ui/solution/navigator.h"
#include "ui/solution/wording.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QToolBar>

namespace cubewright {
namespace {

/// In moves. A solution that has steps waits for the end of one, for up to twice as long.
constexpr std::size_t comparingInterval = 8;
/// Of a turn: slow enough to see which way it goes.
constexpr int leastMilliseconds = 450;

} // namespace

/// The net of the document's puzzle.
class FollowPanel::Likeness final : public QWidget {
public:
    explicit Likeness(Workspace& workspace) : m_workspace(workspace)
    {
        setObjectName("likeness");
        setAccessibleName(FollowPanel::tr("Net of the puzzle"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const PuzzleModel& model = m_workspace.model();
        std::ignore = paintNet(painter, NetLayout(model.state(), rect()), model.look().palette,
                               m_workspace.atlas().images());
    }

private:
    Workspace& m_workspace;
};

FollowPanel::FollowPanel(Workspace& workspace, Navigator& navigator, QAction& lost)
    : m_workspace(workspace), m_navigator(navigator), m_overlay(workspace.viewport()),
      m_card(new MoveCard(1.2)), m_count(noteLabel()), m_progress(new QProgressBar),
      m_hold(new HoldView(workspace)), m_stage(noteLabel({}, QPalette::WindowText)),
      m_explanation(noteLabel({}, QPalette::WindowText)), m_likeness(new Likeness(workspace)),
      m_next(leadingButton()), m_back(new QPushButton(icon("step-back"), tr("Previous"))),
      m_pace(new QComboBox)
{
    setMinimumWidth(350);
    m_count->setAlignment(Qt::AlignRight);
    m_progress->setAccessibleName(tr("Moves made"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_stage->setFont(scaledFont(1, true));
    auto* place = new QHBoxLayout;
    place->addWidget(m_stage, 1);
    place->addWidget(m_count, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_card);
    column->addWidget(m_progress);
    column->addLayout(place);
    column->addWidget(m_hold);
    column->addWidget(m_explanation);
    column->addWidget(m_likeness, 1);
    column->addWidget(m_next);
    column->addLayout(makeButtons(lost));

    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_PageDown})
        new QShortcut(key, this, this, &FollowPanel::next);
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Backspace, Qt::Key_PageUp})
        new QShortcut(key, this, this, &FollowPanel::back);
    new QShortcut(Qt::Key_Escape, this, this, &FollowPanel::finished);
    m_pacer.setSingleShot(true);
    connect(&m_pacer, &QTimer::timeout, this, &FollowPanel::next);
    connect(&navigator, &Navigator::changed, this, &FollowPanel::refresh);
    connect(&navigator, &Navigator::routeReplaced, this, [this] {
        m_lastCompared = 0;
        m_isComparing = true;
    });
}

QLayout* FollowPanel::makeButtons(QAction& lost)
{
    m_next->setObjectName("follow-next");
    m_next->setFont(scaledFont(1.7, true));
    m_next->setMinimumHeight(76);
    m_next->setToolTip(tr("Space, or the right arrow key"));
    m_back->setObjectName("follow-back");
    m_back->setToolTip(tr("The left arrow key"));
    m_pace->setObjectName("follow-pace");
    m_pace->setMinimumWidth(100);
    m_pace->setAccessibleName(tr("Pace"));
    m_pace->addItem(tr("Wait for me"), 0);
    for (const int seconds : {8, 5, 3, 2, 1})
        m_pace->addItem(tr("A move every %1 s").arg(seconds), 1000 * seconds);
    connect(m_next, &QPushButton::clicked, this,
            [this] { m_navigator.nextMove() ? next() : emit finished(); });
    connect(m_back, &QPushButton::clicked, this, &FollowPanel::back);
    connect(m_pace, &QComboBox::currentIndexChanged, this, &FollowPanel::refresh);

    auto* row = new QHBoxLayout;
    row->addWidget(m_back);
    row->addWidget(m_pace, 1);
    row->addWidget(buttonFor(lost));
    // The puzzle must stand still while the user paints.
    connect(&lost, &QAction::triggered, this, [this] { m_pace->setCurrentIndex(0); });
    return row;
}

void FollowPanel::setOpen(bool open)
{
    m_open = open;
    Viewport& viewport = m_workspace.viewport();
    ViewOptions options = viewport.options();
    if (open) {
        m_hadHiddenFaces = std::exchange(options.hiddenFaces, true);
        m_usualMilliseconds =
            std::exchange(options.turnMilliseconds, std::max(options.turnMilliseconds, leastMilliseconds));
        for (QWidget* other : m_workspace.window()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (qobject_cast<Panel*>(other) || qobject_cast<QToolBar*>(other))
                m_putAway.add(other, this);
        }
        m_lastCompared = m_navigator.route() ? m_navigator.route()->position() : 0;
        m_isComparing = true;
        viewport.resetView();
        m_next->setFocus();
    } else {
        options.hiddenFaces = m_hadHiddenFaces;
        options.turnMilliseconds = m_usualMilliseconds;
        m_putAway.bringBack();
        m_pace->setCurrentIndex(0);
        m_pacer.stop();
        m_overlay.clear();
    }
    viewport.setOptions(options);
    refresh();
}

void FollowPanel::next()
{
    if (!m_navigator.nextMove())
        return;
    m_workspace.viewport().resetView();
    if (std::exchange(m_isComparing, false)) {
        m_lastCompared = m_navigator.route()->position();
    } else {
        m_navigator.stepForward();
        m_isComparing = isTimeToCompare();
    }
    refresh();
}

void FollowPanel::back()
{
    // Someone who goes back has fallen behind.
    m_pace->setCurrentIndex(0);
    m_isComparing = false;
    m_navigator.stepBack();
    refresh();
}

bool FollowPanel::isTimeToCompare() const
{
    if (!m_navigator.nextMove())
        return false;
    const Route& route = *m_navigator.route();
    const bool isBetweenSteps =
        !m_navigator.step() || route.startOf(route.stepAt(route.position())) == route.position();
    return route.position() >= m_lastCompared + (isBetweenSteps ? 1 : 2) * comparingInterval;
}

void FollowPanel::refresh()
{
    const auto& route = m_navigator.route();
    if (!m_open || (route && route->shape() != m_workspace.model().shape()))
        return;
    const std::optional<Twist> move = m_navigator.nextMove();
    const bool isComparing = m_isComparing && move;
    if (isComparing)
        m_card->setText({}, tr("Your cube should look like this."));
    else
        m_card->showNextOf(m_navigator, m_workspace.model());
    m_likeness->update();
    m_hold->refresh();
    m_explanation->setText(m_navigator.step()
                               ? explanationOf(*m_navigator.step(), m_workspace.model().look().palette)
                               : QString());
    m_explanation->setVisible(!isComparing && m_navigator.method() == Method::Beginner);
    m_hold->setVisible(m_explanation->isHidden());
    m_stage->setText(m_navigator.step() ? stageName(m_navigator.step()->stage) : QString());
    m_count->setText(countInWords(m_navigator));
    m_progress->setRange(0, std::max(static_cast<int>(m_navigator.end()), 1));
    m_progress->setValue(route ? static_cast<int>(route->position()) : 0);
    m_next->setText(isComparing ? tr("It Does") : move || !route ? tr("Next") : tr("Done"));
    m_next->setEnabled(route.has_value());
    m_back->setEnabled(route && route->position() > 0);
    m_overlay.show({.arrow = isComparing ? std::nullopt : move});

    // Comparing takes longer than a turn.
    const int milliseconds = m_pace->currentData().toInt();
    move&& milliseconds > 0 ? m_pacer.start(isComparing ? 2 * milliseconds : milliseconds) : m_pacer.stop();
}

} // namespace cubewright
