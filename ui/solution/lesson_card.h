#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace cubewright {

class PuzzleModel;
class Navigator;

/// The tutor's words about the step at hand, and the ways to go through it.
class LessonCard : public QWidget {
    Q_OBJECT

public:
    LessonCard(Navigator& navigator, const PuzzleModel& model, QWidget* parent = nullptr);

    /// Whether the user wants to find the step's moves without being shown them.
    bool isTrying() const;

signals:
    void playRequested();
    void tryingChanged();

private:
    void listStages();
    void refresh();

    Navigator& m_navigator;
    const PuzzleModel& m_model;
    QLabel* m_title;
    QLabel* m_explanation;
    QLabel* m_algorithm;
    QLabel* m_verdict;
    QPushButton* m_play;
    QPushButton* m_try;
    QPushButton* m_restart;
    QComboBox* m_lastStage;
};

} // namespace cubewright
