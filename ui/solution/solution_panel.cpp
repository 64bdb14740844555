#include "ui/solution/solution_panel.h"

#include "core/puzzle/cube_types.h"
#include "core/solve/solver_messages.h"
#include "core/text/links.h"
#include "ui/preferences/preferences_dialog.h"
#include "ui/solution/hold_view.h"
#include "ui/solution/lesson_card.h"
#include "ui/solution/move_card.h"
#include "ui/solution/move_list.h"
#include "ui/solution/navigator.h"
#include "ui/solution/table_offer.h"
#include "ui/solution/wording.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/playback.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <ranges>

namespace cubewright {
namespace {

/// Browsers and servers refuse much longer addresses.
constexpr std::size_t mostMovesInALink = 500;

StickerMarks marksOf(const Step& step, const Route& route, const PuzzleState& state)
{
    const int count = state.shape().stickerCount();
    StickerMarks marks{std::vector(count, Mark::Dimmed)};
    marks.set(step.settled, Mark::None);
    // The destination is a place, so it stays put while layers turn, and moves only with the whole cube.
    const std::size_t start = route.startOf(route.stepAt(route.position()));
    PuzzleState places = route.stateAt(start);
    for (const Twist move : route.moves().subspan(start, route.position() - start)) {
        if (state.shape().isRotation(move))
            places.apply(move);
    }
    for (int position = 0; position < count; ++position) {
        if (std::ranges::contains(step.destination, places.stickerAt(position)))
            marks.marks[state.stickerAt(position)] = Mark::Target;
    }
    marks.set(step.piece, Mark::Highlighted);
    return marks;
}

} // namespace

SolutionPanel::SolutionPanel(Workspace& workspace, Navigator& navigator, Preferences& preferences,
                             QAction& lost)
    : m_workspace(workspace), m_navigator(navigator), m_overlay(workspace.viewport()),
      m_playback(new Playback(
          workspace.viewport(), 1.5, [this] { return playOne(); }, this)),
      m_card(new MoveCard), m_hold(new HoldView(workspace)),
      m_lesson(new LessonCard(navigator, workspace.model())),
      m_offer(new TableOffer(workspace, navigator, preferences)), m_list(new MoveList(navigator)),
      m_follow(new QPushButton(tr("Follow with a Real Cube"))), m_take(new QPushButton)
{
    setMinimumWidth(310);
    m_follow->setObjectName("follow");
    m_follow->setToolTip(tr("One large move at a time, with Space for the next"));
    QSizePolicy keepsItsRoom = m_list->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_list->setSizePolicy(keepsItsRoom);
    m_take->setObjectName("take-shorter");
    m_take->setMinimumHeight(34);
    m_take->setToolTip(tr("It starts from the puzzle as it is shown now"));
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeMethodRow());
    column->addWidget(m_card);
    column->addLayout(makeTransport());
    column->addWidget(m_hold);
    column->addWidget(m_lesson);
    column->addWidget(m_list, 1);
    auto* realCube = new QHBoxLayout;
    realCube->addWidget(m_follow, 1);
    realCube->addWidget(buttonFor(lost));
    column->addLayout(realCube);
    column->addWidget(m_take);
    column->addWidget(m_offer);
    column->addWidget(makeProgressRow());
    column->addLayout(makeFooter());

    connect(m_playback, &Playback::started, this, [this] {
        m_playUntil.reset();
        faceTheCube();
    });
    connect(m_lesson, &LessonCard::playRequested, this, [this] {
        m_playback->setPlaying(true);
        const Route& route = *m_navigator.route();
        m_playUntil = route.startOf(route.stepAt(route.position()) + 1);
    });
    connect(m_lesson, &LessonCard::tryingChanged, this, &SolutionPanel::refresh);
    connect(&navigator, &Navigator::changed, this, &SolutionPanel::refresh);
    connect(&preferences, &Preferences::changed, this, &SolutionPanel::refresh);
    connect(m_follow, &QPushButton::clicked, this, &SolutionPanel::followRequested);
    connect(&workspace.viewport(), &Viewport::viewTurned, this, &SolutionPanel::takeHoldFromView);
    connect(m_take, &QPushButton::clicked, &navigator, &Navigator::takeShorter);
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.source != Source::Solution && change.movesPuzzle())
            m_playback->setPlaying(false);
        if (change.design)
            refresh();
    });
}

