#include "core/practice/training_log.h"
#include "core/puzzle/rewriting.h"
#include "core/puzzle/twin.h"
#include "core/solve/methods/stage_searches.h"
#include "core/solve/solvers.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>
#include <set>

using namespace cubewright;
using namespace cubewright::methods;
using namespace std::chrono_literals;

namespace {

Poses solvedAfter(std::span<const Twist> twists)
{
    return after(Poses(cube()->pieceCount()), twists);
}

Drill drillNamed(const QString& key)
{
    for (const DrillSet& set : drillSets()) {
        if (const auto found = std::ranges::find(set.drills, key, &Drill::key); found != set.drills.end())
            return *found;
    }
    qFatal("There is no such drill");
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Solvers m_solvers{{.cacheFolder = QString()}};

private slots:
    /// There are so many cases besides the solved one, so a set of that size in which none solves another is
    /// whole.
    void eachSetHasEveryCaseOnce()
    {
        for (const auto& [name, count] :
             {std::pair("F2L", 41U), {"OLL", 57}, {"PLL", 21}, {"CMLL", 42}, {"EOLL", 3}, {"CPLL", 2}}) {
            const CaseSet& set = caseSet(name);
            QCOMPARE(set.cases.size(), count);
            for (const Case& each : set.cases) {
                const Poses position = solvedAfter(undoing(*cube(), each.algorithm));
                QVERIFY2(reaches(set.from, position) && !reaches(set.to, position),
                         qPrintable(each.fullName()));
                for (const Case& other : set.cases)
                    QVERIFY2(each.isSolvedBy(other.algorithm) == (&each == &other),
                             qPrintable(each.fullName() + ", " + other.fullName()));
            }
        }
    }

    void casesHaveTheirUsualNames()
    {
        for (const auto& [set, algorithm, name] : {std::tuple("OLL", u"L U L' U L U2 L'", "27"),
                                                   {"OLL", u"R' U' R U' R' U2 R", "26"},
                                                   {"OLL", u"f R U R' U' f'", "44"},
                                                   {"PLL", u"R U' R U R U R U' R' U' R2", "Ua"},
                                                   {"PLL", u"R2 U R U R' U' R' U' R' U R'", "Ub"},
                                                   {"PLL", u"R' F R' B2 R F' R' B2 R2", "Aa"},
                                                   {"PLL", u"R U2 R' U' R U2 L' U R' U' L", "Jb"}})
            QCOMPARE(
                caseSet(set).answerFor(solvedAfter(undoing(*cube(), twistsIn(algorithm)))).recognised->name,
                name);
    }

    void solvesByCfopAndRouxInStages()
    {
        Random random(18);
        for (const auto& [method, mostMoves, last] : {std::tuple(Method::Cfop, 55, Stage::PermuteLastLayer),
                                                      {Method::Roux, 48, Stage::LastSixEdges}}) {
            constexpr int count = 40;
            std::ptrdiff_t moves = 0;
            for (int round = 0; round < count; ++round) {
                CubeState state(3);
                state.apply(randomMoves(3, random));
                state.apply(test::movesOf(3, round % 2 == 0 ? "x M y" : ""));
                const CubeSolution solution = m_solvers.solveCube({.state = state, .method = method}).value();
                QVERIFY(std::ranges::is_sorted(solution.steps, {}, &Step::stage) &&
                        solution.steps.back().stage <= last);
                QCOMPARE(std::ranges::fold_left(
                             solution.steps, std::size_t{0},
                             [](std::size_t sum, const Step& step) { return sum + step.length; }),
                         solution.moves.size());
                moves += std::ranges::count_if(solution.moves, [](Move move) { return !move.isRotation(3); });
            }
            QVERIFY(moves <= count * mostMoves);
            QVERIFY(m_solvers.solveCube(
                {test::cubeAfter(3, "R U F2 D' L B U2 R' F"), PictureMask(54, true), method}));
        }
    }

    void findsTheBestCrossAndPair()
    {
        const Poses poses = solvedAfter(twistsIn(u"y R U R' F2 D"));
        const StageSearches::Way cross = m_solvers.stages().crosses(poses).front();
        QCOMPARE(cube()->format(cross.reoriented.asHeld(cross.twists)), "D' F2");
        QCOMPARE(cross.reoriented.colourFor(Face::D), Face::D);
        const Reoriented reoriented(after(poses, twistsIn(u"D' F2")), 0);
        QCOMPARE(cube()->format(reoriented.asHeld(m_solvers.stages().bestNextPair(reoriented).twists)),
                 "R U' R'");
        QCOMPARE(m_solvers.stages().bestCrossWithAPair(poses).twists.size(), 2U);
    }

    void aDrillsScrambleSetsUpItsCaseAndHidesIt()
    {
        Random random(1);
        for (const DrillSet& set : drillSets()) {
            for (const Drill& drill : set.drills) {
                const Twists scramble = scrambleFor(drill, m_solvers, random);
                const Poses poses = solvedAfter(scramble);
                QVERIFY2(scramble.size() >= 18 && !drill.isDone(poses), qPrintable(drill.key()));
                const Twists answer = answerFor(drill, scramble, {}, m_solvers);
                QVERIFY2(drill.isDone(after(poses, answer)), qPrintable(drill.key()));
                if (!drill.known)
                    QCOMPARE(std::ssize(answer), drill.crossLength);
                else if (drill.known->set->name != "F2L")
                    QCOMPARE(drill.known->set->answerFor(poses).recognised, drill.known);
            }
        }
    }

    void slowAndMissedCasesComeBackMoreOften()
    {
        const QString path = m_folder.filePath("training.jsonl");
        const std::vector drills{drillNamed("PLL T"), drillNamed("PLL Y"), drillNamed("PLL H")};
        for (int round = 0; round < 3; ++round) {
            QVERIFY(TrainingLog(path).add(drills[0], 1000ms) && TrainingLog(path).add(drills[1], 3000ms));
            QVERIFY(TrainingLog(path).add(drills[2], round == 0 ? TrainingLog::Try(1000ms) : std::nullopt));
        }
        const TrainingLog log(path);
        QVERIFY(log.usualTimeOf(drills[1]) == 3000ms);
        Random random(2);
        std::array<int, 3> counts{};
        for (int round = 0; round < 1000; ++round) {
            ++counts[std::ranges::find(drills, log.pick(drills, {}, random)) - drills.begin()];
            QVERIFY(log.pick(drills, drills[2], random) != drills[2]);
        }
        QVERIFY(counts[1] > 4 * counts[0] && counts[2] > 4 * counts[0] && counts[0] > 0);
    }

    void anotherAlgorithmIsChecked()
    {
        const QString path = m_folder.filePath("algorithms.jsonl");
        const Drill sune = drillNamed("OLL 27");
        QVERIFY(TrainingLog(path)
                    .setAlgorithm(sune, twistsIn(u"R U2 R' U' R U' R'"))
                    .error()
                    .contains("does not solve OLL 27"));
        QVERIFY(!TrainingLog(path).setAlgorithm(sune, twistsIn(u"R U R' U R U2")));
        QVERIFY(!TrainingLog(path).algorithmFor(sune));
        const Twists own = twistsIn(u"y' R' U2 R U R' U R");
        QVERIFY(TrainingLog(path).setAlgorithm(sune, own));
        QVERIFY(TrainingLog(path).algorithmFor(sune) == own);
        QVERIFY(TrainingLog(path).setAlgorithm(sune, {}) && !TrainingLog(path).algorithmFor(sune));
    }
};

QTEST_GUILESS_MAIN(MethodsTest)
#include "methods_test.moc"
