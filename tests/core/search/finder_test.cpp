#include "core/patterns/effort.h"
#include "core/puzzle/catalogue.h"
#include "core/puzzle/twin.h"
#include "core/solve/finder.h"
#include "core/solve/solvers.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;
using namespace cubewright::search;

namespace {

constexpr const char* tPermutation = "R U R' U' R' F R2 U' R' U' R U R' F'";

Twists twistsIn(const PuzzleShape& shape, const QString& text)
{
    return shape.parse(text.toStdU16String()).value();
}

FindRequest requestFor(const QString& puzzle, const QString& scramble, const QString& goal = "solved",
                       const QString& moves = {})
{
    const ShapePointer shape = shapeNamed(puzzle).value();
    return {.state = solvedAfter(*shape, twistsIn(*shape, scramble)),
            .goal = goalNamed(*shape, goal).value(),
            .moves = moves.isEmpty() ? Finder::usualMoves(*shape) : twistsIn(*shape, moves)};
}

QList<std::size_t> shellsOf(const QString& puzzle, const PartialGoal& goal, const Twists& twists,
                            double most = 1e7)
{
    const ShapePointer shape = shapeNamed(puzzle).value();
    const std::shared_ptr twin = posedTwinOf(*shape);
    PoseGoal poses = poseGoalOf(*twin, *shape, goal, {});
    const Patterns patterns(std::make_shared<MoveSet>(twin, twists), std::array{poses});
    const Poses goals = goalPatterns(patterns, poses);
    const Projection projection(patterns, poses);
    const std::shared_ptr ball = Ball::upTo(most, projection, goals, {});
    QList<std::size_t> sizes;
    for (int distance = 0; distance <= ball->radius() && ball->shellSize(distance) > 0; ++distance)
        sizes << ball->shellSize(distance);
    return sizes;
}

} // namespace

class FinderTest : public QObject {
    Q_OBJECT

    Solvers m_solvers{{.cacheFolder = QString()}};

    std::expected<QStringList, SolveFault::Kind>
    find(const FindRequest& request, const Solvers* solvers = nullptr, const Progress& progress = {})
    {
        QStringList found;
        const auto keep = [&](const Twists& twists) {
            found << request.state.shape().format(twists);
            return found.size() < 40;
        };
        const auto outcome = (solvers ? *solvers : m_solvers).finder().find(request, keep, progress);
        return outcome.transform([&] { return found; }).transform_error([](const SolveFault& fault) {
            return fault.kind;
        });
    }

private slots:
    void countsPositionsAsPublished()
    {
        QMap<QString, QList<std::size_t>> published;
        for (const QStringList& row : test::readTable(test::dataPath("other-depths.tsv"))) {
            for (const QString& count : row[1].split(' '))
                published[row[0].section(',', 0, 0)] << count.toULongLong();
        }
        for (const char* puzzle : {"skewb", "2x2x3", "3x3x1"})
            QCOMPARE(shellsOf(puzzle, {}, posedTwinOf(*shapeNamed(puzzle).value())->cutTwists()),
                     published[puzzle]);
        const ShapePointer pyraminx = shapeNamed("pyraminx").value();
        QCOMPARE(shellsOf("pyraminx", {}, twistsIn(*pyraminx, "U L R B")), published["pyraminx"]);
        const Twists faces = Finder::usualMoves(*cubeShape(3));
        for (const char* goal : {"cross", "eoline", "first-block", "xcross"}) {
            const QList shells = shellsOf("3x3x3", goalNamed(*cubeShape(3), goal).value(), faces, 2e6);
            QVERIFY(shells.size() > 5);
            QCOMPARE(shells, published[goal].first(shells.size()));
        }
    }

    void meetsEveryPublishedGoalInAsManyMoves()
    {
        for (const QStringList& row : test::readTable(test::dataPath("goals.tsv"))) {
            const QString way = find(requestFor("3x3x3", row[1], row[0])).value().front();
            QCOMPARE(test::movesOf(3, way).size(), row[2].toUInt());
            QCOMPARE(find(requestFor("3x3x3", row[1] + ' ' + way, row[0])).value(), QStringList{""});
        }
    }

    void findsEveryShortestWayOnAnyNumberOfThreads()
    {
        FindRequest request = requestFor("3x3x3", tPermutation, "solved", "R U F");
        // So little memory leaves the search enough to share.
        const Solvers one({.cacheFolder = QString(), .memoryMb = 1, .threads = 1});
        const Solvers two({.cacheFolder = QString(), .memoryMb = 1, .threads = 2});
        QCOMPARE(find(request, &two), find(request, &one));
        QCOMPARE(find(request), find(request, &one));
        request.wanted.extent = Wanted::Extent::AllShortest;
        for (const Solvers* solvers : {&one, &two, &std::as_const(m_solvers)}) {
            const QStringList found = find(request, solvers).value();
            QCOMPARE(found.size(), 2);
            QVERIFY(found.contains(tPermutation));
        }
    }

