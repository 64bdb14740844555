#include "ui/viewport/face_atlas.h"

#include <QtConcurrentMap>
#include <bit>

namespace cubewright {

FaceAtlas::FaceAtlas(const Document& document, QObject* parent) : QObject(parent), m_model(document.model())
{
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.design || change.jumped)
            refresh();
    });
    connect(&m_drawing, &Job::failed, this, [this] {
        m_drawnPixels = 0;
        emit failed(tr("There is not enough memory to draw the pictures."));
    });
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
    if (isBusy())
        return;

    const int stickerPixels = m_facePixels / m_model.size();
    const bool sameSymbols =
        look.palette == m_drawn.palette || (!look.palette.symbols && !m_drawn.palette.symbols);
    std::array<std::optional<QImage>, 6> ready;
    for (const Face face : allFaces) {
        QImage& image = m_images[indexOf(face)];
        if (look.isPlain(face))
            ready[indexOf(face)] = image = QImage();
        else if (stickerPixels == m_drawnPixels && sameSymbols &&
                 look.artwork.isSameOn(face, m_drawn.artwork))
            ready[indexOf(face)] = image;
    }
    m_drawn = look;
    m_drawnPixels = stickerPixels;
    if (std::ranges::all_of(ready, &std::optional<QImage>::has_value))
        return;
    const auto draw = [&cache = m_cache, look, stickerPixels, ready](Face face) {
        return ready[indexOf(face)] ? *ready[indexOf(face)] : renderFace(look, face, stickerPixels, cache);
    };
    m_drawing.start(
        [draw](const Progress&) { return QtConcurrent::blockingMapped<QList<QImage>>(allFaces, draw); },
        [this](const QList<QImage>& images) {
            std::ranges::copy(images, m_images.begin());
            refresh();
            emit changed();
        });
}

} // namespace cubewright
