#include "app/cli/reading.h"

#include "app/cli/console.h"
#include "core/messages/state_messages.h"
#include "core/text/state_text.h"

namespace cubewright::cli {

Result<Painting> paintingIn(const QString& text)
{
    const auto state = readState(text);
    if (!state)
        return failure(describe(state.error()));
    if (!state->note.isEmpty())
        printMessage(state->note);
    return state->painting;
}

Result<EnteredCube> cubeIn(const QString& text)
{
    return paintingIn(text).and_then([](const Painting& painting) {
        return enteredCube(painting).map_error([](const StateFault& fault) { return describe(fault); });
    });
}

Result<MoveText> movesIn(const QString& text, int size, std::optional<LowerCase> lowerCase)
{
    return readText(text, size, lowerCase).map_error([](const TextFault& fault) { return fault.sentence; });
}

} // namespace cubewright::cli
