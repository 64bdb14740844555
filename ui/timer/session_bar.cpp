#include "ui/timer/session_bar.h"

#include "core/puzzle/catalogue.h"
#include "core/timing/backups.h"
#include "ui/jobs/visible_job.h"
#include "ui/timer/times.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace cubewright {
namespace {

/// By puzzle, the name of the session that was last chosen.
constexpr const char* sessionsKey = "timer/sessions";

} // namespace

SessionBar::SessionBar(Workspace& workspace, Times& times)
    : m_workspace(workspace), m_times(times), m_puzzles(new QComboBox), m_sessions(new QComboBox)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (const auto& [box, name, title] : {std::tuple(m_puzzles, "timer-puzzle", tr("Puzzle")),
                                           {m_sessions, "timer-session", tr("Session")}}) {
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setToolTip(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMaxVisibleItems(24);
        box->view()->setAccessibleName(title);
        box->view()->setMinimumWidth(180);
        // Space is the timer's, unless the keyboard has led here.
        box->setFocusPolicy(Qt::TabFocus);
        row->addWidget(box, 1);
    }
    row->addWidget(makeMenu());

    connect(m_puzzles, &QComboBox::activated, this,
            [this] { choosePuzzle(m_puzzles->currentData().toString()); });
    connect(m_sessions, &QComboBox::activated, this,
            [this] { choose({m_session.puzzle, m_sessions->currentData().toString()}); });
    connect(&times, &Times::reloaded, this, &SessionBar::fillLists);
    // Which sessions there are is known only once the log has been read.
    connect(
        &times, &Times::reloaded, this,
        [this] {
            if (usualSessionOf(m_session.puzzle) != m_session)
                choosePuzzle(m_session.puzzle);
        },
        Qt::SingleShotConnection);
}

QWidget* SessionBar::makeMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& trigger) {
        QAction* action = menu->addAction(text, this, trigger);
        action->setObjectName(name);
        return action;
    };
    add("new-session", tr("&New Session…"), [this] {
        if (const auto name = askForName(tr("New Session"), QDate::currentDate().toString(Qt::ISODate)))
            choose({m_session.puzzle, *name});
    });
    add("rename-session", tr("&Rename Session…"), [this] { renameSession(); });
    add("delete-session", tr("&Delete Session"), [this] { deleteSession(); });
    menu->addSeparator();
    add("import-times", tr("&Import from csTimer or Twisty Timer…"), [this] {
        for (const QString& path :
             chooseFiles(this, tr("Import Times"), tr("Backups") + " (*.txt *.json *.csv)"))
            importBackup(path);
    });
    add("export-times", tr("&Export All for csTimer…"), [this] { exportBackup(); });
    QAction* table = add("export-session", tr("Export Session as &CSV…"), [this] { exportTable(); });
    connect(menu, &QMenu::aboutToShow, this,
            [this, table] { table->setEnabled(!m_times.solvesOf(m_session).empty()); });

    QToolButton* button = iconButton("more", tr("Sessions, import and export"), [] {});
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

Session SessionBar::usualSessionOf(const QString& puzzle) const
{
    Session first{puzzle};
    for (const Session& session : m_times.sessions()) {
        if (session.puzzle == puzzle && m_times.solvesOf(first).empty())
            first = session;
    }
    return {puzzle, QSettings().value(sessionsKey).toMap().value(puzzle, first.name).toString()};
}

void SessionBar::choosePuzzle(const QString& puzzle)
{
    m_session = usualSessionOf(puzzle);
    fillLists();
    emit sessionChanged();
}

void SessionBar::choose(const Session& session)
{
    QVariantMap chosen = QSettings().value(sessionsKey).toMap();
    chosen[session.puzzle] = session.name;
    QSettings().setValue(sessionsKey, chosen);
    choosePuzzle(session.puzzle);
}

