#pragma once

#include "core/export/challenge.h"

namespace cubewright {

/// A page that anyone can play in a browser. All of its text is plain text.
struct WebPage {
    static constexpr int maxCubeSize = 17;

    /// Fails for a puzzle that has too many stickers for a phone.
    static Result<void> suits(const PuzzleShape& shape);

    /// One HTML file that refers to no other. Throws std::bad_alloc.
    Result<QByteArray> html(const Progress& progress = {}) const;

    Challenge challenge;
    Look look;
    PieceStyle style = PieceStyle::Classic;
    Card card;
    QString title;
    /// Appears when the puzzle has been solved.
    QString message;
};

} // namespace cubewright
