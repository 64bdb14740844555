#include "core/picture/thumbnail.h"

#include "core/picture/artwork.h"

#include <QPainter>
#include <numbers>

namespace cubewright {

QImage thumbnailOf(const CubeState& state, const Palette& palette, int pixels)
{
    const int size = state.size();
    const double scale = 0.48 * pixels / size;
    const auto projected = [scale](Vector vector) {
        return QPointF((vector.x - vector.z) * std::numbers::sqrt3 / 2,
                       (vector.x + vector.z) / 2.0 - vector.y) *
               scale;
    };
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const auto& [face, shade] : {std::pair(Face::U, 100), {Face::F, 106}, {Face::R, 118}}) {
        const auto [normal, right, up] = frameOf(face);
        const QPointF across = projected(right);
        const QPointF down = projected(-up);
        const QPointF corner = QRectF(image.rect()).center() + projected(normal + up + -right) * size / 2;
        painter.setTransform({across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y()});
        painter.setBrush(QColor(plasticColour));
        painter.drawRoundedRect(QRectF(-0.04, -0.04, size + 0.08, size + 0.08), 0.12, 0.12);
        for (const int position : stickersOf(size, face)) {
            painter.setBrush(QColor(palette[state.colourAt(position)]).darker(shade));
            painter.drawRoundedRect(QRectF(cellOf(size, position) + QPointF(0.06, 0.06), QSizeF(0.88, 0.88)),
                                    0.12, 0.12);
        }
    }
    painter.end();
    return image;
}

} // namespace cubewright
