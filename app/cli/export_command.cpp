#include "app/cli/console.h"
#include "app/cli/reading.h"
#include "core/diagram/diagram.h"
#include "core/export/export.h"
#include "core/export/web_page.h"
#include "core/puzzle/partial_goal.h"
#include "core/solve/solvers.h"

#include <QFileInfo>

namespace cubewright::cli {
namespace {

/// The choice that an option names, if it is given. Any other value ends the program as bad usage.
template <typename Choice>
std::optional<Choice> choiceIn(const Arguments& arguments, const QString& option,
                               std::span<const char* const> keys)
{
    if (!arguments.has(option))
        return std::nullopt;
    const QStringList names(keys.begin(), keys.end());
    const qsizetype index = names.indexOf(arguments.text(option).toLower());
    if (index < 0)
        exitWithBadUsage(
            QCoreApplication::translate("Cli", "--%1 takes one of these: %2.").arg(option, names.join(", ")));
    return static_cast<Choice>(index);
}

class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    static Command command()
    {
        return {
            .name = "export",
            .syntax = "FILE OUT",
            .leastArguments = 2,
            .mostArguments = 2,
            .summary = tr("Write a page to play (.html) or to print (.pdf), a net (.png, .svg) or a model "
                          "(.glb, .obj, .stl)."),
            .example = "gift.cubewright stickers.pdf --edge 56 --paper letter",
            .options = {{"edge", tr("The real puzzle’s edge, in millimetres: by default, the usual one."),
                         "MM"},
                        {"cube", tr("The same as --edge."), "MM"},
                        {"sticker", tr("A sticker's edge, where all are like squares."), "MM"},
                        {"gap", tr("The gap between two stickers."), "MM"},
                        {"radius", tr("The radius of a sticker's corners."), "MM"},
                        {"bleed", tr("How far the print runs on beyond the cut line."), "MM"},
                        {"paper", tr("a4 or letter."), "PAPER"},
                        {"pages",
                         tr("What a PDF holds, with commas: stickers (the default), model, card, solution."),
                         "PARTS"},
                        {"skip-plain", tr("Print no stickers for faces that have only their colour.")},
                        {"start", tr("How a web page starts: current (the default), solved or scrambled."),
                         "HOW"},
                        {"message", tr("What a web page says when it is solved."), "TEXT"},
                        {"no-card", tr("Leave the card out of a web page.")},
                        {"animate", tr("Make a GLB play the history.")},
                        sizeOption(),
                        puzzleOption(),
                        {"force", tr("Replace OUT and its side files if they exist.")}},
            .draws = true,
            .run = run};
    }

private:
    static double length(const Arguments& arguments, const QString& option, double least, double most,
                         double usual)
    {
        bool isNumber = true;
        const double value = arguments.has(option) ? arguments.text(option).toDouble(&isNumber) : usual;
        if (!isNumber || !(least <= value && value <= most))
            exitWithBadUsage(tr("--%1 takes a number from %2 to %3.").arg(option).arg(least).arg(most));
        return value;
    }

    static SheetOptions measures(const Arguments& arguments, const PuzzleShape& shape)
    {
        constexpr double most = SheetOptions::maxEdgeLength;
        for (const auto& [option, other] : {std::pair("edge", "cube"), {"sticker", "gap"}}) {
            if (arguments.has(option) && arguments.has(other))
                exitWithBadUsage(tr("Give --%1 or --%2, not both.").arg(option, other));
        }
        if (arguments.has("sticker") && !hasSquareStickers(shape))
            exitWithBadUsage(
                tr("The stickers of the %1 are not all like squares. Give --gap instead.").arg(shape.title));
        SheetOptions real = SheetOptions::usual(
            shape, length(arguments, arguments.has("cube") ? "cube" : "edge", SheetOptions::minEdgeLength,
                          most, SheetOptions::usual(shape).edgeLength));
        real.stickerLength =
            length(arguments, "sticker", SheetOptions::minStickerLength, most, real.stickerLength);
        if (arguments.has("gap"))
            real.stickerLength = real.pitchOn(shape) - length(arguments, "gap", 0, most, 0);
        real.cornerRadius = length(arguments, "radius", 0, most, real.cornerRadius);
        real.bleed = length(arguments, "bleed", 0, SheetOptions::maxBleed, real.bleed);
        if (arguments.has("paper")) {
            const QString paper = arguments.text("paper").toLower();
            if (paper != "a4" && paper != "letter")
                exitWithBadUsage(tr("--paper takes a4 or letter."));
            real.paper = QPageSize(paper == "a4" ? QPageSize::A4 : QPageSize::Letter);
        }
        return real;
    }

    static PrintParts partsIn(const Arguments& arguments)
    {
        PrintParts parts{.stickers = !arguments.has("pages"), .skipsPlainFaces = arguments.has("skip-plain")};
        const QHash<QString, bool*> named{{"stickers", &parts.stickers},
                                          {"model", &parts.paperModel},
                                          {"card", &parts.card},
                                          {"solution", &parts.solution}};
        for (const QString& name :
             arguments.texts("pages").join(',').toLower().split(',', Qt::SkipEmptyParts)) {
            if (!named.contains(name.trimmed()))
                exitWithBadUsage(
                    tr("--pages takes stickers, model, card or solution, or several with commas."));
            *named[name.trimmed()] = true;
        }
        return parts;
    }

