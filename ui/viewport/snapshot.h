#pragma once

#include "core/mesh/piece_style.h"
#include "core/picture/sticker_painting.h"
#include "ui/viewport/sticker_marks.h"
#include "ui/viewport/turn_gestures.h"

#include <QColor>
#include <deque>

namespace cubewright {

enum class Wireframe { Off, OuterCube, EveryPiece };

/// The user's choices of how the puzzle is shown.
struct ViewOptions {
    bool hiddenFaces = false;
    bool faceLetters = false;
    Wireframe wireframe = Wireframe::Off;
    bool trails = false;
    bool autoSpin = false;
    bool perspective = true;
    /// How long a turn takes. 0 is at once.
    int turnMilliseconds = 200;
};

/// How the puzzle stands at one moment.
struct Stance {
    Camera camera;

    std::optional<LayerTurn> turn;
};

/// The stickers' colours, and their marks.
struct StickerColours {
    PuzzleState state;
    Palette palette;
    StickerMarks marks;
};

/// All that a frame shows. It refers to nothing that can change, so any thread may render it.
struct Snapshot {
    /// A renderer uploads these again only when it is given others.
    std::shared_ptr<const StickerColours> stickers;
    FacetImages facets;
    PieceStyle style = PieceStyle::Classic;
    Stance stance;
    /// Earlier poses, the oldest first, for the wireframe's trails.
    std::deque<Stance> trail;
    ViewOptions options;
    std::optional<TurnOffer> offer;
    std::optional<Twist> arrow;
    QString banner;
    QColor background;
    bool isDark = false;

    /// Also sets isDark to suit it.
    void setBackground(const QColor& colour)
    {
        // Premultiplied, as OpenGL blends.
        const float alpha = colour.alphaF();
        background =
            QColor::fromRgbF(colour.redF() * alpha, colour.greenF() * alpha, colour.blueF() * alpha, alpha);
        isDark = alpha > 0 && qGray(colour.rgb()) < 128;
    }

    const PuzzleShape& shape() const { return stickers->state.shape(); }
};

} // namespace cubewright
