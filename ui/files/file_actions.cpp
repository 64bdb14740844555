#include "ui/files/file_actions.h"

#include "core/document/puzzle_file.h"
#include "core/messages/notation_messages.h"
#include "ui/gallery/gallery.h"
#include "ui/jobs/visible_job.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/saving.h"
#include "ui/workspace/workspace.h"

#include <QMenu>
#include <QPushButton>
#include <QSettings>

namespace cubewright {
namespace {

constexpr const char* recentKey = "files/recent";
constexpr int recentCount = 10;

QString practicePath()
{
    return userDataPath(QString("last-practice.") + puzzleSuffix);
}

} // namespace

FileActions::FileActions(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_document(workspace.document()),
      m_autosave(m_document, recoveryRoot())
{
    QMenu* menu = workspace.menu(Menu::File);
    workspace.addAction(menu, "new", tr("&New…"), QKeySequence::New, [this] { chooseNew(); });
    for (const int size : {2, 3}) {
        workspace.addAction(menu, QString("size-%1").arg(size), tr("New %1").arg(sizeName(size)),
                            Qt::CTRL | Qt::Key(Qt::Key_0 + size),
                            [this, size] { openUntitled(Puzzle(CubeState(size))); });
    }
    workspace.addAction(menu, "open", tr("&Open…"), QKeySequence::Open, [this] {
        const QString filter = tr("Cubewright puzzles") + " (*." + puzzleSuffix + ')';
        for (const QString& path : chooseFiles(m_workspace.window(), tr("Open Puzzle"), filter))
            open(path);
    });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    QAction* practice = workspace.addAction(menu, "last-practice", tr("Reopen &Last Practice"), {},
                                            [this] { reopenPractice(); });
    practice->setStatusTip(tr("The last untitled puzzle that you only turned"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent, practice] {
        fillRecentMenu(recent);
        practice->setEnabled(QFile::exists(practicePath()));
    });
    menu->addSeparator();
    workspace.addAction(menu, "save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    workspace.addAction(menu, "save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                        [this] { saveAs(); });

    connect(&m_autosave, &Autosave::failed, &workspace, &Workspace::showError);
}

void FileActions::open(const QString& path, const Then& then)
{
    // The question comes first, because its answer may be to save over the very file that is to be opened.
    whenSafeToReplace([this, path, then] {
        const auto load = [path](const Progress& progress) { return loadPuzzle(path, progress); };
        const auto show = [this, then, settled = m_document.revision()](LoadedPuzzle puzzle) {
            remember(puzzle.origin.path);
            const auto held = std::make_shared<LoadedPuzzle>(std::move(puzzle));
            const auto replace = [this, held, then] {
                m_document.open(std::move(*held));
                if (then)
                    then();
            };
            whenSafeToReplace(replace, settled);
        };
        VisibleJob::start(m_workspace.window(), tr("Opening “%1”…").arg(QFileInfo(path).fileName()), load,
                          show);
    });
}

void FileActions::openUntitled(const Puzzle& puzzle)
{
    whenSafeToReplace([this, puzzle] { m_document.open(puzzle); });
}

void FileActions::openUnsaved(LoadedPuzzle puzzle, const Then& then)
{
    whenSafeToReplace([this, held = std::make_shared<LoadedPuzzle>(std::move(puzzle)), then] {
        m_document.open(std::move(*held));
        m_document.markUnsaved();
        if (then && m_autosave.flush())
            then();
    });
}

void FileActions::whenSafeToReplace(const Then& then, std::optional<quint64> settled)
{
    afterSaving([=, this] {
        if (!m_document.isModified() || settled == m_document.revision())
            then();
        else if (m_document.isMerePractice())
            keepPractice(then);
        else
            askToSave(then);
    });
}

void FileActions::chooseNew()
{
    Gallery gallery(m_document.model().shape(), m_workspace.window());
    if (gallery.exec() == QDialog::Accepted)
        openUntitled(Puzzle(gallery.shape()->solved()));
}

void FileActions::reopenPractice()
{
    // It is read first, because the puzzle on screen may be about to take its place.
    VisibleJob::start(
        m_workspace.window(), tr("Opening…"),
        [](const Progress& progress) { return loadPuzzle(practicePath(), progress); },
        [this](LoadedPuzzle puzzle) {
            puzzle.origin = {};
            openUnsaved(std::move(puzzle));
        });
}

void FileActions::keepPractice(const Then& then)
{
    const auto keep = [puzzle = m_document.puzzle()](const Progress& progress) -> Result<bool> {
        QDir().mkpath(QFileInfo(practicePath()).path());
        return savePuzzle(puzzle, practicePath(), progress).has_value();
    };
    const auto goOn = [this, then, revision = m_document.revision()](bool isKept) {
        m_saving.clear();
        if (!isKept) {
            askToSave(then);
            return;
        }
        m_workspace.showStatus(tr("File > Reopen Last Practice brings the last puzzle back."));
        whenSafeToReplace(then, revision);
    };
    m_saving = VisibleJob::start(m_workspace.window(), tr("Saving…"), keep, goOn, VisibleJob::Kind::Writes);
}

void FileActions::askToSave(const Then& then)
{
    const quint64 revision = m_document.revision();
    const SaveAnswer answer =
        askWhetherToSave(m_workspace.window(), tr("Save the changes to “%1”?").arg(titleOf(m_document)));
    // A job may finish while the question is open, and the user may go on working while the file is written.
    if (answer == SaveAnswer::Discard)
        whenSafeToReplace(then, revision);
    else if (answer == SaveAnswer::Save)
        save([this, then] { whenSafeToReplace(then); });
}

void FileActions::save(const Then& then)
{
    afterSaving([this, then] {
        const Origin origin = m_document.origin();
        if (origin.path.isEmpty())
            return saveAs(then);
        if (!hasChangedOnDisk(origin))
            return write(origin.path, origin.stamp, then);

        const FileStamp found = stampOf(origin.path);
        const auto box = plainMessage(m_workspace.window(), QMessageBox::Warning,
                                      tr("“%1” has changed on disk since this puzzle was opened or saved. It "
                                         "was last written on %2.\n\n"
                                         "Replacing it loses those changes.")
                                          .arg(QFileInfo(origin.path).fileName(),
                                               dateInWords(QDateTime::fromMSecsSinceEpoch(found.modified))));
        QPushButton* other = box->addButton(tr("Save &As…"), QMessageBox::AcceptRole);
        const QPushButton* replace = box->addButton(tr("&Replace"), QMessageBox::DestructiveRole);
        box->addButton(QMessageBox::Cancel);
        box->setDefaultButton(other);
        box->exec();
        if (box->clickedButton() == other)
            saveAs(then);
        else if (box->clickedButton() == replace)
            write(origin.path, found, then);
    });
}

void FileActions::saveAs(const Then& then)
{
    const QString& own = m_document.origin().path;
    const QString path = chooseTarget(m_workspace.window(), tr("Save Puzzle"), tr("Cubewright puzzles"),
                                      own.isEmpty() ? titleOf(m_document) + '.' + puzzleSuffix : own);
    if (!path.isEmpty())
        afterSaving([=, this] { write(path, stampOf(path), then); });
}

void FileActions::write(const QString& path, FileStamp replaced, const Then& then)
{
    const auto work = [path, replaced, puzzle = m_document.puzzle()](const Progress& progress) {
        return savePuzzle(puzzle, path, progress, replaced);
    };
    const auto done = [this, then, revision = m_document.revision()](const Origin& origin) {
        m_saving.clear();

        m_document.markSaved(origin, revision);
        remember(origin.path);
        reportSaved(m_workspace, origin.path);
        if (then)
            then();
    };
    m_saving = VisibleJob::start(m_workspace.window(), tr("Saving…"), work, done, VisibleJob::Kind::Writes);
}

void FileActions::afterSaving(const Then& then)
{
    if (m_saving)
        connect(
            m_saving, &QObject::destroyed, this, [this, then] { afterSaving(then); }, Qt::QueuedConnection);
    else
        then();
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

QString recoveryRoot()
{
    return userDataPath("recovery");
}

} // namespace cubewright
