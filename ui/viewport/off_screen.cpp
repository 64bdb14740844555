#include "ui/viewport/off_screen.h"

#include "core/picture/image_memory.h"
#include "ui/viewport/renderer.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>

namespace cubewright {
namespace {

class GlSession final : public OffScreen::Session {
public:
    /// The context is current.
    GlSession(std::unique_ptr<QOpenGLContext> context, QSize size)
        : m_context(std::move(context)), m_target(size),
          m_image(allocated(QImage(size, QImage::Format_ARGB32_Premultiplied)))
    {
        m_renderer.keepSamples();
    }

    const QImage& draw(const Snapshot& snapshot, const QRect& frame, const QRect& part) override
    {
        m_target.bind();
        m_renderer.render(snapshot, frame, part, m_target.size(), true);
        // Unlike toImage(), this allocates nothing.
        m_context->functions()->glReadPixels(0, 0, m_image.width(), m_image.height(), GL_BGRA,
                                             GL_UNSIGNED_INT_8_8_8_8_REV, m_image.bits());
        m_image.mirror();
        return m_image;
    }

private:
    std::unique_ptr<QOpenGLContext> m_context;
    Renderer m_renderer;
    QOpenGLFramebufferObject m_target;
    QImage m_image;
};

} // namespace

OffScreen::OffScreen(int tile)
    : m_tile(tile), m_surface(new QOffscreenSurface, std::mem_fn(&QObject::deleteLater))
{
    m_surface->create();
}

Result<QImage> OffScreen::render(Snapshot snapshot, const Look& look, QSize size,
                                 const Progress& progress) const
{
    const QRect frame({}, size);
    snapshot.facets = facetsFor(snapshot, look, frame);
    const bool isOpaque = snapshot.background.alpha() == 255;
    QImage image =
        allocated(QImage(size, isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied));

    const Result<std::unique_ptr<Session>> session = open({m_tile, m_tile});
    if (!session)
        return failure(session.error());
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const int columns = (size.width() + m_tile - 1) / m_tile;
    const int count = columns * ((size.height() + m_tile - 1) / m_tile);
    for (int index = 0; index < count; ++index) {
        if (!progress.proceed(static_cast<double>(index) / count))
            return cancelled();
        const QRect part(index % columns * m_tile, index / columns * m_tile, m_tile, m_tile);
        painter.drawImage(part.topLeft(), (*session)->draw(snapshot, frame, part));
    }
    painter.end();
    return image;
}

Result<std::unique_ptr<OffScreen::Session>> OffScreen::open(QSize size) const
{
    auto context = std::make_unique<QOpenGLContext>();
    if (!context->create() || !context->makeCurrent(m_surface.get()))
        return failure(QCoreApplication::translate("OffScreen", "OpenGL cannot draw the image."));
    return std::make_unique<GlSession>(std::move(context), size);
}

FacetImages facetsFor(const Snapshot& snapshot, const Look& look, const QRect& frame)
{
    const double needed =
        mainView(snapshot.stance.camera, snapshot.shape(), snapshot.options, frame).stickerPixels() * 1.2;
    ImageCache cache;
    return renderFacets(
        look, std::clamp(qRound(needed), 2, static_cast<int>(maxImageLength / snapshot.shape().facetSpan())),
        cache);
}

} // namespace cubewright
