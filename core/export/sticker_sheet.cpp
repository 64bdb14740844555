#include "core/export/sticker_sheet.h"

#include "core/messages/notation_messages.h"
#include "core/messages/state_messages.h"
#include "core/picture/image_memory.h"
#include "core/picture/net.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QtConcurrentMap>

namespace cubewright {
namespace {

constexpr double millimetresPerInch = 25.4;
constexpr double finestDpi = 400;
constexpr QRgb ink = 0x20242c;

/// Fonts take whole pixel sizes, so text is set large and scaled down to `height` millimetres.
void paintText(QPainter& painter, const QRectF& rect, int flags, const QString& text, double height,
               QFont::Weight weight = QFont::Normal)
{
    constexpr int pixels = 100;
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    const double scale = height / pixels;
    const QRectF area(rect.topLeft() / scale, rect.size() / scale);
    painter.save();
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(QColor(ink));
    painter.drawText(
        area, flags | Qt::TextDontClip,
        flags & Qt::TextWordWrap ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
    painter.restore();
}

/// A PDF copies and encodes an image, and leaves it out in silence if it cannot.
void paintImage(QPainter& painter, const QRectF& area, const QImage& image)
{
    requireHeadroom(2 * image.sizeInBytes());
    painter.drawImage(area, image);
}

std::vector<int> stickersIn(int size, const SheetBlock& block)
{
    std::vector<int> stickers = stickersOf(size, block.face);
    std::erase_if(stickers, [&](int sticker) { return !block.cells.contains(cellOf(size, sticker)); });
    return stickers;
}

QString faceTitle(Face face)
{
    return QString("%1 (%2)").arg(faceName(face), QChar::fromLatin1(faceLetters[indexOf(face)]));
}

} // namespace

StickerSheet::StickerSheet(Look look, SheetLayout layout, QString title)
    : m_look(std::move(look)), m_layout(std::move(layout)), m_title(std::move(title))
{
}

Result<StickerSheet> StickerSheet::of(const Look& look, const SheetOptions& options, const QString& title)
{
    return SheetLayout::of(look.artwork.size(), options).map([&](const SheetLayout& layout) {
        return StickerSheet(look, layout, title);
    });
}

QString StickerSheet::blurWarning() const
{
    QStringList places;
    for (const auto& [stickers, picture] : m_look.artwork.placements()) {
        if (!picture->image)
            continue;
        if (const double dpi = picture->pixelsPerSticker() / m_layout.pitch * millimetresPerInch;
            dpi < sharpDpi) {
            const int size = m_look.artwork.size();
            places << tr("%1 at %2 dpi")
                          .arg(std::ssize(stickers) == stickerCount(size) / 6
                                   ? faceTitle(faceOf(size, stickers.front()))
                                   : stickerNames(size, std::span(stickers).first(1)))
                          .arg(static_cast<int>(dpi));
        }
    }
    constexpr int shown = 6;
    return places.isEmpty() ? QString()
                            : tr("%n image(s) will print below %1 dpi and may look blurred: %2.", nullptr,
                                 static_cast<int>(places.size()))
                                  .arg(QString::number(sharpDpi), places.mid(0, shown).join("; ") +
                                                                      (places.size() > shown ? "; …" : ""));
}

QImage StickerSheet::preview(int page, int height, ImageCache& cache) const
{
    const QSizeF paper = m_layout.options.paper.size(QPageSize::Millimeter);
    const double scale = height / paper.height();
    QImage image = blankImage((paper * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32, Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintPage(painter, page, cache);
    painter.end();
    return image;
}

bool StickerSheet::print(QPagedPaintDevice& device, int first, int last, const Progress& progress) const
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.scale(device.logicalDpiX() / millimetresPerInch, device.logicalDpiY() / millimetresPerInch);
    ImageCache cache;
    for (int page = first; page <= last; ++page) {
        if (!progress.proceed((page - first) / (last - first + 1.0)) || (page > first && !device.newPage()))
            return false;
        paintPage(painter, page, cache);
    }
    // For the fonts, which are written last.
    requireHeadroom();
    return painter.end() && progress.proceed(1);
}

QByteArray StickerSheet::pdf(const Progress& progress) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({m_layout.options.paper, QPageLayout::Portrait, {}});
    writer.setTitle(m_title);
    writer.setCreator("Cubewright");
    if (print(writer, 0, pageCount() - 1, progress))
        return buffer.data();
    if (!progress.isStopped())
        throw std::bad_alloc();
    return {};
}

void StickerSheet::paintPage(QPainter& painter, int page, ImageCache& cache) const
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    // For the fonts.
    requireHeadroom();
    const SheetOptions& options = m_layout.options;
    const QRectF& heading = m_layout.heading;
    paintText(painter, heading.adjusted(0, 0, -0.55 * heading.width(), 0), Qt::AlignLeft,
              m_title.simplified(), 4.6, QFont::Bold);
    paintText(painter, heading.translated(0, 1.4), Qt::AlignRight,
              tr("%1, %L2 mm · stickers %L3 mm · page %4 of %5")
                  .arg(sizeName(m_look.artwork.size()))
                  .arg(options.cubeLength)
                  .arg(options.stickerLength)
                  .arg(page + 1)
                  .arg(pageCount()),
              3);
    paintRuler(painter);

