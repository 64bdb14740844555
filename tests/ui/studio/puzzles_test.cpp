#include "core/puzzle/catalogue.h"
#include "core/puzzle/entry_rules.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>
#include <QTemporaryDir>

using namespace cubewright;
using test::TestWindow;

/// What the studio does for a cube, on every other puzzle.
class PuzzlesTest : public QObject {
    Q_OBJECT

    static void addPuzzles()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : namedPuzzles() + QStringList{"3x3x2", "2x3x4", "1x2x3", "i v 0.75"})
            QTest::newRow(qPrintable(name)) << name;
    }

    static ShapePointer shapeOfRow()
    {
        QFETCH(QString, name);
        return shapeNamed(name).value();
    }

    static void scramble(TestWindow& studio, std::size_t mostTwists = SIZE_MAX)
    {
        Random random(3);
        Twists twists = studio.model().shape().randomTwists(random);
        twists.resize(std::min(twists.size(), mostTwists));
        studio.document().setState(Scramble{twists});
    }

    static void type(TestWindow& studio, const QString& moves)
    {
        studio.press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(studio.find<QLineEdit>("algorithm"), moves + '\r');
    }

    /// A sticker in sight that can be pushed, and is not blocked.
    static Grip someGrip(TestWindow& studio)
    {
        for (const int position : studio.positionsInSight()) {
            Grip grip(studio.model().state(), position);
            if (!grip.pushes.empty() && studio.model().state().canApply(grip.pushes.front().twist) &&
                studio.viewport().view().facing(grip.middle, grip.normal) > 0.45F)
                return grip;
        }
        qFatal("Nothing can be pushed");
    }

    static QPoint along(TestWindow& studio, const Grip& grip, float length)
    {
        const QVector3D direction = grip.pushes.front().velocity.normalized();
        return studio.viewport().view().toScreen(grip.middle + direction * length).toPoint();
    }

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void scramblesTurnsAndUndoesInSight_data() { addPuzzles(); }

    void scramblesTurnsAndUndoesInSight()
    {
        const ShapePointer shape = shapeOfRow();
        TestWindow studio(*shape);
        const auto* count = studio.find<QLabel>("move-count");
        QVERIFY(studio.showsModel());
        scramble(studio);
        QVERIFY(studio.showsModel());
        QVERIFY(!count->text().contains("Solved"));

        // Each twist is animated, twice.
        scramble(studio, 3);
        Twists back = studio.document().puzzle().latestTwists();
        std::ranges::reverse(back);
        std::ranges::transform(back, back.begin(), &Twist::inverse);
        type(studio, shape->format(back));
        QVERIFY(count->text().endsWith("Solved"));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.document().playhead(), 2);
        QVERIFY(studio.showsModel());
    }

    void theScrambleKeyMixesEachKindOfPuzzle()
    {
        TestWindow studio;
        for (const char* name : {"pyraminx", "megaminx", "square1", "mirror", "2x3x4"}) {
            studio.document().open(Puzzle(shapeNamed(name).value()->solved()));
            studio.press(Qt::Key_R, Qt::ControlModifier);
            QVERIFY2(studio.document().playhead() == 1 && !studio.model().state().isSolved({}), name);
        }
    }

    void anyDescriptionIsDrawnAsItsStateSays()
    {
        TestWindow studio;
        for (const char* name :
             {"t f 0.2 e 0.6", "c v 0.275", "c f 0.4 e 1.1", "o v 0.5", "d v 0.93", "i f 0.8"}) {
            studio.document().open(Puzzle(shapeNamed(name).value()->solved()));
            scramble(studio);
            QVERIFY2(studio.showsModel(), name);
        }
    }

    void theHandAndTheKeysTurn_data() { addPuzzles(); }

    void theHandAndTheKeysTurn()
    {
        const ShapePointer shape = shapeOfRow();
        TestWindow studio(*shape);
        Viewport& view = studio.viewport();
        const Grip grip = someGrip(studio);
        const PuzzleState pushed = solvedAfter(*shape, std::array{grip.pushes.front().twist});

        QTest::mouseMove(&view, studio.pointOf(grip.position));
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          along(studio, grip, 0.6F * TurnOffer::radius(view.view())));
        QCOMPARE(studio.model().state(), pushed);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.settle();

        const QPointF from = studio.pointOf(grip.position);
        const QPointF way = along(studio, grip, 0.5F) - from;
        const float lever = std::max(grip.pushes.front().velocity.length(), 0.25F * view.view().extent());
        const QPointF to =
            from + way * 2 * lever * qDegreesToRadians(std::abs(shape->degreesOf(grip.pushes.front().twist)));
        QTest::mousePress(&view, Qt::LeftButton, {}, from.toPoint());
        for (int step = 1; step <= 3; ++step)
            QTest::mouseMove(&view, (from + (to - from) * step / 3).toPoint(), 60);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, to.toPoint(), 200);
        QCOMPARE(studio.model().state(), pushed);
        studio.press(Qt::Key_Z, Qt::ControlModifier);

        QSet<QKeySequence> keys;
        for (const QAction* action : studio.window()->findChildren<QAction*>(QRegularExpression("^turn "))) {
            QVERIFY2(!keys.contains(action->shortcut()), qPrintable(action->objectName()));
            if (!action->shortcut().isEmpty())
                keys << action->shortcut();
        }
        const NamedTwist& named = shape->namedTwists.front();
        const QKeyCombination key = studio.action("turn " + named.name)->shortcut()[0];
        studio.press(key.key(), key.keyboardModifiers());
        QCOMPARE(studio.model().state(), solvedAfter(*shape, std::array{named.twist}));
    }

    void aSavedPuzzleOpensEqual_data() { addPuzzles(); }

    void aSavedPuzzleOpensEqual()
    {
        const QTemporaryDir folder;
        test::quadrants({64, 48}).save(folder.filePath("photo.png"));
        TestWindow studio(*shapeOfRow());
        scramble(studio);
        studio.settle();
        const int position = studio.positionsInSight().front();
        test::dropFiles(&studio.viewport(), studio.pointOf(position), {folder.filePath("photo.png")});
        QTRY_VERIFY(studio.model().look().artwork.at(studio.model().state().stickerAt(position)));

        // An entered state is stored in another way than a scramble.
        studio.document().setState(SetState{studio.model().state()});
        test::answerFileDialog(folder.filePath("mine.cubewright"));
        studio.press(Qt::Key_S, Qt::ControlModifier);
        const PuzzleState state = studio.model().state();
        const QImage before = studio.exportedView({300, 300});
        studio.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(studio.cube(), CubeState(2));
        test::dropFiles(&studio.viewport(), {5, 5}, {folder.filePath("mine.cubewright")});
        QTRY_COMPARE(studio.model().state(), state);
        studio.settle();
        QCOMPARE(studio.exportedView({300, 300}), before);
    }

    void aCopiedStateIsPasted_data() { addPuzzles(); }

    void aCopiedStateIsPasted()
    {
        TestWindow studio(*shapeOfRow());
        scramble(studio);
        studio.press(Qt::Key_C, Qt::ControlModifier);
        const QString copied = QApplication::clipboard()->text();
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(studio.model().shape().name, shapeOfRow()->name);
        QCOMPARE(stateText(studio.model().state()), copied);
    }

    void aSolutionFollowsAnotherPuzzleAndAHintEnds()
    {
        TestWindow studio(*shapeNamed("skewb").value());
        for (const char* action : {"hint", "solve"}) {
            studio.document().setState(SetState{test::cubeAfter(3, "R U")});
            studio.action(action)->trigger();
            QTRY_VERIFY(studio.viewport().overlay().arrow);
            studio.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(!studio.viewport().overlay().arrow);
        }
        QTRY_COMPARE(studio.find<QLabel>("next-move-words")->text(), "It is solved.");
    }

    void aBlockedSlashTurnsNothingAndShowsWhy()
    {
        TestWindow studio(*shapeNamed("square1").value());
        type(studio, "(2, 0)");
        const PuzzleState state = studio.model().state();
        QVERIFY(studio.viewport().overlay().marks == StickerMarks());
        studio.action("turn /")->trigger();
        QCOMPARE(studio.model().state(), state);
        QVERIFY(studio.viewport().overlay().marks != StickerMarks());
        QVERIFY(studio.window()->statusBar()->currentMessage().contains("blocked"));
        type(studio, "(-1, 0) /");
        QCOMPARE(studio.document().playhead(), 3);
        QVERIFY(studio.showsModel());
    }
};

QTEST_MAIN(PuzzlesTest)
#include "puzzles_test.moc"