    /// Only a web page and a printed solution need one.
    static Result<void> addChallenge(ExportOptions& options, const Puzzle& puzzle, const QString& target,
                                     Handover handover)
    {
        const auto take = [&](const Challenge& challenge) { options.challenge = challenge; };
        if (target.endsWith(".html", Qt::CaseInsensitive))
            return WebPage::suits(puzzle.shape())
                .and_then([&] { return challengeOf(puzzle, handover, Solvers()); })
                .transform(take);
        return options.parts.solution ? unsolvedChallengeOf(puzzle, Solvers()).transform(take)
                                      : Result<void>();
    }

    static Status run(const Arguments& arguments)
    {
        const QString source = arguments.positional().at(0);
        const QString target = arguments.positional().at(1);
        const Result<LoadedPuzzle> puzzle = puzzleIn(source, arguments.puzzle());
        if (!puzzle)
            return fail(puzzle.error());
        const PuzzleState state = puzzle->state();
        const Look look = puzzle->look();
        const Handover handover =
            choiceIn<Handover>(arguments, "start", handoverKeys).value_or(Handover::AsItIs);
        ExportOptions options{.real = measures(arguments, state.shape()),
                              .title = QFileInfo(source).completeBaseName(),
                              .parts = partsIn(arguments),
                              .card = arguments.has("no-card") ? Card() : puzzle->design.card,
                              .message = arguments.text("message").trimmed()};
        for (const QString& path : QStringList(target) + sideFilesOf(target, look)) {
            if (const Result<void> allowed = arguments.mayWrite(path); !allowed)
                return fail(allowed.error());
        }
        if (const Result<void> added = addChallenge(options, *puzzle, target, handover); !added)
            return fail(added.error());
        const PuzzleToExport cube{state, look, puzzle->design.style,
                                  arguments.has("animate") ? puzzle->latestTwists() : Twists()};
        if (const Result<void> written = exportPuzzle(cube, target, options); !written)
            return fail(written.error());
        if (target.endsWith(".pdf", Qt::CaseInsensitive)) {
            if (const QString warning = Printout::of(look, options.real, options.printContents())->warning();
                !warning.isEmpty())
                printMessage(warning);
        }
        return Status::Done;
    }
};

class DiagramCommand {
    Q_DECLARE_TR_FUNCTIONS(DiagramCommand)

public:
    static Command command()
    {
        return {.name = "diagram",
                .syntax = "MOVES OUT",
                .leastArguments = 2,
                .mostArguments = 2,
                .summary = tr("Draw the puzzle after some moves, as .svg or .png."),
                .example = R"("R U R' U R U2 R'" sune.svg --view top --case --goal oll)",
                .options = {{"view", tr("top, 3d (the default) or net."), "VIEW"},
                            {"case", tr("Show the position that the moves solve.")},
                            {"goal", tr("Make grey what this goal leaves out, such as cross, f2l or oll."),
                             "GOAL"},
                            {"no-arrows", tr("Leave out the top view’s arrows to where the pieces belong.")},
                            {"pixels", tr("The length of the longer side: 512 by default."), "N"},
                            sizeOption(),
                            puzzleOption(),
                            lowerCaseOption(),
                            {"force", tr("Replace OUT if it exists.")}},
                .draws = true,
                .run = run};
    }

private:
    static Status run(const Arguments& arguments)
    {
        const QString moves = arguments.positional().at(0);
        const QString target = arguments.positional().at(1);
        const DiagramView view =
            choiceIn<DiagramView>(arguments, "view", diagramViewKeys).value_or(DiagramView::Solid);
        const auto pixels = static_cast<int>(arguments.number("pixels", 16, 8192).value_or(512));
        const ShapePointer asked = arguments.puzzle();
        const Result<PuzzleState> state =
            positionIn(moves, asked ? *asked : *cubeShape(3), arguments.has("case"), arguments.lowerCase());
        if (!state)
            return fail(state.error());
        const PuzzleShape& shape = state->shape();
        const Result<PartialGoal> goal =
            arguments.has("goal") ? goalNamed(shape, arguments.text("goal")) : PartialGoal();
        if (!goal)
            exitWithBadUsage(goal.error());
        const Diagram diagram{*state, Palette::usual(shape),      view, goal->ignoredStickers(shape),
                              {},     !arguments.has("no-arrows")};
        const Result<void> written =
            arguments.mayWrite(target).and_then([&] { return writeDiagram(diagram, target, pixels, moves); });
        return written ? Status::Done : fail(written.error());
    }
};

} // namespace

std::vector<Command> exportCommands()
{
    return {ExportCommand::command(), DiagramCommand::command()};
}

} // namespace cubewright::cli