    void longerWaysComeInOrderAndWasteNoMove()
    {
        FindRequest request = requestFor("3x3x3", "R F", "cross");
        request.wanted.extent = Wanted::Extent::AndLonger;
        const QStringList found = find(request).value();
        QCOMPARE(found.size(), 40);
        QCOMPARE(found.front(), "F' R'");
        QVERIFY(std::ranges::is_sorted(found, {}, [](const QString& way) { return way.count(' '); }));
        QVERIFY(!found.contains("U F' R'") && !found.contains("F' R' U"));
    }

    void aGoalOutOfReachIsReported()
    {
        using enum SolveFault::Kind;
        // A piece that the moves never touch, an edge that they cannot flip, and corners that they cannot
        // swap.
        for (const char* scramble : {"L", "F R U R' U' F'", tPermutation})
            QCOMPARE(find(requestFor("3x3x3", scramble, "solved", "R U")).error(), GoalOutOfReach);
        QCOMPARE(find(requestFor("3x3x3", "R U2 R' F2", "solved", "R2 U2 F2 L2 D2 B2")).error(),
                 GoalOutOfReach);
        QCOMPARE(find(requestFor("megaminx", "F", "solved", "R U")).error(), GoalOutOfReach);
        QCOMPARE(find(requestFor("square1", "/ (3,0) /", "solved", "(1,0) (0,1)")).error(), GoalOutOfReach);
        FindRequest tight = requestFor("3x3x3", "R U F");
        tight.wanted.mostLength = 2;
        QCOMPARE(find(tight).error(), NoneWithinLength);
        QCOMPARE(find(requestFor("21x21x21", "R")).error(), TooManyLayers);
    }

    void aPiecesPlaceOrTwistAloneMayMatter()
    {
        const auto lengthWith = [&](const QString& scramble, Demand corners) {
            FindRequest request = requestFor("2x2x2", scramble, "solved", "R U F");
            request.goal.demands.assign(8, corners);
            return test::movesOf(2, find(request).value().front()).size();
        };
        const QString twoTwisted = "(R' D' R D)2 U (D' R' D R)2 U'";
        QCOMPARE(lengthWith(twoTwisted, Demand::Place), 0U);
        QVERIFY(lengthWith(twoTwisted, Demand::Orientation) > 0);
        QCOMPARE(lengthWith("R2 U F2", Demand::Orientation), 0U);
        QCOMPARE(lengthWith("R2 U F2", Demand::Place), 3U);
    }

    void aGoalMayBeOfAnyColour()
    {
        FindRequest request = requestFor("3x3x3", "D", "cross");
        QCOMPARE(find(request).value().front(), "D'");
        request.goal = request.goal.rotated(*cubeShape(3), QQuaternion::fromAxisAndAngle(1, 0, 0, 180));
        QCOMPARE(find(request).value().front(), "");
        request = requestFor("3x3x3", "z2 D", "cross");
        request.isGoalAsHeld = true;
        QCOMPARE(find(request).value().front(), "D'");
    }

    void worksOnEveryPuzzle()
    {
        Random random(16);
        for (const QString& name : namedPuzzles() + QStringList{"2x3x4", "5x5x5", "c v 0.275"}) {
            const ShapePointer shape = shapeNamed(name).value();
            FindRequest request{.state = shape->solved(), .moves = Finder::usualMoves(*shape)};
            for (int made = 0; made < 4;) {
                if (const Twist twist = request.moves[random() % request.moves.size()];
                    request.state.canApply(twist)) {
                    request.state.apply(twist);
                    ++made;
                }
            }
            const Twists way = twistsIn(*shape, find(request).value().front());
            QVERIFY2(way.size() <= 4 && !request.state.firstBlocked(way), qPrintable(name));
            request.state.apply(way);
            QVERIFY2(request.state.isSolved(), qPrintable(name));
        }
    }

    void picturesAndSlicesCount()
    {
        FindRequest request = requestFor("3x3x3", "(U R L U2 R' L')2", "solved", "U R L");
        QCOMPARE(find(request).value().front(), "");
        request.pictures.assign(54, true);
        QCOMPARE(test::movesOf(3, find(request).value().front()).size(), 12U);
        QCOMPARE(
            test::movesOf(3, find(requestFor("3x3x3", "M2 U M2 U2 M2 U M2", "solved", "M U")).value().front())
                .size(),
            7U);
    }

    void itCanBeStopped()
    {
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](const ProgressReport& report) {
            if (report.length > 9)
                stop.request_stop();
        });
        QCOMPARE(
            find(requestFor("3x3x3", "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B'"), nullptr, progress)
                .error(),
            SolveFault::Kind::Stopped);
    }

    void theBackAndARegripAreHarderOnTheFingers()
    {
        const auto effort = [](const char* moves) {
            return effortOf(*cubeShape(3), test::twistsOf(3, moves));
        };
        QCOMPARE(effort("R U R' U'"), 4);
        QVERIFY(effort("B U B' U'") > effort("L U L' U'"));
        QVERIFY(effort("R U R U R U") > effort("R U R' U R U"));
    }
};

QTEST_GUILESS_MAIN(FinderTest)
#include "finder_test.moc"
