#pragma once

#include "core/document/cube_model.h"
#include "core/picture/sticker_painting.h"

#include <QFutureWatcher>

namespace cubewright {

/// Keeps an image of each face's pictures, as sharp as the screen needs, and redraws it off the GUI thread.
class FaceAtlas : public QObject {
    Q_OBJECT

public:
    explicit FaceAtlas(const CubeModel& model, QObject* parent = nullptr);
    ~FaceAtlas() override;

    /// All of one size. They may lag a moment behind the model.
    const FaceImages& images() const { return m_images; }
    bool isBusy() const { return m_busy; }
    ImageCache& cache() { return m_cache; }

    void requireFacePixels(int pixels);

signals:
    void changed();

private:
    void refresh();

    const CubeModel& m_model;
    ImageCache m_cache;
    int m_facePixels = 512;
    FaceImages m_images;
    /// What m_images show, or will when the drawing is done.
    Look m_drawn;
    int m_drawnPixels = 0;
    bool m_busy = false;
    QFutureWatcher<QImage> m_drawing;
};

} // namespace cubewright
