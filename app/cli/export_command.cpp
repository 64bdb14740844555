#include "app/cli/console.h"
#include "core/document/puzzle_file.h"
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
        return {
            .name = "export",
            .syntax = "FILE OUT",
            .leastArguments = 2,
            .mostArguments = 2,
            .summary = tr("Write a net (.png, .svg), a sticker sheet (.pdf) or a model (.glb, .obj, .stl)."),
            .example = "gift.cubewright stickers.pdf --cube 56 --paper letter",
            .options = {{"cube",
                         tr("The real cube’s edge, in millimetres: by default, the usual one for its size."),
                         "MM"},
                        {"sticker", tr("A sticker's edge."), "MM"},
                        {"radius", tr("The radius of a sticker's corners."), "MM"},
                        {"bleed", tr("How far the print runs on beyond the cut line."), "MM"},
                        {"paper", tr("a4 or letter."), "PAPER"},
                        {"animate", tr("Make a GLB play the history.")},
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

    static SheetOptions measures(const Arguments& arguments, int size)
    {
        constexpr double most = SheetOptions::maxCubeLength;
        SheetOptions real = SheetOptions::forCube(size, length(arguments, "cube", SheetOptions::minCubeLength,
                                                               most, SheetOptions::usualCubeLength(size)));
        real.stickerLength =
            length(arguments, "sticker", SheetOptions::minStickerLength, most, real.stickerLength);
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
        const Result<LoadedPuzzle> puzzle = loadPuzzle(source);
        if (!puzzle)
            return fail(puzzle.error());
        const PuzzleState state = puzzle->state();
        const Look look = puzzle->look();
        const ExportOptions options{measures(arguments, look.artwork.size()),
                                    QFileInfo(source).completeBaseName()};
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
