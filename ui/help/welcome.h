#pragma once

class QAction;

namespace cubewright {

class Workspace;

/// The actions with which each of the four usual tasks begins.
struct FirstSteps {
    QAction* play;
    QAction* solve;
    QAction* learn;
    QAction* decorate;
};

/// At the very first start, offers them in a strip above the puzzle.
void welcomeOnce(Workspace& workspace, const FirstSteps& steps);

} // namespace cubewright
