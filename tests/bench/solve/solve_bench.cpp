// Times a solver on fresh random states, beside a peer if one is given; docs/solver-figures.md has the
// commands.

#include "core/cube/facelets.h"
#include "core/puzzle/catalogue.h"
#include "core/puzzle/entry_rules.h"
#include "core/solve/cubies.h"
#include "core/solve/scramble.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QProcess>
#include <cstdio>
#include <ctime>

using namespace cubewright;

namespace {

struct Tally {
    int solved = 0;
    double milliseconds = 0;
    double slowest = 0;
    double moves = 0;
    int longest = 0;

    void add(double time, int length)
    {
        ++solved;
        milliseconds += time;
        slowest = std::max(slowest, time);
        moves += length;
        longest = std::max(longest, length);
    }

    void print(const char* name, int count) const
    {
        std::printf("%-10s %d of %d solved, %.4f ms (slowest %.1f), %.3f moves, longest %d\n", name, solved,
                    count, milliseconds / solved, slowest, moves / solved, longest);
    }
};

CubeState randomCube(int size, bool pictures, Random& random)
{
    if (size <= 3 && !pictures)
        return enteredCube(Painting::of(Cubies::random(size, random).toState(size))).value().state;
    CubeState state(size);
    for (int round = 0; round < 10; ++round)
        state.apply(randomMoves(size, random));
    // Makes either parity of the number of quarter turns equally likely.
    state.apply(Move::outer(Face::U, 1 + static_cast<int>(random() % 2)));
    return state;
}

PuzzleState randomState(const PuzzleShape& shape, bool pictures, Random& random)
{
    if (const std::optional<int> size = shape.cubeSize())
        return randomCube(*size, pictures, random);
    // Random turns would favour some of Square-1's shapes.
    static const Solvers scrambler;
    if (shape.changesShape)
        return solvedAfter(shape, scramble(scrambler, shape, random));
    PuzzleState state = shape.solved();
    for (int round = 0; round < 10; ++round) {
        const Twists twists = shape.randomTwists(random);
        state.apply(std::span(twists).subspan(random() % 2));
    }
    return state;
}

/// The peer reads a state a line, and answers each with its own time in milliseconds and its length.
Tally runPeer(const QString& command, const std::vector<PuzzleState>& states)
{
    QProcess peer;
    peer.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    peer.startCommand(command);
    for (const PuzzleState& state : states)
        peer.write(stateText(state).toLatin1() + '\n');
    peer.closeWriteChannel();
    peer.waitForFinished(-1);
    Tally tally;
    while (peer.canReadLine()) {
        const QList<QByteArray> fields = peer.readLine().simplified().split(' ');
        if (fields.size() == 2)
            tally.add(fields[0].toDouble(), fields[1].toInt());
    }
    return tally;
}

/// Square-1's is in slashes.
int lengthOf(const PuzzleShape& shape, const Twists& moves)
{
    return shape.name == "square1" ? static_cast<int>(shape.format(moves).count('/'))
                                   : shape.moveCount(moves);
}

void runOurs(const Solvers& solvers, SolveRequest request, const std::vector<PuzzleState>& states)
{
    Tally tally;
    double quarterTurns = 0;
    double sliceTurns = 0;
    double blockTurns = 0;
    for (const PuzzleState& state : states) {
        request.state = state;
        QElapsedTimer timer;
        timer.start();
        const SolveResult solution = solvers.solve(request);
        if (!solution)
            continue;
        tally.add(static_cast<double>(timer.nsecsElapsed()) / 1e6, lengthOf(state.shape(), solution->moves));
        for (const Twist move : solution->moves) {
            quarterTurns += std::abs(move.steps);
            blockTurns += state.shape().isRotation(move) ? 0 : 1;
            sliceTurns += move.last - move.first + 1;
        }
    }
    tally.print("Cubewright", static_cast<int>(states.size()));
    std::printf("%-10s %.3f single steps, %.1f single-layer moves, %.2f where a slice counts 1\n", "",
                quarterTurns / tally.solved, sliceTurns / tally.solved, blockTurns / tally.solved);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("cubewright");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"size", "The cube's size.", "N", "3"},
                       {"puzzle", "Another puzzle.", "NAME"},
                       {"count", "How many states.", "K", "100"},
                       {"seed", "Which states; fresh ones if absent.", "S"},
                       {"method", "As for solve.", "NAME", "short"},
                       {"pictures", "As for solve."},
                       {"max-length", "As for solve.", "L"},
                       {"time", "As for solve.", "MS"},
                       {"nodes", "As for solve.", "N"},
                       {"memory", "As for solve.", "MB"},
                       {"model", "As for solve.", "FILE"},
                       {"threads", "As for solve.", "T", "1"},
                       {"no-cache", "Build all tables afresh."},
                       {"peer", "A program to time on the same states.", "COMMAND"}});
    parser.process(application);
    const auto number = [&](const char* name) {
        return parser.isSet(name) ? std::optional(parser.value(name).toInt()) : std::nullopt;
    };

    const ShapePointer shape =
        shapeNamed(parser.isSet("puzzle") ? parser.value("puzzle")
                                          : QString("%1x%1x%1").arg(parser.value("size")))
            .value();
    const bool pictures = parser.isSet("pictures");
    Random random(number("seed").value_or(std::random_device()()));
    std::vector<PuzzleState> states;
    for (int count = parser.value("count").toInt(); count > 0; --count)
        states.push_back(randomState(*shape, pictures, random));

    SolveRequest request{randomState(*shape, pictures, random),
                         PictureMask(pictures ? shape->stickerCount() : 0, true)};
    for (const Method method : Solvers::methodsFor(*shape)) {
        if (Solvers::nameOf(method) == parser.value("method"))
            request.method = method;
    }
    {
        const Solvers solvers({parser.isSet("no-cache") ? std::optional(QString()) : std::nullopt,
                               number("memory"), parser.value("threads").toInt(), parser.value("model")});
        request.time = std::chrono::milliseconds(0);
        const std::clock_t start = std::clock();
        std::ignore = solvers.solve(request);
        std::printf("%s: tables and a first answer took %.3f s of CPU\n", qPrintable(shape->name),
                    static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);

        request.nodeBudget = number("nodes");
        request.maxLength = number("max-length");
        request.time =
            number("time") ? std::optional(std::chrono::milliseconds(*number("time"))) : std::nullopt;
        runOurs(solvers, request, states);
    }
    if (parser.isSet("peer"))
        runPeer(parser.value("peer"), states).print("Peer", static_cast<int>(states.size()));
}
