#include "ui/viewport/off_screen.h"

#include "core/picture/image_memory.h"
#include "ui/viewport/renderer.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>

namespace cubewright {

OffScreen::OffScreen(int tile)
    : m_tile(tile), m_surface(new QOffscreenSurface, std::mem_fn(&QObject::deleteLater))
{
    m_surface->create();
}

Result<QImage> OffScreen::render(Snapshot snapshot, const Look& look, QSize size,
                                 const Progress& progress) const
{
    const QRect frame({}, size);
    const double needed =
        mainView(snapshot.pose.camera, snapshot.shape(), snapshot.options, frame).stickerPixels() * 1.2;
    ImageCache cache;
    snapshot.facets = renderFacets(
        look, std::clamp(qRound(needed), 2, static_cast<int>(maxImageLength / snapshot.shape().facetSpan())),
        cache);
    const bool isOpaque = snapshot.background.alpha() == 255;
    QImage image =
        allocated(QImage(size, isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied));

    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(m_surface.get()))
        return failure(QCoreApplication::translate("OffScreen", "OpenGL cannot draw the image."));
    Renderer renderer;
    QOpenGLFramebufferObject target(m_tile, m_tile);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const int columns = (size.width() + m_tile - 1) / m_tile;
    const int count = columns * ((size.height() + m_tile - 1) / m_tile);
    for (int index = 0; index < count; ++index) {
        if (!progress.proceed(static_cast<double>(index) / count))
            return cancelled();
        const QRect part(index % columns * m_tile, index / columns * m_tile, m_tile, m_tile);
        target.bind();
        renderer.render(snapshot, frame, part, target.size(), true);
        painter.drawImage(part.topLeft(), allocated(target.toImage()));
    }
    painter.end();
    return image;
}

} // namespace cubewright
