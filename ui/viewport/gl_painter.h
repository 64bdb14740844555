#pragma once

#include "ui/viewport/decals.h"
#include "ui/viewport/gpu_mesh.h"
#include "ui/viewport/sticker_textures.h"

#include <QCache>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <map>

namespace cubewright {

/// Draws cubes, lines and decals with OpenGL 3.3, into the framebuffer that is bound.
class GlPainter : protected QOpenGLExtraFunctions {
public:
    GlPainter();

    bool isSoftware() const { return m_isSoftware; }
    StickerTextures& textures() { return m_textures; }
    void setStyle(PieceStyle style);

    /// Clears the framebuffer, whose pixels show `area` of the widget, and calls `draw`.
    void drawFrame(QSize pixels, const QRectF& area, const QColor& background, bool smooth,
                   const std::function<void()>& draw);

    void drawCube(const View& view, const std::optional<LayerTurn>& turn);
    void drawLines(const View& view, const Patches& lines, const QColor& colour);
    /// Drawn over whatever is there, but only where they face the camera.
    void drawDecals(const View& view, const QMatrix4x4& toEye, std::span<const Decal> decals);

private:
    /// A fragment shader, and the #define lines that choose its variant.
    using Program = std::pair<QByteArray, QByteArray>;

    struct Style {
        PieceStyle key;
        PieceModel model;
        GpuMesh pieceSide{frontOf(model.piece)};
        GpuMesh tile{model.tile};
    };

    /// Compiles a program when it is first needed.
    QOpenGLShaderProgram& use(const Program& which, const View& view, const QMatrix4x4& toEye);
    void useImage(const QImage& image, float opacity, QOpenGLShaderProgram& program);

    bool m_isSoftware;
    StickerTextures m_textures;
    GpuMesh m_square;
    GpuMesh m_line;
    std::unique_ptr<Style> m_style;
    std::map<Program, QOpenGLShaderProgram> m_programs;
    QCache<qint64, QOpenGLTexture> m_images{32};
    QImage m_lineColour{1, 1, QImage::Format_ARGB32_Premultiplied};
    std::unique_ptr<QOpenGLFramebufferObject> m_samples;
    QRectF m_area;
};

} // namespace cubewright
