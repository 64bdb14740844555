#include "app/cli/analyse_command.h"
#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/find_command.h"
#include "app/cli/progress_line.h"
#include "app/cli/reading.h"
#include "app/cli/train_command.h"
#include "core/messages/state_messages.h"
#include "core/solve/scramble.h"
#include "core/solve/solver_messages.h"
#include "core/text/move_text.h"

#include <QFileInfo>
#include <QThread>

namespace cubewright::cli {
namespace {

class SolveCommand {
    Q_DECLARE_TR_FUNCTIONS(Cli)

public:
    static Command command()
    {
        return {.name = "solve",
                .syntax = "[STATE or FILE]",
                .mostArguments = 1,
                .summary = tr("Solve a puzzle, or each line of standard input."),
                .example = "--scrambles \"R U R' U' F2 D\"",
                .options = {{"method", tr("short (the default), optimal, beginner, cfop, roux or learned."),
                             "NAME", "short"},
                            {"scrambles", tr("The input is moves, not states.")},
                            sizeOption(),
                            puzzleOption(),
                            lowerCaseOption(),
                            {"pictures", tr("With --scrambles: every sticker must end at home and upright.")},
                            {"max-length", tr("Stop at the first solution of at most L moves."), "L"},
                            {"time", tr("Go on shortening for this many milliseconds."), "MS"},
                            {"nodes",
                             tr("Go on shortening for this many positions, which gives the same answer on "
                                "any computer."),
                             "N"},
                            {"threads", tr("Use T threads instead of all cores."), "T"},
                            {"memory",
                             tr("Allow tables of up to this size, which are built once and cached."), "MB"},
                            {"model", tr("The network for the learned method."), "FILE"}},
                .run = [](const Arguments& arguments) { return SolveCommand(arguments).run(); }};
    }

private:
    explicit SolveCommand(const Arguments& arguments)
        : m_arguments(arguments), m_asked(arguments.puzzle()), m_lowerCase(arguments.lowerCase()),
          m_threads(
              static_cast<int>(arguments.number("threads", 1, 1024).value_or(QThread::idealThreadCount()))),
          m_solvers({.memoryMb = arguments.number("memory", 1, 1'000'000),
                     .threads = m_threads,
                     .networkFile = arguments.text("model")})
    {
        m_request.method = methodNamed(arguments.text("method"));
        m_request.maxLength = arguments.number("max-length", 0, 1'000'000);
        if (const auto time = arguments.number("time", 0, 1'000'000'000))
            m_request.time = std::chrono::milliseconds(*time);
        m_request.nodeBudget = arguments.number("nodes", 0, std::numeric_limits<qint64>::max());
        if (arguments.has("pictures") && !arguments.has("scrambles"))
            exitWithBadUsage(
                tr("--pictures needs --scrambles, because colours do not show which way up a sticker is."));
        if (arguments.has("model") && m_request.method != Method::Learned)
            exitWithBadUsage(tr("--model needs --method learned."));
    }

    static Method methodNamed(const QString& name)
    {
        for (const Method method : Solvers::methodsFor(*cubeShape(3))) {
            if (Solvers::nameOf(method).compare(name, Qt::CaseInsensitive) == 0)
                return method;
        }
        exitWithBadUsage(
            tr("--method takes short, optimal, beginner, cfop, roux or learned, not “%1”.").arg(name));
    }

    Status run()
    {
        if (m_arguments.positional().isEmpty())
            return answerEachLine(m_threads,
                                  [this](const QString& line) { return answer(requestFromText(line)); });
        const QString argument = m_arguments.positional().first();
        const Result<QString> result =
            answer(namesFile(argument) ? requestFromFile(argument) : requestFromText(argument));
        if (!result)
            return fail(result.error());
        printResult(*result);
        return Status::Done;
    }

    bool namesFile(const QString& argument) const
    {
        // No state has a dot or a slash, so a mistyped path is reported as a missing file.
        return !m_arguments.has("scrambles") &&
               (argument.contains('.') || argument.contains('/') || QFileInfo::exists(argument));
    }

    Result<SolveRequest> requestFor(const PuzzleState& state, PictureMask pictures) const
    {
        SolveRequest request = m_request;
        request.state = state;
        request.pictures = std::move(pictures);
        return request;
    }

    Result<SolveRequest> requestFromFile(const QString& path) const
    {
        return puzzleIn(path, m_asked).and_then([this](const Puzzle& puzzle) {
            return requestFor(puzzle.state(), puzzle.look().artwork.mask());
        });
    }

    Result<SolveRequest> requestFromText(const QString& text) const
    {
        if (!m_arguments.has("scrambles"))
            return stateIn(text, m_asked).and_then([this](const Start& start) {
                return requestFor(start.state, {});
            });
        return twistsIn(text, m_asked ? m_asked->solved() : PuzzleState(), m_lowerCase)
            .and_then([this](const TwistText& read) {
                return requestFor(
                    solvedAfter(*read.shape, read.allTwists()),
                    PictureMask(m_arguments.has("pictures") ? read.shape->stickerCount() : 0, true));
            });
    }

    Result<QString> answer(const Result<SolveRequest>& request)
    {
        if (!request)
            return failure(request.error());
        return m_solvers.solve(*request, m_progress.begin())
            .transform_error([&](const SolveFault& fault) { return describe(fault, *request); })
            .transform([&](const Solution& solution) {
                if (request->method == Method::Optimal && !solution.provedShortest)
                    printMessage(tr("The time ran out, so this solution is not proved to be the shortest."));
                return request->state.shape().format(solution.moves);
            });
    }

    const Arguments& m_arguments;
    ShapePointer m_asked;
    std::optional<LowerCase> m_lowerCase;
    int m_threads;
    Solvers m_solvers;
    SolveRequest m_request;
    ProgressLine m_progress;
};

Status printScrambles(const Arguments& arguments)
{
    const ShapePointer asked = arguments.puzzle();
    const PuzzleShape& shape = asked ? *asked : *cubeShape(3);
    const qint64 count = arguments.number("count", 0, 1'000'000'000).value_or(1);
    std::random_device device;
    std::seed_seq entropy{device(), device(), device(), device()};
    const auto seed = arguments.number("seed", 0, std::numeric_limits<qint64>::max());
    Random random = seed ? Random(*seed) : Random(entropy);
    const Solvers solvers;
    for (qint64 index = 0; index < count; ++index)
        printResult(shape.format(scramble(solvers, shape, random)));
    return Status::Done;
}

Command scrambleCommand()
{
    return {
        .name = "scramble",
        .summary = QCoreApplication::translate("Cli", "Print scrambles, one a line."),
        .example = "--size 3 --count 5",
        .options = {sizeOption(),
                    puzzleOption(),
                    {"count", QCoreApplication::translate("Cli", "Print K scrambles instead of one."), "K"},
                    {"seed", QCoreApplication::translate("Cli", "The same seed gives the same scrambles."),
                     "S"}},
        .run = printScrambles};
}

} // namespace

std::vector<Command> solverCommands()
{
    return {scrambleCommand(), SolveCommand::command(), findCommand(), analyseCommand(), trainCommand()};
}

} // namespace cubewright::cli
