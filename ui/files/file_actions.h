#pragma once

#include "core/document/autosave.h"

#include <QPointer>

class QMenu;

namespace cubewright {

class Workspace;

/// New, Open, Save and recent files, and the one path by which a puzzle is given up.
class FileActions : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    explicit FileActions(Workspace& workspace);

    /// Each of these first makes sure of what is open, and leaves it untouched if anything fails. `then` is
    /// called once the puzzle is open.
    void open(const QString& path, const Then& then = {});
    void openUntitled(const Puzzle& puzzle);
    /// For a puzzle that is in no file. `then` is called once it has a recovery copy.
    void openUnsaved(LoadedPuzzle puzzle, const Then& then = {});

    /// Calls `then` when the puzzle is saved, or kept as the last practice, or given up by the user. It need
    /// not be asked about at the revision `settled`.
    void whenSafeToReplace(const Then& then, std::optional<quint64> settled = {});

    /// The window is closing, so the puzzle needs no recovery copy.
    void discardRecoveryCopy() { m_autosave.discard(); }

private:
    void chooseNew();
    void reopenPractice();
    void keepPractice(const Then& then);
    void askToSave(const Then& then);
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    void write(const QString& path, FileStamp replaced, const Then& then);
    /// Calls `then` once the save that is under way, if any, is over.
    void afterSaving(const Then& then);
    void remember(const QString& path);
    void fillRecentMenu(QMenu* menu);

    Workspace& m_workspace;
    Document& m_document;
    Autosave m_autosave;
    QPointer<QObject> m_saving;
};

/// The folder under which the recovery copies are.
QString recoveryRoot();

} // namespace cubewright
