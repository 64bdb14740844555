#pragma once

#include <QPainterPath>
#include <vector>

namespace cubewright {

/// Glyphs that touch, and so cannot be parted. Lengths are in ems, from the left end of the ink on the
/// baseline.
struct Letter {
    QPainterPath ink;
    double width = 0;
    /// Between it and the letter before it.
    double lead = 0;
    bool startsWord = false;
    bool followsSpace = false;
};

/// What a line may break after, from left to right.
using Word = std::vector<Letter>;

/// A text in the bold face of a font family, or of the usual one. The words are in the order of reading.
std::vector<Word> wordsOf(const QString& text, const QString& family);

} // namespace cubewright