void SessionBar::fillLists()
{
    QStringList puzzles = QStringList{"2x2x2", "3x3x3", "4x4x4", "5x5x5", "6x6x6", "7x7x7"} + namedPuzzles();
    QStringList names{QString(), m_session.name};
    for (const Session& session : m_times.sessions()) {
        puzzles << session.puzzle;
        if (session.puzzle == m_session.puzzle)
            names << session.name;
    }
    for (const QString& puzzle : puzzles << m_session.puzzle) {
        if (m_puzzles->findData(puzzle) < 0)
            m_puzzles->addItem(shapeNamed(puzzle)
                                   .transform([](const ShapePointer& shape) { return shape->title; })
                                   .value_or(puzzle == "clock" ? tr("Clock") : puzzle),
                               puzzle);
    }
    m_puzzles->setCurrentIndex(m_puzzles->findData(m_session.puzzle));
    names.sort();
    names.removeDuplicates();
    m_sessions->clear();
    for (const QString& name : std::as_const(names))
        m_sessions->addItem(name.isEmpty() ? tr("Main session") : name, name);
    m_sessions->setCurrentIndex(static_cast<int>(names.indexOf(m_session.name)));
}

std::optional<QString> SessionBar::askForName(const QString& title, const QString& suggestion)
{
    const QString name =
        QInputDialog::getText(this, title, tr("Name:"), QLineEdit::Normal, suggestion).simplified();
    if (name.isEmpty() || name == m_session.name)
        return std::nullopt;
    if (m_times.solvesOf({m_session.puzzle, name}).empty())
        return name;
    m_workspace.showError(tr("This puzzle already has a session called “%1”.").arg(name));
    return std::nullopt;
}

void SessionBar::renameSession()
{
    if (const auto name = askForName(tr("Rename Session"), m_sessions->currentText())) {
        m_times.rename(m_session, *name);
        choose({m_session.puzzle, *name});
    }
}

void SessionBar::deleteSession()
{
    const auto count = static_cast<int>(m_times.solvesOf(m_session).size());
    if (count > 0 && !confirmDeletion(this, tr("Delete the %Ln solve(s) of “%1” for good?", nullptr, count)
                                                .arg(m_sessions->currentText())))
        return;
    if (count > 0)
        m_times.remove(m_session);
    choose({m_session.puzzle});
}

void SessionBar::importBackup(const QString& path)
{
    struct Outcome {
        QString summary;
        std::optional<Session> newest;
    };
    const auto merge = [path](const Progress& progress) {
        return readBackup(path).and_then([&](const Solves& found) -> Result<Outcome> {
            if (progress.isStopped())
                return cancelled();
            return SolveLog().merge(found).transform([&](const Solves& added) {
                const auto newest = std::ranges::max_element(added, std::less(), &TimedSolve::date);
                return Outcome{importSummary(found.size(), added),
                               added.empty() ? std::nullopt : std::optional(newest->session)};
            });
        });
    };
    const auto show = [this](const Outcome& outcome) {
        m_times.refresh();
        if (outcome.newest)
            choose(*outcome.newest);
        m_workspace.showStatus(outcome.summary);
    };
    VisibleJob::start(this, tr("Importing times…"), merge, show, VisibleJob::Kind::Writes);
}

void SessionBar::exportBackup()
{
    const QString path = chooseTarget(this, tr("Export"), tr("Backups"), "cstimer.txt");
    if (path.isEmpty())
        return;
    Solves all;
    for (const Session& session : m_times.sessions())
        all.append_range(m_times.solvesOf(session));
    writeAsJob(m_workspace, path, [path, all = std::move(all)](const Progress&) {
        return writeFile(path, {csTimerBackupOf(all)});
    });
}

void SessionBar::exportTable()
{
    const QString path =
        chooseTarget(this, tr("Export"), tr("CSV tables"), tr("times-%1").arg(m_session.puzzle) + ".csv");
    if (path.isEmpty())
        return;
    writeAsJob(m_workspace, path,
               [path, solves = Solves(std::from_range, m_times.solvesOf(m_session))](const Progress&) {
                   return writeFile(path, {csvOf(solves)});
               });
}

} // namespace cubewright
