// Times the find command from a new process, tables included, beside a peer if one is given;
// docs/solver-figures.md has the commands.

#include "core/puzzle/cube_shape.h"
#include "core/solve/methods/cases.h"
#include "tests/bench/studio/measures.h"
#include "tests/support/command_line.h"

#include <QCommandLineParser>
#include <QProcess>
#include <QTemporaryDir>
#include <cstdio>

using namespace cubewright;

namespace {

struct Task {
    QString name;
    QStringList arguments;
    QStringList scrambles;
};

/// The program reads a scramble a line, and prints its solutions for each on one line.
void run(const char* who, const Task& task, const QString& program, const QStringList& arguments)
{
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    QProcess process;
    double memory = 0;
    const double time = bench::millisecondsOf([&] {
        process.start(program, arguments);
        process.write((task.scrambles.join('\n') + '\n').toUtf8());
        process.closeWriteChannel();
        while (!process.waitForFinished(3) && process.state() != QProcess::NotRunning)
            memory = std::max(memory, bench::memoryMib(process.processId(), "VmHWM"));
    });
    const QStringList ways =
        QString::fromUtf8(process.readAll()).replace('|', '\n').split('\n', Qt::SkipEmptyParts);
    double moves = 0;
    for (const QString& way : ways)
        moves += static_cast<double>(way.split(' ', Qt::SkipEmptyParts).size());
    std::printf("%-8s %-22s %8.1f ms %6.1f MiB, %lld ways of %.2f moves\n", qPrintable(task.name), who, time,
                memory, ways.size(), moves / static_cast<double>(ways.size()));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions(
        {{"task", "Only xcross, xxcross, t-perm or pll.", "NAME"},
         {"peer", "A program that takes a task's name, to time on the same scrambles.", "COMMAND"}});
    parser.process(application);

    const PuzzleShape& shape = *cubeShape(3);
    Random random{std::random_device()()};
    const auto scrambles = [&](int count) {
        QStringList lines;
        while (lines.size() < count)
            lines << shape.format(shape.randomTwists(random));
        return lines;
    };
    // The peer may know no slices, so each case is written in face turns, with its centres at home.
    QStringList permutations;
    for (const methods::Case& each : methods::caseSet("PLL").cases)
        permutations << shape.format(each.algorithm);
    permutations =
        test::runCli({"solve", "--scrambles", "--max-length", "20"}, permutations.join('\n').toUtf8())
            .output.trimmed()
            .split('\n');

    for (const Task& task :
         {Task{"xcross", {"--goal", "xcross"}, scrambles(1000)},
          {"xxcross", {"--goal", "xxcross"}, scrambles(100)},
          {"t-perm", {"--moves", "R U F", "--all"}, {"R U R' U' R' F R2 U' R' U' R U R' F'"}},
          {"pll", {}, permutations}}) {
        if (parser.isSet("task") && parser.value("task") != task.name)
            continue;
        for (const char* threads : {"1", "2"})
            run(*threads == '1' ? "Cubewright" : "Cubewright, 2 threads", task,
                test::programPath("cubewright-cli"),
                QStringList{"find", "--memory", "64", "--threads", threads} + task.arguments);
        if (QStringList command = QProcess::splitCommand(parser.value("peer")); !command.isEmpty())
            run("Peer", task, command.front(), command.sliced(1) << task.name);
    }
}
