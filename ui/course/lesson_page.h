#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace cubewright {

class CardView;
class Classroom;
class Workspace;

/// A lesson's goal and cards, and under them what the teacher says and what can be done next.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    LessonPage(Workspace& workspace, Classroom& classroom);

private:
    void rebuild();
    /// The goal and the cards of a lesson, which in the whole solve is the one that a hint names.
    void listCards(int lesson);
    void refresh();
    void refreshCards();
    QString remark() const;
    QString remarkOnSuccess() const;
    void goOn();

    Workspace& m_workspace;
    Classroom& m_classroom;
    QLabel* m_place;
    QScrollArea* m_list;
    int m_listed = 0;
    QList<CardView*> m_cards;
    QLabel* m_question;
    QLabel* m_remark;
    QPushButton* m_aside;
    QPushButton* m_lead;
};

} // namespace cubewright
