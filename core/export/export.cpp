#include "core/export/export.h"

#include "core/diagram/diagram.h"
#include "core/export/web_page.h"
#include "core/picture/image_memory.h"
#include "core/picture/net.h"

#include <QCoreApplication>
#include <QDir>
#include <QPainter>

namespace cubewright {
namespace {

/// The net at a whole number of pixels a sticker, with a margin around it.
class NetDrawing {
public:
    explicit NetDrawing(const PuzzleToExport& puzzle)
        : m_puzzle(puzzle), m_pitch(pitchFor(puzzle.state.shape().facetSpan())),
          m_net({margin, margin}, puzzle.state.shape().netBounds.size() * m_pitch)
    {
    }

    QByteArray png() const
    {
        QImage image = blankImage(size(), QImage::Format_ARGB32_Premultiplied, Qt::transparent);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        return encodeImage(image, false);
    }

    QByteArray svg(const QString& title) const
    {
        return svgOf(size(), title, [this](QPainter& painter) { paint(painter); });
    }

private:
    static constexpr double margin = 24;

    static int pitchFor(double facetSpan)
    {
        return std::max(static_cast<int>(510 / facetSpan), facetSpan > 32 ? 4 : 32);
    }

    QSize size() const { return (m_net.size() + QSizeF(2 * margin, 2 * margin)).toSize(); }

    void paint(QPainter& painter) const
    {
        const Look& look = m_puzzle.look;
        ImageCache cache;
        if (!paintNet(painter, NetLayout(m_puzzle.state, m_net), look.palette,
                      renderFacets(look, m_pitch, cache)))
            throw std::bad_alloc();
    }

    const PuzzleToExport& m_puzzle;
    int m_pitch;
    QRectF m_net;
};

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

Result<std::vector<FileContents>> encode(const PuzzleToExport& puzzle, const QString& path,
                                         const ExportOptions& options, const Progress& progress)
{
    const auto alone = [&](const QByteArray& bytes) { return std::vector<FileContents>{{path, bytes}}; };
    const QString ending = endingOf(path);
    if (ending == "png")
        return alone(NetDrawing(puzzle).png());
    if (ending == "svg")
        return alone(NetDrawing(puzzle).svg(options.title));
    if (ending == "pdf")
        return Printout::of(puzzle.look, options.real, options.printContents())
            .transform([&](const Printout& pages) { return alone(pages.pdf(progress)); });
    if (ending == "html") {
        const WebPage page{options.challenge.value(),
                           puzzle.look,
                           puzzle.style,
                           options.card,
                           options.title,
                           options.message};
        return page.html(progress).transform(alone);
    }

    const QHash<QString, ModelFormat> formats{
        {"glb", ModelFormat::Glb}, {"obj", ModelFormat::Obj}, {"stl", ModelFormat::Stl}};
    if (!formats.contains(ending)) {
        return failure(QCoreApplication::translate(
                           "Export", "“%1” must end in .html, .png, .svg, .pdf, .glb, .obj or .stl.")
                           .arg(QDir::toNativeSeparators(path)));
    }
    return encodeModel(puzzle, options.real.edgeLength, formats[ending], path, progress);
}

} // namespace

QStringList sideFilesOf(const QString& path, const Look& look)
{
    return endingOf(path) == "obj" ? objSideFiles(path, look) : QStringList();
}

Result<void> exportPuzzle(const PuzzleToExport& puzzle, const QString& path, const ExportOptions& options,
                          const Progress& progress)
{
    constexpr double encoded = 0.9;
    return encode(puzzle, path, options, progress.part(0, encoded))
        .and_then([&](const std::vector<FileContents>& files) -> Result<void> {
            if (!progress.proceed(encoded))
                return cancelled();
            return writeFiles(files);
        });
}

} // namespace cubewright
