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

void FaceAtlas::requireFacetPixels(int pixels)
{
    m_facetPixels = static_cast<int>(std::bit_ceil(std::clamp<unsigned>(pixels, 512, 2048)));
    refresh();
}

void FaceAtlas::refresh()
{
    const Look& look = m_model.look();
    const PuzzleShape& shape = m_model.shape();
    if (m_drawn.artwork.shape() != shape)
        m_images.clear();
    if (isBusy())
        return;

    m_images.resize(shape.facets.size());
    const int stickerPixels =
        static_cast<int>(std::min(m_facetPixels, shape.facets.size() > 6 ? 1024 : 2048) / shape.facetSpan());
    const bool sameSymbols =
        look.palette == m_drawn.palette || (!look.palette.symbols && !m_drawn.palette.symbols);
    std::vector<int> stale;
    for (int facet = 0; facet < std::ssize(shape.facets); ++facet) {
        if (look.isPlain(facet))
            m_images[facet] = QImage();
        else if (m_images[facet].isNull() || stickerPixels != m_drawnPixels || !sameSymbols ||
                 !look.artwork.isSameOn(facet, m_drawn.artwork))
            stale.push_back(facet);
    }
    m_drawn = look;
    m_drawnPixels = stickerPixels;
    if (stale.empty())
        return;
    const auto draw = [&cache = m_cache, look, stickerPixels](int facet) {
        return renderFacet(look, facet, stickerPixels, cache);
    };
    m_drawing.start(
        [draw, stale](const Progress&) { return QtConcurrent::blockingMapped<QList<QImage>>(stale, draw); },
        [this, stale](const QList<QImage>& images) {
            // They are dropped if the puzzle has been of another shape in the meantime.
            for (std::size_t index = 0; !m_images.empty() && index < stale.size(); ++index)
                m_images[stale[index]] = images[static_cast<qsizetype>(index)];
            refresh();
            emit changed();
        });
}

} // namespace cubewright
