#pragma once

#include "ui/viewport/overlay.h"
#include "ui/widgets/put_away.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace cubewright {

class Navigator;
class HoldView;
class MoveCard;
class Workspace;

/// A navigator's route for someone who has both hands on a real puzzle: one large move at a time, and now and
/// then a picture to compare with.
class FollowPanel : public QWidget {
    Q_OBJECT

public:
    FollowPanel(Workspace& workspace, Navigator& navigator, QAction& lost);

    /// While it is open the other panels are put away, and the view shows the hidden faces too.
    void setOpen(bool open);

signals:
    void finished();

private:
    class Likeness;

    QLayout* makeButtons(QAction& lost);
    void next();
    void back();
    bool isTimeToCompare() const;
    void refresh();

    Workspace& m_workspace;
    Navigator& m_navigator;
    Overlay m_overlay;
    bool m_open = false;
    PutAway m_putAway;
    /// The user's own choices, to go back to.
    bool m_hadHiddenFaces = false;
    int m_usualMilliseconds = 0;

    /// Whether the real puzzle is to be compared with the one on screen before the next move.
    bool m_isComparing = false;
    std::size_t m_lastCompared = 0;
    QTimer m_pacer;

    MoveCard* m_card;
    QLabel* m_count;
    QProgressBar* m_progress;
    HoldView* m_hold;
    QLabel* m_stage;
    QLabel* m_explanation;
    Likeness* m_likeness;
    QPushButton* m_next;
    QPushButton* m_back;
    QComboBox* m_pace;
};

} // namespace cubewright
