#pragma once

#include "core/course/exercise.h"
#include "core/cube/random_moves.h"
#include "core/picture/palette.h"

namespace cubewright::course {

/// Asks for pieces by their colours, on a mixed cube.
std::unique_ptr<Exercise> pieceQuiz(int size, const Palette& palette, Random& random);

/// Asks for turns by their letters. Its hints name the cards of the lesson on turns.
std::unique_ptr<Exercise> turnDrill(int size, Random& random);

/// The moves that those cards show, in their order.
inline constexpr std::array taughtMoves{u"R", u"L", u"U", u"D", u"F", u"R'", u"R2", u"y"};

} // namespace cubewright::course
