#include "core/puzzle/catalogue.h"
#include "core/solve/scramble.h"

#include <QRegularExpression>
#include <QTest>

using namespace cubewright;
using namespace std::chrono_literals;

namespace {

/// Held any way.
PuzzleState mixed(const PuzzleShape& shape, Random& random)
{
    PuzzleState state = solvedAfter(shape, shape.randomTwists(random));
    for (int round = 0; round < 3 && !shape.changesShape; ++round)
        state.apply(shape.randomTwists(random));
    for (const NamedTwist& named : shape.namedTwists) {
        if (named.kind == NamedTwist::Kind::Rotation && random() % 2 == 0)
            state.apply(named.twist);
    }
    return state;
}

} // namespace

class PuzzleSolverTest : public QObject {
    Q_OBJECT

    Solvers m_solvers{{.cacheFolder = QString()}};

    /// The solution is read back from its notation, and tried. -1 if it fails.
    int lengthFor(const SolveRequest& request) const
    {
        const SolveResult solution = m_solvers.solve(request);
        if (!solution)
            return -1;
        const PuzzleShape& shape = request.state.shape();
        const QString text = shape.format(solution->moves);
        PuzzleState state = request.state;
        state.apply(shape.parse(text.toStdU16String()).value());
        return !state.isSolved(request.pictures) ? -1
               : shape.name == "square1"         ? static_cast<int>(text.count('/'))
                                                 : shape.moveCount(solution->moves);
    }

private slots:
    void solvesEveryKindWithinItsUsualLength_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("hasPictures");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("longest");
        const auto add = [](const char* name, bool hasPictures, int count, int longest) {
            QTest::addRow("%s%s", name, hasPictures ? " with pictures" : "")
                << QString(name) << hasPictures << count << longest;
        };
        // The first six are the diameters of their groups.
        add("pyraminx", false, 100, 15);
        add("skewb", false, 100, 11);
        add("2x2x3", false, 100, 14);
        add("3x3x1", false, 50, 8);
        add("3x3x2", false, 20, 18);
        add("square1", false, 50, 13);
        add("skewb", true, 20, 15);
        add("dino", false, 10, 11);
        add("mirror", true, 2, 30);
        add("fto", false, 5, 30);
        add("fto", true, 1, 50);
        add("megaminx", false, 2, 85);
        add("megaminx", true, 1, 95);
        add("master_pyraminx", false, 3, 55);
        add("helicopter", true, 2, 130);
        add("3x3x4", false, 3, 70);
        add("c v 0.275", false, 2, 200);
        add("1x1x5", true, 3, 5);
    }

    void solvesEveryKindWithinItsUsualLength()
    {
        QFETCH(QString, name);
        QFETCH(bool, hasPictures);
        QFETCH(int, count);
        QFETCH(int, longest);
        const ShapePointer shape = shapeNamed(name).value();
        Random random(16);
        for (int round = 0; round < count; ++round) {
            const int length =
                lengthFor({mixed(*shape, random), PictureMask(shape->stickerCount(), hasPictures)});
            QVERIFY2(0 <= length && length <= longest, qPrintable(QString::number(length)));
        }
    }

    void aFewTurnsGetAsFew()
    {
        for (const auto& [name, moves, length] : {std::tuple("megaminx", u"R U2 BL' F", 4),
                                                  {"gigaminx", u"r U' F2", 3},
                                                  {"fto", u"U R' BL D F", 5},
                                                  {"square1", u"(1,0) / (2,2) / (0,-1)", 2},
                                                  {"pyraminx", u"U l", 2}}) {
            const ShapePointer shape = shapeNamed(name).value();
            QCOMPARE(lengthFor({solvedAfter(*shape, shape->parse(moves).value())}), length);
        }
    }

    void aLengthOrAStopIsKept()
    {
        const ShapePointer shape = shapeNamed("master_pyraminx").value();
        Random random(1);
        const PuzzleState state = mixed(*shape, random);
        QCOMPARE(m_solvers.solve({.state = state, .maxLength = 12, .time = 0ms}).error().kind,
                 SolveFault::Kind::NoneWithinLength);
        QVERIFY(!m_solvers.solve({.state = state, .method = Method::Optimal, .time = 0ms})->provedShortest);
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(m_solvers.solve({state}, Progress(stop.get_token())).error().kind,
                 SolveFault::Kind::Stopped);
    }

    void scramblesFollowTheRulesOfCompetitions()
    {
        Random random(2);
        for (const auto& [name, form, least] :
             {std::tuple("pyraminx", R"(([ULRB]'? ?){11}(u'? ?)?(l'? ?)?(r'? ?)?(b'?)?)", 6),
              {"skewb", R"(([RULB]'? ?){11})", 7},
              {"square1", R"((\(-?\d,-?\d\) ?|/ ?)+)", 6},
              {"megaminx", R"(((R(\+\+|--) D(\+\+|--) ){5}U'? ?){7})", 0}}) {
            const ShapePointer shape = shapeNamed(name).value();
            for (int round = 0; round < 30; ++round) {
                const Twists twists = scramble(m_solvers, *shape, random);
                QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(form))
                             .match(shape->format(twists))
                             .hasMatch(),
                         qPrintable(shape->format(twists)));
                QVERIFY(!shape->solved().firstBlocked(twists));
                QVERIFY(least == 0 || lengthFor({solvedAfter(*shape, twists)}) >= least);
            }
        }
    }

    void scramblesReachEveryStateAlike()
    {
        const ShapePointer shape = shapeNamed("3x3x1").value();
        const Solvers others({.cacheFolder = QString(), .threads = 1});
        Random random(3);
        Random again(3);
        std::array<int, 9> counts{};
        // Ten for each state that is two moves or more from solved.
        for (int round = 0; round < 1870; ++round) {
            const Twists twists = scramble(m_solvers, *shape, random);
            QCOMPARE(twists, scramble(others, *shape, again));
            ++counts.at(twists.size());
        }
        for (int distance = 0; const int states : {0, 0, 10, 24, 53, 64, 31, 4, 1})
            QVERIFY(std::abs(counts[distance++] - 10 * states) <= 4 * std::sqrt(10 * states));
    }
};

QTEST_GUILESS_MAIN(PuzzleSolverTest)
#include "puzzle_solver_test.moc"
