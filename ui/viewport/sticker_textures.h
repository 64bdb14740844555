#pragma once

#include "core/picture/sticker_painting.h"
#include "ui/viewport/sticker_marks.h"

#include <QOpenGLTexture>

namespace cubewright {

/// What sticker.frag looks up: the sticker at each position, and the pictures of each face.
class StickerTextures {
public:
    explicit StickerTextures(bool isSoftware) : m_isSoftware(isSoftware) {}

    void setStickers(const CubeState& state, const Palette& palette, const StickerMarks& marks);
    /// Uploads those that differ from last time.
    void setFaces(const FaceImages& faces);

    /// Whether there is more to draw than colours.
    bool isDetailed() const { return m_hasMarks || m_hasPictures; }

    /// To the units 0, 1 and 2: colours, homes, faces.
    void bind();

private:
    bool m_isSoftware;
    bool m_hasMarks = false;
    bool m_hasPictures = false;
    QOpenGLTexture m_colours{QOpenGLTexture::Target2D};
    QOpenGLTexture m_homes{QOpenGLTexture::Target2D};
    QOpenGLTexture m_faces{QOpenGLTexture::Target2DArray};
    std::array<qint64, 6> m_faceKeys{};
};

} // namespace cubewright
