#include "core/picture/net.h"

#include "core/picture/image_memory.h"

#include <QPainter>
#include <QScopeGuard>
#include <algorithm>

namespace cubewright {
namespace {

constexpr double faceStep = 1.08;

/// Below this many pixels a sticker has no room for a gap or a picture's detail.
constexpr double smallestDetailedPitch = 5;

QRect sourceRect(const QImage& face, int size, int sticker)
{
    const int pixels = face.width() / size;
    return {cellOf(size, sticker) * pixels, QSize(pixels, pixels)};
}

/// One pixel a sticker.
QImage mosaicOf(const CubeState& state, Face face, const std::array<QImage, 6>& solvedMosaics)
{
    const int size = state.size();
    QImage mosaic = allocated(QImage(size, size, QImage::Format_RGB32));
    for (const int position : stickersOf(size, face)) {
        const int home = state.at(position).home;
        mosaic.setPixel(cellOf(size, position),
                        solvedMosaics[indexOf(faceOf(size, home))].pixel(cellOf(size, home)));
    }
    return mosaic;
}

void paintMosaics(QPainter& painter, const NetLayout& layout, const CubeState& state, const Palette& palette,
                  const FacetImages& faces)
{
    std::array<QImage, 6> solved;
    for (const Face face : allFaces) {
        QImage& mosaic = solved[indexOf(face)] =
            blankImage({state.size(), state.size()}, QImage::Format_RGB32, palette[face]);
        QPainter(&mosaic).drawImage(mosaic.rect(), faces[indexOf(face)]);
    }
    for (const Face face : allFaces)
        painter.drawImage(layout.faceRect(face), mosaicOf(state, face, solved));
}

/// A sticker's picture as it lies in the net, cut to its tile. Cut beforehand, because SVG output cannot
/// clip.
QImage tileImage(const QImage& face, int size, Sticker sticker, double inset, double radius)
{
    const QImage cell = allocated(face.copy(sourceRect(face, size, sticker.home))
                                      .transformed(QTransform().rotate(90 * sticker.rotation)));
    QImage tile = blankImage(cell.size(), QImage::Format_ARGB32_Premultiplied, Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(cell);
    const double length = cell.width();
    painter.drawRoundedRect(QRectF(cell.rect()) - QMarginsF(inset, inset, inset, inset) * length,
                            radius * length, radius * length);
    painter.end();
    return tile;
}

void paintFaces(QPainter& painter, const NetLayout& layout, const CubeState& state, const Palette& palette,
                const FacetImages& faces)
{
    constexpr double inset = 0.055;
    constexpr double radius = 0.14;
    const int size = state.size();
    const double pitch = layout.stickerPitch();
    const QMarginsF gap = QMarginsF(inset, inset, inset, inset) * pitch;

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(plasticColour));
    for (const Face face : allFaces)
        painter.drawRoundedRect(layout.faceRect(face) + gap * 0.6, 0.2 * pitch, 0.2 * pitch);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, pitch >= smallestDetailedPitch || pitch < 1);
    if (pitch < smallestDetailedPitch)
        paintMosaics(painter, layout, state, palette, faces);
    for (int position = 0; pitch >= smallestDetailedPitch && position < stickerCount(size); ++position) {
        const Sticker sticker = state.at(position);
        const Face colour = faceOf(size, sticker.home);
        painter.setBrush(QColor(palette[colour]));
        painter.drawRoundedRect(layout.cellRect(position) - gap, radius * pitch, radius * pitch);
        if (const QImage& face = faces[indexOf(colour)]; !face.isNull()) {
            // For SVG output, which encodes each tile.
            requireHeadroom();
            painter.drawImage(layout.cellRect(position), tileImage(face, size, sticker, inset, radius));
        }
    }
}

} // namespace

NetLayout::NetLayout(int size, const QRectF& bounds)
    : m_size(size),
      m_faceLength(std::min(bounds.width() / proportions.width(), bounds.height() / proportions.height())),
      m_origin(bounds.center() - QPointF(proportions.width(), proportions.height()) * m_faceLength / 2)
{
}

QRectF NetLayout::faceRect(Face face) const
{
    constexpr std::array<QPointF, 6> corners{{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {3, 1}}};
    return {m_origin + corners[indexOf(face)] * faceStep * m_faceLength, QSizeF(m_faceLength, m_faceLength)};
}

QRectF NetLayout::cellRect(int position) const
{
    const double pitch = stickerPitch();
    return {faceRect(faceOf(m_size, position)).topLeft() + cellOf(m_size, position).toPointF() * pitch,
            QSizeF(pitch, pitch)};
}

std::optional<int> NetLayout::positionAt(QPointF point) const
{
    for (const Face face : allFaces) {
        if (!faceRect(face).contains(point))
            continue;
        const QPointF cell = (point - faceRect(face).topLeft()) / stickerPitch();
        const auto index = [this](double value) { return std::min(static_cast<int>(value), m_size - 1); };
        return positionOf(m_size, {face, index(cell.y()), index(cell.x())});
    }
    return std::nullopt;
}

bool paintNet(QPainter& painter, const NetLayout& layout, const CubeState& state, const Palette& palette,
              const FacetImages& faces)
{
    FacetImages all = faces;
    all.resize(6);
    painter.save();
    const QScopeGuard restore([&] { painter.restore(); });
    try {
        paintFaces(painter, layout, state, palette, all);
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

} // namespace cubewright
