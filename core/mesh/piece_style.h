#pragma once

#include <array>

namespace cubewright {

enum class PieceStyle { Classic, Rounded, Stickerless };

/// What each style is called in puzzle files and under resources/models.
inline constexpr std::array pieceStyleKeys{"classic", "rounded", "stickerless"};

} // namespace cubewright
