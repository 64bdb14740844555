#include "core/picture/artwork.h"

#include <QSet>
#include <algorithm>
#include <numeric>

namespace cubewright {

PicturePointer Artwork::at(int sticker) const
{
    return m_faces[indexOf(faceOf(m_size, sticker))].value(sticker % (m_size * m_size));
}

void Artwork::place(const Placement& placement)
{
    const int area = m_size * m_size;
    for (const int sticker : placement.stickers) {
        QList<PicturePointer>& face = m_faces[sticker / area];
        face.resize(area);
        face[sticker % area] = placement.picture;
    }
    for (QList<PicturePointer>& face : m_faces) {
        if (!placement.picture && face.count(nullptr) == area)
            face = {};
    }
}

Placements Artwork::placementsOn(Face face) const
{
    Placements result;
    QHash<const Picture*, std::size_t> indices;
    int sticker = positionOf(m_size, {face, 0, 0});
    for (const PicturePointer& picture : m_faces[indexOf(face)]) {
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
    for (const Face face : allFaces)
        std::ranges::move(placementsOn(face), std::back_inserter(result));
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
    if (std::ranges::all_of(m_faces, &QList<PicturePointer>::isEmpty))
        return {};
    PictureMask result(stickerCount(m_size));
    for (int sticker = 0; sticker < stickerCount(m_size); ++sticker)
        result[sticker] = at(sticker) != nullptr;
    return result;
}

bool Artwork::isSameOn(Face face, const Artwork& other) const
{
    return m_size == other.m_size && m_faces[indexOf(face)] == other.m_faces[indexOf(face)];
}

std::vector<int> stickersOf(int size, Face face)
{
    std::vector<int> stickers(stickerCount(size) / 6);
    std::iota(stickers.begin(), stickers.end(), positionOf(size, {face, 0, 0}));
    return stickers;
}

QPoint cellOf(int size, int sticker)
{
    const Place place = placeOf(size, sticker);
    return {place.column, place.row};
}

Placements placementsFor(int size, std::span<const int> stickers, Picture picture, bool spread)
{
    Placements result;
    for (const int sticker : stickers) {
        const auto sameFace =
            std::ranges::find(result, faceOf(size, sticker), [&](const Placement& placement) {
                return faceOf(size, placement.stickers.front());
            });
        (sameFace == result.end() ? result.emplace_back() : *sameFace).stickers.push_back(sticker);
    }
    for (Placement& placement : result) {
        picture.block = {};
        for (const int sticker : placement.stickers)
            picture.block |= spread ? QRect(cellOf(size, sticker), QSize(1, 1)) : QRect();
        placement.picture = std::make_shared<const Picture>(picture);
    }
    return result;
}

Placements dealImages(int size, std::span<const int> stickers, std::span<const ImagePointer> images,
                      bool byFace)
{
    Placements result;
    if (byFace)
        result = placementsFor(size, stickers, {}, true);
    for (std::size_t index = 0; !byFace && index < std::min(stickers.size(), images.size()); ++index)
        result.push_back(placementsFor(size, stickers.subspan(index, 1), {}, false).front());
    result.resize(std::min(result.size(), images.size()));
    for (std::size_t index = 0; index < result.size(); ++index)
        result[index].picture =
            std::make_shared<const Picture>(Picture{images[index], result[index].picture->block});
    return result;
}

} // namespace cubewright
