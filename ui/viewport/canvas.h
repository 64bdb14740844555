#pragma once

#include "ui/viewport/snapshot.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace cubewright {

class Renderer;

/// An OpenGL widget that draws at the screen's rate while something changes, and not at all otherwise.
class Canvas : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Must come before the application is made.
    static void prepareOpenGL();
    static bool isOpenGLUsable();

    explicit Canvas(QWidget* parent = nullptr);
    ~Canvas() override;

protected:
    /// Asks for a frame, and for more for as long as advance() wants them.
    void redraw();

    /// Lets time pass before a frame. Says whether anything is still moving.
    virtual bool advance(float milliseconds) = 0;
    virtual Snapshot snapshot() = 0;

    void initializeGL() override;
    void paintGL() override;
    void resizeGL(int width, int height) override;

private:
    void tick();
    bool presentDirectly();
    void releaseOpenGL();

    std::unique_ptr<Renderer> m_renderer;
    bool m_wantsFrame = false;
    QTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
    /// Runs out when nothing has changed for a moment, which is worth a frame with smooth edges.
    QTimer m_restTimer;
    /// The widgets that lie over it, as they looked when it last began to move.
    std::vector<std::pair<const QWidget*, QImage>> m_childImages;
};

} // namespace cubewright
