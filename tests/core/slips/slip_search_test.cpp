#include "core/cube/random_moves.h"
#include "core/puzzle/cube_types.h"
#include "core/slips/slip_search.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;
using enum Face;

namespace {

/// Someone who has followed twenty moves towards the solved cube, and slipped one of the last five.
struct Follower {
    Follower(int size, Random& random, int slipCount = 1) : start(size), real(size)
    {
        // Half of them are at the end of a solution, where the faces say least.
        const Moves all = randomMoves(size, random);
        const std::size_t count = std::min<std::size_t>(all.size(), SlipSearch::reachAt(size));
        moves = inverted(std::span(all).last(count));
        start.apply(random() % 2 == 0 ? all : inverted(moves));
        Moves made = moves;
        for (int slip = 0; slip < slipCount; ++slip) {
            const auto move = made.end() - 1 - static_cast<int>(random() % 5);
            switch (random() % 4) {
            case 0:
                *move = Move::block(move->face, move->first, move->last, move->turns == 1 ? -1 : 1);
                break;
            case 1: move->face = allFaces[(indexOf(move->face) + 1 + random() % 5) % 6]; break;
            case 2: made.erase(move); break;
            default: made.insert(move, Move(*move));
            }
        }
        real = start;
        real.apply(made);
    }

    void paint(Face face)
    {
        for (const int position : positionsOn(real.size(), face))
            seen.colours[position] = static_cast<Colour>(real.colourAt(position));
    }

    /// Whether the moves of an explanation lead to the real cube, held any way.
    bool isExplainedBy(const Explanation& explanation) const
    {
        CubeState state = start;
        state.apply(
            std::span(moves).first(explanation.slips.empty() ? moves.size() : explanation.slips[0].move));
        state.apply(explanation.movesMade(moves));
        return isSameCube(Painting::of(state), Painting::of(real));
    }

    CubeState start;
    Moves moves;
    CubeState real;
    Painting seen = Painting::blank(start.size());
};

Painting facesOf(const CubeState& cube, std::initializer_list<Face> faces)
{
    Painting painting = Painting::blank(cube.size());
    for (const Face face : faces) {
        for (const int position : positionsOn(cube.size(), face))
            painting.colours[position] = static_cast<Colour>(cube.colourAt(position));
    }
    return painting;
}

constexpr const char* mixing = "R U2 F' L D B2 R' U F2 D' L2 B ";

} // namespace

class SlipSearchTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfSlipIsNamed()
    {
        using enum Slip::Kind;
        const SlipSearch search(test::cubeAfter(3, mixing), movesOf(test::twistsOf(3, "F R U2 L' D")));
        for (const auto& [made, kind, move] : {std::tuple("F R' U2 L' D", WrongWay, 1U),
                                               {"F R U2 D", Missed, 3U},
                                               {"F2 R U2 L' D", Doubled, 0U},
                                               {"F R U L' D", Halved, 2U},
                                               {"F R U2 L' B", WrongFace, 4U}}) {
            const auto finding =
                search.find(facesOf(test::cubeAfter(3, QString(mixing) + made), {F, U}), true);
            QVERIFY2(finding.explanation && finding.explanation->slips.size() == 1, made);
            QCOMPARE(finding.explanation->slips[0].kind, kind);
            QCOMPARE(finding.explanation->slips[0].move, move);
        }
        const CubeState right = test::cubeAfter(3, QString(mixing) + "F R U2 L' D");
        QVERIFY(search.find(facesOf(right, {F, U}), true).explanation->slips.empty());
        QVERIFY(!search.find(Painting::blank(3), true).explanation);
    }

    void oneSlipIsFoundFromTwoFaces_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("trials");
        for (const auto& [size, trials] : {std::pair(2, 100), {3, 200}, {4, 40}, {5, 20}, {9, 20}})
            QTest::addRow("size %d", size) << size << trials;
    }

    /// From the two faces that it asks for, and from any two that meet.
    void oneSlipIsFoundFromTwoFaces()
    {
        QFETCH(int, size);
        QFETCH(int, trials);
        Random random(size);
        std::array<int, 2> found{};
        int wrong = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Follower follower(size, random);
            const SlipSearch search(follower.start, follower.moves);
            follower.paint(search.find(follower.seen, true).nextFace.value());
            follower.paint(search.find(follower.seen, true).nextFace.value());
            const Orientation& hold = Orientation::all()[random() % 24];
            for (int way = 0;
                 const Painting& seen : {follower.seen, facesOf(follower.real, {hold(U), hold(F)})}) {
                if (const Explanation* explanation = search.find(seen, true).explanation)
                    ++(follower.isExplainedBy(*explanation) ? found[way] : wrong);
                ++way;
            }
        }
        qInfo("%d and %d of %d found, %d wrong", found[0], found[1], trials, wrong);
        QVERIFY(100 * std::ranges::min(found) >= 95 * trials);
        QVERIFY(100 * wrong <= trials);
    }

    void aCubeThatWasPutDownAndAWrongStickerAreForgiven()
    {
        const SlipSearch search(test::cubeAfter(3, mixing), movesOf(test::twistsOf(3, "F R U2 L' D")));
        Painting seen = facesOf(test::cubeAfter(3, QString(mixing) + "F R' U2 L' D x y2"), {F, U, R});
        seen.colours[0] = (seen.colours[0] + 1) % colourCount;
        for (const bool isPlaced : {true, false}) {
            const Explanation* explanation = search.find(seen, isPlaced).explanation;
            QVERIFY(explanation && explanation->slips.size() == 1 && explanation->slips[0].move == 1);
        }
    }

    void itAsksForMoreAndDoesNotGuess()
    {
        Random random(7);
        int found = 0;
        int wrong = 0;
        constexpr int trials = 60;
        for (int trial = 0; trial < 2 * trials; ++trial) {
            const bool isHopeless = trial >= trials;
            Follower follower(3, random, isHopeless ? 4 : 2);
            const SlipSearch search(follower.start, follower.moves);
            SlipSearch::Finding finding = search.find(follower.seen, true);
            while (!finding.explanation && finding.nextFace) {
                follower.paint(*finding.nextFace);
                finding = search.find(follower.seen, true);
            }
            if (finding.explanation && !follower.isExplainedBy(*finding.explanation))
                ++wrong;
            else if (finding.explanation && !isHopeless)
                ++found;
        }
        qInfo("%d of %d pairs of slips found, %d of %d wrong", found, trials, wrong, 2 * trials);
        QVERIFY(found >= trials * 3 / 4);
        // Four slips can leave two faces exactly as one would, which is why the user is shown the result.
        QVERIFY(wrong <= trials / 10);
    }
};

QTEST_GUILESS_MAIN(SlipSearchTest)
#include "slip_search_test.moc"
