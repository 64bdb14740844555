#pragma once

#include "core/picture/sticker_painting.h"
#include "core/puzzle/state.h"

namespace cubewright {

enum class DiagramView { Top, Solid, Net };

/// What each view is called on the command line.
inline constexpr std::array diagramViewKeys{"top", "3d", "net"};

/// The colour of a sticker that does not matter.
inline constexpr QRgb ignoredColour = 0xff6b6f78;

/// A flat drawing of a puzzle, for a slide, a lesson or a list.
struct Diagram {
    PuzzleState state;
    Palette palette;
    DiagramView view = DiagramView::Solid;
    /// By identity, the stickers that are grey. Empty for none.
    std::vector<bool> ignored;
    /// For a puzzle with pictures or symbols.
    FacetImages pictures;
    /// Whether the top view shows where each piece belongs, if all of them belong on top.
    bool hasArrows = true;

    /// These are for the 3D view: a twist to mark with arrows, another viewpoint than the usual one, and
    /// light and shade in place of the exact colours.
    std::optional<Twist> turn;
    std::optional<QQuaternion> viewpoint;
    bool isShaded = false;
};

/// The position that an algorithm solves, held in the usual way even if the algorithm turns the whole puzzle.
/// Fails if no position lets its twists turn.
Result<PuzzleState> caseOf(const PuzzleShape& shape, std::span<const Twist> algorithm);

/// The position that a text's moves make of a solved puzzle or, if `isCase`, that they solve. A link brings
/// its own puzzle.
Result<PuzzleState> positionIn(const QString& text, const PuzzleShape& shape, bool isCase,
                               std::optional<LowerCase> lowerCase = {});

/// A look's pictures, sharp enough for a diagram of this length.
FacetImages diagramPictures(const Look& look, double pixels, ImageCache& cache);

/// Paints a diagram as large as it fits, in the middle of `bounds`. These throw std::bad_alloc.
void paintDiagram(QPainter& painter, const Diagram& diagram, const QRectF& bounds);

/// On a clear ground, with a longer side of this many pixels.
QImage diagramImage(const Diagram& diagram, int pixels);
QByteArray diagramSvg(const Diagram& diagram, int pixels, const QString& title);

/// Writes a .svg or a .png, by the path's ending.
Result<void> writeDiagram(const Diagram& diagram, const QString& path, int pixels, const QString& title);

/// A small shaded 3D view, in a square image.
QImage thumbnailOf(const PuzzleState& state, const Palette& palette, int pixels);

/// What `paint` draws, as an SVG file.
QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint);

} // namespace cubewright
