#include "core/puzzle/catalogue.h"
#include "core/text/move_text.h"
#include "core/text/puzzle_state_text.h"
#include "tests/fuzz/fuzz.h"

using namespace cubewright;

/// The first line names a puzzle, and the rest is a text for it.
void fuzz(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const Result<ShapePointer> named = shapeNamed(text.section('\n', 0, 0));
    if (!named || (*named)->cubeSize())
        return;
    const PuzzleShape& shape = **named;
    require(shape.stickerCount() <= Description::maxStickers && shapeNamed(shape.name) == named);
    for (const Twist twist : shape.handTwists)
        require(solvedAfter(shape, shape.parse(shape.nameOf(twist).toStdU16String()).value()) ==
                solvedAfter(shape, {&twist, 1}));

    const QString rest = text.section('\n', 1);
    if (const auto read = readText(rest, shape.solved()); !read)
        require(read.error().start >= 0 && read.error().start + read.error().length <= rest.size());
    else if (read->twists.size() < 1000)
        require(!read->shape->solved().firstBlocked(read->allTwists()));
    if (const Result<PuzzleState> state = readState(rest, shape))
        require(shape.entryRules().coloursOf(*state) == readColours(rest, shape));
}
