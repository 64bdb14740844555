#include "app/cli/find_command.h"

#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/progress_line.h"
#include "app/cli/reading.h"
#include "core/puzzle/twin.h"
#include "core/solve/finder.h"
#include "core/solve/solver_messages.h"
#include "core/solve/solvers.h"

#include <QRegularExpression>
#include <QThread>

namespace cubewright::cli {
namespace {

using Extent = search::Wanted::Extent;

class FindCommand {
    Q_DECLARE_TR_FUNCTIONS(Cli)

public:
    static Command command()
    {
        return {
            .name = "find",
            .syntax = "[SCRAMBLE]",
            .mostArguments = 1,
            .summary =
                tr("Find a shortest way to a goal after a scramble, or after each line of standard input."),
            .example = "--goal cross \"R U2 F' L D B2 R'\"",
            .options =
                {{"goal",
                  tr("What is to be solved. A 3×3×3 has these: %1.").arg(goalNames(*cubeShape(3)).join(", ")),
                  "G", "solved"},
                 {"moves", tr("Use only these moves, by any amount. R2 allows half turns alone."), "\"R U\""},
                 {"all", tr("Print every shortest way.")},
                 sizeOption(),
                 puzzleOption(),
                 lowerCaseOption(),
                 {"max-length", tr("Give up beyond L moves."), "L"},
                 {"threads", tr("Use T threads instead of all cores."), "T"},
                 {"memory", tr("Allow tables of up to this size, which are built once and cached."), "MB"}},
            .run = [](const Arguments& arguments) { return FindCommand(arguments).run(); }};
    }

private:
    explicit FindCommand(const Arguments& arguments)
        : m_arguments(arguments), m_lowerCase(arguments.lowerCase()),
          m_threads(
              static_cast<int>(arguments.number("threads", 1, 1024).value_or(QThread::idealThreadCount()))),
          m_solvers({.memoryMb = arguments.number("memory", 1, 1'000'000), .threads = m_threads})
    {
        const ShapePointer asked = arguments.puzzle();
        m_request.state = asked ? asked->solved() : PuzzleState();
        const PuzzleShape& shape = m_request.state.shape();
        const Result<PartialGoal> goal = goalNamed(shape, arguments.text("goal"));
        if (!goal)
            exitWithBadUsage(goal.error());
        m_request.goal = *goal;
        m_request.isGoalAsHeld = true;
        m_request.moves =
            arguments.has("moves") ? movesNamed(arguments.text("moves")) : Finder::usualMoves(shape);
        m_request.wanted = {.extent = arguments.has("all") ? Extent::AllShortest : Extent::First,
                            .mostLength = arguments.number("max-length", 0, 1'000'000)};
    }

    /// Cubers write them as "R U", "RU", "R,U" and "<R, U>".
    Twists movesNamed(const QString& names) const
    {
        const PuzzleShape& shape = m_request.state.shape();
        Twists moves;
        static const QRegularExpression gaps(R"([\s,<>⟨⟩]+(?![^(]*\)))");
        for (const QString& name : names.split(gaps, Qt::SkipEmptyParts)) {
            // The menu's names serve too: Square-1's U and D, and a cuboid's R for R2.
            if (const auto named = std::ranges::find(shape.namedTwists, name, &NamedTwist::name);
                named != shape.namedTwists.end()) {
                moves.push_back(named->twist);
                continue;
            }
            const auto read = readText(name, shape, m_lowerCase);
            if (!read)
                exitWithBadUsage(tr("--moves: %1").arg(read.error().sentence));
            std::ranges::copy(read->twists, std::back_inserter(moves));
        }
        if (moves.empty() || std::ranges::any_of(moves, [&](Twist move) { return shape.isRotation(move); }))
            exitWithBadUsage(tr("--moves takes one or more moves, and no rotation of the whole puzzle."));
        return moves;
    }

    Status run()
    {
        if (m_arguments.positional().isEmpty())
            return answerEachLine(m_threads, [this](const QString& line) { return answer(line); });
        const Result<QString> result = answer(m_arguments.positional().first());
        if (!result)
            return fail(result.error());
        printResult(*result);
        return Status::Done;
    }

    Result<QString> answer(const QString& scramble)
    {
        const Result<TwistText> read = twistsIn(scramble, m_request.state, m_lowerCase);
        if (!read)
            return failure(read.error());
        const PuzzleShape& shape = m_request.state.shape();
        if (*read->shape != shape)
            return failure(tr("The link is for the %1. Name it with --puzzle.").arg(read->shape->title));
        FindRequest request = m_request;
        request.state.apply(read->allTwists());

        // Beyond this length, the 3×3×3's own tables are worth building.
        constexpr int usualReach = 14;
        const bool mayHandOver = layersOfTwins(shape) == 3 && request.goal.demands.empty() &&
                                 request.wanted.extent == Extent::First &&
                                 request.moves == Finder::usualMoves(shape) &&
                                 request.wanted.mostLength.value_or(INT_MAX) > usualReach;
        if (mayHandOver)
            request.wanted.mostLength = usualReach;
        QStringList solutions;
        const auto keep = [&](const Twists& twists) {
            solutions << shape.format(twists);
            return true;
        };
        const Progress progress = m_progress.begin();
        const SolveRequest whole{
            .state = request.state, .method = Method::Optimal, .maxLength = m_request.wanted.mostLength};
        auto result = m_solvers.finder().find(request, keep, progress);
        if (mayHandOver && !result && result.error().kind == SolveFault::Kind::NoneWithinLength)
            result = m_solvers.solve(whole, progress).transform([&](const Solution& solution) {
                keep(solution.moves);
            });
        if (!result)
            return failure(describe(result.error(), whole));
        solutions.sort();
        return solutions.join(" | ");
    }

    const Arguments& m_arguments;
    std::optional<LowerCase> m_lowerCase;
    int m_threads;
    Solvers m_solvers;
    FindRequest m_request;
    ProgressLine m_progress;
};

} // namespace

Command findCommand()
{
    return FindCommand::command();
}

} // namespace cubewright::cli
