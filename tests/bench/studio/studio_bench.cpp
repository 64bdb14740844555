// Times the studio's features through the real window: long histories, large photos and exports.

#include "core/cube/random_moves.h"
#include "core/document/puzzle_file.h"
#include "core/export/export.h"
#include "core/film/encoder.h"
#include "core/puzzle/catalogue.h"
#include "tests/bench/studio/measures.h"
#include "tests/ui/support/test_window.h"
#include "ui/export/film.h"
#include "ui/jobs/visible_job.h"

#include <QCommandLineParser>
#include <QTemporaryDir>
#include <QtConcurrentMap>
#include <cstdio>

using namespace cubewright;
using namespace cubewright::bench;
using test::TestWindow;

namespace {

/// Prints how long something takes until `isDone`, and the longest that the window went without an event.
void measure(const QString& label, const std::function<void()>& start,
             const std::function<bool()>& isDone = {})
{
    QElapsedTimer sinceBeat;
    qint64 longestStall = 0;
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, sinceBeat.restart()); });
    heart.start(2);
    sinceBeat.start();
    const double milliseconds = millisecondsOf([&] {
        start();
        while (isDone && !isDone()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    });
    std::printf("%-48s %8.1f ms   longest stall %4lld ms\n", qPrintable(label), milliseconds,
                std::max(longestStall, sinceBeat.elapsed()));
    std::fflush(stdout);
    QTest::qWait(30);
}

void saveAndReopen(TestWindow& studio, const QString& label, const QString& path)
{
    studio.document().markSaved({path, stampOf(path)}, studio.document().revision());
    const auto isIdle = [&] {
        return !studio.window()->findChild<VisibleJob*>() && !studio.atlas().isBusy();
    };
    measure(label + "save", [&] { studio.action("save")->trigger(); }, isIdle);
    studio.document().open(Puzzle(CubeState(studio.cube().size())));
    measure(label + "reopen", [&] { studio.start(path); }, isIdle);
}

void timeHistory(const QTemporaryDir& folder, int size, std::size_t length)
{
    TestWindow studio(size);
    Random random(length);
    Moves moves;
    while (moves.size() < length)
        std::ranges::copy(randomMoves(size, random), std::back_inserter(moves));
    studio.document().turn(twistsOf(std::span(moves).first(length)));
    QTest::qWait(300);
    const QString label = QString("Size %1, %2 moves: ").arg(size).arg(length);
    for (const QString action : {"turn R", "undo", "first", "last"}) {
        studio.settle();
        measure(label + action, [&] { studio.action(action)->trigger(); });
    }
    measure(label + "jump to the middle", [&] { studio.document().seek(static_cast<int>(length / 2)); });
    saveAndReopen(studio, label, folder.filePath("history.cubewright"));
}

/// From a name to the first whole frame, in a window that is open.
void timeOpening()
{
    TestWindow studio;
    studio.settle();
    for (const QString& name : namedPuzzles() + QStringList{"10x10x9"}) {
        measure("Open " + name, [&] {
            studio.document().open(Puzzle(shapeNamed(name).value()->solved()));
            studio.viewport().grabFramebuffer();
        });
    }
}

/// Makes only those that are not there yet.
QStringList photosIn(const QDir& folder, int count, QSize size)
{
    QStringList paths;
    for (int number = 0; number < count; ++number)
        paths << folder.filePath(QString("%1-%2.jpg").arg(size.width()).arg(number));
    QtConcurrent::blockingMap(paths, [&](const QString& path) {
        if (!QFile::exists(path))
            syntheticPhoto(size, static_cast<int>(qHash(path, 0))).save(path, nullptr, 92);
    });
    return paths;
}

void dropPhotos(TestWindow& studio, const QString& label, const QStringList& paths)
{
    QTest::qWait(300);
    measure(
        label, [&] { test::dropFiles(&studio.viewport(), studio.pointOf({Face::U, 0, 0}), paths); },
        [&] { return studio.document().canUndo() && !studio.atlas().isBusy(); });
}

