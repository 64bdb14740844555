#pragma once

#include "core/picture/palette.h"
#include "core/puzzle/state.h"
#include "ui/viewport/sticker_marks.h"

#include <QString>
#include <optional>

namespace cubewright {

class Viewport;

/// A puzzle that is shown in place of the document's, such as one that is still being entered.
struct Preview {
    PuzzleState state;
    Palette palette;
};

/// What one owner shows on the puzzle. It stays until that owner changes it or goes. Where two show the same
/// kind of thing, the one that was made later is seen, and a preview hides all others.
class Overlay {
public:
    struct Contents {
        QString banner;
        std::optional<Twist> arrow;
        StickerMarks marks;
        /// Makes clicks pick stickers. Drags still turn.
        bool isPicking = false;
        /// Nothing can be turned on it.
        std::optional<Preview> preview;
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
