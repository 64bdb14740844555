#include "core/picture/picture.h"

#include "core/puzzle/outline.h"

#include <algorithm>

namespace cubewright {
namespace {

/// The frame's extent along the turned image's own sides.
QSizeF sizeToCover(const Picture& picture)
{
    return QTransform().rotate(picture.crop.degrees).mapRect(QRectF({}, picture.frameSize())).size();
}

} // namespace

QTransform Picture::frameToFacet(const QPolygonF& outline) const
{
    if (!block.isEmpty())
        return QTransform::fromTranslate(block.x(), block.y());
    const QRectF bounds = outline.boundingRect();
    const double length = std::max(bounds.width(), bounds.height());
    return QTransform::fromTranslate(bounds.center().x(), bounds.center().y())
        .scale(length, length)
        .translate(-0.5, -0.5);
}

QPolygonF Picture::shownPart(const QPolygonF& outline, const QPolygonF& facetOutline) const
{
    const QRectF bounds = outline.boundingRect();
    const bool isAlone =
        block.isEmpty() || (block.width() < bounds.width() + 1e-3 && block.height() < bounds.height() + 1e-3);
    QPolygonF part = frameToFacet(outline).inverted().map(isAlone ? outline : facetOutline);
    for (const auto& [normal, depth] : {std::pair(QPointF(-1, 0), 0.0),
                                        {{0, -1}, 0.0},
                                        {{1, 0}, frameSize().width()},
                                        {{0, 1}, frameSize().height()}})
        part = clippedOutline(part, normal, depth);
    return part;
}

double Picture::pixelsPerSticker() const
{
    const QSizeF needed = sizeToCover(*this);
    return std::min(image->size.width() / needed.width(), image->size.height() / needed.height()) / crop.zoom;
}

QTransform Picture::imageToFrame() const
{
    const QPointF centre = QRectF({}, frameSize()).center() + crop.offset;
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
