// The files are as the first release wrote them.

#include "core/document/document.h"
#include "core/document/journal.h"
#include "core/document/puzzle_file.h"
#include "core/patterns/library.h"
#include "core/solve/learned/network.h"
#include "core/timing/solve_log.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;

class Version1Test : public QObject {
    Q_OBJECT

    static qsizetype picturesOn(const Document& document)
    {
        return std::ranges::count(document.model().pictures(), true);
    }

private slots:
    void everyKindOfRecordOpens()
    {
        Document document;
        document.open(loadPuzzle(test::dataPath("version-1.cubewright")).value());
        QCOMPARE(document.timeline().start(), PuzzleState(test::cubeAfter(3, "R U")));
        QCOMPARE(document.timeline().length(), 7);
        QCOMPARE(*document.model().state().cube(), test::cubeAfter(4, "Rw U2 F' 2R' y"));
        const Design& design = document.model().design();
        QCOMPARE(design.style, PieceStyle::Rounded);
        QCOMPARE(design.card.name, "이름 & name");
        QCOMPARE(picturesOn(document), 18);
        const Picture& front = *document.model().look().artwork.at(positionOf(4, {Face::F, 1, 1}));
        QCOMPARE(front.crop, (Crop{1.5, {0.25, -0.125}, 100, true}));
        QCOMPARE(front.caption, "<b>Hi</b>");
        QCOMPARE(front.image->decode().pixel(0, 0), 0xffff0000);
        QVERIFY(!document.isModified());

        QStringList names;
        bool wasColourBlind = false;
        for (; document.canUndo(); document.undo()) {
            names << document.undoName();
            wasColourBlind = wasColourBlind || document.model().look().palette == colourBlindPalette;
        }
        QCOMPARE(names.join(", "),
                 "turn y, turn 2R', scramble, change card, change piece style, change pictures, "
                 "change pictures, change colours, change colours, enter a 4×4×4, reset");
        QVERIFY(wasColourBlind && design == Design());
    }

    void aPhotoCubeOutlivesRewindingAndSavingAgain()
    {
        const QTemporaryDir folder;
        Document document;
        document.open(loadPuzzle(test::dataPath("version-1/photo.cubewright")).value());
        document.seek(0);
        document.turn(Twist());
        QVERIFY(savePuzzle(document.puzzle(), folder.filePath("again")));
        document.open(loadPuzzle(folder.filePath("again")).value());
        QCOMPARE(picturesOn(document), 9);
    }

    void aDesignThatWasRewoundStaysWithinReach()
    {
        Document document;
        document.open(loadPuzzle(test::dataPath("version-1/rewound.cubewright")).value());
        QCOMPARE(picturesOn(document), 0);
        QCOMPARE(document.images().size(), 1U);
        document.redo();
        QCOMPARE(picturesOn(document), 9);
        document.undo();
        document.turn(Twist());
        document.undo();
        document.undo();
        QCOMPARE(picturesOn(document), 9);
    }

    void aRecoveryCopyOpens()
    {
        const LoadedPuzzle puzzle =
            Journal(std::make_unique<HeldFolder>(test::dataPath("version-1/recovery"))).recover().value();
        QCOMPARE(puzzle.state(), PuzzleState(test::cubeAfter(3, "R U F")));
        QCOMPARE(puzzle.timeline.length(), 4);
        QCOMPARE(puzzle.design.images().size(), 1U);
        QVERIFY(puzzle.origin.path.endsWith("gift.cubewright"));
    }

    void timesAlgorithmsAndNetworksOpen()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(test::dataPath("version-1/times.jsonl"), folder.filePath("times.jsonl")));
        const std::vector<TimedSolve> solves = SolveLog(folder.filePath("times.jsonl")).read().value();
        QCOMPARE(solves.size(), 1U);
        QCOMPARE(recordingOf(solves[0]).value().turns, test::twistsOf(3, "R U"));
        QCOMPARE(solves[0].penalty, Penalty::Unfinished);
        QCOMPARE(PatternLibrary(test::dataPath("version-1/algorithms.tsv")).patterns().first().name, "My T");
        const learned::Network network =
            learned::Network::load(test::dataPath("version-1/trained.network")).value();
        QVERIFY(network.size() == 2 && network.experience > 0);
    }
};

QTEST_GUILESS_MAIN(Version1Test)
#include "version_1_test.moc"
