#pragma once

#include <QPalette>

namespace cubewright {

enum class Theme { System, Light, Dark };

/// Styles the whole application. The role Dark is the ground behind the cube, and BrightText marks mistakes.
void applyTheme(Theme theme);

} // namespace cubewright
