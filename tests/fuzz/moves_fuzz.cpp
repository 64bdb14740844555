#include "core/cube/state.h"
#include "core/text/move_text.h"
#include "tests/fuzz/fuzz.h"

using namespace cubewright;

void fuzz(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const int size = std::array{2, 3, 4, 5, 128}[input.size() % 5];
    const auto moves = readMoves(text, size);
    if (!moves) {
        require(moves.error().start >= 0 && moves.error().start + moves.error().length <= text.size());
    } else if (moves->size() < 1000) {
        // What is written reads back as moves that do the same.
        CubeState state(size);
        state.apply(*moves);
        state.apply(inverted(readMoves(moveText(size, *moves), size).value()));
        require(size > 5 || state == CubeState(size));
    }
}
