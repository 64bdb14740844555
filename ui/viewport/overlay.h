#pragma once

#include "core/picture/palette.h"
#include "ui/viewport/sticker_marks.h"

#include <QString>
#include <optional>

namespace cubewright {

class Viewport;

/// A cube that is shown in place of the document's, such as one that is still being entered.
struct CubePreview {
    CubeState state;
    Palette palette;
};

/// What one owner shows on the cube. It stays until that owner changes it or goes. Where two show the same
/// kind of thing, the one that was made later is seen, and a preview hides all others.
class Overlay {
public:
    struct Contents {
        QString banner;
        std::optional<Move> arrow;
        StickerMarks marks;
        /// Makes clicks pick stickers. Drags still turn.
        bool isPicking = false;
        /// Nothing can be turned on it.
        std::optional<CubePreview> preview;
    };

    explicit Overlay(Viewport& viewport);
    ~Overlay();
    Q_DISABLE_COPY_MOVE(Overlay)

    const Contents& contents() const { return m_contents; }
    void show(Contents contents);
    void clear() { show({}); }

private:
    Viewport& m_viewport;
    Contents m_contents;
};

} // namespace cubewright
