#pragma once

#include "core/progress/progress.h"
#include "ui/viewport/snapshot.h"

class QOffscreenSurface;

namespace cubewright {

/// Renders snapshots into images of any size. It is made on the GUI thread, and then any thread may use it.
class OffScreen {
public:
    /// It draws in tiles of this length, because a framebuffer's size is limited.
    explicit OffScreen(int tile = 1024);

    /// Draws the pictures of `look` afresh, as sharp as the size needs. Throws std::bad_alloc.
    Result<QImage> render(Snapshot snapshot, const Look& look, QSize size,
                          const Progress& progress = {}) const;

private:
    int m_tile;
    std::shared_ptr<QOffscreenSurface> m_surface;
};

} // namespace cubewright