void timeExports(const QTemporaryDir& folder, const QStringList& photos, int size)
{
    TestWindow studio(size);
    const QString label = QString("Size %1, six photos: ").arg(size);
    dropPhotos(studio, label + "load", photos);
    const PuzzleToExport cube{studio.document().model().state(), studio.document().model().look()};
    for (const QString ending : {"png", "svg", "pdf", "glb", "obj", "stl"}) {
        const double milliseconds = millisecondsOf([&] {
            if (!exportPuzzle(cube, folder.filePath("out." + ending),
                              {SheetOptions::usual(*cubeShape(size))}))
                qFatal("The export failed");
        });
        std::printf("%-48s %8.1f ms\n", qPrintable(label + ending), milliseconds);
    }
    measure(label + "view at 1600x1600", [&] { encodeImage(studio.exportedView({1600, 1600}), false); });
}

void timeSharing(const QTemporaryDir& folder, const QStringList& photos, int size)
{
    TestWindow studio(size);
    const QString label = QString("Size %1, six photos: ").arg(size);
    dropPhotos(studio, label + "load", photos);
    const Puzzle& puzzle = studio.document().puzzle();
    const auto time = [&](const QString& name, const std::function<Result<void>(const QString&)>& write) {
        const QString path = folder.filePath(name);
        const double milliseconds = millisecondsOf([&] {
            if (const Result<void> written = write(path); !written)
                qFatal("%s", qPrintable(written.error()));
        });
        std::printf("%-48s %8.1f ms %8.2f MB\n", qPrintable(label + name), milliseconds,
                    static_cast<double>(QFileInfo(path).size()) / 1e6);
    };
    time("page.html", [&](const QString& path) {
        return exportPuzzle(
            {puzzle.state(), puzzle.look()}, path,
            {.challenge = challengeOf(puzzle, Handover::Scrambled, studio.solvers()).value()});
    });
    // Ten seconds at 720p, in which no frame is like the last.
    const Film film{puzzle, studio.viewport().plainSnapshot(), FilmSubject::Turntable};
    for (const QString ending : filmEndings)
        time("turntable." + ending, [&](const QString& path) { return film.write(path, studio.solvers()); });
}

void timeAlbum(const QTemporaryDir& folder, const QStringList& photos)
{
    TestWindow studio(7);
    dropPhotos(studio, "294 photos: load", photos);
    measure(
        "294 photos: the next 3 s, with the autosave", [] {},
        [end = QDeadlineTimer(3000)] { return end.hasExpired(); });
    saveAndReopen(studio, "294 photos: ", folder.filePath("album.cubewright"));
    std::printf("294 photos: peak memory %.0f MiB\n", memoryMib(QCoreApplication::applicationPid(), "VmHWM"));
}

} // namespace

int main(int argc, char** argv)
{
    test::prepareWindowTests();
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    QCommandLineParser parser;
    parser.addOptions({{"sizes", "The sizes for histories and exports.", "list", "3"},
                       {"moves", "The length of the history.", "count", "100000"},
                       {"photos", "Where to keep the synthetic photos.", "folder", folder.path()},
                       {"only", "history, opening, photo, exports, sharing or album.", "part"}});
    parser.addHelpOption();
    parser.process(application);
    const auto wants = [&](const char* part) {
        return !parser.isSet("only") || parser.value("only") == part;
    };
    const QDir photos(parser.value("photos"));
    constexpr QSize twelveMegapixels(4000, 3000);

    for (const QString& size : parser.value("sizes").split(',')) {
        if (wants("history"))
            timeHistory(folder, size.toInt(), parser.value("moves").toUInt());
        if (wants("exports"))
            timeExports(folder, photosIn(photos, 6, twelveMegapixels), size.toInt());
        if (wants("sharing"))
            timeSharing(folder, photosIn(photos, 6, twelveMegapixels), size.toInt());
    }
    if (wants("opening"))
        timeOpening();
    if (wants("photo")) {
        const QStringList path = photosIn(photos, 1, 2 * twelveMegapixels);
        TestWindow studio;
        dropPhotos(studio, "A 48-megapixel photo", path);
    }
    if (wants("album"))
        timeAlbum(folder, photosIn(photos, 294, twelveMegapixels));
}
