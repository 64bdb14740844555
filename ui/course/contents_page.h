#pragma once

#include <QWidget>

class QPushButton;
class QScrollArea;
class QTabBar;

namespace cubewright {

class Classroom;
class Workspace;

/// The choice of a cube, and its lessons with the learner's progress.
class ContentsPage : public QWidget {
    Q_OBJECT

public:
    ContentsPage(Workspace& workspace, Classroom& classroom);

private:
    void rebuild();

    Classroom& m_classroom;
    QTabBar* m_sizes;
    QScrollArea* m_list;
    QPushButton* m_begin;
    /// The first lesson that is not done.
    int m_next = 0;
};

} // namespace cubewright
