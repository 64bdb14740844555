#pragma once

#include "ui/viewport/patch.h"
#include "ui/viewport/turn_animator.h"

namespace cubewright {

/// What can be seen of an N×N×N that has too many pieces to draw: the sides of at most three boxes.
struct Boxes {
    Patches stickers;
    /// Squares of bare plastic.
    Patches walls;
};

Boxes boxesOf(const View& view, int size, const std::optional<LayerTurn>& turn);

/// The lines between its stickers.
Patches gridOf(int size, const std::optional<LayerTurn>& turn);

} // namespace cubewright
