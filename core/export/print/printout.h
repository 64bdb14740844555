#pragma once

#include "core/export/challenge.h"
#include "core/export/print/page_painting.h"
#include "core/export/print/sheet_layout.h"

class QPagedPaintDevice;

namespace cubewright {

/// What is printed, in this order.
struct PrintParts {
    bool stickers = true;
    /// Whether the stickers leave out the faces that have only their colour.
    bool skipsPlainFaces = false;
    bool paperModel = false;
    bool card = false;
    bool solution = false;
};

using PrintPart = bool PrintParts::*;

struct PrintContents {
    PrintParts parts;
    QString title;
    Card card;
    /// Needed for a solution.
    std::optional<Challenge> challenge;
};

/// Pages to preview, print or save. Its painting throws std::bad_alloc.
class Printout {
public:
    /// Fails if a part cannot be printed so, or if there is none.
    static Result<Printout> of(const Look& look, const SheetOptions& options, const PrintContents& contents);

    /// Pages that are no part of a puzzle.
    static Printout ofPages(Pages pages, const QPageSize& paper, const QString& title);

    int pageCount() const { return static_cast<int>(m_pages.size()); }

    std::optional<int> firstPageOf(PrintPart part) const;

    /// A sentence about the stickers' images that will look blurred. Empty if there are none.
    const QString& warning() const { return m_warning; }

    /// A page as it will look, this many pixels high.
    QImage preview(int page, int height, ImageCache& cache) const;

    /// Paints pages from `first` to `last` on a device whose origin is the paper's corner. False if the
    /// device fails, or if it is stopped.
    bool print(QPagedPaintDevice& device, int first, int last, const Progress& progress = {}) const;

    /// Empty if it is stopped.
    QByteArray pdf(const Progress& progress = {}) const;

private:
    void paintPage(QPainter& painter, int page, ImageCache& cache) const;

    QPageSize m_paper;
    QString m_title;
    QString m_warning;
    Pages m_pages;
    /// By page.
    std::vector<PrintPart> m_parts;
};

} // namespace cubewright
