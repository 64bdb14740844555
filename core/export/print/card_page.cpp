#include "core/diagram/diagram.h"
#include "core/export/print/gift_pages.h"
#include "core/picture/image_memory.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

constexpr QSizeF halfSize(90, 126);
constexpr double padding = 9;

void paintPortrait(QPainter& painter, const Image& portrait, const QRectF& room, ImageCache& cache)
{
    QRectF area({}, portrait.size.toSizeF().scaled(room.size(), Qt::KeepAspectRatio));
    area.moveCenter(room.center());
    paintImage(
        painter, area,
        allocated(cache.decoded(portrait, resolutionOf(painter) * area.width() / portrait.size.width())));
}

void paintWords(QPainter& painter, const Card& card, QRectF room)
{
    const auto takeFoot = [&room](double height) {
        room.setBottom(room.bottom() - height);
        return QRectF(room.bottomLeft(), QSizeF(room.width(), height));
    };
    if (const QString details = card.details(); !details.isEmpty()) {
        const bool isAlone = card.paragraphs().size() == 1;
        paintFittedText(painter, takeFoot(isAlone ? room.height() : 17),
                        isAlone ? Qt::AlignVCenter : Qt::AlignBottom, details, isAlone ? 5 : 3.2);
    }
    paintFittedText(painter, takeFoot(16), Qt::AlignRight | Qt::AlignVCenter, card.signature(), 5.5,
                    QFont::Bold);
    paintFittedText(painter, {room.topLeft(), QSizeF(room.width(), 16)}, Qt::AlignVCenter, card.salutation(),
                    5.5, QFont::Bold);
    if (room.height() > 20)
        paintFittedText(painter, room.adjusted(0, 18, 0, -2), Qt::AlignVCenter, card.message, 5);
}

} // namespace

Page cardPage(const Card& card, const Look& look, const QRectF& room)
{
    return [=](QPainter& painter, ImageCache& cache) {
        const double scale = std::min(1.0, room.width() / (2 * halfSize.width()));
        paintText(painter, room, Qt::AlignHCenter | Qt::TextWordWrap,
                  QCoreApplication::translate("Printout",
                                              "Cut along the solid line, and fold along the dashed one."),
                  3.2);
        painter.translate(room.center().x(), room.top() + 12);
        painter.scale(scale, scale);
        const QRectF right({}, halfSize);
        const QRectF left = right.translated(-halfSize.width(), 0);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(printersInk), 0.15));
        painter.drawRect(left | right);
        painter.setPen(QPen(Qt::gray, 0.15, Qt::DashLine));
        painter.drawLine(right.topLeft(), right.bottomLeft());

        QRectF pictures = left.adjusted(padding, padding, -padding, -padding);
        if (card.portrait) {
            paintPortrait(painter, *card.portrait, {pictures.topLeft(), QSizeF(pictures.width(), 42)}, cache);
            pictures.setTop(pictures.top() + 47);
        }
        paintAsImage(painter, pictures, [&](QPainter& pixels, const QRectF& area) {
            paintDiagram(pixels,
                         {.state = look.artwork.shape().solved(),
                          .palette = look.palette,
                          .pictures = diagramPictures(look, area.width(), cache),
                          .isShaded = true},
                         area);
        });
        paintWords(painter, card, right.adjusted(padding, padding, -padding, -padding));
    };
}

} // namespace cubewright
