#pragma once

#include "core/timing/timed_solve.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace cubewright {

class Times;

/// The chosen solve: its scramble and date, and what can be done with it.
class SolveCard : public QWidget {
    Q_OBJECT

public:
    explicit SolveCard(Times& times, QWidget* parent = nullptr);

    void showSolve(const Session& session, std::optional<std::size_t> index);
    void deleteSolve();

signals:
    void replayWanted(const cubewright::TimedSolve& solve);
    void retryWanted(const cubewright::TimedSolve& solve);
    /// The user has finished typing a note.
    void noteEntered();

private:
    void amend(Penalty penalty);
    /// Of the solve on show, which another window may have moved or deleted.
    std::optional<std::size_t> index() const;

    Times& m_times;
    std::optional<TimedSolve> m_solve;
    QLabel* m_about;
    QPlainTextEdit* m_scramble;
    QLineEdit* m_note;
    QPushButton* m_plusTwo;
    QPushButton* m_unfinished;
    QWidget* m_retry;
    QWidget* m_replay;
};

} // namespace cubewright
