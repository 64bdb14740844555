#pragma once

#include "core/solve/solver.h"
#include "ui/viewport/overlay.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace cubewright {

class Navigator;
class HoldView;
class LessonCard;
class MoveCard;
class MoveList;
class Playback;
class Preferences;
class TableOffer;
class Workspace;

/// Shows a navigator's route in words, as a list and on the cube, and plays it.
class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    SolutionPanel(Workspace& workspace, Navigator& navigator, Preferences& preferences, QAction& lost);

    /// While the panel is open, it owns the arrow and the marks on the cube.
    void setOpen(bool open);

signals:
    void followRequested();

private:
    QLayout* makeMethodRow();
    QLayout* makeTransport();
    QLayout* makeFooter();
    QWidget* makeProgressRow();

    /// Brings the view home, in which the words of a move are true.
    void faceTheCube();
    /// Dragging the view counts as the turns of the whole puzzle that come next.
    void takeHoldFromView();
    bool playOne();
    void copy(bool asLink);

    void refresh();
    void refreshMethods();
    void refreshMoveCard();
    void refreshCount();
    void refreshCube();

    Workspace& m_workspace;
    Navigator& m_navigator;
    bool m_open = false;
    Overlay m_overlay;
    Playback* m_playback;
    /// Where playing stops, if that is before the end.
    std::optional<std::size_t> m_playUntil;
    std::vector<Method> m_listedMethods;

    QComboBox* m_methods;
    QPushButton* m_teach;
    MoveCard* m_card;
    HoldView* m_hold;
    QLabel* m_count;
    LessonCard* m_lesson;
    TableOffer* m_offer;
    MoveList* m_list;
    QPushButton* m_follow;
    QList<QAction*> m_backward;
    QList<QAction*> m_forward;
    QPushButton* m_take;
    QPushButton* m_shorter;
    QPushButton* m_copy;
    QAction* m_copyLink;
    QWidget* m_progressRow;
    QLabel* m_activity;
    QProgressBar* m_bar;
};

} // namespace cubewright
