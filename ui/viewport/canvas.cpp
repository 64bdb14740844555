#include "ui/viewport/canvas.h"

#include "ui/viewport/renderer.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QScreen>
#include <QWindow>

namespace cubewright {

void Canvas::prepareOpenGL()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setDepthBufferSize(24); // for presentDirectly()
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);
}

bool Canvas::isOpenGLUsable()
{
    // The offscreen platform may hand out a context, but crashes when a widget uses it.
    QOpenGLContext context;
    return QGuiApplication::platformName() != "offscreen" && context.create() && !context.isOpenGLES() &&
           context.format().version() >= std::pair(3, 3);
}

Canvas::Canvas(QWidget* parent) : QOpenGLWidget(parent)
{
    if (QGuiApplication::platformName() == "xcb") {
        setAttribute(Qt::WA_DontCreateNativeAncestors);
        setAttribute(Qt::WA_NativeWindow);
    }
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &Canvas::tick);
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(250);
    connect(&m_restTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

Canvas::~Canvas()
{
    if (context())
        context()->disconnect(this);
    releaseOpenGL();
}

void Canvas::redraw()
{
    m_wantsFrame = true;
    if (!m_frameTimer.isActive()) {
        m_frameTimer.start(0);
        m_sinceFrame.start();
    }
}

void Canvas::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Canvas::releaseOpenGL);
    m_renderer = std::make_unique<Renderer>();
    // What other widgets paint while the native windows are first being exposed may never reach the screen.
    connect(&m_restTimer, &QTimer::timeout, window(), qOverload<>(&QWidget::update),
            Qt::SingleShotConnection);
}

void Canvas::paintGL()
{
    const bool smooth = !m_renderer->isSoftware() || !m_restTimer.isActive();
    m_renderer->render(snapshot(), rect(), rect(), size() * devicePixelRatioF(), smooth);
}

void Canvas::resizeGL(int /*width*/, int /*height*/)
{
    m_restTimer.start();
}

void Canvas::tick()
{
    if (!m_wantsFrame) {
        m_frameTimer.stop();
        return;
    }
    if (m_frameTimer.interval() == 0)
        m_frameTimer.start(static_cast<int>(1000 / std::max(screen()->refreshRate(), 60.0)));
    const float milliseconds = static_cast<float>(m_sinceFrame.nsecsElapsed()) / 1e6F;
    m_sinceFrame.start();
    m_wantsFrame = advance(milliseconds);
    if (!m_restTimer.isActive())
        m_childImages.clear();
    m_restTimer.start();
    if (!presentDirectly())
        update();
}

/// Qt composes a QOpenGLWidget from two textures, which in software costs twice as much as drawing the cube.
/// So passing frames go straight to the widget's own window, and only the frame at rest goes through Qt.
bool Canvas::presentDirectly()
{
    QWindow* const surface = windowHandle();
    if (!m_renderer || !m_renderer->isSoftware() || !surface || !surface->isExposed() ||
        !surface->supportsOpenGL() || surface->format().depthBufferSize() < 16)
        return false;
    if (m_childImages.empty()) {
        for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            m_childImages.emplace_back(child, child->grab().toImage());
    }
    if (!context()->makeCurrent(surface))
        return false;
    context()->functions()->glBindFramebuffer(GL_FRAMEBUFFER, 0);
    paintGL();
    // Qt would have composed these over the frame.
    for (const auto& [child, image] : m_childImages)
        m_renderer->drawOver(image, child->geometry());
    context()->swapBuffers(surface);
    return true;
}

void Canvas::releaseOpenGL()
{
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

} // namespace cubewright
