#pragma once

#include "core/document/document.h"
#include "core/picture/sticker_painting.h"
#include "ui/jobs/job.h"

namespace cubewright {

/// Keeps an image of each facet's pictures, as sharp as the screen needs, and redraws it off the GUI thread.
class FaceAtlas : public QObject {
    Q_OBJECT

public:
    explicit FaceAtlas(const Document& document, QObject* parent = nullptr);

    /// All of one size. They may lag a moment behind the model.
    const FacetImages& images() const { return m_images; }
    bool isBusy() const { return m_drawing.isRunning(); }
    ImageCache& cache() { return m_cache; }

    void requireFacetPixels(int pixels);

signals:
    void changed();
    void failed(const QString& sentence);

private:
    void refresh();

    const PuzzleModel& m_model;
    ImageCache m_cache;
    int m_facetPixels = 512;
    FacetImages m_images;
    /// What m_images show, or will when the drawing is done.
    Look m_drawn;
    int m_drawnPixels = 0;

    Job m_drawing;
};

} // namespace cubewright
