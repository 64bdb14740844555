#pragma once

#include "core/picture/sticker_painting.h"

#include <optional>

namespace cubewright {

/// Where the stickers of the unfolded cube lie when it is fitted into a rectangle.
class NetLayout {
public:
    /// The net's width and height, in faces.
    static constexpr QSizeF proportions{4.24, 3.16};

    NetLayout(int size, const QRectF& bounds);

    double stickerPitch() const { return m_faceLength / m_size; }
    QRectF faceRect(Face face) const;
    QRectF cellRect(int position) const;
    std::optional<int> positionAt(QPointF point) const;

private:
    int m_size;
    double m_faceLength;
    QPointF m_origin;
};

/// Paints the unfolded cube, with each picture turned as its sticker is. False if there was no memory for
/// all of it.
bool paintNet(QPainter& painter, const NetLayout& layout, const CubeState& state, const Palette& palette,
              const FacetImages& faces);

} // namespace cubewright
