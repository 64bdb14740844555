// Watches a cube program from outside, through the X server: its start, its frames, its idling and its
// memory. A peer is measured in exactly the same way.

#include "core/puzzle/catalogue.h"
#include "tests/bench/studio/measures.h"
#include "tests/support/command_line.h"

#include <QCommandLineParser>
#include <QDir>
#include <QGuiApplication>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>
#include <cstdio>

using namespace cubewright;
using namespace cubewright::bench;

namespace {

struct Subject {
    QString name;
    QStringList command;
    /// What xdotool calls the key that turns the right face.
    QString turnKey;
};

/// One row of the screen, through the cube.
QImage strip()
{
    return QGuiApplication::primaryScreen()->grabWindow(0, 0, 370, -1, 1).toImage();
}

bool showsCube(const QImage& row)
{
    int coloured = 0;
    for (int x = 0; x < row.width(); ++x)
        coloured += row.pixelColor(x, 0).hsvSaturation() > 150 && row.pixelColor(x, 0).value() > 80 ? 1 : 0;
    return coloured > 100;
}

void xdotool(const QString& arguments)
{
    QProcess::execute("xdotool", arguments.split(' '));
}

class Run {
public:
    explicit Run(const Subject& subject) : m_turnKey(subject.turnKey)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", m_home.filePath("config"));
        environment.insert("XDG_DATA_HOME", m_home.filePath("data"));
        environment.insert("LIBGL_ALWAYS_SOFTWARE", "1");
        m_process.setProcessEnvironment(environment);
        while (showsCube(strip()))
            QThread::msleep(5);
        firstCubeMilliseconds = millisecondsOf([&] {
            m_process.start(subject.command.first(), subject.command.mid(1));
            for (const QDeadlineTimer deadline(30'000); !showsCube(strip()); QThread::msleep(3)) {
                if (deadline.hasExpired())
                    qFatal("%s shows no cube", qPrintable(subject.name));
            }
        });
    }

    ~Run()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// Presses the turn key five times a second, and counts the different pictures that reach the screen.
    void printTurning(const QString& label)
    {
        xdotool(
            QString("search --all --onlyvisible --pid %1 --class . windowfocus").arg(m_process.processId()));
        xdotool("key " + m_turnKey + " sleep 1.3");
        const double idleStart = cpu();
        QThread::msleep(700);
        const double idle = (cpu() - idleStart) / 7;
        const double memory = memoryMib(m_process.processId(), "VmRSS");

        QProcess keys;
        keys.start("xdotool", {"key", "--delay", "0", "--repeat", "16", "--repeat-delay", "190", m_turnKey});
        QThread::msleep(300);
        int frames = 0;
        const double cpuStart = cpu();
        constexpr int seconds = 2;
        QImage last = strip();
        for (const QDeadlineTimer deadline(seconds * 1000LL); !deadline.hasExpired(); QThread::msleep(3)) {
            const QImage now = strip();
            frames += std::exchange(last, now) != now ? 1 : 0;
        }
        std::printf("%-44s %5.1f ms CPU a frame  %4.1f frames/s  idle %.1f%%  %.0f MiB\n", qPrintable(label),
                    (cpu() - cpuStart) / frames, static_cast<double>(frames) / seconds, idle, memory);
        keys.waitForFinished();
    }

    double firstCubeMilliseconds = 0;

private:
    double cpu() const { return cpuMilliseconds(m_process.processId()); }

    QString m_turnKey;
    QTemporaryDir m_home;
    QProcess m_process;
};

Subject cubewrightWith(const QString& geometry, const QStringList& arguments)
{
    return {"Cubewright",
            QStringList{test::programPath("cubewright"), "-geometry", geometry + "+0+0"} + arguments, "r"};
}

/// A file with a photo on every face.
QString picturePuzzle(const QTemporaryDir& folder, const QString& name)
{
    QString path = folder.filePath(name + ".cubewright");
    QStringList arguments{"new", path, "--puzzle", name};
    const ShapePointer shape = shapeNamed(name).value();
    for (int index = 0; const Facet& facet : shape->facets) {
        const QString photo = folder.filePath(QString("%1.jpg").arg(index));
        if (!QFile::exists(photo))
            syntheticPhoto({2000, 1500}, index).save(photo);
        arguments << "--picture" << facet.name + '=' + photo;
        ++index;
    }
    test::runCli(arguments);
    return path;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOptions({{"peer", "A command that opens the first puzzle in a window of 850x650.", "command"},
                       {"peer-key", "The key that turns the peer's right face.", "key", "KP_6"},
                       {"puzzles", "The puzzles to turn.", "list", "3x3x3,10x10x10,128x128x128"},
                       {"only", "start, small, pictures or large.", "part"}});
    parser.addHelpOption();
    parser.process(application);
    const auto wants = [&](const char* part) {
        return !parser.isSet("only") || parser.value("only") == part;
    };

    const QStringList puzzles = parser.value("puzzles").split(',');
    std::vector<Subject> subjects{cubewrightWith("850x650", {"--puzzle", puzzles.first()})};
    if (parser.isSet("peer"))
        subjects.push_back({"Peer", QProcess::splitCommand(parser.value("peer")), parser.value("peer-key")});
    std::vector<std::vector<double>> starts(subjects.size());
    for (std::size_t round = 0; wants("start") && round < 5 * subjects.size(); ++round)
        starts[round % subjects.size()].push_back(
            Run(subjects[round % subjects.size()]).firstCubeMilliseconds);
    for (std::size_t index = 0; wants("start") && index < subjects.size(); ++index)
        std::printf("%-44s %5.0f ms\n", qPrintable(subjects[index].name + ", first cube"),
                    median(starts[index]));

    if (wants("small") && subjects.size() > 1)
        Run(subjects.back()).printTurning("Peer, 850x650");
    for (const QString& name : wants("small") ? puzzles : QStringList())
        Run(cubewrightWith("850x650", {"--puzzle", name})).printTurning("Cubewright, 850x650, " + name);
    const QTemporaryDir folder;
    for (const auto& [part, geometry] : {std::pair("pictures", QString("850x650")), {"large", "1280x800"}}) {
        for (const QString& name : wants(part) ? puzzles : QStringList())
            Run(cubewrightWith(geometry, {picturePuzzle(folder, name)}))
                .printTurning(QString("Cubewright, %1, pictures, %2").arg(geometry, name));
    }
}
