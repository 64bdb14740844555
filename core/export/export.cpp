#include "core/export/export.h"

#include "core/export/sticker_sheet.h"
#include "core/mesh/cube_export.h"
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
    explicit NetDrawing(const Snapshot& cube)
        : m_cube(cube), m_pitch(std::max(510 / cube.state.size(), cube.state.size() > 32 ? 4 : 32)),
          m_net({margin, margin}, NetLayout::proportions * m_pitch * cube.state.size())
    {
    }

    QByteArray png() const
    {
        QImage image(size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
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
        const Look& look = m_cube.design.look;
        ImageCache cache;
        QPainter painter(&device);
        paintNet(painter, NetLayout(m_cube.state.size(), m_net), m_cube.state, look.palette,
                 renderFaces(look, m_pitch, cache));
    }

    const Snapshot& m_cube;
    int m_pitch;
    QRectF m_net;
};

} // namespace

Result<void> exportPuzzle(const Puzzle& puzzle, const QString& path, const ExportOptions& options)
{
    const Snapshot cube = puzzle.current();
    const QString ending = QFileInfo(path).suffix().toLower();

    if (ending == "png")
        return writeFile(path, {NetDrawing(cube).png()});
    if (ending == "svg")
        return writeFile(path, {NetDrawing(cube).svg(options.title)});
    if (ending == "pdf")
        return StickerSheet::of(cube.design.look, options.real, options.title)
            .and_then([&](const StickerSheet& sheet) { return writeFile(path, {sheet.pdf()}); });

    const QHash<QString, ModelFormat> formats{
        {"glb", ModelFormat::Glb}, {"obj", ModelFormat::Obj}, {"stl", ModelFormat::Stl}};
    if (!formats.contains(ending)) {
        return failure(
            QCoreApplication::translate("Export", "“%1” must end in .png, .svg, .pdf, .glb, .obj or .stl.")
                .arg(QDir::toNativeSeparators(path)));
    }
    const bool animated = options.animated && ending == "glb";
    return exportModel({cube.state, cube.design.look, cube.design.style, options.real.cubeLength,
                        animated ? puzzle.latestMoves() : Moves()},
                       formats[ending], path);
}

} // namespace cubewright
