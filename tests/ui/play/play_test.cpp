#include "core/timing/solve_log.h"
#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace cubewright;
using test::TestWindow;

class PlayTest : public QObject {
    Q_OBJECT

    static std::vector<TimedSolve> logged()
    {
        return SolveLog(userDataPath("times.jsonl")).solves(*cubeShape(2));
    }

    static void unscramble(TestWindow& studio)
    {
        Document& document = studio.document();
        document.turn(
            twistsOf(inverted(movesOf(twistsOf(document.timeline().entry(document.playhead() - 1))))));
    }

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void aTimedSolveIsKeptAndReplayed()
    {
        TestWindow studio(2);
        studio.action("turn-time-0")->trigger();
        studio.press(Qt::Key_K, Qt::ControlModifier);
        studio.press(Qt::Key_Space);
        QTRY_VERIFY(!studio.model().isSolved());
        QTRY_VERIFY(studio.find<QLabel>("timer-note")->text().contains("Inspection"));
        unscramble(studio);
        QCOMPARE(logged().size(), 1U);
        QCOMPARE(studio.find<QLabel>("best-0")->text(), timeText(logged()[0].result()));

        studio.click("replay-solve");
        QVERIFY(!studio.model().isSolved());
        QTRY_VERIFY(studio.model().isSolved());
        QCOMPARE(logged().size(), 1U);

        studio.click("start-timer");
        studio.click("start-timer");
        QCOMPARE(logged().at(1).penalty, Penalty::Unfinished);
    }

    void helpedSolvesDoNotCount()
    {
        const std::size_t before = logged().size();
        for (const char* help : {"hint", "solve", "undo", "reset"}) {
            TestWindow studio(2);
            studio.press(Qt::Key_K, Qt::ControlModifier);
            studio.click("start-timer");
            studio.action(help)->trigger();
            QTRY_VERIFY(studio.find<QLabel>("timer-note")->text().contains("does not count"));
            if (!studio.model().isSolved())
                unscramble(studio);
            QCOMPARE(logged().size(), before);
        }
    }

    void csTimersKeysAreAnOption()
    {
        TestWindow studio;
        studio.action("cstimer-keys")->trigger();
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_F, Qt::Key_M, Qt::Key_Period, Qt::Key_Semicolon})
            studio.press(key);
        QCOMPARE(studio.cube(), test::cubeAfter(3, "R U' r' M' y"));
    }

    void patternsAreFoundRewrittenAndApplied()
    {
        TestWindow studio;
        studio.press(Qt::Key_B, Qt::ControlModifier);
        auto* list = studio.find<QListWidget>("patterns");
        QTest::keyClicks(studio.find<QLineEdit>("pattern-search"), "5X5 check");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {60, 20});
        studio.click("pattern-apply-to-solved");
        QCOMPARE(studio.cube().facelets().substr(0, 10), "UDUDUDUDUD");

        auto* editor = studio.find<QPlainTextEdit>("pattern-moves");
        editor->setPlainText("R R U");
        for (const char* button : {"pattern-simplify", "pattern-invert", "pattern-mirror"})
            studio.click(button);
        QCOMPARE(test::cubeAfter(5, editor->toPlainText()), test::cubeAfter(5, "U L2"));

        editor->setPlainText("U");
        studio.click("show-pieces");
        QVERIFY(studio.colourAt({Face::F, 4, 2}).hsvSaturation() < 150 &&
                studio.colourAt({Face::F, 0, 2}).hsvSaturation() > 150);
        QVERIFY(studio.find<QLabel>("pattern-facts")->text().contains("24 pieces"));

        test::whenDialog([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("<b>Mine");
            dialog.accept();
        });
        studio.click("pattern-save");
        QVERIFY(list->currentItem()->text().startsWith("<b>Mine\n5×5×5"));
    }

    void theOwnersCardIsPlainTextAndUndoable()
    {
        TestWindow studio;
        test::whenDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "<h1>Maker %2");
            dialog.findChild<QCheckBox*>()->click();
            dialog.accept();
        });
        studio.action("card")->trigger();
        QVERIFY(studio.window()->windowTitle().contains("<h1>Maker %2"));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.window()->windowTitle().contains("Maker"));

        QString shown;
        test::answerMessage(QMessageBox::ApplyRole, &shown);
        studio.start(test::dataPath("version-1.cubewright"));
        QTRY_COMPARE(shown, "Name: 이름 & name\nClass or group: 3B\nID: 0042");
        QTRY_VERIFY(!studio.model().look().artwork.isBare(indexOf(Face::R)));
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
