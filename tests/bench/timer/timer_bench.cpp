#include "core/timing/backups.h"
#include "core/timing/solve_log.h"
#include "tests/ui/support/test_window.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <cstdio>

using namespace cubewright;

namespace {

constexpr int count = 100'000;

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

QByteArray backup()
{
    Random random(1);
    Solves solves;
    for (int index = 0; index < count; ++index) {
        solves.push_back({.date = QDateTime::fromSecsSinceEpoch(1'600'000'000 + 60 * index, Qt::UTC),
                          .time = Milliseconds(20'000 - index / 10 + random() % 3000 + random() % 3000),
                          .penalty = static_cast<Penalty>(random() % 50 == 0 ? 1 + random() % 2 : 0),
                          .scramble = cubeShape(3)->format(cubeShape(3)->randomTwists(random))});
    }
    return csTimerBackupOf(solves);
}

} // namespace

/// How long the window takes to open a session of 100,000 solves, and to add to it.
int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(folder, home.path().toLocal8Bit());
    test::prepareWindowTests();
    const QApplication application(argc, argv);
    const QByteArray bytes = backup();
    std::printf("Import of %d solves: %.0f ms\n", count,
                millisecondsOf([&] { SolveLog().merge(solvesInBackup(bytes).value()).value(); }));
    std::printf("Reading the log: %.0f ms\n", millisecondsOf([] { SolveLog().read().value(); }));

    test::TestWindow studio;
    studio.settle();
    QTest::qWait(500);
    std::printf("From the key to the full list, painted: %.0f ms\n", millisecondsOf([&] {
                    studio.action("practice")->trigger();
                    const QAbstractItemModel* solves = studio.find<QTableView>("solves")->model();
                    while (solves->rowCount() < count)
                        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                    QCoreApplication::processEvents();
                }));
    for (const int page : {0, 1}) {
        studio.find<QTabWidget>("results-pages")->setCurrentIndex(page);
        std::vector<double> handling;
        std::vector<double> painting;
        for (int solve = 0; solve < 21; ++solve) {
            QTest::qWait(100);
            auto* field = studio.find<QLineEdit>("typed-time");
            field->setText("12.34");
            handling.push_back(millisecondsOf([&] { emit field->returnPressed(); }));
            painting.push_back(millisecondsOf([] { QCoreApplication::processEvents(); }));
        }
        std::ranges::sort(handling);
        std::ranges::sort(painting);
        std::printf("Adding a solve, with the %s on show: median %.1f ms, most %.1f; repainting %.1f ms\n",
                    page == 0 ? "list" : "charts", handling[10], handling.back(), painting[10]);
    }
}
