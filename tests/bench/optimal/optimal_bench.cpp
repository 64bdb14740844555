// Times the optimal solver, beside a peer if one is given; docs/optimal.md has the commands.

#include "core/solve/cubies.h"
#include "core/solve/optimal/optimal_solver.h"
#include "core/solve/solvers.h"
#include "core/text/move_text.h"
#include "tests/support/test_data.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QProcess>
#include <cstdio>
#include <ctime>

using namespace cubewright;

namespace {

struct Case {
    Moves scramble;
    /// Where it is known.
    std::optional<int> length;
};

Case randomCase(int turns, Random& random)
{
    Case result;
    for (Turn last = noTurn; std::ssize(result.scramble) < turns;) {
        if (const auto turn = static_cast<Turn>(random() % turnCount); mayFollow(last, turn))
            result.scramble.push_back(faceTurns[last = turn]);
    }
    return result;
}

/// Those of up to 18 moves, and the superflip.
std::vector<Case> publishedCases()
{
    std::vector<Case> cases;
    for (const QStringList& row : test::readTable(test::publicDataPath("hard333.tsv"))) {
        if (row[3].toInt() <= 18 || row[0] == "superflip")
            cases.push_back({test::movesOf(3, row[1]), row[3].toInt()});
    }
    return cases;
}

/// The peer reads a scramble a line, and answers each with its number, the seconds it took and the length.
void runPeer(const QString& command, std::vector<Case>& cases)
{
    QProcess peer;
    peer.startCommand(command);
    for (const Case& each : cases)
        peer.write(moveText(3, each.scramble).toUtf8() + '\n');
    peer.closeWriteChannel();
    peer.waitForFinished(-1);
    double seconds = 0;
    int solved = 0;
    for (; peer.canReadLine(); ++solved) {
        const QList<QByteArray> fields = peer.readLine().simplified().split(' ');
        seconds += fields.value(1).toDouble();
        cases.at(fields.value(0).toInt()).length = fields.value(2).toInt();
    }
    std::printf("Peer       %d solved, %.3f s each\n", solved, seconds / solved);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("cubewright");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"count", "How many cubes.", "K", "10"},
                       {"turns", "The length of their scrambles.", "L", "17"},
                       {"seed", "Which cubes; fresh ones if absent.", "S"},
                       {"published", "Check the positions of hard333.tsv instead."},
                       {"memory", "As for solve.", "MB", "256"},
                       {"threads", "As for solve.", "T", "1"},
                       {"peer", "A program to time on the same cubes.", "COMMAND"}});
    parser.process(application);
    const auto number = [&](const char* name) { return parser.value(name).toInt(); };

    Random random(parser.isSet("seed") ? number("seed") : std::random_device()());
    std::vector<Case> cases(number("count"));
    std::ranges::generate(cases, [&] { return randomCase(number("turns"), random); });
    if (parser.isSet("published"))
        cases = publishedCases();
    if (parser.isSet("peer"))
        runPeer(parser.value("peer"), cases);

    const Solvers solvers({.memoryMb = number("memory"), .threads = number("threads")});
    const optimal::TableSpec& table = OptimalSolver::tableWithin(number("memory"));
    const bool wasCached = solvers.optimal().isAtHand(table);
    solvers.optimal().prepare(table, {});
    std::printf("%s the table of %d MB in %.1f s of CPU\n", wasCached ? "Loaded" : "Built", table.megabytes,
                static_cast<double>(std::clock()) / CLOCKS_PER_SEC);

    double moves = 0;
    int agreed = 0;
    int wrong = 0;
    QElapsedTimer timer;
    timer.start();
    for (const Case& each : cases) {
        CubeRequest request{CubeState(3), {}, Method::Optimal};
        request.state.apply(each.scramble);
        const CubeSolution solution = solvers.solveCube(request).value();
        const auto length = static_cast<int>(solution.moves.size());
        moves += length;
        agreed += each.length == length ? 1 : 0;
        wrong += !solution.provedShortest || each.length.value_or(length) != length ? 1 : 0;
    }
    const auto count = static_cast<double>(std::max<std::size_t>(cases.size(), 1));
    std::printf("Cubewright %zu solved, %.3f s each, %.2f moves; %d lengths confirmed, %d wrong\n",
                cases.size(), static_cast<double>(timer.elapsed()) / 1000 / count, moves / count, agreed,
                wrong);
    return wrong == 0 ? 0 : 1;
}
