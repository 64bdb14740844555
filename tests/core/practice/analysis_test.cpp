#include "core/patterns/sheet.h"
#include "core/practice/analysis.h"
#include "core/practice/pace.h"
#include "core/puzzle/catalogue.h"
#include "core/puzzle/entry_rules.h"
#include "core/solve/solvers.h"
#include "core/text/links.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using namespace std::chrono_literals;

namespace {

/// The scramble undoes the moves below it.
const QString shortSolve =
    "F R U' R' U R U R2 F' R U R U' R' R U2 R' U' R U' R' L' U' L R U' R' F2 D R\n\n"
    "R' D' F2 // cross\nR U R' // first pair\nL' U L\n// nothing\nR U R' U R U2 R' // OLL\n"
    "R U R' U' R' F R2 U' R' U' R U R' F' /* PLL */";

TwistText read(const QString& text)
{
    return readText(text, *cubeShape(3)).value();
}

QStringList titlesOf(const Analysis& analysis)
{
    QStringList titles;
    for (const Analysis::Stage& stage : analysis.stages())
        titles << stage.title();
    return titles;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

    Solvers m_solvers{{.cacheFolder = QString()}};

private slots:
    void commentsNameTheStagesAndTheScrambleStaysApart()
    {
        for (const QString& text : {shortSolve, QString(shortSolve).replace('\n', "\r\n"),
                                    "My best solve\nScramble: " + shortSolve}) {
            QVERIFY(hasScramble(read(text)));
            const Analysis analysis(Reconstruction::of(read(text)));
            QVERIFY(analysis.isSolved());
            QCOMPARE(analysis.solve().scramble->size(), 30U);
            QCOMPARE(titlesOf(analysis), (QStringList{"cross", "first pair", "OLL", "PLL T"}));
        }
        QVERIFY(!hasScramble(read("R U R' U' R' F R2 U' R'\nU' R U R' F'")));
        QVERIFY(!hasScramble(read("R U // one\nF // two")));
    }

    void findsTheMethodAndItsStagesInAnyColour()
    {
        Random random(18);
        using enum Analysis::Style;
        for (const auto& [method, style] : {std::pair(Method::Cfop, Cfop),
                                            {Method::Roux, Roux},
                                            {Method::Beginner, Layers},
                                            {Method::Short, Unknown}}) {
            for (int round = 0; round < 15; ++round) {
                const PuzzleState start = solvedAfter(*cubeShape(3), cubeShape(3)->randomTwists(random));
                const Solution solution = m_solvers.solve({.state = start, .method = method}).value();
                const Analysis analysis({.start = start, .parts = {{{}, solution.moves}}});
                QVERIFY2(analysis.style() == style, qPrintable(titlesOf(analysis).join(", ")));
                QVERIFY(analysis.inStages().twists() == solution.moves);
                for (const Step& step : solution.steps) {
                    if (step.stage != Stage::Pair && !step.caseName.isEmpty())
                        QVERIFY2(titlesOf(analysis).join('\n').contains(step.caseName),
                                 qPrintable(titlesOf(analysis).join(", ") + ": " + step.caseName));
                }
            }
        }
    }

    void tellsTheBestThatWasThere()
    {
        const Analysis analysis(Reconstruction::of(read(shortSolve)));
        const QStringList colours{"white", "red", "green", "yellow", "orange", "blue"};
        QCOMPARE(analysis.bestFor(analysis.stages()[0], m_solvers.stages(), colours)->words,
                 "a 2-move cross on yellow");
        QVERIFY(analysis.bestFor(analysis.stages()[1], m_solvers.stages(), colours)
                    ->words.startsWith("a 3-move pair, green and "));
        QCOMPARE(halfTurnCount(*cubeShape(3), read("y M2 U r").twists), 4);
        QCOMPARE(sliceTurnCount(*cubeShape(3), read("y M2 U r").twists), 3);
    }

    void aTimelineComesBackFromItsTextAndItsLink()
    {
        const Reconstruction solve = Reconstruction::of(read(shortSolve));
        Timeline timeline;
        timeline.append(Scramble{*solve.scramble});
        for (const Entry& entry : solve.entries())
            timeline.append(entry);
        QCOMPARE(timeline.moveCountAt(timeline.length()), 30);
        const QString text = Reconstruction::around(timeline, 3).text();
        QCOMPARE(text, solve.text());
        QCOMPARE(Reconstruction::of(read(text)).text(), text);
        QCOMPARE(Reconstruction::of(
                     read(twizzleLink(*cubeShape(3), cubeShape(3)->format(*solve.scramble), solve.movesText())
                              .value()))
                     .text(),
                 text);
    }

    void anEnteredPuzzleIsGivenAScramble()
    {
        for (const auto& [name, moves] :
             {std::pair("3x3x3", u"x R U M F y"), {"skewb", u"R y U' L"}, {"square1", u"(1,0) / (2,2) /"}}) {
            const ShapePointer shape = shapeNamed(name).value();
            const PuzzleState state = solvedAfter(*shape, shape->parse(moves).value());
            const Reconstruction solve =
                Reconstruction::around(Timeline(state), 0).withScramble(m_solvers, {}).value();
            QCOMPARE(stateText(solvedAfter(*shape, *solve.scramble)), stateText(state));
            QCOMPARE(*readText(twizzleLink(*shape, shape->format(*solve.scramble), {}).value(), *cubeShape(3))
                          ->shape,
                     *shape);
        }
    }

    void pausesAreTheLongWaits()
    {
        const std::vector<Pace::Milliseconds> times{0ms, 200ms, 1400ms, 1500ms, 2200ms};
        const Pace pace = Pace::of(times, 2, 3);
        QVERIFY(pace.time == 2000ms && pace.paused == 1900ms);
        QCOMPARE(pace.turnsPerSecond(3), 1.5);
    }

    void aSheetGivesFoldersNamesAndNotes()
    {
        const Sheet sheet("PLL\r\nT: R U R' U' R' F R2 U' R' U' R U R' F' // fast\nF\tR' U' F' R U R'\n\n## "
                          "Others\n1. Sune - (R U R' U) R U2 R'\nBad: R U Q2 F\nM2 U M2",
                          cubeShape(3));
        QStringList rows;
        for (const Pattern& pattern : sheet.patterns)
            rows << QStringList{pattern.folder, pattern.name, pattern.moves, pattern.notes}.join('|');
        QCOMPARE(rows,
                 (QStringList{"PLL|T|R U R' U' R' F R2 U' R' U' R U R' F'|fast", "PLL|F|R' U' F' R U R'|",
                              "Others|1. Sune|(R U R' U) R U2 R'|", "Others|M2 U M2|M2 U M2|"}));
        QVERIFY(sheet.faults.size() == 1 && sheet.faults.front().startsWith("Line 7"));

        const QTemporaryDir folder;
        const PatternLibrary library(folder.filePath("algorithms.tsv"));
        QVERIFY(library.saveAll(sheet.patterns));
        Pattern first = library.patterns().front();
        QCOMPARE(first.notes, "fast");
        first.notes = "=1+1\t\"quoted\"";
        QVERIFY(library.save(first));
        QCOMPARE(library.patterns().front().notes, first.notes);
        QCOMPARE(library.patterns().front().folder, "PLL");
        QVERIFY(!library.patterns().front().line.contains("\t="));
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
