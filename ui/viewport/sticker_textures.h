#pragma once

#include "core/picture/sticker_painting.h"
#include "ui/viewport/sticker_marks.h"

#include <QOpenGLTexture>

namespace cubewright {

/// What the shaders look up: the pictures of each facet and, for a cube's boxes, the sticker at each
/// position.
class StickerTextures {
public:
    explicit StickerTextures(bool isSoftware) : m_isSoftware(isSoftware) {}

    void setStickers(const CubeState& state, const Palette& palette, const StickerMarks& marks);
    /// Uploads those that differ from last time.
    void setFacets(const FacetImages& facets);

    bool hasPictures() const { return m_hasPictures; }

    /// To the units 0, 1 and 2: colours, homes, facets.
    void bind();

private:
    bool m_isSoftware;

    bool m_hasPictures = false;
    QOpenGLTexture m_colours{QOpenGLTexture::Target2D};
    QOpenGLTexture m_homes{QOpenGLTexture::Target2D};
    QOpenGLTexture m_facets{QOpenGLTexture::Target2DArray};
    std::vector<qint64> m_facetKeys;
};

} // namespace cubewright
