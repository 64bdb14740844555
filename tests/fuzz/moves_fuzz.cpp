#include "core/cube/state.h"
#include "core/text/move_text.h"
#include "tests/fuzz/fuzz.h"

using namespace cubewright;

void fuzz(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const int size = std::array{2, 3, 4, 5, 128}[input.size() % 5];
    const auto read = readText(text, size);
    if (!read) {
        require(read.error().start >= 0 && read.error().start + read.error().length <= text.size());
    } else if (read->moves.size() < 1000 && read->size <= 5) {
        // What is written reads back as moves that do the same.
        CubeState state(read->size);
        state.apply(read->moves);
        state.apply(inverted(readMoves(moveText(read->size, read->moves), read->size).value()));
        require(state == CubeState(read->size));
    }
    // Saved files reach the parser without the step before it.
    if (const auto strict = parseMoves(text.toStdU16String(), size, LowerCase::Slice); !strict)
        require(strict.error().start + strict.error().length <= static_cast<std::size_t>(text.size()));
}