    const std::vector<SheetBlock>& blocks = m_layout.pages[page];
    const double resolution = std::min(painter.deviceTransform().m11(), finestDpi / millimetresPerInch);
    const auto pictures = QtConcurrent::blockingMapped<QList<QImage>>(
        blocks, [&](const SheetBlock& block) { return renderPictures(block, resolution, cache); });
    for (qsizetype index = 0; const SheetBlock& block : blocks) {
        paintImage(painter, m_layout.area(block), pictures[index++]);
        paintStickers(painter, block, false, cache);
        paintCutLines(painter, block);
        paintLabels(painter, block);
    }
    if (page == 0)
        paintMap(painter, cache);
}

void StickerSheet::paintMap(QPainter& painter, ImageCache& cache) const
{
    const int size = m_look.artwork.size();
    const QRectF area = m_layout.map.adjusted(0, 0, -0.5 * m_layout.map.width(), -3);
    constexpr double pixelsPerMillimetre = 10;
    QImage map = blankImage((area.size() * pixelsPerMillimetre).toSize(), QImage::Format_RGB32, Qt::white);
    QPainter mapPainter(&map);
    const NetLayout fine(size, map.rect().adjusted(8, 8, -8, -8));
    if (!paintNet(mapPainter, fine, CubeState(size), m_look.palette,
                  renderFacets(m_look, std::max(2, qRound(fine.stickerPitch())), cache)))
        throw std::bad_alloc();
    mapPainter.end();
    paintImage(painter, area, map);

    for (const Face face : allFaces) {
        const QRectF badge(area.topLeft() + fine.faceRect(face).topLeft() / pixelsPerMillimetre,
                           QSizeF(5, 5));
        painter.setPen(QPen(QColor(ink), 0.25));
        painter.setBrush(Qt::white);
        painter.drawEllipse(badge);
        paintText(painter, badge, Qt::AlignCenter, QChar::fromLatin1(faceLetters[indexOf(face)]), 3.2,
                  QFont::Bold);
    }
    paintText(painter, QRectF(area.topRight() + QPointF(6, 0), m_layout.map.bottomRight()),
              Qt::AlignVCenter | Qt::TextWordWrap,
              tr("The map shows the cube unfolded. Its faces are printed below, the same way up.\n\n"
                 "1. Check the ruler at the foot of the page.\n"
                 "2. Solve your cube, and hold it with U on top and F towards you.\n"
                 "3. Cut along the thin lines.\n"
                 "4. Put each sticker in its row and column, with its upper edge towards the face that its "
                 "arrow names."),
              3.2);
}

void StickerSheet::paintRuler(QPainter& painter) const
{
    constexpr int length = 100;
    const QPointF start = m_layout.ruler.bottomLeft() + QPointF(SheetLayout::rowLabelWidth, -4);
    painter.setPen(QPen(QColor(ink), 0.12, Qt::SolidLine, Qt::FlatCap));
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

void StickerSheet::paintLabels(QPainter& painter, const SheetBlock& block) const
{
    const QRectF area = m_layout.area(block);
    const QChar above = QChar::fromLatin1(faceLetters[indexOf(faceTowards(frameOf(block.face).up))]);
    paintText(painter, {area.left(), area.top() - 9, std::max(area.width(), 54.0), 5}, Qt::AlignVCenter,
              faceTitle(block.face) + "   ↑ " + above, 3.2, QFont::Bold);

    const int every = qCeil(4 / m_layout.step);
    for (int column = block.cells.left(); column <= block.cells.right(); column += every) {
        const double middle = m_layout.cut(block, {column, 0}).center().x();
        paintText(painter, {middle - 4, area.top() - 3.4, 8, 3}, Qt::AlignCenter, QString::number(column + 1),
                  2);
    }
    for (int row = block.cells.top(); row <= block.cells.bottom(); row += every) {
        const double middle = m_layout.cut(block, {0, row}).center().y();
        paintText(painter, {area.left() - 8.8, middle - 2, 8, 4}, Qt::AlignRight | Qt::AlignVCenter,
                  QString::number(row + 1), 2);
    }
}

void StickerSheet::paintStickers(QPainter& painter, const SheetBlock& block, bool pictured,
                                 ImageCache& cache) const
{
    const int size = m_look.artwork.size();
    const double printed = (m_layout.options.stickerLength + 2 * m_layout.options.bleed) / m_layout.pitch;
    const QRectF area((1 - printed) / 2, (1 - printed) / 2, printed, printed);
    const QTransform page = painter.transform();
    for (const int sticker : stickersIn(size, block)) {
        if ((m_look.artwork.at(sticker) != nullptr) != pictured)
            continue;
        const QPointF middle = m_layout.cut(block, cellOf(size, sticker)).center();
        painter.setTransform(QTransform(page)
                                 .translate(middle.x(), middle.y())
                                 .scale(m_layout.pitch, m_layout.pitch)
                                 .translate(-0.5, -0.5));
        paintSticker(painter, m_look, sticker, area, cache);
    }
    painter.setTransform(page);
}

/// One image a block, so that the page holds nothing of a photo but what is printed.
QImage StickerSheet::renderPictures(const SheetBlock& block, double pixelsPerMillimetre,
                                    ImageCache& cache) const
{
    if (m_look.artwork.isBare(indexOf(block.face)))
        return {};
    const QRectF area = m_layout.area(block);
    QImage image = blankImage((area.size() * pixelsPerMillimetre).toSize().expandedTo({1, 1}),
                              QImage::Format_RGB32, Qt::white);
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
    const int size = m_look.artwork.size();
    const double radius = m_layout.options.cornerRadius;
    painter.setPen(QPen(QColor(ink), std::min(0.1, m_layout.pitch / 20)));
    painter.setBrush(Qt::NoBrush);
    for (const int sticker : stickersIn(size, block))
        painter.drawRoundedRect(m_layout.cut(block, cellOf(size, sticker)), radius, radius);
}

} // namespace cubewright
