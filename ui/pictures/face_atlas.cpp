#include "ui/pictures/face_atlas.h"

#include <QtConcurrentMap>
#include <bit>

namespace cubewright {

FaceAtlas::FaceAtlas(const CubeModel& model, QObject* parent) : QObject(parent), m_model(model)
{
    connect(&model, &CubeModel::designChanged, this, &FaceAtlas::refresh);
    connect(&m_drawing, &QFutureWatcherBase::finished, this, [this] {
        m_busy = false;
        std::ranges::copy(m_drawing.future().results(), m_images.begin());
        refresh();
        emit changed();
    });
}

FaceAtlas::~FaceAtlas()
{
    m_drawing.cancel();
    m_drawing.waitForFinished();
}

void FaceAtlas::requireFacePixels(int pixels)
{
    m_facePixels = static_cast<int>(std::bit_ceil(std::clamp<unsigned>(pixels, 512, 2048)));
    refresh();
}

void FaceAtlas::refresh()
{
    const Look& look = m_model.look();
    if (m_drawn.artwork.size() != m_model.size())
        m_images = {};
    if (m_busy)
        return;

    const int stickerPixels = m_facePixels / m_model.size();
    const bool sameSymbols =
        look.palette == m_drawn.palette || (!look.palette.symbols && !m_drawn.palette.symbols);
    std::array<std::optional<QImage>, 6> ready;
    for (const Face face : allFaces) {
        QImage& image = m_images[indexOf(face)];
        if (look.artwork.isBare(face) && !look.palette.symbols)
            ready[indexOf(face)] = image = QImage();
        else if (stickerPixels == m_drawnPixels && sameSymbols &&
                 look.artwork.isSameOn(face, m_drawn.artwork))
            ready[indexOf(face)] = image;
    }
    m_drawn = look;
    m_drawnPixels = stickerPixels;
    m_busy = !std::ranges::all_of(ready, &std::optional<QImage>::has_value);
    if (!m_busy)
        return;
    m_drawing.setFuture(
        QtConcurrent::mapped(allFaces.begin(), allFaces.end(), [this, look, stickerPixels, ready](Face face) {
            return ready[indexOf(face)] ? *ready[indexOf(face)]
                                        : renderFace(look, face, stickerPixels, m_cache);
        }));
}

} // namespace cubewright
