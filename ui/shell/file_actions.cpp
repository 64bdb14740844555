#include "ui/shell/file_actions.h"

#include "core/document/puzzle_file.h"
#include "core/messages/notation_messages.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/task.h"
#include "ui/shell/workspace.h"

#include <QCloseEvent>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace cubewright {
namespace {

constexpr const char* recentKey = "files/recent";
constexpr int recentCount = 10;
constexpr const char* recoveryFolder = "recovery";

bool reportSaving(Workspace& workspace, const QString& path, const Result<void>& saved)
{
    if (saved)
        workspace.showStatus(FileActions::tr("Saved “%1”.").arg(QDir::toNativeSeparators(path)));
    else
        workspace.showError(saved.error());
    return saved.has_value();
}

} // namespace

FileActions::FileActions(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_document(workspace.document()),
      m_autosave(m_document, userDataPath(recoveryFolder))
{
    QMenu* menu = workspace.menu(Menu::File);
    workspace.addAction(menu, "new", tr("&New…"), QKeySequence::New, [this] { askForSize(); });
    for (const int size : {2, 3}) {
        workspace.addAction(menu, QString("size-%1").arg(size), tr("New %1").arg(sizeName(size)),
                            Qt::CTRL | Qt::Key(Qt::Key_0 + size),
                            [this, size] { openUntitled({CubeState(size)}); });
    }
    workspace.addAction(menu, "open", tr("&Open…"), QKeySequence::Open, [this] {
        const QString filter = tr("Cubewright puzzles") + " (*." + puzzleSuffix + ')';
        for (const QString& path : chooseFiles(m_workspace.window(), tr("Open Puzzle"), filter))
            open(path);
    });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    menu->addSeparator();
    workspace.addAction(menu, "save", tr("&Save"), QKeySequence::Save, [this] { save(m_document.path()); });
    workspace.addAction(menu, "save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                        [this] { save({}); });

    connect(&m_autosave, &Autosave::failed, &workspace, &Workspace::showError);
    workspace.window()->installEventFilter(this);
}

void FileActions::open(const QString& path)
{
    // The question comes first, because its answer may be to save over the very file that is to be opened.
    if (!mayDiscard())
        return;
    const Result<Puzzle> puzzle = Task::await(m_workspace, tr("Opening…"), [&] { return loadPuzzle(path); });
    if (!puzzle) {
        m_workspace.showError(puzzle.error());
        return;
    }
    const QString absolute = QFileInfo(path).absoluteFilePath();
    remember(absolute);
    m_document.open(*puzzle, absolute);
}

void FileActions::openUntitled(const Puzzle& puzzle)
{
    if (mayDiscard())
        m_document.open(puzzle);
}

void FileActions::offerRecovery()
{
    for (const std::unique_ptr<Journal>& journal : Journal::abandoned(userDataPath(recoveryFolder))) {
        const auto box =
            plainMessage(m_workspace.window(), QMessageBox::Question,
                         tr("Cubewright ended while a puzzle had unsaved changes. Do you want them back?"));
        QPushButton* recover = box->addButton(tr("&Recover"), QMessageBox::AcceptRole);
        QPushButton* discard = box->addButton(QMessageBox::Discard);
        box->setEscapeButton(box->addButton(tr("&Later"), QMessageBox::RejectRole));
        box->setDefaultButton(recover);
        box->exec();
        if (box->clickedButton() == discard) {
            journal->discard();
            continue;
        }
        if (box->clickedButton() != recover || !mayDiscard())
            return;
        const auto work = Task::await(m_workspace, tr("Recovering…"), [&] { return journal->recover(); });
        if (!work) {
            m_workspace.showError(tr("The changes cannot be recovered: %1").arg(work.error()));
            continue;
        }
        m_document.open(work->puzzle, work->path);
        m_document.markModified();
        if (m_autosave.flush())
            journal->discard();
        return;
    }
}

bool FileActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Close)
        return false;
    event->setAccepted(mayDiscard());
    if (event->isAccepted())
        m_autosave.discard();
    return !event->isAccepted();
}

void FileActions::askForSize()
{
    bool accepted = false;
    const int size =
        QInputDialog::getInt(m_workspace.window(), tr("New Cube"),
                             tr("Pieces along an edge, from %1 to %2:").arg(minSize).arg(maxSize),
                             m_document.model().size(), minSize, maxSize, 1, &accepted);
    if (accepted)
        openUntitled({CubeState(size)});
}

bool FileActions::save(QString path)
{
    if (path.isEmpty()) {
        const QString suggestion =
            m_document.path().isEmpty() ? titleOf(m_document) + '.' + puzzleSuffix : m_document.path();
        path = chooseTarget(m_workspace.window(), tr("Save Puzzle"), tr("Cubewright puzzles"), suggestion);
    }
    if (path.isEmpty())
        return false;

    // A replay or an image that finishes loading can still change the puzzle while it is being written.
    bool changedMeanwhile = false;
    const auto watch = connect(&m_document, &Document::changed, this, [&] { changedMeanwhile = true; });
    const Result<void> saved = Task::await(m_workspace, tr("Saving…"), [&path, puzzle = m_document.puzzle()] {
        return savePuzzle(puzzle, path);
    });
    disconnect(watch);
    if (!reportSaving(m_workspace, path, saved))
        return false;
    m_document.markSaved(path);
    if (changedMeanwhile)
        m_document.markModified();
    remember(path);
    return true;
}

bool FileActions::mayDiscard()
{
    if (!m_document.isModified())
        return true;
    const auto box = plainMessage(m_workspace.window(), QMessageBox::Question,
                                  tr("Save the changes to “%1”?").arg(titleOf(m_document)));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(tr("&Don’t Save"));
    box->setDefaultButton(QMessageBox::Save);
    const int answer = box->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(m_document.path()));
}

void FileActions::remember(const QString& path)
{
    QSettings settings;
    QStringList paths = QStringList(path) + settings.value(recentKey).toStringList();
    paths.removeDuplicates();
    settings.setValue(recentKey, paths.mid(0, recentCount));
}

void FileActions::fillRecentMenu(QMenu* menu)
{
    menu->clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        QAction* action = menu->addAction(QFileInfo(path).fileName().replace('&', "&&").replace('\t', ' '));
        action->setStatusTip(QDir::toNativeSeparators(path));
        connect(action, &QAction::triggered, this, [this, path] { open(path); }, Qt::QueuedConnection);
    }
    menu->setEnabled(!menu->isEmpty());
}

bool writeChosenFile(Workspace& workspace, QWidget* parent, const QString& kind, const QString& suggestion,
                     const std::function<Result<void>(const QString&)>& write)
{
    const QString path = chooseTarget(parent, FileActions::tr("Export"), kind, suggestion);
    return !path.isEmpty() &&
           reportSaving(workspace, path,
                        Task::await(workspace, FileActions::tr("Saving…"), [&] { return write(path); }));
}

QString titleOf(const Document& document)
{
    return document.path().isEmpty() ? FileActions::tr("Untitled")
                                     : QFileInfo(document.path()).completeBaseName();
}

} // namespace cubewright
