#include "core/export/print/gift_pages.h"
#include "core/export/print/sheet_layout.h"
#include "core/export/print/unfolding.h"
#include "core/picture/sticker_painting.h"
#include "core/puzzle/outline.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

constexpr double instructionsHeight = 13;
/// For the numbers beside the edges.
constexpr double labelRoom = 4;

/// The painter has the facet's frame, whose unit is `pitch` millimetres.
void paintFacet(QPainter& painter, const Look& look, int index, double pitch, double resolution,
                ImageCache& cache)
{
    const PuzzleShape& shape = look.artwork.shape();
    const double span = shape.facetSpan();
    QPainterPath outline;
    outline.addPolygon(shape.facets[index].outline);
    outline.closeSubpath();
    painter.fillPath(outline, QColor(look.palette[index]));
    if (const QImage image = renderOpaqueFacet(look, index, qRound(span * pitch * resolution), cache);
        !image.isNull()) {
        painter.setClipPath(outline);
        paintImage(painter, {0, 0, span, span}, image);
        painter.setClipping(false);
    }
    // Gaps between stickers of under a millimetre would only print as grey.
    if (pitch < 1)
        return;
    TileCutter cutter(0.04, 0.1, 0.2);
    for (const int sticker : shape.stickersOn(index))
        outline.addPath(cutter.tileOf(shape.sticker(sticker).outline));
    painter.fillPath(outline, QColor(plasticColour));
}

void paintSeams(QPainter& painter, const Unfolding& unfolding, const QTransform& toPage)
{
    const QPen cut(QColor(printersInk), 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    for (int number = 0; const Unfolding::Seam& seam : unfolding.seams) {
        const QPolygonF tab = toPage.map(seam.tab);
        painter.setPen(cut);
        painter.setBrush(QColor(236, 238, 242));
        painter.drawPolygon(tab);
        const QLineF second = toPage.map(seam.second);
        painter.drawLine(second);
        const QLineF normal = second.normalVector().unitVector();
        const QString label = QString::number(++number);
        for (const QPointF point : {middleOf(tab), second.center() + 2.3 * QPointF(normal.dx(), normal.dy())})
            paintText(painter, {point - QPointF(4, 2), QSizeF(8, 4)}, Qt::AlignCenter, label, 2.6);
    }
    painter.setPen(QPen(Qt::lightGray, 0.2, Qt::DashLine));
    for (const QLineF& hinge : unfolding.hinges)
        painter.drawLine(toPage.map(hinge));
}

} // namespace

Page paperModelPage(const Look& look, double edgeLength, const QString& title, const QRectF& room)
{
    return [=](QPainter& painter, ImageCache& cache) {
        const PuzzleShape& shape = look.artwork.shape();
        const Unfolding unfolding(shape, 0.14 * shape.facetSpan());
        const QRectF body = room.adjusted(
            labelRoom, SheetLayout::headingHeight + instructionsHeight + labelRoom, -labelRoom, -labelRoom);
        const auto pitchFor = [&](QSizeF size) {
            return std::min(
                {body.width() / size.width(), body.height() / size.height(), edgeLength / shape.edgeLength});
        };
        const bool isTurned =
            pitchFor(unfolding.bounds.size().transposed()) > pitchFor(unfolding.bounds.size());
        const double pitch =
            pitchFor(isTurned ? unfolding.bounds.size().transposed() : unfolding.bounds.size());
        const QTransform toPage =
            QTransform::fromTranslate(body.center().x(), body.center().y())
                .rotate(isTurned ? 90 : 0)
                .scale(pitch, pitch)
                .translate(-unfolding.bounds.center().x(), -unfolding.bounds.center().y());

        paintHeading(painter, room, title,
                     QCoreApplication::translate("Printout", "Paper model · %1, %L2 mm")
                         .arg(shape.title)
                         .arg(qRound(pitch * shape.edgeLength)));
        paintFittedText(
            painter, {room.left(), room.top() + SheetLayout::headingHeight, room.width(), instructionsHeight},
            Qt::AlignLeft,
            QCoreApplication::translate(
                "Printout", "Print on thin card, and cut round the outside, tabs and all. Fold the faces and "
                            "the tabs away from you. Glue each tab under the edge that has its number."),
            3.2);
        const double resolution = resolutionOf(painter);
        for (int facet = 0; const QTransform& place : unfolding.places) {
            painter.save();
            painter.setTransform(place * toPage, true);
            paintFacet(painter, look, facet++, pitch, resolution, cache);
            painter.restore();
        }
        paintSeams(painter, unfolding, toPage);
    };
}

} // namespace cubewright
