#include "core/picture/artwork.h"

#include <QSet>
#include <algorithm>

namespace cubewright {

PicturePointer Artwork::at(int sticker) const
{
    const int facet = m_shape->facetOf(sticker);
    return m_facets[facet].value(sticker - m_shape->facets[facet].firstSticker);
}

void Artwork::place(const Placement& placement)
{
    for (const int sticker : placement.stickers) {
        const int index = m_shape->facetOf(sticker);
        m_facets[index].resize(m_shape->facets[index].stickerCount);
        m_facets[index][sticker - m_shape->facets[index].firstSticker] = placement.picture;
    }
    for (QList<PicturePointer>& facet : m_facets) {
        if (!placement.picture && facet.count(nullptr) == facet.size())
            facet = {};
    }
}

Placements Artwork::placementsOn(int facet) const
{
    Placements result;
    QHash<const Picture*, std::size_t> indices;
    int sticker = m_shape->facets[facet].firstSticker;
    for (const PicturePointer& picture : m_facets[facet]) {
        if (picture) {
            if (!indices.contains(picture.get())) {
                indices.insert(picture.get(), result.size());
                result.push_back({{}, picture});
            }
            result[indices[picture.get()]].stickers.push_back(sticker);
        }
        ++sticker;
    }
    return result;
}

Placements Artwork::placements() const
{
    Placements result;
    for (int facet = 0; facet < std::ssize(m_facets); ++facet)
        std::ranges::move(placementsOn(facet), std::back_inserter(result));
    return result;
}

std::vector<ImagePointer> Artwork::images() const
{
    std::vector<ImagePointer> result;
    QSet<QString> names;
    for (const Placement& placement : placements()) {
        const ImagePointer& image = placement.picture->image;
        if (image && !names.contains(image->name)) {
            names.insert(image->name);
            result.push_back(image);
        }
    }
    return result;
}

PictureMask Artwork::mask() const
{
    if (std::ranges::all_of(m_facets, &QList<PicturePointer>::isEmpty))
        return {};
    PictureMask result(m_shape->stickerCount());
    for (int sticker = 0; sticker < m_shape->stickerCount(); ++sticker)
        result[sticker] = at(sticker) != nullptr;
    return result;
}

bool Artwork::isSameOn(int facet, const Artwork& other) const
{
    return shape() == other.shape() && m_facets[facet] == other.m_facets[facet];
}

Placements placementsFor(const PuzzleShape& shape, std::span<const int> stickers, Picture picture,
                         bool spread)
{
    Placements result;
    for (const int sticker : stickers) {
        const auto sameFacet =
            std::ranges::find(result, shape.facetOf(sticker), [&](const Placement& placement) {
                return shape.facetOf(placement.stickers.front());
            });
        (sameFacet == result.end() ? result.emplace_back() : *sameFacet).stickers.push_back(sticker);
    }
    for (Placement& placement : result) {
        picture.block = {};
        for (const int sticker : placement.stickers)
            picture.block |= spread ? shape.sticker(sticker).outline.boundingRect() : QRectF();
        placement.picture = std::make_shared<const Picture>(picture);
    }
    return result;
}

Placements dealImages(const PuzzleShape& shape, std::span<const int> stickers,
                      std::span<const ImagePointer> images, bool byFacet)
{
    Placements result;
    if (byFacet)
        result = placementsFor(shape, stickers, {}, true);
    for (std::size_t index = 0; !byFacet && index < std::min(stickers.size(), images.size()); ++index)
        result.push_back(placementsFor(shape, stickers.subspan(index, 1), {}, false).front());
    result.resize(std::min(result.size(), images.size()));
    for (std::size_t index = 0; index < result.size(); ++index)
        result[index].picture =
            std::make_shared<const Picture>(Picture{images[index], result[index].picture->block});
    return result;
}

} // namespace cubewright
