#include "app/cli/console.h"
#include "app/cli/reading.h"
#include "core/document/puzzle_file.h"
#include "core/messages/notation_messages.h"
#include "core/puzzle/entry_rules.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QtConcurrentMap>

namespace cubewright::cli {
namespace {

class PuzzleCommands {
    Q_DECLARE_TR_FUNCTIONS(PuzzleCommands)

public:
    static std::vector<Command> all()
    {
        const QCommandLineOption from("from", tr("Start from this state, not from a solved cube."), "STATE");
        return {
            {.name = "apply",
             .syntax = "[MOVES]",
             .mostArguments = std::numeric_limits<int>::max(),
             .summary = tr("Print the state after some moves, which may come from standard input."),
             .example = R"(--size 4 "Rw U Rw' U'")",
             .options = {sizeOption(), from, lowerCaseOption()},
             .run = reporting(apply)},
            {.name = "new",
             .syntax = "FILE",
             .leastArguments = 1,
             .mostArguments = 1,
             .summary = tr("Make a puzzle file."),
             .example = R"(gift.cubewright --picture F=family.jpg --picture U:2,2=logo.png --moves "R U")",
             .options = {sizeOption(),
                         from,
                         lowerCaseOption(),
                         {"moves", tr("Make these moves."), "MOVES"},
                         {"picture",
                          tr("Put an image on a face (F), or on a sticker by row and column (F:1,3)."),
                          "PLACE=IMAGE"},
                         {"force", tr("Replace FILE if it exists.")}},
             .draws = true,
             .run = reporting(create)},
            {.name = "info",
             .syntax = "FILE",
             .leastArguments = 1,
             .mostArguments = 1,
             .summary = tr("Describe a puzzle file, as JSON."),
             .example = "gift.cubewright",
             .run = reporting(describeFile)},
        };
    }

private:
    static std::function<Status(const Arguments&)> reporting(Result<void> (*work)(const Arguments&))
    {
        return [work](const Arguments& arguments) {
            const Result<void> result = work(arguments);
            return result ? Status::Done : fail(result.error());
        };
    }

    static EnteredCube solvedCube(int size) { return {CubeState(size), {'U', 'R', 'F', 'D', 'L', 'B'}}; }

    static Result<EnteredCube> startOf(const Arguments& arguments)
    {
        const std::optional<int> size = arguments.size();
        if (!arguments.has("from"))
            return solvedCube(size.value_or(3));
        const Result<EnteredCube> cube = cubeIn(arguments.text("from"));
        if (!cube)
            return failure(cube.error());
        if (size && size != cube->state.size())
            return failure(
                tr("The state is of a %1, but --size is %2.").arg(sizeName(cube->state.size())).arg(*size));
        return *cube;
    }

    /// A link puts its own cube in the place of `start`.
    static Result<Moves> movesFor(EnteredCube& start, const QString& text, const Arguments& arguments)
    {
        return movesIn(text, start.state.size(), arguments.lowerCase()).map([&](const MoveText& read) {
            if (read.setup) {
                if (arguments.has("from") || arguments.size().value_or(read.size) != read.size)
                    printMessage(tr("The link starts from its own %1.").arg(sizeName(read.size)));
                start = solvedCube(read.size);
            }
            return read.allMoves();
        });
    }

    static Result<void> apply(const Arguments& arguments)
    {
        Result<EnteredCube> cube = startOf(arguments);
        if (!cube)
            return failure(cube.error());
        const Result<QString> text =
            arguments.positional().isEmpty() ? readInput() : arguments.positional().join(' ');
        return text.and_then([&](const QString& moves) { return movesFor(*cube, moves, arguments); })
            .map([&](const Moves& moves) {
                cube->state.apply(moves);
                std::string letters = cube->state.facelets();
                if (std::ranges::is_permutation(cube->letters, faceLetters))
                    std::ranges::transform(letters, letters.begin(),
                                           [&](char face) { return cube->letters[faceLetters.find(face)]; });
                printResult(QString::fromStdString(letters));
            });
    }

    static Result<Placements> placementsOf(const QString& option, int size)
    {
        static const QRegularExpression syntax(R"(^([URFDLB])(?::\s*(\d+)\s*,\s*(\d+))?=(.+)$)",
                                               QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = syntax.match(option);
        if (!match.hasMatch())
            return failure(
                tr("“%1” is not a place and an image, such as F=photo.jpg or F:1,3=photo.jpg.").arg(option));
        const Face face = allFaces[faceLetters.find(match.captured(1).toUpper().front().toLatin1())];
        std::vector<int> stickers = stickersOf(size, face);
        if (match.hasCaptured(2)) {
            const Place place{face, match.captured(2).toInt() - 1, match.captured(3).toInt() - 1};
            if (std::min(place.row, place.column) < 0 || std::max(place.row, place.column) >= size)
                return failure(tr("“%1” is off the face: rows and columns run from 1 to %2.")
                                   .arg(option.section('=', 0, 0), QString::number(size)));
            stickers = {positionOf(size, place)};
        }
        return importImage(match.captured(4)).map([&](const ImagePointer& image) {
            return placementsFor(*cubeShape(size), stickers, {image}, true);
        });
    }

    static Result<void> create(const Arguments& arguments)
    {
        const QString path = arguments.positional().first();
        if (Result<void> allowed = arguments.mayWrite(path); !allowed)
            return allowed;
        Result<EnteredCube> cube = startOf(arguments);
        if (!cube)
            return failure(cube.error());
        const Result<Moves> moves = movesFor(*cube, arguments.text("moves"), arguments);
        if (!moves)
            return failure(moves.error());
        const int size = cube->state.size();

        Puzzle puzzle(cube->state);
        puzzle.design.setPalette(puzzle.shape(), paletteFor(cube->letters));
        const auto pictures = QtConcurrent::blockingMapped<QList<Result<Placements>>>(
            arguments.texts("picture"), [size](const QString& option) { return placementsOf(option, size); });
        for (const Result<Placements>& placements : pictures) {
            if (!placements)
                return failure(placements.error());
            puzzle.design.place(puzzle.shape(), *placements);
        }
        for (const Move move : *moves)
            puzzle.append(twistOf(move));
        return savePuzzle(puzzle, path).map([](const Origin&) {});
    }

    static Result<void> describeFile(const Arguments& arguments)
    {
        return loadPuzzle(arguments.positional().first()).map([](const Puzzle& puzzle) {
            const PuzzleState state = puzzle.state();
            const Artwork artwork = puzzle.look().artwork;
            const PictureMask pictures = artwork.mask();
            const QJsonObject json{{"size", state.shape().cubeSize().value_or(0)},
                                   {"state", stateText(state)},
                                   {"solved", state.isSolved(pictures)},
                                   {"history", puzzle.timeline.length()},
                                   {"cursor", puzzle.playhead},
                                   {"pictures", static_cast<qint64>(std::ranges::count(pictures, true))},
                                   {"images", static_cast<qint64>(artwork.images().size())},
                                   {"style", pieceStyleKeys[static_cast<int>(puzzle.design.style)]}};
            printResult(QString::fromUtf8(QJsonDocument(json).toJson().trimmed()));
        });
    }
};

} // namespace

std::vector<Command> puzzleCommands()
{
    return PuzzleCommands::all();
}

} // namespace cubewright::cli
