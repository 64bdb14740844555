#include "core/cube/random_moves.h"
#include "core/document/document.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QTest>

using namespace cubewright;

class DocumentTest : public QObject {
    Q_OBJECT

    static Design withPicture(Design design, int size, Face face)
    {
        const ImagePointer image =
            restoreImage(encodeImage(test::quadrants({16 + indexOf(face), 16}), false));
        design.place(
            *cubeShape(size),
            placementsFor(*cubeShape(size), cubeShape(size)->stickersOn(indexOf(face)), {image}, true));
        return design;
    }

    /// With a bar at the playhead.
    static QString timelineOf(const Document& document)
    {
        QStringList words;
        for (int index = 0; index < document.timeline().length(); ++index)
            words << document.timeline().shapeAt(index).format(twistsOf(document.timeline().entry(index)));
        words.insert(document.playhead(), "|");
        return words.join(' ');
    }

    static void turnEach(Document& document, const QString& moves)
    {
        for (const Twist twist : test::twistsOf(3, moves))
            document.turn(twist);
    }

private slots:
    void aTurnInMidTimelineKeepsTheDesignAndCanBeUndone()
    {
        Document document;
        turnEach(document, "R U F");
        const Design design = withPicture({.card = {"Maker"}}, 3, Face::F);
        document.setDesign(design, "place");
        document.seek(2);
        document.seek(0);
        turnEach(document, "D");
        QCOMPARE(timelineOf(document), "D |");
        QVERIFY(document.model().design() == design);
        QCOMPARE(document.undoName(), "turn D");
        document.undo();
        QCOMPARE(timelineOf(document), "| R U F");
        QCOMPARE(document.undoName(), "rewind");
        document.undo();
        QCOMPARE(timelineOf(document), "R U F |");
        QCOMPARE(document.undoName(), "place");
        document.undo();
        document.undo();
        QCOMPARE(timelineOf(document), "R U | F");
        for (int step = 0; step < 4; ++step)
            document.redo();
        QCOMPARE(timelineOf(document), "D |");
    }

    void picturesStayWithTheirSize()
    {
        Document document;
        document.setDesign(withPicture({}, 3, Face::F), {});
        document.setState(SetState{CubeState(4)}, Source::Paste, colourBlindPalette);
        QVERIFY(document.model().pictures().empty());
        document.seek(0);
        QCOMPARE(std::ranges::count(document.model().pictures(), true), 9);
        QCOMPARE(document.model().look().palette, colourBlindPalette);
        document.undo();
        document.undo();
        QCOMPARE(document.model().look().palette, Palette());
    }

    void undoWalksBackThroughAnOpenedTimeline()
    {
        Puzzle puzzle;
        for (const Twist twist : test::twistsOf(3, "R U F"))
            puzzle.append(twist);
        puzzle.playhead = 2;
        Document document;
        document.open(puzzle);
        document.seek(1);
        QVERIFY(!document.isModified());
        document.undo();
        document.undo();
        QCOMPARE(timelineOf(document), "R | U F");
        QVERIFY(document.isModified());
        document.redo();
        QVERIFY(!document.isModified());
        document.seek(0);
        document.redo();
        QCOMPARE(timelineOf(document), "R | U F");
    }

    void oneEventTellsAllOfACommand()
    {
        Document document;
        std::vector<Change> changes;
        connect(&document, &Document::changed, this,
                [&](const Change& change) { changes.push_back(change); });
        document.turn(test::twistsOf(3, "R U2"), Source::Paste);
        document.undo();
        document.setState(SetState{CubeState(2)}, Source::User, colourBlindPalette);
        QCOMPARE(changes.size(), 3U);
        QVERIFY(changes[0].source == Source::Paste && changes[0].firstNewEntry == 0);
        QCOMPARE(cubeShape(3)->format(changes[1].turns), "U2' R'");
        QVERIFY(changes[2].jumped && changes[2].design && !changes[2].opened);

        document.setGate([](Edit, Source) { return false; });
        QVERIFY(!document.seek(0) && !document.setState(Reset()) && !document.turn(Twist()) &&
                !document.setDesign({}, {}));
        document.undo();
        QCOMPARE(changes.size(), 3U);
    }

    void anyCommandsCanBeUndoneAndRedone()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            Document document;
            for (int step = 0; step < 60; ++step) {
                const int size = *document.model().shape().cubeSize();
                const Twists moves = cubeShape(size)->randomTwists(random);
                const Design design = document.model().design();
                const QString before = timelineOf(document);
                const bool wasAtEnd = before.endsWith('|');
                const auto kind = random() % 8;
                switch (kind) {
                case 0: document.turn(std::span(moves).first(1 + random() % 3)); break;
                case 1: document.setState(Scramble{moves}); break;
                case 2: document.setState(SetState{CubeState(2 + static_cast<int>(random() % 3))}); break;
                case 3: document.queue({}, std::span(moves).first(2), Source::Replay); break;
                case 4: document.seek(static_cast<int>(random() % (document.timeline().length() + 1))); break;
                case 5: document.setDesign(withPicture(design, size, allFaces[random() % 6]), {}); break;
                case 6: document.undo(); break;
                default: document.redo();
                }
                QCOMPARE(document.model().state(), document.puzzle().state());
                QCOMPARE(document.model().pictures(), document.puzzle().look().artwork.mask());
                QVERIFY(kind > 4 || document.model().design() == design);
                if (kind < 4) {
                    const QString after = timelineOf(document);
                    document.undo();
                    QVERIFY(wasAtEnd ? timelineOf(document).startsWith(before)
                                     : timelineOf(document) == before);
                    document.redo();
                    QCOMPARE(timelineOf(document), after);
                }
            }
            while (document.canUndo())
                document.undo();
            QVERIFY(document.playhead() == 0 && document.model().design() == Design());
        }
    }

    void checkpointsAgreeWithTheMoves()
    {
        Random random(2);
        for (const int size : {3, 20}) {
            Timeline timeline{CubeState(size)};
            PuzzleState state = CubeState(size);
            while (timeline.length() < 8000) {
                for (const Twist twist : state.shape().randomTwists(random)) {
                    timeline.append(twist);
                    state.apply(twist);
                }
                QCOMPARE(timeline.stateAt(timeline.length()), state);
            }
            const int middle = timeline.length() / 2;
            state.apply(timeline.turnsBetween(timeline.length(), middle).value());
            QCOMPARE(timeline.stateAt(middle), state);
        }
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
