#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/reading.h"
#include "core/camera/camera.h"
#include "core/messages/repair_messages.h"
#include "core/messages/state_messages.h"
#include "core/picture/image.h"
#include "core/scan/film_scan.h"
#include "core/scan/reading_messages.h"

#include <QDir>
#include <QElapsedTimer>
#include <QEventLoop>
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
             .syntax = "PHOTO... | VIDEO",
             .leastArguments = 1,
             .mostArguments = std::numeric_limits<int>::max(),
             .summary = tr("Read the state of a cube from photos of its faces or corners, or from a video."),
             .example = "one-corner.jpg opposite-corner.jpg",
             .options =
                 {{"size", tr("The cube’s size, from 2 to 7. Found from the photos if absent."), "N"},
                  {"mirrored",
                   tr("Whether the pictures are mirror images. Found from the colour scheme if absent."),
                   "yes|no"},
                  puzzleOption()},
             .run = scan}};
    }

private:
    static Result<QString> verdictOn(const QString& text, const ShapePointer& asked)
    {
        if (asked && !asked->cubeSize())
            return stateIn(text, asked).transform([](const Start&) { return QString("ok"); });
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
        ScanOptions options{arguments.size(maxScanSize)};
        if (arguments.has("mirrored")) {
            options.mirrored = arguments.text("mirrored") == "yes";
            if (!*options.mirrored && arguments.text("mirrored") != "no")
                exitWithBadUsage(tr("--mirrored takes yes or no."));
        }
        const QStringList paths = imagesIn(arguments.positional());
        if (std::ranges::none_of(paths, isVideo))
            return scanPhotos(paths, options);
        if (paths.size() > 1)
            exitWithBadUsage(tr("Give one video, or only photos."));
        const Result<Reading> reading = readVideo(paths.front(), options);
        return reading ? report(*reading, remarksOn(*reading), flawInVideo(*reading)) : fail(reading.error());
    }

    static Status scanPhotos(const QStringList& paths, const ScanOptions& options)
    {
        std::vector<Face> claims = facesNamedBy(paths);
        if (claims.empty() && paths.size() == std::ssize(allFaces))
            claims.assign(allFaces.begin(), allFaces.end());
        std::vector<Photo> photos;
        QStringList names;
        for (const Result<Photo>& photo : loadPhotos(paths)) {
            if (!photo)
                return fail(photo.error());
            const std::size_t index = photos.size();
            photos.push_back(*photo);
            photos.back().claim = claims.empty() ? std::nullopt : std::optional(claims[index]);
            names << QDir::toNativeSeparators(paths[names.size()]);
        }
        const Reading reading = readCube(photos, options);
        return report(reading, remarksOn(reading, names), flawInPhotos(reading, names));
    }

    /// Stops as soon as the cube is certain.
    static Result<Reading> readVideo(const QString& path, const ScanOptions& options)
    {
        const Result<const CameraSystem*> system = loadCameraSystem();
        if (!system)
            return failure(system.error());
        int nextReading = 0;
        QElapsedTimer sinceReport;
        sinceReport.start();
        FilmScan film(options);
        std::optional<Result<Reading>> outcome;
        QEventLoop loop;
        const auto onFrame = [&](const Frame& frame) {
            const QImage image = outcome ? QImage() : frame(workingSide);
            if (image.isNull())
                return;
            if (sinceReport.hasExpired(5000)) {
                sinceReport.start();
                printMessage(tr("Still looking, after %Ln frame(s).", nullptr, film.frames()));
            }
            if (const Result<FilmScan::Glance> glance = film.add(image); !glance) {
                outcome = failure(glance.error());
            } else if (film.usedFrames() > nextReading) {
                // A reading costs many frames' time, so a film that stays unclear is read ever more seldom.
                nextReading = film.usedFrames() + std::max(film.usedFrames() / 12, 7);
                if (const Reading reading = film.read(); reading.isCertain())
                    outcome = reading;
            }
            if (outcome)
                QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        };
        QString problem;
        const auto onEnd = [&](const QString& sentence) {
            problem = sentence;
            loop.quit();
        };
        FrameSource source = (*system)->openVideo(path, Pace::Fastest, {onFrame, onEnd});
        loop.exec();
        source.reset();
        return outcome ? *outcome : problem.isEmpty() ? Result<Reading>(film.read()) : failure(problem);
    }

    static Status report(const Reading& reading, const QStringList& remarks, const QString& flaw)
    {
        for (const QString& remark : remarks)
            printMessage(remark);
        if (reading.hasAllPieces() && !reading.doubtful.empty()) {
            printMessage(
                tr("Doubtful stickers, to check against the cube (face:row,column): %1")
                    .arg(stickerNames(reading.painting.size, reading.doubtful, reading.doubtful.size())));
        }
        if (reading.flaw != Reading::Flaw::None)
            return fail(flaw);
        printResult(QString::fromStdString(enteredCube(reading.painting).value().state.facelets()));
        return Status::Done;
    }
};

} // namespace

std::vector<Command> entryCommands()
{
    return EntryCommands::all();
}

} // namespace cubewright::cli
