#pragma once

#include "core/puzzle/partial_goal.h"
#include "ui/viewport/overlay.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace cubewright {

class Workspace;

/// Chooses a goal by name, colour and slot, or by clicks on the puzzle, where what it ignores is grey.
class GoalEditor : public QWidget {
    Q_OBJECT

public:
    explicit GoalEditor(Workspace& workspace);

    const PartialGoal& goal() const { return m_goal; }
    /// Only while it is active does it mark stickers and take clicks.
    void setActive(bool active);
    /// Starts afresh, for the document's puzzle.
    void reset();

signals:
    void changed();

private:
    void listSlots();
    void chooseNamed();
    void toggle(int position);
    void showGoal();

    Workspace& m_workspace;
    Overlay m_overlay;
    bool m_isActive = false;
    PartialGoal m_goal;
    QFormLayout* m_form;
    QComboBox* m_names;
    QComboBox* m_colours;
    QComboBox* m_slots;
    QComboBox* m_click;
};

} // namespace cubewright
