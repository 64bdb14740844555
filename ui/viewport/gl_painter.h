#pragma once

#include "ui/viewport/box_scene.h"
#include "ui/viewport/decals.h"
#include "ui/viewport/gpu_mesh.h"
#include "ui/viewport/piece_scene.h"
#include "ui/viewport/sticker_textures.h"

#include <QCache>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <map>

namespace cubewright {

/// Draws pieces, boxes, lines and decals with OpenGL 3.3, into the framebuffer that is bound.
class GlPainter : protected QOpenGLExtraFunctions {
public:
    GlPainter();

    bool isSoftware() const { return m_isSoftware; }
    /// For many smooth frames in a row, which would otherwise each allocate their samples.
    void keepSamples() { m_keepsSamples = true; }
    StickerTextures& textures() { return m_textures; }
    /// Uploads the meshes that drawPieces() places.
    void setForms(std::span<const SideForm> forms);

    /// Clears the framebuffer, whose pixels show `area` of the widget, and calls `draw`. A smooth frame is
    /// multisampled, and lit at each pixel.
    void drawFrame(QSize pixels, const QRectF& area, const QColor& background, bool smooth,
                   const std::function<void()>& draw);

    void drawPieces(const View& view, const PieceScene::Parts& parts, const PieceModel& model, bool hasMarks);
    void drawBoxes(const View& view, const Boxes& boxes, const PieceModel& model, bool hasMarks);
    void drawLines(const View& view, const Patches& lines, const QColor& colour);
    /// Drawn over whatever is there, but only where they face the camera.
    void drawDecals(const View& view, const QMatrix4x4& toEye, std::span<const Decal> decals);
    /// `area` is in the widget's own coordinates.
    void drawFlat(const QImage& image, const QRectF& area);

private:
    /// A fragment shader, and the #define lines that choose its variant.
    using Program = std::pair<QByteArray, QByteArray>;

    struct Form {
        explicit Form(const SideForm& form)
            : plastic(form.plastic), tile(form.tile), isModelled(form.isModelled)
        {
        }

        GpuMesh plastic;
        GpuMesh tile;
        bool isModelled;
    };

    /// Compiles a program when it is first needed.
    QOpenGLShaderProgram& bind(const Program& which);
    QOpenGLShaderProgram& use(const Program& which, const View& view, const QMatrix4x4& toEye);
    QOpenGLShaderProgram& useStickers(const QByteArray& variant, const View& view, const PieceModel& model,
                                      bool hasMarks);
    void usePlastic(const View& view, const PieceModel& model);
    void useImage(const QImage& image, float opacity, QOpenGLShaderProgram& program);

    bool m_isSoftware;
    /// In software the samples take main memory, and a window wants them only once the cube has come to rest.
    bool m_keepsSamples = !m_isSoftware;
    StickerTextures m_textures;
    GpuMesh m_square;
    GpuMesh m_triangle;
    GpuMesh m_line;
    std::deque<Form> m_forms;
    std::map<Program, QOpenGLShaderProgram> m_programs;
    QCache<qint64, QOpenGLTexture> m_images{32};
    QImage m_lineColour{1, 1, QImage::Format_ARGB32_Premultiplied};
    std::unique_ptr<QOpenGLFramebufferObject> m_samples;
    QRectF m_area;
    /// The frame's variant of the shaders that are lit.
    QByteArray m_lighting;
};

} // namespace cubewright