void SolutionPanel::setOpen(bool open)
{
    m_open = open;
    m_playback->setPlaying(false);
    if (open) {
        faceTheCube();
        refresh();
    } else {
        m_overlay.clear();
    }
}

QLayout* SolutionPanel::makeMethodRow()
{
    m_methods = new QComboBox;
    m_methods->setObjectName("method");
    m_methods->setAccessibleName(tr("Method"));
    m_methods->setToolTip(tr("Method"));
    connect(m_methods, &QComboBox::activated, this,
            [this] { m_navigator.solveBy(static_cast<Method>(m_methods->currentData().toInt())); });
    m_teach = new QPushButton(icon("teach"), tr("Teach Me"));
    m_teach->setObjectName("teach-me");
    m_teach->setToolTip(tr("Learn a method for solving it yourself, starting from here"));
    connect(m_teach, &QPushButton::clicked, this, [this] { m_navigator.solveBy(Method::Beginner); });

    auto* row = new QHBoxLayout;
    row->addWidget(m_methods, 1);
    row->addWidget(m_teach);
    return row;
}

QLayout* SolutionPanel::makeTransport()
{
    const auto make = [this](const QString& name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& go) {
        auto* action = new QAction(icon(name), text, this);
        action->setObjectName("solution-" + name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, [this, go] {
            faceTheCube();
            go();
        });
        return action;
    };
    m_backward = {
        make("first", tr("Back to the Start"), Qt::ALT | Qt::Key_Home, [this] { m_navigator.goTo(0); }),
        make("step-back", tr("Step Back"), Qt::ALT | Qt::Key_Left, [this] { m_navigator.stepBack(); })};
    m_playback->setObjectName("solution-play");
    m_playback->setShortcut(Qt::ALT | Qt::Key_Down);
    m_forward = {
        m_playback,
        make("step-forward", tr("Step"), Qt::ALT | Qt::Key_Right, [this] { m_navigator.stepForward(); }),
        make("last", tr("Skip to the End"), Qt::ALT | Qt::Key_End,
             [this] { m_navigator.goTo(m_navigator.end()); })};

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : m_backward + m_forward) {
        QToolButton* button = iconButton(action);
        button->setIconSize({26, 26});
        row->addWidget(button);
    }
    m_count = noteLabel();
    m_count->setObjectName("solution-count");
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(m_count, 1);
    return row;
}

QLayout* SolutionPanel::makeFooter()
{
    m_shorter = new QPushButton(tr("Search for a Shorter One"));
    m_shorter->setObjectName("shorter");
    connect(m_shorter, &QPushButton::clicked, &m_navigator, &Navigator::searchForShorter);
    m_copy = new QPushButton(tr("Copy"));
    m_copy->setMenu(new QMenu(m_copy));
    m_copy->menu()->addAction(tr("As &Text"), this, [this] { copy(false); })->setObjectName("copy-solution");
    m_copyLink = m_copy->menu()->addAction(tr("As a Twizzle &Link"), this, [this] { copy(true); });
    m_copyLink->setObjectName("copy-link");

    auto* row = new QHBoxLayout;
    row->addWidget(m_shorter);
    row->addStretch();
    row->addWidget(m_copy);
    return row;
}

QWidget* SolutionPanel::makeProgressRow()
{
    m_activity = noteLabel();
    m_bar = new QProgressBar;
    m_bar->setAccessibleName(tr("Progress of the search"));
    m_bar->setTextVisible(false);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel-search");
    connect(cancel, &QPushButton::clicked, &m_navigator, &Navigator::cancelSearch);

    m_progressRow = new QWidget;
    auto* grid = new QGridLayout(m_progressRow);
    grid->setContentsMargins({});
    grid->addWidget(m_activity, 0, 0, 1, 2);
    grid->addWidget(m_bar, 1, 0);
    grid->addWidget(cancel, 1, 1);
    return m_progressRow;
}

void SolutionPanel::faceTheCube()
{
    m_workspace.viewport().resetView();
}

void SolutionPanel::takeHoldFromView()
{
    const auto& route = m_navigator.route();
    if (!m_open || !m_navigator.nextMove() || !route->detour().empty())
        return;
    const auto isRotation = [&](Twist twist) { return route->shape().isRotation(twist); };
    const Twists rotations(std::from_range,
                           route->moves().subspan(route->position()) | std::views::take_while(isRotation));
    // Where another side is to come up, which is then in front does not matter to the learner.
    const bool tilts = std::ranges::any_of(rotations, [&](Twist twist) {
        return std::abs(route->shape().axes[twist.axis].direction.y()) < 0.99F;
    });
    if (m_workspace.viewport().showsHold(rotations, tilts))
        m_workspace.viewport().adoptHold(rotations);
}

