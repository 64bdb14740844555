#pragma once

#include "core/picture/tiles.h"

#include <QPageSize>

namespace cubewright {

/// The real puzzle that stickers are for, and the paper. Lengths are in millimetres.
struct SheetOptions {
    static constexpr double minEdgeLength = 10;
    static constexpr double maxEdgeLength = 500;
    static constexpr double minStickerLength = 0.05;
    static constexpr double maxBleed = 5;

    /// Stickers in the usual proportions for such a puzzle, on the paper of the user's country.
    static SheetOptions usual(const PuzzleShape& shape, double edgeLength);
    static SheetOptions usual(const PuzzleShape& shape)
    {
        return usual(shape, std::clamp(shape.usualMillimetres, minEdgeLength, maxEdgeLength));
    }

    /// The millimetres of the shape's unit.
    double pitchOn(const PuzzleShape& shape) const { return edgeLength / shape.edgeLength; }
    /// Between two stickers on the puzzle.
    double gapOn(const PuzzleShape& shape) const { return pitchOn(shape) - stickerLength; }

    double edgeLength = 0;
    /// Of a sticker on a unit square. All others leave the same gap.
    double stickerLength = 0;
    double cornerRadius = 0;
    /// How far the print runs on beyond the cut.
    double bleed = 0;
    QPageSize paper;
};

/// A facet, or as much of one as fits a page.
struct SheetBlock {
    int facet = 0;
    std::vector<int> stickers;
    /// Of those stickers, in the facet's frame.
    QRectF bounds;
    /// Where the top left corner of those bounds is printed.
    QPointF origin;
};

/// Where everything goes on the pages of a sticker sheet, in millimetres from a page's corner. A facet's
/// stickers lie as they do on the puzzle, but far enough apart for their bleed.
struct SheetLayout {
    static constexpr double margin = 10;
    /// The room for a page's heading, for a block's caption and what is under that, and for labels beside it.
    static constexpr double headingHeight = 9;
    static constexpr double captionHeight = 11;
    static constexpr double labelWidth = 4;

    /// Fails if the stickers do not fit their pieces or the paper.
    static Result<SheetLayout> of(const PuzzleShape& shape, const SheetOptions& options,
                                  std::span<const int> skippedFacets = {});

    /// The paper less its margins.
    static QRectF roomOn(const QPageSize& paper)
    {
        return paper.rect(QPageSize::Millimeter).adjusted(margin, margin, -margin, -margin);
    }

    QRectF area(const SheetBlock& block) const { return {block.origin, block.bounds.size() * step}; }
    /// From a facet's frame to the page, where each sticker has this much room.
    QTransform toPage(const SheetBlock& block) const;
    /// From a facet's frame to the page, for the sticker with this outline at its true size.
    QTransform toPage(const SheetBlock& block, const QPolygonF& outline) const;
    QRectF captionOf(const SheetBlock& block) const;
    bool isWhole(const SheetBlock& block) const
    {
        return std::ssize(block.stickers) == shape->facets[block.facet].stickerCount;
    }

    /// Makes of a sticker's outline on the page what is left once it is cut out.
    TileCutter cutter() const;
    /// How far the print of the sticker with this outline reaches, in its facet's frame.
    QPolygonF printed(const QPolygonF& outline) const;

    ShapePointer shape;
    SheetOptions options;
    /// If so, stickers are labelled by row and column.
    bool hasSquares = false;
    /// The millimetres of the shape's unit: from one sticker to the next on the paper, and on the puzzle.
    double step = 0;
    double pitch = 0;
    QRectF heading;
    /// On the first page only.
    QRectF map;
    QRectF ruler;
    std::vector<std::vector<SheetBlock>> pages;
};

} // namespace cubewright
