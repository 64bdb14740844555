#include "core/cube/facelets.h"
#include "core/messages/state_messages.h"
#include "core/text/state_text.h"
#include "tests/fuzz/fuzz.h"

using namespace cubewright;

void fuzz(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const auto cube =
        readState(text).and_then([](const StateText& read) { return enteredCube(read.painting); });
    // What the strict parser accepts keeps its meaning.
    if (const auto strict = parseState(text.toStdU16String()))
        require(cube && cube->state == strict->state && looksLikeState(text));
    if (!cube) {
        require(!describe(cube.error()).isEmpty());
        return;
    }
    const std::string letters = cube->state.facelets();
    require(parseState(std::u16string(letters.begin(), letters.end())).has_value());
}
