#pragma once

#include "core/cube/validity.h"

#include <QString>

namespace cubewright {

/// Says why a state is impossible, and which stickers are concerned.
QString describe(const StateFault& fault);

/// The cause alone, for where the stickers can be shown.
QString causeOf(const StateFault& fault);

/// "white", or the letter U where colours are written as faces.
QString colourName(Colour colour, Alphabet alphabet = Alphabet::Initials);

/// The colours of a piece: "white-green-red".
QString coloursName(std::span<const Colour> colours, Alphabet alphabet = Alphabet::Initials);

/// "top", "right", "front", "bottom", "left" or "back".
QString faceName(Face face);

/// Positions as the command line writes them, by face, row and column from 1: "U:3,3 F:1,3". A list of more
/// than `most` is cut short.
QString stickerNames(int size, std::span<const int> positions, std::size_t most = 12);

} // namespace cubewright
