#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/reading.h"
#include "core/messages/notation_messages.h"
#include "core/messages/repair_messages.h"
#include "core/messages/state_messages.h"
#include "core/scan/scan.h"

#include <QThread>

namespace cubewright::cli {
namespace {

class EntryCommands {
    Q_DECLARE_TR_FUNCTIONS(EntryCommands)

public:
    static std::vector<Command> all()
    {
        return {
            {.name = "check",
             .syntax = "[STATE]",
             .mostArguments = 1,
             .summary = tr("Say whether a state is possible, and if not, why and how to repair it."),
             .example = "WWWWRRRRGGGGYYYYOOOOBBBB",
             .options = {sizeOption(), puzzleOption()},
             .run = check},
            {.name = "scan",
             .syntax = "U R F D L B",
             .leastArguments = 6,
             .mostArguments = 6,
             .summary = tr("Read the state of a cube from a photo of each face."),
             .example = "top.jpg right.jpg front.jpg bottom.jpg left.jpg back.jpg",
             .options = {{"size", tr("The cube’s size, from 2 to 7. Found from the photos if absent."), "N"},
                         puzzleOption()},
             .run = scan}};
    }

private:
    static Result<QString> verdictOn(const QString& text, const ShapePointer& asked)
    {
        if (asked && !asked->cubeSize())
            return stateIn(text, asked).map([](const Start&) { return QString("ok"); });
        const Result<Painting> painting = paintingIn(text, asked);
        if (!painting)
            return failure(painting.error());
        if (!Inspector(painting->size).isLegal(*painting))
            return failure(diagnosisOf(*painting));
        return "ok";
    }

    static Status check(const Arguments& arguments)
    {
        const ShapePointer asked = arguments.puzzle();
        if (arguments.positional().isEmpty())
            return answerEachLine(QThread::idealThreadCount(),
                                  [&](const QString& line) { return verdictOn(line, asked); });
        const Result<QString> verdict = verdictOn(arguments.positional().front(), asked);
        printResult(verdict ? *verdict : "error: " + verdict.error());
        return verdict ? Status::Done : Status::Failed;
    }

    static Status scan(const Arguments& arguments)
    {
        const std::optional<int> givenSize = arguments.size(maxScanSize);
        const QStringList paths = arguments.positional();
        const QList<Result<Photo>> photos = loadPhotos(paths);
        std::vector<Grids> grids;
        for (const Result<Photo>& photo : photos) {
            if (!photo)
                return fail(photo.error());
            grids.push_back(photo->grids);
        }
        const std::optional<int> size = givenSize ? givenSize : likeliestSize(grids);
        if (!size)
            return fail(tr("No face of a cube was found in any of the photos."));

        std::array<FacePhoto, 6> faces;
        for (int face = 0; face < 6; ++face) {
            if (grids[face][*size].score <= 0) {
                return fail(
                    tr("No face of a %1 was found in %2. In the application, My Cube lets you mark its "
                       "corners by hand.")
                        .arg(sizeName(*size), paths[face]));
            }
            faces[face] = {photos[face]->image, grids[face][*size].outline};
        }
        return report(readCube(*size, faces), paths);
    }

    static Status report(const Reading& reading, const QStringList& paths)
    {
        for (int face = 0; face < 6; ++face) {
            if (reading.turns[face] != 0) {
                printMessage(tr("%1 was turned %2° clockwise to fit the other photos.")
                                 .arg(paths[face], QString::number(90 * reading.turns[face])));
            }
        }
        if (!reading.doubtful.empty()) {
            printMessage(
                tr("Doubtful stickers, to check against the cube (face:row,column): %1")
                    .arg(stickerNames(reading.painting.size, reading.doubtful, reading.doubtful.size())));
        }
        const auto cube = enteredCube(reading.painting);
        if (!cube) {
            return fail(
                tr("The photos read as %1, which is impossible. %2")
                    .arg(QString::fromStdString(reading.painting.text()), diagnosisOf(reading.painting)));
        }
        printResult(QString::fromStdString(cube->state.facelets()));
        return Status::Done;
    }
};

} // namespace

std::vector<Command> entryCommands()
{
    return EntryCommands::all();
}

} // namespace cubewright::cli
