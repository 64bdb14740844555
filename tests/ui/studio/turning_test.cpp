#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QSlider>
#include <QTableView>
#include <QWindow>

using namespace cubewright;
using test::TestWindow;

class TurningTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private:
    /// The delays are those that the events claim, which is all that a gesture looks at.
    static void dragTo(TestWindow& studio, QPoint from, QPoint to, int millisecondsPerStep)
    {
        QTest::mousePress(&studio.viewport(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 6; ++step)
            QTest::mouseMove(&studio.viewport(), from + (to - from) * step / 6, millisecondsPerStep);
    }

    static void drag(TestWindow& studio, QPoint from, QPoint to, bool flick = false)
    {
        dragTo(studio, from, to, flick ? 8 : 60);
        QTest::mouseRelease(&studio.viewport(), Qt::LeftButton, {}, to, flick ? 4 : 200);
    }

private slots:
    void drawsTheModel_data()
    {
        QTest::addColumn<int>("size");
        for (const int size : {2, 3, 7, 12})
            QTest::addRow("%d", size) << size;
    }

    void drawsTheModel()
    {
        QFETCH(int, size);
        TestWindow studio(size);
        studio.press(Qt::Key_R, Qt::ControlModifier);
        studio.press(Qt::Key_F);
        QCOMPARE(studio.document().playhead(), 2);
        QVERIFY(!studio.model().isSolved());
        QVERIFY(studio.showsModel());
    }

    void passingFramesReachTheScreen()
    {
        TestWindow studio;
        const QWindow* const surface = studio.viewport().windowHandle();
        QVERIFY2(surface->format().depthBufferSize() >= 16, "Every frame would take the slow way through Qt");
        const QPoint point = studio.pointOf({Face::F, 1, 1});
        const auto onScreen = [&] {
            return surface->screen()->grabWindow(surface->winId()).toImage().pixelColor(point);
        };
        const Palette palette;
        QTRY_VERIFY(test::looksLike(onScreen(), palette[Face::F]));
        studio.press(Qt::Key_Y);
        QTRY_VERIFY(test::looksLike(onScreen(), palette[Face::R]));
    }

    void dragsSnapToTheNearestQuarter()
    {
        TestWindow studio;
        const Place place{Face::F, 2, 2};
        drag(studio, studio.pointOf(place), studio.pointOf(place, {0, -0.6}));
        QCOMPARE(studio.moves(), "");
        drag(studio, studio.pointOf(place), studio.pointOf(place, {0, -1.8}));
        drag(studio, studio.pointOf(place), studio.pointOf(place, {-2, 0}));
        drag(studio, studio.pointOf({Face::R, 0, 1}), studio.pointOf({Face::R, 0, 1}, {0, 4.8}));
        QCOMPARE(studio.moves(), "R D' S2");
        QVERIFY(studio.showsModel());
    }

    void aFlickCompletesATurnAndEscapeCancelsOne()
    {
        TestWindow studio;
        const Place place{Face::F, 0, 1};
        drag(studio, studio.pointOf(place), studio.pointOf(place, {-0.6, 0}), true);
        QCOMPARE(studio.moves(), "U");

        const QImage before = (studio.settle(), studio.viewport().grabFramebuffer());
        dragTo(studio, studio.pointOf(place), studio.pointOf(place, {-2, 0}), 60);
        QVERIFY(studio.viewport().grabFramebuffer() != before);
        studio.press(Qt::Key_Escape);
        QTest::mouseRelease(&studio.viewport(), Qt::LeftButton, {}, studio.pointOf(place, {-2, 0}));
        QCOMPARE(studio.moves(), "U");
        QVERIFY(studio.showsModel());
    }

    void clicksOnArrowsTurn()
    {
        TestWindow studio;
        const Place place{Face::F, 0, 2};
        for (const QPointF arrow :
             {QPointF(0, -0.3), QPointF(0.3, 0), QPointF(0, 0.3), QPointF(-0.3, 0), QPointF()})
            QTest::mouseClick(&studio.viewport(), Qt::LeftButton, {}, studio.pointOf(place, arrow));
        QCOMPARE(studio.moves(), "R U' R' U");
    }

    void keysFollowTheView()
    {
        TestWindow studio;
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_M, Qt::Key_Y, Qt::Key_BracketRight})
            studio.press(key);
        studio.press(Qt::Key_U, Qt::ShiftModifier);
        QCOMPARE(studio.moves(), "R M y R U R' U' U'");

        studio.document().seek(0);
        drag(studio, {300, 10}, {300 - studio.viewport().height() * 9 / 22, 10});
        studio.press(Qt::Key_R);
        studio.press(Qt::Key_0, Qt::ControlModifier);
        studio.settle();
        studio.press(Qt::Key_R);
        studio.action("cstimer-keys")->trigger();
        studio.press(Qt::Key_K);
        studio.press(Qt::Key_Semicolon);
        QCOMPARE(studio.moves(), "B R R' y");
    }

    void quickInputIsNeverDropped()
    {
        TestWindow studio;
        for (int repeat = 0; repeat < 105; ++repeat) {
            studio.press(Qt::Key_R);
            studio.press(Qt::Key_U);
        }
        QVERIFY(studio.find<QLabel>("move-count")->text().endsWith("210 moves  ·  Solved"));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.find<QLabel>("move-count")->text().endsWith("209 moves"));
        QVERIFY(studio.showsModel());
    }

    void theAlgorithmLineMarksAMistake()
    {
        TestWindow studio;
        auto* line = studio.find<QLineEdit>("algorithm");
        QTest::keyClicks(line, "R U Q' F");
        QTest::keyClick(line, Qt::Key_Return);
        QCOMPARE(line->selectedText(), "Q'");
        QVERIFY(studio.find<QLabel>("mistake")->isVisible());
        QCOMPARE(studio.moves(), "");
        QTest::keyClicks(line, "D2");
        QTest::keyClick(line, Qt::Key_Return);
        QCOMPARE(studio.moves(), "R U D2 F");
    }

    void statesAndMovesGoThroughTheClipboard()
    {
        TestWindow studio;
        QApplication::clipboard()->setText("RUR’U’\r\n");
        studio.press(Qt::Key_V, Qt::ControlModifier);
        studio.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "R U R' U'");

        const QString state = QString::fromStdString(test::cubeAfter(4, "Rw U F2").facelets());
        QApplication::clipboard()->setText(state.toLower());
        studio.press(Qt::Key_V, Qt::ControlModifier);
        studio.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), state);
        QVERIFY(studio.showsModel());

        QString message;
        QApplication::clipboard()->setText(state.chopped(1));
        test::answerMessage(QMessageBox::AcceptRole, &message);
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(message.contains("95"));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.cube(), test::cubeAfter(3, "R U R' U'"));
    }

    void theHistoryJumpsScrubsReplaysAndCopies()
    {
        TestWindow studio;
        studio.document().turn(test::twistsOf(3, "R U F D L B R2"));
        auto* list = studio.find<QTableView>("history-list");
        const auto click = [&](int row, Qt::KeyboardModifiers modifiers) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers,
                              list->visualRect(list->model()->index(row, 1)).center());
        };
        click(2, {});
        QCOMPARE(studio.cube(), test::cubeAfter(3, "R U"));
        click(4, Qt::ShiftModifier);
        studio.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "U F D");
        QTest::keyClick(studio.find<QSlider>("history-slider"), Qt::Key_Right);
        QCOMPARE(studio.moves(), "R U F");
        studio.press(Qt::Key_Space, Qt::ControlModifier);
        QTRY_COMPARE(studio.moves(), "R U F D L B R2");

        click(1, {});
        click(5, Qt::ShiftModifier);
        studio.press(Qt::Key_D);
        QCOMPARE(studio.moves(), "R D");
        QCOMPARE(list->model()->rowCount(), 3);
        QVERIFY(studio.showsModel());
    }

    void undoInMidTurnGoesBackFromTheSameAngle()
    {
        const Twist move = twistOf(Move::outer(Face::R, 1));
        TurnAnimator animator;
        animator.enqueue(move);
        animator.advance(0.5F);
        QCOMPARE(animator.turn()->degrees, 45);
        animator.enqueue(move.inverse());
        QCOMPARE(*animator.shown().cube(), test::cubeAfter(3, "R"));
        QCOMPARE(animator.turn()->degrees, -45);
        animator.advance(1);
        QVERIFY(!animator.isMoving() && animator.shown() == CubeState());
    }

    void viewsChangeWhatIsDrawn()
    {
        TestWindow studio;
        const QColor ground = studio.viewport().grabFramebuffer().pixelColor(0, 0);
        studio.action("hidden-faces")->trigger();
        const QImage screen = studio.viewport().grabFramebuffer();
        QVERIFY(test::looksLike(screen.pixelColor(screen.width() * 84 / 100, screen.height() / 2 + 35),
                                Palette()[Face::D]));
        studio.action("wireframe-1")->trigger();
        QCOMPARE(studio.colourAt({Face::F, 1, 0}), ground);
        studio.action("auto-spin")->trigger();
        QTRY_VERIFY(studio.viewport().camera().rotation != Camera().rotation);
        QCOMPARE(studio.document().timeline().length(), 0);
    }
};

QTEST_MAIN(TurningTest)
#include "turning_test.moc"
