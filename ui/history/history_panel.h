#pragma once

#include "core/document/document.h"

class QAction;
class QWidget;

namespace cubewright {

class Playback;
class Workspace;

/// The History panel, and the actions that move the playhead.
class History : public QObject {
    Q_OBJECT

public:
    explicit History(Workspace& workspace);

    /// Makes the entries of `setUp`, adds twists to the timeline and plays them, one at a time.
    void replay(std::vector<Entry> setUp, std::span<const Twist> twists);

private:
    int stageFrom(int way) const;
    bool step();
    QWidget* makePanel();

    Workspace& m_workspace;
    Document& m_document;
    Playback* m_playback;
    QAction* m_first;
    QAction* m_last;
};

} // namespace cubewright