bool SolutionPanel::playOne()
{
    m_navigator.stepForward();
    return m_navigator.nextMove() && m_navigator.route()->position() != m_playUntil;
}

void SolutionPanel::copy(bool asLink)
{
    const Route& route = *m_navigator.route();
    QApplication::clipboard()->setText(
        asLink ? twizzleLink(*route.stateAt(route.moves().size()).cube(), movesOf(route.moves()))
               : route.shape().format(route.moves().first(m_navigator.end())));
    m_workspace.showStatus(asLink ? tr("Copied a link to the solution.") : tr("Copied the solution."));
}

void SolutionPanel::refresh()
{
    const auto& route = m_navigator.route();
    // The panel may hear of another kind of puzzle before the navigator does.
    if (!m_open || (route && route->shape() != m_workspace.model().shape()))
        return;
    const bool hasNext = m_navigator.nextMove().has_value();
    refreshMethods();
    refreshMoveCard();
    refreshCount();
    refreshCube();
    m_hold->refresh();
    m_list->setVisible(!m_lesson->isTrying());
    m_follow->setEnabled(hasNext);
    m_lesson->setVisible(m_navigator.method() == Method::Beginner);
    for (QAction* action : std::as_const(m_backward))
        action->setEnabled(route && (route->position() > 0 || !route->detour().empty()));
    for (QAction* action : std::as_const(m_forward))
        action->setEnabled(hasNext);
    m_offer->refresh();
    m_take->setVisible(m_navigator.shorter().has_value());
    if (const auto& shorter = m_navigator.shorter())
        m_take->setText(
            tr("Take a Shorter One: %Ln Move(s)", nullptr, shorter->shape().moveCount(shorter->moves())));
    m_shorter->setVisible(m_navigator.method() == Method::Short ||
                          (m_navigator.method() == Method::Optimal && !m_navigator.lacksTable()));
    m_shorter->setEnabled(hasNext && !route->solution().provedShortest && !m_navigator.progress() &&
                          !m_navigator.shorter());
    m_copy->setEnabled(route && !route->moves().empty());
    m_copyLink->setEnabled(route && route->shape().cubeSize() && route->moves().size() <= mostMovesInALink);

    const auto& progress = m_navigator.progress();
    m_progressRow->setVisible(progress.has_value());
    if (progress) {
        m_activity->setText(describe(*progress));
        m_bar->setMaximum(progress->fraction ? 100 : 0);
        m_bar->setValue(qRound(100 * progress->fraction.value_or(0)));
    }
}

void SolutionPanel::refreshMethods()
{
    const std::vector<Method> methods = Solvers::methodsFor(m_workspace.model().shape());
    if (std::exchange(m_listedMethods, methods) != methods) {
        m_methods->clear();
        for (const Method method : methods)
            m_methods->addItem(methodName(method), static_cast<int>(method));
    }
    m_methods->setCurrentIndex(m_methods->findData(static_cast<int>(m_navigator.method())));
    m_methods->setVisible(methods.size() > 1);
    m_teach->setVisible(std::ranges::contains(methods, Method::Beginner));
}

void SolutionPanel::refreshMoveCard()
{
    if (m_navigator.nextMove() && m_lesson->isTrying())
        m_card->setText("?", tr("Your turn: make this step on the cube."));
    else
        m_card->showNextOf(m_navigator, m_workspace.model());
}

void SolutionPanel::refreshCount()
{
    QString count = countInWords(m_navigator);
    if (!count.isEmpty() && m_navigator.route()->solution().provedShortest)
        count += '\n' + tr("None is shorter");
    else if (!count.isEmpty() && m_navigator.method() == Method::Optimal)
        count += '\n' + tr("Not proved shortest");
    m_count->setText(count);
}

void SolutionPanel::refreshCube()
{
    const Step* step = m_navigator.method() == Method::Beginner ? m_navigator.step() : nullptr;
    const std::optional<Twist> move = m_lesson->isTrying() ? std::nullopt : m_navigator.nextMove();
    m_overlay.show(
        {.arrow = move,
         .marks = step ? marksOf(*step, *m_navigator.route(), m_workspace.model().state()) : StickerMarks()});
}

} // namespace cubewright
