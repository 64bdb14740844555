#include "ui/viewport/sticker_textures.h"

namespace cubewright {
namespace {

/// Gives a texture this size. True if its contents were lost over that.
bool resize(QOpenGLTexture& texture, QSize size, int layers = 1)
{
    if (texture.isStorageAllocated() && QSize(texture.width(), texture.height()) == size &&
        texture.layers() == layers)
        return false;
    texture.destroy();
    texture.setFormat(QOpenGLTexture::RGBA8_UNorm);
    texture.setSize(size.width(), size.height());
    if (texture.target() == QOpenGLTexture::Target2DArray) {
        texture.setLayers(layers);
        texture.setMipLevels(texture.maximumMipLevels());
    }
    texture.allocateStorage();
    texture.setWrapMode(QOpenGLTexture::ClampToEdge);
    texture.setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
    return true;
}

/// `pixels` are QRgb.
void upload(QOpenGLTexture& texture, const void* pixels, int layer = 0)
{
    texture.setData(0, layer, QOpenGLTexture::BGRA, QOpenGLTexture::UInt32_RGBA8_Rev, pixels);
}

} // namespace

void StickerTextures::setStickers(const CubeState& state, const Palette& palette, const StickerMarks& marks)
{
    const int size = state.size();
    std::vector<QRgb> homesByIdentity;
    for (int row = 0; row < 6 * size; ++row) {
        for (int column = 0, face = row / size; column < size; ++column)
            homesByIdentity.push_back(qRgba(column, row - face * size, face, 0));
    }
    std::vector<QRgb> colours(homesByIdentity.size());
    std::vector<QRgb> homes(homesByIdentity.size());
    for (int position = 0; const Sticker sticker : state.stickers()) {
        const QRgb home = homesByIdentity[sticker.home];
        colours[position] = (palette.colourOf(sticker.home, qBlue(home)) & RGB_MASK) |
                            static_cast<QRgb>(marks.at(position, sticker.home)) << 24;
        homes[position++] = home | static_cast<QRgb>(sticker.rotation) << 24;
    }

    resize(m_colours, {size, 6 * size});
    resize(m_homes, {size, 6 * size});
    upload(m_colours, colours.data());
    upload(m_homes, homes.data());
}

void StickerTextures::setFacets(const FacetImages& facets)
{
    const QSize size = facets.empty() ? QSize() : std::ranges::max(facets, {}, &QImage::width).size();
    m_facetKeys.resize(facets.size());
    m_hasPictures = !size.isEmpty();
    const bool isNew =
        resize(m_facets, size.expandedTo({1, 1}), std::max(static_cast<int>(facets.size()), 1));
    if (isNew) {
        // In software, blending two levels and anisotropy each cost more than the rest of the frame.
        m_facets.setMinMagFilters(m_isSoftware ? QOpenGLTexture::LinearMipMapNearest
                                               : QOpenGLTexture::LinearMipMapLinear,
                                  QOpenGLTexture::Linear);
        if (!m_isSoftware && QOpenGLTexture::hasFeature(QOpenGLTexture::AnisotropicFiltering))
            m_facets.setMaximumAnisotropy(8);
        m_facets.setAutoMipMapGenerationEnabled(false);
    }
    bool changed = false;
    for (int facet = 0; facet < std::ssize(facets); ++facet) {
        if (std::exchange(m_facetKeys[facet], facets[facet].cacheKey()) == facets[facet].cacheKey() && !isNew)
            continue;
        const std::vector<QRgb> clear(facets[facet].isNull() ? m_facets.width() * m_facets.height() : 0);
        upload(m_facets, clear.empty() ? static_cast<const void*>(facets[facet].constBits()) : clear.data(),
               facet);
        changed = true;
    }
    if (changed && m_hasPictures)
        m_facets.generateMipMaps();
}

void StickerTextures::bind()
{
    m_facets.bind(2);
    if (m_colours.isStorageAllocated()) {
        m_homes.bind(1);
        m_colours.bind(0);
    }
}

} // namespace cubewright
