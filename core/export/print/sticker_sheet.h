#pragma once

#include "core/export/print/sheet_layout.h"
#include "core/picture/sticker_painting.h"

#include <QCoreApplication>

namespace cubewright {

/// A puzzle's stickers at true size, with cut lines, a ruler, and a map of where they go. Its painting
/// throws std::bad_alloc.
class StickerSheet {
    Q_DECLARE_TR_FUNCTIONS(StickerSheet)

public:
    static constexpr int sharpDpi = 150;

    /// Fails as SheetLayout::of() does, and if all faces are skipped.
    static Result<StickerSheet> of(const Look& look, const SheetOptions& options, const QString& title,
                                   bool skipsPlainFaces = false);

    int pageCount() const { return static_cast<int>(m_layout.pages.size()); }

    /// A sentence about the images that will print below sharpDpi. Empty if there are none.
    QString blurWarning() const;

    /// The painter's unit is a millimetre.
    void paintPage(QPainter& painter, int page, ImageCache& cache) const;

private:
    StickerSheet(Look look, SheetLayout layout, QString title);

    const PuzzleShape& shape() const { return *m_layout.shape; }
    QString placeOf(std::span<const int> stickers) const;

    void paintMap(QPainter& painter, ImageCache& cache) const;
    void paintRuler(QPainter& painter) const;
    void paintRowsAndColumns(QPainter& painter, const SheetBlock& block) const;
    /// Names a facet's neighbours along its edges, or shows which part of the facet a block is.
    void paintSurroundings(QPainter& painter, const SheetBlock& block) const;
    /// Paints those stickers of a block that have a picture, or those that have none.
    void paintStickers(QPainter& painter, const SheetBlock& block, bool pictured, ImageCache& cache) const;
    QImage renderPictures(const SheetBlock& block, double pixelsPerMillimetre, ImageCache& cache) const;
    void paintCutLines(QPainter& painter, const SheetBlock& block) const;

    Look m_look;
    SheetLayout m_layout;
    QString m_title;
};

} // namespace cubewright
