#include "core/cube/facelets.h"
#include "core/messages/state_messages.h"
#include "tests/fuzz/fuzz.h"

using namespace cubewright;

void fuzz(const QByteArray& input)
{
    const auto cube = parseState(QString::fromUtf8(input).toStdU16String());
    if (!cube) {
        require(!describe(cube.error()).isEmpty());
        return;
    }
    const std::string letters = cube->state.facelets();
    require(parseState(std::u16string(letters.begin(), letters.end())).has_value());
}
