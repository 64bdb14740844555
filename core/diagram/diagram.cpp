#include "core/diagram/diagram.h"

#include "core/diagram/figure.h"
#include "core/picture/image_memory.h"
#include "core/picture/net.h"
#include "core/puzzle/rewriting.h"
#include "core/text/move_text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace cubewright {
namespace {

/// A diagram that knows its size. It refers to the diagram.
class Drawing {
public:
    explicit Drawing(const Diagram& diagram) : m_diagram(diagram)
    {
        if (diagram.view == DiagramView::Net)
            m_bounds = diagram.state.shape().netBounds;
        else
            m_figures = diagram.view == DiagramView::Top ? topView(diagram) : solidView(diagram);
        for (const Figure& figure : m_figures)
            m_bounds |= figure.outline.controlPointRect();
        const double margin = 0.04 + 0.01 * std::max(m_bounds.width(), m_bounds.height());
        m_bounds.adjust(-margin, -margin, margin, margin);
    }

    QSize sizeFor(int pixels) const
    {
        return m_bounds.size().scaled(pixels, pixels, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    }

    /// The least length at which a net's stickers are drawn one by one.
    int leastDetailedLength() const
    {
        return qCeil((NetLayout::smallestDetailedPitch + 1) * m_bounds.width());
    }

    void paint(QPainter& painter, const QRectF& area) const
    {
        const double scale = std::min(area.width() / m_bounds.width(), area.height() / m_bounds.height());
        const QTransform fit = QTransform::fromTranslate(area.center().x(), area.center().y())
                                   .scale(scale, scale)
                                   .translate(-m_bounds.center().x(), -m_bounds.center().y());
        if (m_diagram.view == DiagramView::Net)
            return paintAsNet(painter, fit.mapRect(m_diagram.state.shape().netBounds));
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        for (const Figure& figure : m_figures) {
            const QPainterPath outline = fit.map(figure.outline);
            QPen edge = figure.edge;
            edge.setWidthF(edge.widthF() * scale);
            painter.setPen(edge);
            painter.setBrush(figure.colour);
            painter.drawPath(outline);
            if (QBrush picture = figure.picture; picture.style() != Qt::NoBrush) {
                picture.setTransform(picture.transform() * fit);
                paintPictureOn(painter, outline, picture);
            }
        }
        painter.restore();
    }

    QImage image(QSize size) const
    {
        QImage result = blankImage(size, QImage::Format_ARGB32_Premultiplied, Qt::transparent);
        QPainter painter(&result);
        paint(painter, result.rect());
        painter.end();
        return result;
    }

private:
    void paintAsNet(QPainter& painter, const QRectF& area) const
    {
        const PuzzleShape& shape = m_diagram.state.shape();
        Palette palette = m_diagram.palette;
        FacetImages pictures = m_diagram.pictures;
        std::vector<QRgb> painted;
        for (int identity = 0; const bool isIgnored : m_diagram.ignored) {
            const StickerShape sticker = shape.sticker(identity);
            painted.push_back(isIgnored ? ignoredColour : palette.colourOf(identity, sticker.facet));
            ++identity;
            if (!isIgnored || sticker.facet >= std::ssize(pictures) || pictures[sticker.facet].isNull())
                continue;
            const double scale = pictures[sticker.facet].width() / shape.facetSpan();
            QPainter eraser(&pictures[sticker.facet]);
            eraser.setCompositionMode(QPainter::CompositionMode_Clear);
            eraser.setBrush(Qt::black);
            eraser.drawConvexPolygon(QTransform::fromScale(scale, scale).map(sticker.outline));
        }
        if (!painted.empty())
            palette.painted = painted;
        if (!paintNet(painter, NetLayout(m_diagram.state, area), palette, pictures))
            throw std::bad_alloc();
    }

    const Diagram& m_diagram;
    Figures m_figures;
    QRectF m_bounds;
};

} // namespace

Result<PuzzleState> caseOf(const PuzzleShape& shape, std::span<const Twist> algorithm)
{
    // The algorithm ends with the puzzle held as its rotations leave it, or those of an odd cube's centres.
    Twists twists;
    for (const Twist twist : algorithm) {
        const int layers = shape.axes[twist.axis].layerCount();
        if (shape.isRotation(twist) ||
            (shape.cubeSize() && layers % 2 == 1 && twist.turnsLayer(layers / 2 + 1)))
            twists.push_back({twist.axis, 1, static_cast<std::uint8_t>(layers), twist.steps});
    }
    std::ranges::copy(undoing(shape, algorithm), std::back_inserter(twists));
    if (shape.solved().firstBlocked(twists)) {
        return failure(QCoreApplication::translate(
            "Diagram", "These moves solve no position: pieces would be in the way of one of them."));
    }
    return solvedAfter(shape, twists);
}

Result<PuzzleState> positionIn(const QString& text, const PuzzleShape& shape, bool isCase,
                               std::optional<LowerCase> lowerCase)
{
    const auto read = isCase ? readText(text, shape, lowerCase) : readText(text, shape.solved(), lowerCase);
    if (!read)
        return failure(read.error().sentence);
    return isCase ? caseOf(*read->shape, read->twists) : solvedAfter(*read->shape, read->allTwists());
}

FacetImages diagramPictures(const Look& look, double pixels, ImageCache& cache)
{
    const double facetPixels = std::min<double>(0.8 * pixels, maxImageLength);
    return renderFacets(look, std::max(2, qRound(facetPixels / look.artwork.shape().facetSpan())), cache);
}

void paintDiagram(QPainter& painter, const Diagram& diagram, const QRectF& bounds)
{
    Drawing(diagram).paint(painter, bounds);
}

QImage diagramImage(const Diagram& diagram, int pixels)
{
    const Drawing drawing(diagram);
    return drawing.image(drawing.sizeFor(pixels));
}

QByteArray diagramSvg(const Diagram& diagram, int pixels, const QString& title)
{
    const Drawing drawing(diagram);
    const QSize size = drawing.sizeFor(
        diagram.view == DiagramView::Net ? std::max(pixels, drawing.leastDetailedLength()) : pixels);
    return svgOf(size, title, [&](QPainter& painter) { drawing.paint(painter, QRect({}, size)); });
}

Result<void> writeDiagram(const Diagram& diagram, const QString& path, int pixels, const QString& title)
{
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        return writeFile(path, {diagramSvg(diagram, pixels, title)});
    if (path.endsWith(".png", Qt::CaseInsensitive))
        return writeFile(path, {encodeImage(diagramImage(diagram, pixels), false)});
    return failure(QCoreApplication::translate("Diagram", "“%1” must end in .svg or .png.")
                       .arg(QDir::toNativeSeparators(path)));
}

QImage thumbnailOf(const PuzzleState& state, const Palette& palette, int pixels)
{
    return Drawing({.state = state, .palette = palette, .isShaded = true}).image({pixels, pixels});
}

QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint)
{
    QBuffer buffer;
    QSvgGenerator drawing;
    drawing.setOutputDevice(&buffer);
    drawing.setSize(size);
    drawing.setViewBox(QRect({}, size));
    // That of the web, so that a browser or a slide shows it this many pixels long.
    drawing.setResolution(96);
    // Qt writes these into the XML as they are.
    static const QRegularExpression controls(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
    drawing.setTitle(QString(title).replace(controls, " ").toHtmlEscaped());
    drawing.setDescription("Cubewright");
    QPainter painter(&drawing);
    paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace cubewright
