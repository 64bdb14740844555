#pragma once

#include "core/picture/image_cache.h"

#include <QPainter>
#include <functional>

namespace cubewright {

/// Paints one printed page, in millimetres from its corner. It holds all that it needs, and throws
/// std::bad_alloc.
using Page = std::function<void(QPainter&, ImageCache&)>;
using Pages = std::vector<Page>;

inline constexpr double millimetresPerInch = 25.4;
inline constexpr QRgb printersInk = 0x20242c;

/// The pixels of a millimetre for an image on this page.
double resolutionOf(const QPainter& painter);

/// Text that is `height` millimetres high. Unless it wraps, it is cut short where it does not fit.
void paintText(QPainter& painter, const QRectF& rect, int flags, const QString& text, double height,
               QFont::Weight weight = QFont::Normal);

/// Wrapped text, made smaller than `height` if that is what it takes to fit.
void paintFittedText(QPainter& painter, const QRectF& rect, int flags, const QString& text, double height,
                     QFont::Weight weight = QFont::Normal);

/// The title of a page, and a note at the right.
void paintHeading(QPainter& painter, const QRectF& rect, const QString& title, const QString& note);

void paintImage(QPainter& painter, const QRectF& area, const QImage& image);

/// What `paint` draws into a rectangle of pixels, as one image on white.
void paintAsImage(QPainter& painter, const QRectF& area,
                  const std::function<void(QPainter&, const QRectF&)>& paint);

} // namespace cubewright
