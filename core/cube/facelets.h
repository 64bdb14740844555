#pragma once

#include "core/cube/validity.h"

#include <expected>

namespace cubewright {

/// A cube that was given by its colours.
struct EnteredCube {
    CubeState state;
    /// By home face, the upper-case letter that the text used for that colour.
    std::array<char, 6> letters{};
};

/// Reads the letters of a state's text, whether or not they make a legal cube.
std::expected<Painting, StateFault> parsePainting(std::u16string_view text);

/// The cube that a painting shows, in any colour scheme and held any way, or the first of its faults.
std::expected<EnteredCube, StateFault> enteredCube(const Painting& painting);

/// Reads a state in either alphabet and any case. White space and invisible characters are ignored.
std::expected<EnteredCube, StateFault> parseState(std::u16string_view text);

} // namespace cubewright
