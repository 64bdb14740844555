#pragma once

#include "core/timing/timed_solve.h"

#include <QWidget>

class QComboBox;

namespace cubewright {

class Times;
class Workspace;

/// Chooses the puzzle and the session, and has the menu that makes, renames, imports and exports sessions.
class SessionBar : public QWidget {
    Q_OBJECT

public:
    SessionBar(Workspace& workspace, Times& times);

    const Session& session() const { return m_session; }
    /// Goes to the session that was last used for a puzzle.
    void choosePuzzle(const QString& puzzle);

    void importBackup(const QString& path);

signals:
    void sessionChanged();

private:
    QWidget* makeMenu();
    /// The one that was last chosen, or else one that has solves.
    Session usualSessionOf(const QString& puzzle) const;
    void choose(const Session& session);
    void fillLists();
    std::optional<QString> askForName(const QString& title, const QString& suggestion);
    void renameSession();
    void deleteSession();
    void exportBackup();
    void exportTable();

    Workspace& m_workspace;
    Times& m_times;
    Session m_session;
    QComboBox* m_puzzles;
    QComboBox* m_sessions;
};

} // namespace cubewright
