#include "core/export/print/printout.h"

#include "core/export/print/gift_pages.h"
#include "core/export/print/sticker_sheet.h"
#include "core/picture/image_memory.h"

#include <QBuffer>
#include <QPdfWriter>

namespace cubewright {

Result<Printout> Printout::of(const Look& look, const SheetOptions& options, const PrintContents& contents)
{
    const PrintParts& parts = contents.parts;
    const QString& title = contents.title;
    Printout printout = ofPages({}, options.paper, title);
    Pages& pages = printout.m_pages;
    if (parts.stickers) {
        Result<StickerSheet> made = StickerSheet::of(look, options, title, parts.skipsPlainFaces);
        if (!made)
            return failure(made.error());
        const auto sheet = std::make_shared<const StickerSheet>(*std::move(made));
        printout.m_warning = sheet->blurWarning();
        for (int page = 0; page < sheet->pageCount(); ++page)
            pages.emplace_back(
                [=](QPainter& painter, ImageCache& cache) { sheet->paintPage(painter, page, cache); });
    }
    const auto endPart = [&](PrintPart part) { printout.m_parts.resize(pages.size(), part); };
    endPart(&PrintParts::stickers);
    const QRectF room = SheetLayout::roomOn(options.paper);
    if (parts.paperModel)
        pages.push_back(paperModelPage(look, options.edgeLength, title, room));
    endPart(&PrintParts::paperModel);
    if (parts.card && contents.card.isEmpty())
        return failure(QCoreApplication::translate("Printout", "The puzzle has no card to print."));
    if (parts.card)
        pages.push_back(cardPage(contents.card, look, room));
    endPart(&PrintParts::card);
    if (parts.solution) {
        const Result<Pages> steps = solutionPages(contents.challenge.value(), look, title, room);
        if (!steps)
            return failure(steps.error());
        pages.insert(pages.end(), steps->begin(), steps->end());
    }
    endPart(&PrintParts::solution);
    if (pages.empty())
        return failure(QCoreApplication::translate("Printout", "Choose something to print."));
    return printout;
}

Printout Printout::ofPages(Pages pages, const QPageSize& paper, const QString& title)
{
    Printout printout;
    printout.m_pages = std::move(pages);
    printout.m_paper = paper;
    printout.m_title = title;
    return printout;
}

std::optional<int> Printout::firstPageOf(PrintPart part) const
{
    const auto first = std::ranges::find(m_parts, part);
    return first == m_parts.end() ? std::nullopt : std::optional<int>(first - m_parts.begin());
}

QImage Printout::preview(int page, int height, ImageCache& cache) const
{
    const QSizeF paper = m_paper.size(QPageSize::Millimeter);
    const double scale = height / paper.height();
    QImage image = blankImage((paper * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32, Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintPage(painter, page, cache);
    painter.end();
    return image;
}

bool Printout::print(QPagedPaintDevice& device, int first, int last, const Progress& progress) const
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

QByteArray Printout::pdf(const Progress& progress) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({m_paper, QPageLayout::Portrait, {}});
    writer.setTitle(m_title);
    writer.setCreator("Cubewright");
    if (print(writer, 0, pageCount() - 1, progress))
        return buffer.data();
    if (!progress.isStopped())
        throw std::bad_alloc();
    return {};
}

void Printout::paintPage(QPainter& painter, int page, ImageCache& cache) const
{
    // For the fonts.
    requireHeadroom();
    const QTransform paper = painter.transform();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_pages[page](painter, cache);
    painter.setTransform(paper);
}

} // namespace cubewright
