#pragma once

#include "ui/viewport/gl_painter.h"
#include "ui/viewport/snapshot.h"

namespace cubewright {

/// Where the puzzle itself lies in a frame.
View mainView(const Camera& camera, const PuzzleShape& shape, const ViewOptions& options,
              const QRectF& frame);

/// Draws snapshots: the shadow, the puzzle or its wireframe, the hidden faces and what lies over them. It
/// belongs to the OpenGL context that is current when it is made.
class Renderer {
public:
    bool isSoftware() const { return m_painter.isSoftware(); }
    void keepSamples() { m_painter.keepSamples(); }

    /// Fills the framebuffer that is bound, which has these pixels, with a part of the frame.
    void render(const Snapshot& snapshot, const QRectF& frame, const QRectF& part, QSize pixels, bool smooth);
    /// Lays an image over the frame that was just rendered.
    void drawOver(const QImage& image, const QRectF& area) { m_painter.drawFlat(image, area); }

private:
    /// Makes whatever the snapshot needs that the last one did not.
    void prepare(const Snapshot& snapshot);
    void drawWireframe(const Snapshot& snapshot, const View& view, const Stance& stance,
                       const QColor& colour);
    void draw(const Snapshot& snapshot, const QRectF& frame);
    void drawView(const Snapshot& snapshot, const View& view, const std::optional<TurnOffer>& offer);

    GlPainter m_painter;
    Decals m_decals;
    std::shared_ptr<const StickerColours> m_uploaded;
    std::optional<PieceStyle> m_style;
    PieceModel m_model;
    /// Unset for a cube that is drawn as boxes.
    std::optional<PuzzleMeshes> m_meshes;
    std::optional<PieceScene> m_pieces;
};

} // namespace cubewright
