#include "core/scan/film_scan.h"
#include "tests/core/entry/slips.h"
#include "tests/core/scan/scanned.h"
#include "tests/core/scan/staging/staged_photos.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <cstdio>
#include <map>

using namespace cubewright;
using test::Build;
using test::Care;

namespace {

using Reader = std::function<Reading(const Painting&, Build, Random&)>;

/// Sizes and builds take turns, and each cube has its number for a seed.
void measure(const char* name, int first, int count, const Reader& read)
{
    std::map<int, int> right;
    int undecided = 0;
    int passedOff = 0;
    std::size_t doubtful = 0;
    for (int number = first; number < first + count; ++number) {
        Random random(number);
        const Painting truth = test::randomPainting(minSize + number % 6, random);
        const Reading reading = read(truth, static_cast<Build>(number / 6 % 4), random);
        right[truth.size] += test::isRight(reading, truth) ? 1 : 0;
        undecided += reading.flaw == Reading::Flaw::SeveralFit ? 1 : 0;
        passedOff += test::isPassedOff(reading, truth) ? 1 : 0;
        doubtful += test::isRight(reading, truth) ? reading.doubtful.size() : 0;
        if (!test::isRight(reading, truth)) {
            std::fprintf(stderr, "  cube %d, size %d: flaw %d, %zu wrong, %zu doubtful%s\n", number,
                         truth.size, static_cast<int>(reading.flaw), test::mistakesOf(reading, truth).size(),
                         reading.doubtful.size(), test::isPassedOff(reading, truth) ? ", passed off" : "");
        }
    }
    int total = 0;
    std::printf("%s: by size", name);
    for (const auto& [size, cubes] : right) {
        std::printf(" %d", cubes);
        total += cubes;
    }
    std::printf(
        "; %d of %d right, with %zu doubtful stickers; %d fit several cubes; %d wrong without a mark\n",
        total, count, doubtful, undecided, passedOff);
}

Reader facesTaken(Care care)
{
    return [care](const Painting& truth, Build build, Random& random) {
        const auto photos = test::stagedPhotos(truth, build, random, care);
        return test::scanned(test::shuffled(photos, random));
    };
}

Reader cornersTaken(Care care)
{
    return [care](const Painting& truth, Build build, Random& random) {
        return readCube(test::withGrids(test::stagedCorners(truth, build, random, care)));
    };
}

Reading filmed(const Painting& truth, Build build, Random& random)
{
    FilmScan film;
    Reading reading;
    test::stageFilm(truth, build, random, test::wholeTour, [&](const QImage& frame) {
        if (!reading.isCertain() && !film.add(frame).value().used.empty() && film.usedFrames() % 4 == 0)
            reading = film.read();
    });
    return reading.isCertain() ? reading : film.read();
}

/// From the start of the process, with JPEG files of a phone's size and grain.
void timeLargePhotos(int size)
{
    Random random(size);
    const QTemporaryDir folder;
    QStringList arguments{"scan"};
    const auto photos = test::stagedPhotos(test::randomPainting(size, random), Build::BlackBody, random);
    for (const QImage& photo : test::shuffled(photos, random)) {
        QImage large = photo.scaled(photo.size() * 5.04, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                           .convertToFormat(QImage::Format_RGB888);
        for (uchar& level : std::span(large.bits(), large.sizeInBytes()))
            level = static_cast<uchar>(std::min<quint64>(level + random() % 12, 255));
        arguments << folder.filePath(QString("%1.jpg").arg(arguments.size()));
        large.save(arguments.back(), nullptr, 93);
    }
    QElapsedTimer timer;
    timer.start();
    const int status =
        QProcess::execute(QCoreApplication::applicationDirPath() + "/../bin/cubewright-cli", arguments);
    std::printf("Six 12-megapixel photos of %.1f MB, size %d: %lld ms, status %d\n",
                static_cast<double>(QFile(arguments.back()).size()) / 1e6, size, timer.elapsed(), status);
}

/// On one thread, with the cube read again after every fourth frame that adds something.
void timeFrames(int size)
{
    Random random(size);
    FilmScan film;
    qint64 nanoseconds = 0;
    int frames = 0;
    test::stageFilm(test::randomPainting(size, random), Build::BlackBody, random, test::wholeTour,
                    [&](const QImage& staged) {
                        const QImage frame =
                            staged.scaled(1280, 960, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                .copy(0, 120, 1280, 720);
                        QElapsedTimer timer;
                        timer.start();
                        if (!film.add(frame).value().used.empty() && film.usedFrames() % 4 == 0)
                            film.read();
                        nanoseconds += timer.nsecsElapsed();
                        ++frames;
                    });
    std::printf("Frames of 1280x720, size %d: %.1f a second\n", size,
                1e9 * frames / static_cast<double>(nanoseconds));
}

} // namespace

/// How fast and how well made-up photos and films are read. The arguments are one part's name, how many
/// cubes, and the number of the first.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto isWanted = [&](const char* part) { return arguments.value(1, part) == part; };
    if (isWanted("speed")) {
        for (const int size : {3, 7}) {
            timeLargePhotos(size);
            timeFrames(size);
        }
    }
    const std::array<std::tuple<const char*, int, Reader>, 5> parts{
        {{"faces", 1000, facesTaken(Care::Careful)},
         {"careless-faces", 240, facesTaken(Care::Careless)},
         {"corners", 240, cornersTaken(Care::Careful)},
         {"careless-corners", 240, cornersTaken(Care::Careless)},
         {"films", 24, filmed}}};
    for (const auto& [name, count, reader] : parts) {
        if (isWanted(name))
            measure(name, arguments.value(3).toInt(), arguments.size() > 2 ? arguments[2].toInt() : count,
                    reader);
    }
}
