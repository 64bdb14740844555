#include "core/export/print/sticker_sheet.h"

#include "core/export/print/page_painting.h"
#include "core/picture/image_memory.h"
#include "core/picture/net.h"
#include "core/puzzle/facet_words.h"
#include "core/puzzle/outline.h"

#include <QPainter>
#include <QtConcurrentMap>

namespace cubewright {
namespace {

QString titleOf(const Facet& facet)
{
    const QString word = facetWord(facet);
    return word == facet.name ? word : QString("%1 (%2)").arg(word, facet.name);
}

/// The other facet that a point on the edge of one lies on.
const Facet& facetBeyond(const PuzzleShape& shape, const Facet& facet, QPointF point)
{
    return *std::ranges::min_element(shape.facets, {}, [&](const Facet& other) {
        return &other == &facet
                   ? std::numeric_limits<float>::max()
                   : std::abs(QVector3D::dotProduct(facet.toSpace(point) - other.origin, other.normal()));
    });
}

} // namespace

StickerSheet::StickerSheet(Look look, SheetLayout layout, QString title)
    : m_look(std::move(look)), m_layout(std::move(layout)), m_title(std::move(title))
{
}

Result<StickerSheet> StickerSheet::of(const Look& look, const SheetOptions& options, const QString& title,
                                      bool skipsPlainFaces)
{
    const PuzzleShape& shape = look.artwork.shape();
    std::vector<int> skipped;
    for (int facet = 0; skipsPlainFaces && facet < std::ssize(shape.facets); ++facet) {
        if (look.isPlain(facet))
            skipped.push_back(facet);
    }
    if (skipped.size() == shape.facets.size())
        return failure(tr("Every face is plain, so skipping those leaves no stickers to print."));
    return SheetLayout::of(shape, options, skipped).transform([&](const SheetLayout& layout) {
        return StickerSheet(look, layout, title);
    });
}

QString StickerSheet::blurWarning() const
{
    QStringList places;
    for (const auto& [stickers, picture] : m_look.artwork.placements()) {
        if (!picture->image)
            continue;
        double stretch = 0;
        for (const int sticker : std::span(stickers).first(picture->block.isEmpty() ? stickers.size() : 1))
            stretch = std::max(stretch, picture->frameToFacet(shape().sticker(sticker).outline).m11());
        if (const double dpi = picture->pixelsPerSticker() / (stretch * m_layout.pitch) * millimetresPerInch;
            dpi < sharpDpi)
            places << tr("%1 at %2 dpi").arg(placeOf(stickers)).arg(static_cast<int>(dpi));
    }
    constexpr int shown = 6;
    return places.isEmpty() ? QString()
                            : tr("%n image(s) will print below %1 dpi and may look blurred: %2.", nullptr,
                                 static_cast<int>(places.size()))
                                  .arg(QString::number(sharpDpi), places.mid(0, shown).join("; ") +
                                                                      (places.size() > shown ? "; …" : ""));
}

QString StickerSheet::placeOf(std::span<const int> stickers) const
{
    const StickerShape first = shape().sticker(stickers.front());
    const Facet& facet = shape().facets[first.facet];
    if (std::ssize(stickers) == facet.stickerCount)
        return titleOf(facet);
    const QPoint cell = first.outline.boundingRect().bottomRight().toPoint();
    return m_layout.hasSquares
               ? QString("%1:%2,%3").arg(facet.name).arg(cell.y()).arg(cell.x())
               : QString("%1:%2").arg(facet.name).arg(stickers.front() - facet.firstSticker + 1);
}

void StickerSheet::paintPage(QPainter& painter, int page, ImageCache& cache) const
{
    const SheetOptions& options = m_layout.options;
    paintHeading(painter, m_layout.heading, m_title,
                 (m_layout.hasSquares ? tr("%1, %L2 mm · stickers %L3 mm · page %4 of %5")
                                      : tr("%1, %L2 mm · gaps %L3 mm · page %4 of %5"))
                     .arg(shape().title)
                     .arg(options.edgeLength)
                     .arg(m_layout.hasSquares ? options.stickerLength : options.gapOn(shape()), 0, 'g', 5)
                     .arg(page + 1)
                     .arg(pageCount()));
    paintRuler(painter);

    const std::vector<SheetBlock>& blocks = m_layout.pages[page];
    const double resolution = resolutionOf(painter);
    const auto pictures = QtConcurrent::blockingMapped<QList<QImage>>(
        blocks, [&](const SheetBlock& block) { return renderPictures(block, resolution, cache); });
    for (qsizetype index = 0; const SheetBlock& block : blocks) {
        paintImage(painter, m_layout.area(block), pictures[index++]);
        paintStickers(painter, block, false, cache);
        paintCutLines(painter, block);
        m_layout.hasSquares ? paintRowsAndColumns(painter, block) : paintSurroundings(painter, block);
    }
    if (page == 0)
        paintMap(painter, cache);
}

void StickerSheet::paintMap(QPainter& painter, ImageCache& cache) const
{
    const PuzzleState solved = shape().solved();
    const QRectF area = m_layout.map.adjusted(0, 0, -0.5 * m_layout.map.width(), -3);
    constexpr double pixelsPerMillimetre = 10;
    QImage map = blankImage((area.size() * pixelsPerMillimetre).toSize(), QImage::Format_RGB32, Qt::white);
    QPainter mapPainter(&map);
    const NetLayout fine(solved, map.rect().adjusted(8, 8, -8, -8));
    if (!paintNet(mapPainter, fine, m_look.palette,
                  renderFacets(m_look, std::max(2, qRound(fine.stickerPitch())), cache)))
        throw std::bad_alloc();
    mapPainter.end();
    paintImage(painter, area, map);

    for (int index = 0; const Facet& facet : shape().facets) {
        const QPolygonF outline = fine.facetOutline(index++);
        QLineF inwards(outline.front() / pixelsPerMillimetre, middleOf(outline) / pixelsPerMillimetre);
        inwards.setLength(outline.size() == 4 ? 3.5 : inwards.length());
        QRectF badge(0, 0, 3.2 + 1.8 * static_cast<double>(facet.name.size()), 5);
        badge.moveCenter(area.topLeft() + inwards.p2());
        painter.setPen(QPen(QColor(printersInk), 0.25));
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(badge, 2.5, 2.5);
        paintText(painter, badge, Qt::AlignCenter, facet.name, facet.name.size() > 1 ? 2.4 : 3.2,
                  QFont::Bold);
    }
    paintText(painter, QRectF(area.topRight() + QPointF(6, 0), m_layout.map.bottomRight()),
              Qt::AlignVCenter | Qt::TextWordWrap,
              tr("The map shows the puzzle unfolded. Its faces are printed below.\n\n"
                 "1. Check the ruler at the foot of the page.\n"
                 "2. Solve your puzzle, and find its faces on the map.\n"
                 "3. Cut along the thin lines.\n"
                 "4. Put each sticker where it lies on its face, the same way up. Letters at the edge of a "
                 "face name the face beyond that edge."),
              3.2);
}

void StickerSheet::paintRuler(QPainter& painter) const
{
    constexpr int length = 100;
    const QPointF start = m_layout.ruler.bottomLeft() + QPointF(SheetLayout::labelWidth, -4);
    painter.setPen(QPen(QColor(printersInk), 0.12, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(start, start + QPointF(length, 0));
    for (int tick = 0; tick <= length; ++tick) {
        const QPointF foot = start + QPointF(tick, 0);
        painter.drawLine(foot, foot - QPointF(0, tick % 10 == 0 ? 4.5 : tick % 5 == 0 ? 3 : 1.8));
        if (tick % 10 == 0)
            paintText(painter, {foot.x() - 5, foot.y(), 10, 4}, Qt::AlignCenter, QString::number(tick), 2.4);
    }
    paintText(
        painter, QRectF(start + QPointF(length + 5, -7), m_layout.ruler.bottomRight()),
        Qt::AlignVCenter | Qt::TextWordWrap,
        tr("This ruler must measure 100 mm. If it does not, print again at actual size, without fitting "
           "to the page."),
        2.6);
}

void StickerSheet::paintRowsAndColumns(QPainter& painter, const SheetBlock& block) const
{
    const QRectF area = m_layout.area(block);
    const Facet& facet = shape().facets[block.facet];
    paintText(painter, m_layout.captionOf(block), Qt::AlignVCenter,
              titleOf(facet) + "   ↑ " + facetBeyond(shape(), facet, {0.5, 0}).name, 3.2, QFont::Bold);

    const QRect cells = block.bounds.toRect();
    const int every = qCeil(4 / m_layout.step);
    for (int column = cells.left(); column <= cells.right(); column += every) {
        const double middle = m_layout.toPage(block).map(QPointF(column + 0.5, 0)).x();
        paintText(painter, {middle - 4, area.top() - 3.4, 8, 3}, Qt::AlignCenter, QString::number(column + 1),
                  2);
    }
    for (int row = cells.top(); row <= cells.bottom(); row += every) {
        const double middle = m_layout.toPage(block).map(QPointF(0, row + 0.5)).y();
        paintText(painter, {area.left() - 8.8, middle - 2, 8, 4}, Qt::AlignRight | Qt::AlignVCenter,
                  QString::number(row + 1), 2);
    }
}

void StickerSheet::paintSurroundings(QPainter& painter, const SheetBlock& block) const
{
    const Facet& facet = shape().facets[block.facet];
    const bool isWhole = m_layout.isWhole(block);
    const QRectF caption = m_layout.captionOf(block);
    paintText(painter, isWhole ? caption : caption.adjusted(0, 0, -20, 0), Qt::AlignCenter, titleOf(facet),
              3.2, QFont::Bold);
    const double keyScale = 6 / shape().facetSpan();
    const QTransform toPage =
        isWhole ? m_layout.toPage(block)
                : QTransform(keyScale, 0, 0, keyScale, caption.right() - 14, caption.top() + 0.5);
    if (!isWhole) {
        painter.setPen(QPen(QColor(printersInk), 0.1));
        painter.setBrush(QColor(printersInk));
        for (const int sticker : block.stickers)
            painter.drawConvexPolygon(toPage.map(shape().sticker(sticker).outline));
        painter.setBrush(Qt::NoBrush);
        painter.drawConvexPolygon(toPage.map(facet.outline));
    }
    const double height = isWhole ? 2.6 : 1.8;
    for (QPointF from = facet.outline.back(); const QPointF to : facet.outline) {
        const QLineF edge(std::exchange(from, to), to);
        const QString name = facetBeyond(shape(), facet, edge.center()).name;
        const QLineF normal = edge.normalVector().unitVector();
        const QPointF across(normal.dx(), normal.dy());
        const double side = QPointF::dotProduct(across, to - middleOf(facet.outline));
        const double reach = 0.7 + 0.35 * static_cast<double>(name.size() - 1) * std::abs(across.x());
        QRectF label(0, 0, 12, 4);
        label.moveCenter(toPage.map(edge.center()) + across * std::copysign(reach * height, side));
        paintText(painter, label, Qt::AlignCenter, name, height);
    }
}

void StickerSheet::paintStickers(QPainter& painter, const SheetBlock& block, bool pictured,
                                 ImageCache& cache) const
{
    const QTransform page = painter.transform();
    StickerPainter stickers(m_look, cache);
    QPolygonF last;
    QPolygonF printed;
    for (const int sticker : block.stickers) {
        if ((m_look.artwork.at(sticker) != nullptr) != pictured)
            continue;
        const QPolygonF outline = shape().sticker(sticker).outline;
        if (!isTranslateOf(outline, last))
            printed = m_layout.printed(last = outline).translated(-outline.front());
        // Like stickers then differ only in their place, which keeps a PDF small.
        painter.setTransform(
            (m_layout.toPage(block, outline) * page).translate(outline.front().x(), outline.front().y()));
        stickers.paintSticker(painter, sticker, printed);
    }
    painter.setTransform(page);
}

/// One image a block, so that the page holds nothing of a photo but what is printed. It is clear between the
/// stickers where another block may reach into its bounds.
QImage StickerSheet::renderPictures(const SheetBlock& block, double pixelsPerMillimetre,
                                    ImageCache& cache) const
{
    if (m_look.artwork.isBare(block.facet))
        return {};
    const QRectF area = m_layout.area(block);
    QImage image = blankImage((area.size() * pixelsPerMillimetre).toSize().expandedTo({1, 1}),
                              m_layout.hasSquares ? QImage::Format_RGB32 : QImage::Format_ARGB32,
                              QColor(255, 255, 255, m_layout.hasSquares ? 255 : 0));
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(image.width() / area.width(), image.height() / area.height());
    painter.translate(-area.topLeft());
    paintStickers(painter, block, true, cache);
    painter.end();
    return image;
}

void StickerSheet::paintCutLines(QPainter& painter, const SheetBlock& block) const
{
    TileCutter cutter = m_layout.cutter();
    painter.setPen(QPen(QColor(printersInk), std::min(0.1, m_layout.pitch / 20)));
    painter.setBrush(Qt::NoBrush);
    for (const int sticker : block.stickers) {
        const QPolygonF outline = shape().sticker(sticker).outline;
        painter.drawPath(cutter.tileOf(m_layout.toPage(block, outline).map(outline)));
    }
}

} // namespace cubewright
