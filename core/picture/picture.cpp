#include "core/picture/picture.h"

#include <algorithm>

namespace cubewright {
namespace {

/// The frame's extent along the turned image's own sides.
QSizeF sizeToCover(const Picture& picture)
{
    return QTransform()
        .rotate(picture.crop.degrees)
        .mapRect(QRectF({}, picture.frameSize().toSizeF()))
        .size();
}

} // namespace

double Picture::pixelsPerSticker() const
{
    const QSizeF needed = sizeToCover(*this);
    return std::min(image->size.width() / needed.width(), image->size.height() / needed.height()) / crop.zoom;
}

QTransform Picture::imageToFrame() const
{
    const QPointF centre = QRectF({}, frameSize().toSizeF()).center() + crop.offset;
    const double scale = 1 / pixelsPerSticker();
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotate(crop.degrees)
        .scale(crop.flipped ? -scale : scale, scale)
        .translate(-image->size.width() / 2.0, -image->size.height() / 2.0);
}

void Picture::keepInFrame()
{
    crop.zoom = std::clamp(crop.zoom, Crop::minZoom, Crop::maxZoom);
    const QSizeF slack = (image->size.toSizeF() / pixelsPerSticker() - sizeToCover(*this)) / 2;
    const QTransform turn = QTransform().rotate(crop.degrees);
    const QPointF along = turn.inverted().map(crop.offset);
    const auto within = [](double value, double limit) {
        return std::clamp(value, -std::abs(limit), std::abs(limit));
    };
    crop.offset = turn.map(QPointF(within(along.x(), slack.width()), within(along.y(), slack.height())));
}

} // namespace cubewright
