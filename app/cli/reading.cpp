#include "app/cli/reading.h"

#include "app/cli/console.h"
#include "core/document/puzzle_file.h"
#include "core/messages/notation_messages.h"
#include "core/messages/state_messages.h"
#include "core/text/puzzle_state_text.h"
#include "core/text/state_text.h"

namespace cubewright::cli {

Result<Painting> paintingIn(const QString& text, const ShapePointer& asked)
{
    const auto state = readState(text);
    if (!state)
        return failure(describe(state.error()));
    if (asked && asked->cubeSize() != state->painting.size)
        return failure(QCoreApplication::translate("Cli", "The state is of a %1, not of a %2.")
                           .arg(sizeName(state->painting.size), asked->title));
    if (!state->note.isEmpty())
        printMessage(state->note);
    return state->painting;
}

Result<Start> stateIn(const QString& text, const ShapePointer& asked)
{
    if (asked && !asked->cubeSize())
        return readState(text, *asked).transform([](const PuzzleState& state) { return Start{state}; });
    return paintingIn(text, asked).and_then([](const Painting& painting) {
        return enteredCube(painting)
            .transform([](const EnteredCube& cube) { return Start{cube.state, cube.letters}; })
            .transform_error([](const StateFault& fault) { return describe(fault); });
    });
}

Result<TwistText> twistsIn(const QString& text, const PuzzleState& from, std::optional<LowerCase> lowerCase)
{
    return readText(text, from, lowerCase).transform_error([](const TextFault& fault) {
        return fault.sentence;
    });
}

Result<LoadedPuzzle> puzzleIn(const QString& path, const ShapePointer& asked)
{
    Result<LoadedPuzzle> puzzle = loadPuzzle(path);
    if (puzzle && asked && puzzle->shape() != *asked)
        return failure(QCoreApplication::translate("Cli", "“%1” holds a %2, not a %3.")
                           .arg(path, puzzle->shape().title, asked->title));
    return puzzle;
}

} // namespace cubewright::cli
