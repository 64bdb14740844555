#include "core/export/export.h"

#include "core/export/sticker_sheet.h"
#include "core/picture/image_memory.h"
#include "core/picture/net.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace cubewright {
namespace {

/// The net at a whole number of pixels a sticker, with a margin around it.
class NetDrawing {
public:
    explicit NetDrawing(const PuzzleToExport& cube)
        : m_cube(cube),
          m_pitch(std::max(510 / cube.state.cube()->size(), cube.state.cube()->size() > 32 ? 4 : 32)),
          m_net({margin, margin}, NetLayout::proportions * m_pitch * cube.state.cube()->size())
    {
    }

    QByteArray png() const
    {
        QImage image = blankImage(size(), QImage::Format_ARGB32_Premultiplied, Qt::transparent);
        paint(image);
        return encodeImage(image, false);
    }

    QByteArray svg(const QString& title) const
    {
        QBuffer buffer;
        QSvgGenerator drawing;
        drawing.setOutputDevice(&buffer);
        drawing.setSize(size());
        drawing.setViewBox(QRect({}, size()));
        // Qt writes these into the XML as they are.
        static const QRegularExpression controls(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
        drawing.setTitle(QString(title).replace(controls, " ").toHtmlEscaped());
        drawing.setDescription("Cubewright");
        paint(drawing);
        return buffer.data();
    }

private:
    static constexpr double margin = 24;

    QSize size() const { return (m_net.size() + QSizeF(2 * margin, 2 * margin)).toSize(); }

    void paint(QPaintDevice& device) const
    {
        const Look& look = m_cube.look;
        ImageCache cache;
        QPainter painter(&device);
        if (!paintNet(painter, NetLayout(m_cube.state.cube()->size(), m_net), *m_cube.state.cube(),
                      look.palette, renderFacets(look, m_pitch, cache)))
            throw std::bad_alloc();
    }

    const PuzzleToExport& m_cube;
    int m_pitch;
    QRectF m_net;
};

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

Result<std::vector<FileContents>> encode(const PuzzleToExport& cube, const QString& path,
                                         const ExportOptions& options, const Progress& progress)
{
    const auto alone = [&](const QByteArray& bytes) { return std::vector<FileContents>{{path, bytes}}; };
    const QString ending = endingOf(path);
    if (ending == "png")
        return alone(NetDrawing(cube).png());
    if (ending == "svg")
        return alone(NetDrawing(cube).svg(options.title));
    if (ending == "pdf")
        return StickerSheet::of(cube.look, options.real, options.title).map([&](const StickerSheet& sheet) {
            return alone(sheet.pdf(progress));
        });

    const QHash<QString, ModelFormat> formats{
        {"glb", ModelFormat::Glb}, {"obj", ModelFormat::Obj}, {"stl", ModelFormat::Stl}};
    if (!formats.contains(ending)) {
        return failure(
            QCoreApplication::translate("Export", "“%1” must end in .png, .svg, .pdf, .glb, .obj or .stl.")
                .arg(QDir::toNativeSeparators(path)));
    }
    return encodeModel(cube, options.real.cubeLength, formats[ending], path, progress);
}

} // namespace

QStringList sideFilesOf(const QString& path, const Look& look)
{
    return endingOf(path) == "obj" ? objSideFiles(path, look) : QStringList();
}

Result<void> exportPuzzle(const PuzzleToExport& cube, const QString& path, const ExportOptions& options,
                          const Progress& progress)
{
    constexpr double encoded = 0.9;
    return encode(cube, path, options, progress.part(0, encoded))
        .and_then([&](const std::vector<FileContents>& files) -> Result<void> {
            if (!progress.proceed(encoded))
                return cancelled();
            return writeFiles(files);
        });
}

} // namespace cubewright
