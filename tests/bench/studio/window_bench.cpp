// Watches a cube program from outside, through the X server: its start, its frames, its idling and its
// memory. A peer is measured in exactly the same way.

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
    return coloured > 150;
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

QString pictureCube(const QTemporaryDir& folder, int size)
{
    QString path = folder.filePath(QString("%1.cubewright").arg(size));
    QStringList arguments{"new", path, "--size", QString::number(size)};
    for (int face = 0; face < 6; ++face) {
        const QString photo = folder.filePath(QString("%1.jpg").arg(face));
        if (!QFile::exists(photo))
            syntheticPhoto({2000, 1500}, face).save(photo);
        arguments << "--picture" << "URFDLB"[face] + ('=' + photo);
    }
    test::runCli(arguments);
    return path;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOptions({{"peer", "A command that opens a 3x3x3 in a window of 850x650.", "command"},
                       {"peer-key", "The key that turns the peer's right face.", "key", "KP_6"},
                       {"sizes", "The sizes to turn.", "list", "3,10,128"},
                       {"only", "start, small or large.", "part"}});
    parser.addHelpOption();
    parser.process(application);
    const auto wants = [&](const char* part) {
        return !parser.isSet("only") || parser.value("only") == part;
    };

    std::vector<Subject> subjects{cubewrightWith("850x650", {})};
    if (parser.isSet("peer"))
        subjects.push_back({"Peer", QProcess::splitCommand(parser.value("peer")), parser.value("peer-key")});
    std::vector<std::vector<double>> starts(subjects.size());
    for (std::size_t round = 0; wants("start") && round < 5 * subjects.size(); ++round)
        starts[round % subjects.size()].push_back(
            Run(subjects[round % subjects.size()]).firstCubeMilliseconds);
    for (std::size_t index = 0; wants("start") && index < subjects.size(); ++index)
        std::printf("%-44s %5.0f ms\n", qPrintable(subjects[index].name + ", first cube"),
                    median(starts[index]));

    const QStringList sizes = parser.value("sizes").split(',');
    if (wants("small") && subjects.size() > 1)
        Run(subjects.back()).printTurning("Peer, 850x650, size 3");
    for (const QString& size : wants("small") ? sizes : QStringList())
        Run(cubewrightWith("850x650", {"--size", size})).printTurning("Cubewright, 850x650, size " + size);
    const QTemporaryDir folder;
    for (const QString& size : wants("large") ? sizes : QStringList())
        Run(cubewrightWith("1280x800", {pictureCube(folder, size.toInt())}))
            .printTurning("Cubewright, 1280x800, pictures, size " + size);
}
