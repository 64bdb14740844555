#include "app/cli/console.h"
#include "app/cli/reading.h"
#include "core/document/puzzle_file.h"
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
             .options = {sizeOption(), puzzleOption(), from, lowerCaseOption()},
             .run = reporting(apply)},
            {.name = "new",
             .syntax = "FILE",
             .leastArguments = 1,
             .mostArguments = 1,
             .summary = tr("Make a puzzle file."),
             .example = R"(gift.cubewright --picture F=family.jpg --picture U:2,2=logo.png --moves "R U")",
             .options = {sizeOption(),
                         puzzleOption(),
                         from,
                         lowerCaseOption(),
                         {"moves", tr("Make these moves."), "MOVES"},
                         {"picture",
                          tr("Put an image on a face (F), or on a sticker by row and column (F:1,3) or by "
                             "number (F:3)."),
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
             .options = {sizeOption(), puzzleOption()},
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

    /// A start, and the twists to make from it.
    struct Plan {
        Start start;
        Twists twists;
    };

    static Result<Start> startOf(const Arguments& arguments)
    {
        const ShapePointer asked = arguments.puzzle();
        if (arguments.has("from"))
            return stateIn(arguments.text("from"), asked);
        return Start{asked ? asked->solved() : PuzzleState()};
    }

    /// A link puts its own puzzle in the place of `start`.
    static Result<Plan> planOf(const Start& start, const QString& text, const Arguments& arguments)
    {
        return twistsIn(text, start.state, arguments.lowerCase()).transform([&](const TwistText& read) {
            if (!read.setup)
                return Plan{start, read.twists};
            if (arguments.has("from") || (arguments.puzzle() && start.state.shape() != *read.shape))
                printMessage(tr("The link starts from its own %1.").arg(read.shape->title));
            return Plan{{read.shape->solved()}, read.allTwists()};
        });
    }

    static Result<void> apply(const Arguments& arguments)
    {
        const Result<Start> start = startOf(arguments);
        if (!start)
            return failure(start.error());
        const Result<QString> text =
            arguments.positional().isEmpty() ? readInput() : arguments.positional().join(' ');
        return text.and_then([&](const QString& moves) { return planOf(*start, moves, arguments); })
            .transform([](Plan plan) {
                auto& [state, letters] = plan.start;
                state.apply(plan.twists);
                QString result = stateText(state);
                if (state.cube() != nullptr && std::ranges::is_permutation(letters, faceLetters)) {
                    for (QChar& face : result)
                        face = QLatin1Char(letters[faceLetters.find(face.toLatin1())]);
                }
                printResult(result);
            });
    }

    /// The stickers whose middles are level with one another, from the top.
    static std::vector<std::vector<int>> rowsOf(const PuzzleShape& shape, const std::vector<int>& stickers)
    {
        std::vector<std::vector<int>> rows;
        for (double level = -1; const int sticker : stickers) {
            const double middle = shape.sticker(sticker).outline.boundingRect().center().y();
            if (middle - std::exchange(level, middle) > Polyhedron::tolerance)
                rows.emplace_back();
            rows.back().push_back(sticker);
        }
        return rows;
    }

    static Result<Placements> placementsOf(const QString& option, const PuzzleShape& shape)
    {
        static const QRegularExpression syntax(R"(^([A-Za-z]+)(?::\s*(\d+)\s*(?:,\s*(\d+))?)?=(.+)$)");
        const QRegularExpressionMatch match = syntax.match(option);
        if (!match.hasMatch())
            return failure(
                tr("“%1” is not a place and an image, such as F=photo.jpg or F:1,3=photo.jpg.").arg(option));
        QStringList names;
        std::ranges::transform(shape.facets, std::back_inserter(names), &Facet::name);
        const qsizetype facet = names.indexOf(match.captured(1).toUpper());
        if (facet < 0)
            return failure(tr("“%1” is not a face of the %2, which has %3.")
                               .arg(match.captured(1), shape.title, names.join(u' ')));

        std::vector<int> stickers = shape.stickersOn(static_cast<int>(facet));
        const auto isOff = [&](int group, const auto& items) {
            return match.captured(group).toInt() < 1 || match.captured(group).toInt() > std::ssize(items);
        };
        const QString place = option.section('=', 0, 0);
        if (match.hasCaptured(3)) {
            const std::vector<std::vector<int>> rows = rowsOf(shape, stickers);
            if (isOff(2, rows))
                return failure(tr("“%1” is off the face: its rows run from 1 to %2.")
                                   .arg(place, QString::number(rows.size())));
            stickers = rows[match.captured(2).toInt() - 1];
        }
        if (const int group = match.hasCaptured(3) ? 3 : 2; match.hasCaptured(group)) {
            if (isOff(group, stickers))
                return failure(tr("“%1” is off the face: the stickers there run from 1 to %2.")
                                   .arg(place, QString::number(stickers.size())));
            stickers = {stickers[match.captured(group).toInt() - 1]};
        }
        return importImage(match.captured(4)).transform([&](const ImagePointer& image) {
            return placementsFor(shape, stickers, {image}, true);
        });
    }

    static Result<void> create(const Arguments& arguments)
    {
        const QString path = arguments.positional().first();
        if (Result<void> allowed = arguments.mayWrite(path); !allowed)
            return allowed;
        const Result<Plan> plan = startOf(arguments).and_then(
            [&](const Start& start) { return planOf(start, arguments.text("moves"), arguments); });
        if (!plan)
            return failure(plan.error());
        const PuzzleShape& shape = plan->start.state.shape();

        Puzzle puzzle(plan->start.state);
        if (shape.cubeSize())
            puzzle.design.setPalette(shape, paletteFor(plan->start.letters));
        const auto pictures = QtConcurrent::blockingMapped<QList<Result<Placements>>>(
            arguments.texts("picture"),
            [&shape](const QString& option) { return placementsOf(option, shape); });
        for (const Result<Placements>& placements : pictures) {
            if (!placements)
                return failure(placements.error());
            puzzle.design.place(shape, *placements);
        }
        for (const Twist twist : plan->twists)
            puzzle.append(twist);
        return savePuzzle(puzzle, path).transform([](const Origin&) {});
    }

    static Result<void> describeFile(const Arguments& arguments)
    {
        return puzzleIn(arguments.positional().first(), arguments.puzzle())
            .transform([](const Puzzle& puzzle) {
                const PuzzleState state = puzzle.state();
                const Artwork artwork = puzzle.look().artwork;
                const PictureMask pictures = artwork.mask();
                const std::optional<int> size = state.shape().cubeSize();
                const QJsonObject json{{"puzzle", state.shape().name},
                                       {"size", size ? QJsonValue(*size) : QJsonValue()},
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
