#include "core/export/sheet_layout.h"

#include <QCoreApplication>
#include <QLocale>
#include <cmath>

namespace cubewright {
namespace {

constexpr double mapHeight = 72;
constexpr double rulerHeight = 14;
constexpr double blockGap = 2;

double roundedDown(double millimetres)
{
    const double steps = millimetres < 2 ? 100 : 10;
    return std::floor(millimetres * steps + 1e-6) / steps;
}

/// Each face, in as few blocks of at most `most` columns and rows as will do.
std::vector<SheetBlock> blocksOf(int size, QSize most)
{
    std::vector<SheetBlock> blocks;
    for (const Face face : allFaces) {
        for (int row = 0; row < size; row += most.height()) {
            for (int column = 0; column < size; column += most.width())
                blocks.push_back({face, QRect({column, row}, most) & QRect(0, 0, size, size)});
        }
    }
    return blocks;
}

} // namespace

double SheetOptions::usualCubeLength(int size)
{
    constexpr std::array<double, 6> upToSeven{50, 57, 62, 63, 67, 69};
    // Larger cubes gain about 7 mm with each layer.
    return size <= 7 ? upToSeven.at(size - minSize) : std::min(14.0 + 7 * size, maxCubeLength);
}

SheetOptions SheetOptions::forCube(int size, double cubeLength)
{
    const double pitch = cubeLength / size;
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ||
                            QLocale::system().territory() == QLocale::Canada;
    return {cubeLength, roundedDown(pitch * 16 / 19), roundedDown(pitch * 2 / 19),
            roundedDown(std::min(pitch / 8, 1.0)), QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4)};
}

Result<SheetLayout> SheetLayout::of(int size, const SheetOptions& options)
{
    const double printed = options.stickerLength + 2 * options.bleed;
    const QRectF page = options.paper.rect(QPageSize::Millimeter).adjusted(margin, margin, -margin, -margin);
    SheetLayout layout{.options = options,
                       .step = printed + std::min(1.0, printed / 10),
                       .pitch = options.cubeLength / size,
                       .heading = {page.topLeft(), QSizeF(page.width(), headingHeight)},
                       .map = {page.left(), page.top() + headingHeight, page.width(), mapHeight},
                       .ruler = {page.left(), page.bottom() - rulerHeight, page.width(), rulerHeight}};
    if (options.stickerLength > layout.pitch + 1e-6) {
        return failure(
            QCoreApplication::translate("StickerSheet",
                                        "A sticker cannot be larger than its piece, which measures %L1 mm.")
                .arg(layout.pitch, 0, 'f', 2));
    }
    const QRectF body(layout.heading.bottomLeft(), layout.ruler.topRight());
    const QSize most(static_cast<int>((body.width() - rowLabelWidth) / layout.step),
                     static_cast<int>((body.height() - captionHeight) / layout.step));
    if (most.isEmpty())
        return failure(QCoreApplication::translate("StickerSheet", "A sticker is too large for this paper."));

    layout.pages.emplace_back();
    QPointF next = layout.map.bottomLeft();
    double rowBottom = next.y();
    for (SheetBlock block : blocksOf(size, most)) {
        constexpr double captionWidth = 58;
        const QSizeF stickers = layout.area(block).size();
        const QSizeF room(std::max(rowLabelWidth + stickers.width(), captionWidth),
                          captionHeight + stickers.height());
        if (next.x() > body.left() && next.x() + room.width() > body.right())
            next = {body.left(), rowBottom};
        if (next.y() + room.height() > body.bottom() + 1e-6) {
            layout.pages.emplace_back();
            next = body.topLeft();
            rowBottom = next.y();
        }
        block.origin = next + QPointF(rowLabelWidth, captionHeight);
        layout.pages.back().push_back(block);
        rowBottom = std::max(rowBottom, next.y() + room.height() + blockGap);
        next.rx() += room.width() + blockGap;
    }
    return layout;
}

QRectF SheetLayout::cut(const SheetBlock& block, QPoint cell) const
{
    return {block.origin + (cell - block.cells.topLeft()).toPointF() * step +
                QPointF(options.bleed, options.bleed),
            QSizeF(options.stickerLength, options.stickerLength)};
}

} // namespace cubewright
