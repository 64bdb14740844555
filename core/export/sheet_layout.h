#pragma once

#include "core/cube/geometry.h"
#include "core/files/files.h"

#include <QPageSize>
#include <QRect>

namespace cubewright {

/// The real cube that stickers are for, and the paper. Lengths are in millimetres.
struct SheetOptions {
    static constexpr double minCubeLength = 10;
    static constexpr double maxCubeLength = 500;
    static constexpr double minStickerLength = 0.05;
    static constexpr double maxBleed = 5;

    /// The edge of the cubes of this size that are commonly sold.
    static double usualCubeLength(int size);

    /// Stickers in the usual proportions for such a cube, on the paper of the user's country.
    static SheetOptions forCube(int size, double cubeLength);
    static SheetOptions forCube(int size) { return forCube(size, usualCubeLength(size)); }

    double cubeLength = 0;
    double stickerLength = 0;
    double cornerRadius = 0;
    /// How far the print runs on beyond the cut.
    double bleed = 0;
    QPageSize paper;
};

/// A face, or as much of one as fits a page.
struct SheetBlock {
    Face face;
    /// Its columns and rows.
    QRect cells;
    /// Where its first sticker's bleed begins.
    QPointF origin;
};

/// Where everything goes on the pages of a sticker sheet, in millimetres from a page's corner.
struct SheetLayout {
    static constexpr double margin = 10;
    /// The room for a page's heading, for a block's caption and column numbers, and for its row numbers.
    static constexpr double headingHeight = 9;
    static constexpr double captionHeight = 11;
    static constexpr double rowLabelWidth = 4;

    /// Fails if the stickers do not fit their pieces or the paper.
    static Result<SheetLayout> of(int size, const SheetOptions& options);

    QRectF area(const SheetBlock& block) const { return {block.origin, block.cells.size().toSizeF() * step}; }
    /// What is left of a sticker once it is cut out.
    QRectF cut(const SheetBlock& block, QPoint cell) const;

    SheetOptions options;
    /// From one sticker to the next, on the paper and on the cube.
    double step = 0;
    double pitch = 0;
    QRectF heading;
    /// On the first page only.
    QRectF map;
    QRectF ruler;
    std::vector<std::vector<SheetBlock>> pages;
};

} // namespace cubewright
