#include "core/export/print/sheet_layout.h"

#include "core/puzzle/outline.h"

#include <QCoreApplication>
#include <QLocale>
#include <QtMath>

namespace cubewright {
namespace {

constexpr double mapHeight = 72;
constexpr double rulerHeight = 14;
constexpr double blockGap = 2;
/// For the names of a facet's neighbours.
constexpr double neighbourRoom = 7;

double roundedDown(double millimetres)
{
    const double steps = millimetres < 2 ? 100 : 10;
    return std::floor(millimetres * steps + 1e-6) / steps;
}

/// What leaves room for bleed between all stickers but slivers.
double stepFor(const SheetLayout& layout)
{
    const SheetOptions& options = layout.options;
    const double printed = options.stickerLength + 2 * options.bleed;
    const double ofSquares = printed + std::min(1.0, printed / 10);
    if (layout.hasSquares)
        return ofSquares;
    double narrowest = 0.5;
    for (int sticker = 0; sticker < layout.shape->stickerCount(); ++sticker) {
        const QPolygonF outline = layout.shape->sticker(sticker).outline;
        narrowest = std::min(narrowest, std::max(clearanceOf(outline, middleOf(outline)), 0.2));
    }
    return layout.pitch + std::max(ofSquares - layout.pitch, 0.0) / (2 * narrowest);
}

/// A facet in blocks that are at most this large in its frame. None if one of its stickers is larger.
std::vector<SheetBlock> blocksOf(const PuzzleShape& shape, int facet, QSizeF most)
{
    using Stickers = std::vector<std::pair<int, QRectF>>;
    Stickers rest;
    for (const int sticker : shape.stickersOn(facet)) {
        const QRectF bounds =
            rest.emplace_back(sticker, shape.sticker(sticker).outline.boundingRect()).second;
        if (bounds.width() > most.width() || bounds.height() > most.height())
            return {};
    }
    const auto takeBand = [](Stickers& from, auto start, auto end, double length) {
        const auto startOf = [&](const auto& sticker) { return (sticker.second.*start)(); };
        const double limit = startOf(std::ranges::min(from, {}, startOf)) + length + 1e-6;
        const auto fits = [&](const auto& sticker) { return (sticker.second.*end)() <= limit; };
        Stickers band;
        std::ranges::copy_if(from, std::back_inserter(band), fits);
        std::erase_if(from, fits);
        return band;
    };
    std::vector<SheetBlock> blocks;
    while (!rest.empty()) {
        for (Stickers row = takeBand(rest, &QRectF::top, &QRectF::bottom, most.height()); !row.empty();) {
            SheetBlock& block = blocks.emplace_back(SheetBlock{facet});
            for (const auto& [sticker, bounds] : takeBand(row, &QRectF::left, &QRectF::right, most.width())) {
                block.stickers.push_back(sticker);
                block.bounds |= bounds;
            }
        }
    }
    return blocks;
}

/// What a block and its labels take of each millimetre's row, from the top of its caption down. It is
/// measured from the block's origin.
std::vector<QRectF> footprintOf(const SheetLayout& layout, const SheetBlock& block)
{
    const QRectF area = layout.area(block);
    const QRectF caption = layout.captionOf(block);
    const QPolygonF outline = layout.toPage(block).map(layout.shape->facets[block.facet].outline);
    const bool isHugged = layout.isWhole(block) && outline.size() == 3;
    // The names around a pentagon lie within its bounds.
    const double beyond = layout.hasSquares ? 0 : outline.size() == 5 ? 1 : neighbourRoom;
    const double beside = layout.hasSquares ? SheetLayout::labelWidth : beyond;
    std::vector<QRectF> rows;
    for (int row = 0;
         row < SheetLayout::captionHeight + area.height() + (layout.hasSquares ? 0 : SheetLayout::labelWidth);
         ++row) {
        const double top = row - SheetLayout::captionHeight;
        const QRectF near = clippedOutline(clippedOutline(outline, {0, 1}, std::max(top + 4, 1.0)), {0, -1},
                                           -std::min(top - 3, area.height() - 1))
                                .boundingRect();
        rows.push_back((isHugged ? near : area).adjusted(-beside, 0, beyond, 0) |
                       (top < 0 || !isHugged ? caption : QRectF()));
    }
    return rows;
}

/// Fills a page from the left and the top, so that triangles nest.
class Packer {
public:
    Packer(const QRectF& body, double taken) : m_body(body), m_filled(qFloor(body.height()), body.left())
    {
        std::fill_n(m_filled.begin(), std::min<std::size_t>(qCeil(taken), m_filled.size()), body.right());
    }

