#include "ui/pictures/crop_editor.h"

#include "core/picture/sticker_painting.h"
#include "core/picture/tiles.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace cubewright {

CropEditor::CropEditor(ImageCache& cache, QWidget* parent) : QWidget(parent), m_cache(cache)
{
    setAccessibleName(tr("Position of the image"));
    setToolTip(tr("Drag to move the image. The wheel zooms."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeAllCursor);
}

void CropEditor::setPicture(const Look& look, std::optional<int> sticker)
{
    const PicturePointer picture = sticker ? look.artwork.at(*sticker) : nullptr;
    if (!picture || !m_picture || sticker != m_sticker || picture->crop == m_picture->crop ||
        picture->caption != m_picture->caption)
        m_caption = {};
    m_picture = picture && picture->image ? picture : nullptr;
    m_look = look;
    m_sticker = sticker.value_or(0);
    update();
}

void CropEditor::adjust(const std::function<void(Crop&)>& change, bool continues)
{
    if (!m_picture)
        return;
    Picture changed = *m_picture;
    change(changed.crop);
    changed.keepInFrame();
    if (changed.crop == m_picture->crop)
        return;
    m_dragging = true;
    emit adjusted(changed, continues);
}

void CropEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x17181c));
    if (!m_picture)
        return;
    const QSizeF frame = m_picture->frameSize();
    const PuzzleShape& shape = m_look.artwork.shape();
    const StickerShape sticker = shape.sticker(m_sticker);
    const QPolygonF shownPart = m_picture->shownPart(sticker.outline, shape.facets[sticker.facet].outline);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(QRectF(rect()).center());
    painter.scale(stickerPixels(), stickerPixels());
    painter.translate(-frame.width() / 2.0, -frame.height() / 2.0);
    painter.fillRect(QRectF({}, frame), QColor(m_look.palette[sticker.facet]));
    StickerPainter(m_look, m_cache).paintImageOf(painter, m_sticker);
    if (!m_picture->caption.isEmpty())
        painter.drawImage(painter.transform().inverted().mapRect(QRectF(rect())),
                          captionImage(painter.transform()));

    // All that will not be on a sticker is darkened.
    QPainterPath lost;
    lost.addRect(painter.transform().inverted().mapRect(QRectF(rect())));
    if (stickerPixels() < 5)
        lost.addPolygon(shownPart);
    else
        lost.addPath(tiles());
    painter.fillPath(lost, QColor(23, 24, 28, 190));
    painter.resetTransform();
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 3));
        painter.drawRect(rect());
    }
}

void CropEditor::mousePressEvent(QMouseEvent* event)
{
    m_pressPoint = event->position();
    m_pressOffset = m_picture ? m_picture->crop.offset : QPointF();
    m_dragging = false;
}

void CropEditor::mouseMoveEvent(QMouseEvent* event)
{
    adjust(
        [&](Crop& crop) {
            crop.offset = m_pressOffset + (event->position() - m_pressPoint) / stickerPixels();
        },
        m_dragging);
}

void CropEditor::wheelEvent(QWheelEvent* event)
{
    const bool continues = m_sinceWheel.isValid() && m_sinceWheel.elapsed() < 700;
    m_sinceWheel.start();
    adjust([&](Crop& crop) { crop.zoom *= std::pow(1.0008, event->angleDelta().y()); }, continues);
}

void CropEditor::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, QPointF> steps{
        {Qt::Key_Left, {-4, 0}}, {Qt::Key_Right, {4, 0}}, {Qt::Key_Up, {0, -4}}, {Qt::Key_Down, {0, 4}}};
    if (steps.contains(event->key()))
        adjust([&](Crop& crop) { crop.offset += steps[event->key()] / stickerPixels(); },
               event->isAutoRepeat());
    else
        QWidget::keyPressEvent(event);
}

const QImage& CropEditor::captionImage(const QTransform& fromFrame)
{
    const double ratio = devicePixelRatioF();
    if (m_caption.size() != size() * ratio) {
        m_caption = QImage(size() * ratio, QImage::Format_ARGB32_Premultiplied);
        m_caption.fill(Qt::transparent);
        QPainter painter(&m_caption);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(fromFrame * QTransform::fromScale(ratio, ratio));
        StickerPainter(m_look, m_cache).paintCaptionOf(painter, m_sticker);
    }
    return m_caption;
}

QPainterPath CropEditor::tiles() const
{
    const PuzzleShape& shape = m_look.artwork.shape();
    TileCutter cutter(0.065, 0.11);
    QPainterPath path;
    for (const int sticker :
         m_picture->block.isEmpty() ? std::vector{m_sticker} : shape.stickersOn(shape.facetOf(m_sticker))) {
        const QPolygonF outline = shape.sticker(sticker).outline;
        if (m_look.artwork.at(sticker) == m_picture)
            path.addPath(m_picture->frameToFacet(outline).inverted().map(cutter.tileOf(outline)));
    }
    return path;
}

double CropEditor::stickerPixels() const
{
    const QSizeF frame = m_picture->frameSize();
    return 0.92 * std::min(width() / frame.width(), height() / frame.height());
}

} // namespace cubewright
