#pragma once

#include "core/progress/progress.h"
#include "ui/viewport/snapshot.h"

class QOffscreenSurface;

namespace cubewright {

/// Renders snapshots into images of any size. It is made on the GUI thread, and then any thread may use it.
class OffScreen {
public:
    static constexpr int maxLength = 16'000;

    /// An OpenGL context on the thread that opened it, for one image after another.
    class Session {
    public:
        virtual ~Session() = default;
        /// A part of a frame, of the size that the session has. It lasts until the
        /// next is drawn.
        virtual const QImage& draw(const Snapshot& snapshot, const QRect& frame, const QRect& part) = 0;
    };

    /// It draws in tiles of this length, because a framebuffer's size is limited.
    explicit OffScreen(int tile = 1024);

    /// Draws the pictures of `look` afresh, as sharp as the size needs. Throws std::bad_alloc.
    Result<QImage> render(Snapshot snapshot, const Look& look, QSize size,
                          const Progress& progress = {}) const;

    /// A thread has one session at a time, which must end before this does.
    Result<std::unique_ptr<Session>> open(QSize size) const;

private:
    int m_tile;
    std::shared_ptr<QOffscreenSurface> m_surface;
};

/// The pictures of a look, as sharp as a snapshot needs them in this frame. Throws std::bad_alloc.
FacetImages facetsFor(const Snapshot& snapshot, const Look& look, const QRect& frame);

} // namespace cubewright