    /// The origin of a block with this footprint, if there is room for it.
    std::optional<QPointF> place(std::span<const QRectF> rows)
    {
        const double right = std::ranges::max(rows, {}, &QRectF::right).right();
        for (std::size_t top = 0; top + rows.size() <= m_filled.size(); ++top) {
            double left = 0;
            for (std::size_t row = 0; row < rows.size(); ++row)
                left = std::max(left, m_filled[top + row] - rows[row].left());
            if (left + right > m_body.right() + 1e-3)
                continue;
            for (std::size_t row = 0; row < rows.size(); ++row)
                m_filled[top + row] = left + rows[row].right() + blockGap;
            return QPointF(left, m_body.top() + static_cast<double>(top) + SheetLayout::captionHeight);
        }
        return std::nullopt;
    }

private:
    QRectF m_body;
    /// How far each millimetre's row is.
    std::vector<double> m_filled;
};

} // namespace

SheetOptions SheetOptions::usual(const PuzzleShape& shape, double edgeLength)
{
    const double pitch = edgeLength / shape.edgeLength;
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ||
                            QLocale::system().territory() == QLocale::Canada;
    return {edgeLength,
            hasSquareStickers(shape) ? roundedDown(pitch * 16 / 19) : pitch - roundedDown(pitch / 8),
            roundedDown(pitch * 2 / 19), roundedDown(std::min(pitch / 8, 1.0)),
            QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4)};
}

Result<SheetLayout> SheetLayout::of(const PuzzleShape& shape, const SheetOptions& options,
                                    std::span<const int> skippedFacets)
{
    const QRectF page = roomOn(options.paper);
    SheetLayout layout{.shape = shape.shared_from_this(),
                       .options = options,
                       .hasSquares = hasSquareStickers(shape),
                       .pitch = options.pitchOn(shape),
                       .heading = {page.topLeft(), QSizeF(page.width(), headingHeight)},
                       .map = {page.left(), page.top() + headingHeight, page.width(), mapHeight},
                       .ruler = {page.left(), page.bottom() - rulerHeight, page.width(), rulerHeight}};
    if (options.stickerLength > layout.pitch + 1e-6) {
        return failure(
            QCoreApplication::translate("StickerSheet",
                                        "A sticker cannot be larger than its piece, which measures %L1 mm.")
                .arg(layout.pitch, 0, 'f', 2));
    }
    if (options.stickerLength <= 0)
        return failure(QCoreApplication::translate("StickerSheet", "The gap leaves nothing of a sticker."));
    layout.step = stepFor(layout);

    const QRectF body(layout.heading.bottomLeft(), layout.ruler.topRight());
    const QSizeF labels = layout.hasSquares ? QSizeF(labelWidth, 0) : QSizeF(2 * neighbourRoom, labelWidth);
    const QSizeF most = QSizeF(body.width(), std::floor(body.height()) - captionHeight - 0.01) - labels;
    const auto tooLarge = [] {
        return failure(QCoreApplication::translate("StickerSheet", "A sticker is too large for this paper."));
    };
    layout.pages.emplace_back();
    Packer packer(body, mapHeight);
    for (int facet = 0; facet < std::ssize(shape.facets); ++facet) {
        if (std::ranges::contains(skippedFacets, facet))
            continue;
        std::vector<SheetBlock> blocks = blocksOf(shape, facet, most / layout.step);
        if (blocks.empty())
            return tooLarge();
        for (SheetBlock& block : blocks) {
            const std::vector<QRectF> footprint = footprintOf(layout, block);
            std::optional<QPointF> origin = packer.place(footprint);
            if (!origin) {
                layout.pages.emplace_back();
                packer = Packer(body, 0);
                origin = packer.place(footprint);
            }
            if (!origin)
                return tooLarge();
            block.origin = *origin;
            layout.pages.back().push_back(std::move(block));
        }
    }
    return layout;
}

QTransform SheetLayout::toPage(const SheetBlock& block) const
{
    const QPointF shift = block.origin - block.bounds.topLeft() * step;
    return {step, 0, 0, step, shift.x(), shift.y()};
}

QTransform SheetLayout::toPage(const SheetBlock& block, const QPolygonF& outline) const
{
    const QPointF middle = middleOf(outline);
    const QPointF shift = toPage(block).map(middle) - middle * pitch;
    return {pitch, 0, 0, pitch, shift.x(), shift.y()};
}

QRectF SheetLayout::captionOf(const SheetBlock& block) const
{
    const QRectF stickers = area(block);
    const double width = hasSquares || !isWhole(block) ? 54 : 34;
    return {hasSquares ? stickers.left() : stickers.center().x() - width / 2, stickers.top() - 9, width, 5};
}

TileCutter SheetLayout::cutter() const
{
    return {options.gapOn(*shape) / 2, options.cornerRadius, hasSquares ? 1 : 0.6};
}

QPolygonF SheetLayout::printed(const QPolygonF& outline) const
{
    const double inset = cutter().insetOf(QTransform::fromScale(pitch, pitch).map(outline));
    const double room = (step - pitch) * clearanceOf(outline, middleOf(outline));
    return insetOutline(outline, -std::min(options.bleed - inset, room) / pitch);
}

} // namespace cubewright
