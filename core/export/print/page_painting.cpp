#include "core/export/print/page_painting.h"

#include "core/picture/image_memory.h"

namespace cubewright {
namespace {

/// Fonts take whole pixel sizes, so text is set this large and scaled down.
constexpr int fontPixels = 100;

QFont fontOf(QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(fontPixels);
    font.setWeight(weight);
    return font;
}

} // namespace

double resolutionOf(const QPainter& painter)
{
    constexpr double finestDpi = 400;
    return std::min(std::sqrt(std::abs(painter.deviceTransform().determinant())),
                    finestDpi / millimetresPerInch);
}

void paintText(QPainter& painter, const QRectF& rect, int flags, const QString& text, double height,
               QFont::Weight weight)
{
    const double scale = height / fontPixels;
    const QRectF area(rect.topLeft() / scale, rect.size() / scale);
    painter.save();
    painter.scale(scale, scale);
    painter.setFont(fontOf(weight));
    painter.setPen(QColor(printersInk));
    painter.drawText(area, flags | Qt::TextDontClip,
                     flags & (Qt::TextWordWrap | Qt::TextWrapAnywhere)
                         ? text
                         : QFontMetricsF(fontOf(weight)).elidedText(text, Qt::ElideRight, area.width()));
    painter.restore();
}

void paintFittedText(QPainter& painter, const QRectF& rect, int flags, const QString& text, double height,
                     QFont::Weight weight)
{
    constexpr double leastLegible = 2.2;
    const QFontMetricsF metrics(fontOf(weight));
    for (int wrapping = Qt::TextWordWrap;; height *= 0.94) {
        const QRectF room({}, rect.size() * fontPixels / height);
        const QRectF needed = metrics.boundingRect(room, wrapping, text);
        if (needed.width() <= room.width() && needed.height() <= room.height())
            return paintText(painter, rect, flags | wrapping, text, height, weight);
        if (height < leastLegible && needed.width() > room.width())
            wrapping = Qt::TextWrapAnywhere;
    }
}

void paintHeading(QPainter& painter, const QRectF& rect, const QString& title, const QString& note)
{
    paintText(painter, rect.adjusted(0, 0, -0.55 * rect.width(), 0), Qt::AlignLeft, title.simplified(), 4.6,
              QFont::Bold);
    paintText(painter, rect.translated(0, 1.4), Qt::AlignRight, note, 3);
}

void paintImage(QPainter& painter, const QRectF& area, const QImage& image)
{
    // A PDF copies and encodes an image, and leaves it out in silence if it cannot.
    requireHeadroom(2 * image.sizeInBytes());
    painter.drawImage(area, image);
}

void paintAsImage(QPainter& painter, const QRectF& area,
                  const std::function<void(QPainter&, const QRectF&)>& paint)
{
    QImage image = blankImage((area.size() * std::max(resolutionOf(painter), 6.0)).toSize(),
                              QImage::Format_RGB32, Qt::white);
    QPainter inner(&image);
    paint(inner, image.rect());
    inner.end();
    paintImage(painter, area, image);
}

} // namespace cubewright
