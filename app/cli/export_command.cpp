#include "app/cli/console.h"
#include "app/cli/reading.h"
#include "core/export/export.h"
#include "core/export/sticker_sheet.h"

#include <QFileInfo>

namespace cubewright::cli {
namespace {

class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    static Command command()
    {
        return {.name = "export",
                .syntax = "FILE OUT",
                .leastArguments = 2,
                .mostArguments = 2,
                .summary =
                    tr("Write a net (.png, .svg), a sticker sheet (.pdf) or a model (.glb, .obj, .stl)."),
                .example = "gift.cubewright stickers.pdf --edge 56 --paper letter",
                .options = {{"edge", tr("The real puzzle’s edge, in millimetres: by default, the usual one."),
                             "MM"},
                            {"cube", tr("The same as --edge."), "MM"},
                            {"sticker", tr("A sticker's edge, where all are like squares."), "MM"},
                            {"gap", tr("The gap between two stickers."), "MM"},
                            {"radius", tr("The radius of a sticker's corners."), "MM"},
                            {"bleed", tr("How far the print runs on beyond the cut line."), "MM"},
                            {"paper", tr("a4 or letter."), "PAPER"},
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

    static Status run(const Arguments& arguments)
    {
        const QString source = arguments.positional().at(0);
        const QString target = arguments.positional().at(1);
        const Result<LoadedPuzzle> puzzle = puzzleIn(source, arguments.puzzle());
        if (!puzzle)
            return fail(puzzle.error());
        const PuzzleState state = puzzle->state();
        const Look look = puzzle->look();
        const ExportOptions options{measures(arguments, state.shape()), QFileInfo(source).completeBaseName()};
        for (const QString& path : QStringList(target) + sideFilesOf(target, look)) {
            if (const Result<void> allowed = arguments.mayWrite(path); !allowed)
                return fail(allowed.error());
        }
        const PuzzleToExport cube{state, look, puzzle->design.style,
                                  arguments.has("animate") ? puzzle->latestTwists() : Twists()};
        if (const Result<void> written = exportPuzzle(cube, target, options); !written)
            return fail(written.error());
        if (target.endsWith(".pdf", Qt::CaseInsensitive)) {
            if (const QString warning = StickerSheet::of(look, options.real, {})->blurWarning();
                !warning.isEmpty())
                printMessage(warning);
        }
        return Status::Done;
    }
};

} // namespace

std::vector<Command> exportCommands()
{
    return {ExportCommand::command()};
}

} // namespace cubewright::cli
