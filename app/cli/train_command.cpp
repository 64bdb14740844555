#include "app/cli/train_command.h"

#include "app/cli/console.h"
#include "core/messages/notation_messages.h"
#include "core/solve/learned/training.h"

#include <QFileInfo>
#include <QThread>
#include <csignal>

namespace cubewright::cli {
namespace {

using namespace learned;
using namespace std::chrono_literals;

/// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t interrupted = 0;

TrainingPlan planFrom(const Arguments& arguments)
{
    TrainingPlan plan{
        .steps = arguments.number("steps", 1, 1'000'000'000),
        .seed = static_cast<quint64>(
            arguments.number("seed", 0, std::numeric_limits<qint64>::max()).value_or(std::random_device()())),
        .threads =
            static_cast<int>(arguments.number("threads", 1, 1024).value_or(QThread::idealThreadCount())),
        .reportInterval = 2s};
    if (arguments.has("minutes")) {
        const double minutes = arguments.text("minutes").toDouble();
        if (!(minutes > 0 && minutes <= 1e6)) {
            exitWithBadUsage(
                QCoreApplication::translate("Cli", "--minutes takes a positive number, not “%1”.")
                    .arg(arguments.text("minutes")));
        }
        plan.duration = minutes * 1min;
    }
    if (arguments.has("minutes") == arguments.has("steps"))
        exitWithBadUsage(
            QCoreApplication::translate("Cli", "Say how long to train, with either --minutes or --steps."));
    return plan;
}

Result<Network> startingNetwork(const Arguments& arguments, quint64 seed)
{
    const std::optional<int> size = arguments.size(3);
    if (!arguments.has("from")) {
        Random random(seed);
        return Network(size.value_or(3), random);
    }
    Result<Network> network = Network::load(arguments.text("from"));
    if (network && size && size != network->size()) {
        return failure(QCoreApplication::translate("Cli", "The network is for the %1, not the %2.")
                           .arg(sizeName(network->size()), sizeName(*size)));
    }
    return network;
}

QString progressLine(const TrainingReport& report)
{
    const auto firstHard =
        std::ranges::find_if(report.solvedByDepth, [](double share) { return share < 0.5; });
    const auto mastered = static_cast<int>(firstHard - report.solvedByDepth.begin());
    return QCoreApplication::translate("Cli",
                                       "%1%, %2 s, %3 million positions, value loss %4, undo loss %5; "
                                       "without search it solves most scrambles of %n move(s)",
                                       nullptr, mastered)
        .arg(static_cast<int>(100 * report.fraction))
        .arg(report.elapsed.count(), 0, 'f', 0)
        .arg(static_cast<double>(report.network->experience) / 1e6, 0, 'f', 1)
        .arg(report.valueLoss, 0, 'f', 3)
        .arg(report.undoLoss, 0, 'f', 3);
}

Status train(const Arguments& arguments)
{
    const TrainingPlan plan = planFrom(arguments);
    const QString path = arguments.positional().first();
    const Result<Network> network = startingNetwork(arguments, plan.seed);
    if (!network)
        return fail(network.error());
    const bool goesOnInPlace = arguments.has("from") && QFileInfo(arguments.text("from")) == QFileInfo(path);
    if (const Result<void> allowed = arguments.mayWrite(path); !allowed && !goesOnInPlace)
        return fail(allowed.error());

    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted = 1; });
    std::stop_source stop;
    Result<void> saved;
    Training training(*network, plan);
    // Saving at every report shows at once a path that cannot be written, and loses little to a crash.
    training.run(Progress(stop.get_token()), [&](const TrainingReport& report) {
        printMessage(progressLine(report));
        saved = report.network->save(path);
        if (interrupted || !saved)
            stop.request_stop();
    });
    if (!saved)
        return fail(saved.error());
    if (!training.isFinished())
        printMessage(
            QCoreApplication::translate("Cli", "Stopped early. The network so far is in “%1”.").arg(path));
    return Status::Done;
}

} // namespace

Command trainCommand()
{
    return {
        .name = "train",
        .syntax = "OUT",
        .leastArguments = 1,
        .mostArguments = 1,
        .summary =
            QCoreApplication::translate("Cli", "Let a network teach itself to solve the 2×2×2 or 3×3×3."),
        .example = "--size 2 --minutes 1 pocket.network",
        .options = {sizeOption(),
                    puzzleOption(),
                    {"minutes",
                     QCoreApplication::translate("Cli", "Train for this long. Ctrl+C keeps the work so far."),
                     "M"},
                    {"steps",
                     QCoreApplication::translate(
                         "Cli", "Train for this many steps instead, which can be repeated exactly."),
                     "K"},
                    {"seed", QCoreApplication::translate("Cli", "Where the random numbers start."), "S"},
                    {"threads", QCoreApplication::translate("Cli", "Use T threads instead of all cores."),
                     "T"},
                    {"from", QCoreApplication::translate("Cli", "Go on training this network."), "FILE"},
                    {"force", QCoreApplication::translate("Cli", "Replace OUT if it exists.")}},
        .run = train};
}

} // namespace cubewright::cli
