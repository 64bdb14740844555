// What happens between two features.

#include "core/document/puzzle_file.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/entry/entry_panel.h"
#include "ui/entry/paint_net.h"
#include "ui/lab/lab_panel.h"
#include "ui/pictures/crop_editor.h"
#include "ui/pictures/image_tray.h"
#include "ui/pictures/picture_tools.h"

#include <QLabel>
#include <QTableView>
#include <QTemporaryDir>

using namespace cubewright;
using test::TestWindow;

class CoordinationTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString photo(int number)
    {
        const QString path = m_folder.filePath(QString("%1.png").arg(number));
        test::quadrants({40 + number, 30}).save(path);
        return path;
    }

    static void clickHistory(TestWindow& studio, int row)
    {
        auto* list = studio.find<QTableView>("history-list");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 1)).center());
    }

    static qsizetype picturesOn(TestWindow& studio)
    {
        return std::ranges::count(studio.model().pictures(), true);
    }

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void rewindingTurningAndSavingKeepsThePhotos()
    {
        TestWindow studio;
        studio.press(Qt::Key_R, Qt::ControlModifier);
        test::dropFiles(&studio.viewport(), studio.pointOf({Face::F, 1, 1}), {photo(0)});
        QTRY_COMPARE(picturesOn(studio), 1);
        studio.press(Qt::Key_Home, Qt::ControlModifier);
        studio.press(Qt::Key_U);
        QCOMPARE(studio.action("undo")->text(), "&Undo turn U");
        test::answerFileDialog(m_folder.filePath("gift"));
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadPuzzle(m_folder.filePath("gift.cubewright"))->design.images().size(), 1U);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(std::holds_alternative<Scramble>(studio.document().timeline().entry(0)));
    }

    void undoNamesAnEditAndTheTrayKeepsItsImage()
    {
        TestWindow studio;
        studio.press(Qt::Key_I, Qt::ControlModifier);
        studio.settle();
        QTest::mouseClick(&studio.viewport(), Qt::LeftButton, {}, studio.pointOf({Face::F, 1, 1}));
        test::dropFiles(&studio.viewport(), studio.pointOf({Face::F, 1, 1}), {photo(0)});
        QTRY_COMPARE(picturesOn(studio), 1);
        QTest::keyClick(studio.find<CropEditor>(), Qt::Key_Right);
        QCOMPARE(studio.action("undo")->text(), "&Undo crop front picture");
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.action("redo")->text(), "&Redo place front picture");
        QCOMPARE(studio.action("redo")->iconText(), "Redo");
        QCOMPARE(studio.find<ImageTray>()->count(), 1);
        studio.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(studio.find<ImageTray>()->count(), 0);
    }

    void historyClicksWhileImagesLoadLoseNothing()
    {
        TestWindow studio;
        studio.document().turn(test::twistsOf(3, "R U F"));
        studio.findChild<PictureTools*>()->drop({photo(1), photo(2)}, {});
        clickHistory(studio, 1);
        studio.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(picturesOn(studio), 18);
        QCOMPARE(studio.document().timeline().length(), 3);
    }

    void theHiddenCubeStaysAsItIsDuringEntry()
    {
        TestWindow studio;
        studio.document().turn(test::twistsOf(3, "R R'"));
        studio.press(Qt::Key_Space, Qt::ControlModifier);
        studio.action("my-cube")->trigger();
        const int playhead = studio.document().playhead();
        clickHistory(studio, 2 - playhead / 2);
        studio.press(Qt::Key_End, Qt::ControlModifier);
        studio.action("rounded")->trigger();
        QTRY_COMPARE(studio.action("replay")->text(), "Play");
        QCOMPARE(studio.document().playhead(), playhead);
        QCOMPARE(studio.model().design().style, PieceStyle::Classic);
        QVERIFY(!studio.find<QLabel>("move-count")->text().contains("Solved"));
    }

    void aHintLeavesTheBannerOfAnother()
    {
        TestWindow studio;
        studio.press(Qt::Key_R);
        studio.press(Qt::Key_H, Qt::ControlModifier);
        QTRY_VERIFY(studio.viewport().overlay().arrow);
        studio.press(Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(studio.viewport().overlay().banner, "Solved!");
        studio.press(Qt::Key_H, Qt::ControlModifier);
        studio.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(studio.viewport().overlay().banner, "Solved!");
    }

    void aDialogInMidDragLetsTheLayerFallBack()
    {
        TestWindow studio;
        const QImage atRest = studio.viewport().grabFramebuffer();
        QTest::mousePress(&studio.viewport(), Qt::LeftButton, {}, studio.pointOf({Face::F, 0, 0}));
        QTest::mouseMove(&studio.viewport(), studio.pointOf({Face::F, 0, 1}));
        QVERIFY(studio.viewport().grabFramebuffer() != atRest);
        test::answerMessage(QMessageBox::AcceptRole);
        studio.action("about")->trigger();
        QTRY_COMPARE(studio.viewport().grabFramebuffer(), atRest);
        QTest::mouseRelease(&studio.viewport(), Qt::LeftButton);
        QCOMPARE(studio.moves(), "");
    }

    void onlyTurnsByHandCountInATimedSolve()
    {
        TestWindow studio;
        studio.press(Qt::Key_K, Qt::ControlModifier);
        studio.click("timer-virtual");
        studio.click("start-timer");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.model().isSolved(), 30'000);
        const Twists solution = twistsOf(inverted(movesOf(studio.document().puzzle().latestTwists())));
        QVERIFY(!studio.action("paste")->isEnabled());
        QVERIFY(!studio.document().turn(solution, Source::Paste));
        clickHistory(studio, 0);
        QVERIFY(!studio.model().isSolved());
        QVERIFY(studio.find<QLabel>("timer-note")->text().contains("Inspection"));
    }

    void aHalfEnteredCubeOutlivesTheWindow()
    {
        Colours painted;
        {
            TestWindow studio(2);
            studio.press(Qt::Key_M, Qt::ControlModifier);
            QTest::keyClicks(studio.find<PaintNet>(), "wrg");
            painted = studio.find<EntryPanel>()->draft().painted();
            // It is on disk before the window closes, as a crash needs it to be.
            QTRY_COMPARE(QDir(userDataPath("entries")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(),
                         1);
        }
        {
            TestWindow studio;
            studio.press(Qt::Key_M, Qt::ControlModifier);
            QCOMPARE(studio.find<EntryPanel>()->draft().painted(), painted);
            studio.find<EntryPanel>()->draft().replace(Draft::Sheet::of(test::cubeAfter(2, "R")));
            studio.click("use-cube");
        }
        QVERIFY(QDir(userDataPath("entries")).isEmpty());
    }

    void quittingAsksAboutATrainingRun()
    {
        TestWindow studio(2);
        studio.action("lab")->trigger();
        studio.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(studio.find<LabPanel>()->experiment().report().network->experience > 0,
                                 60'000);
        studio.action("lab")->trigger();
        test::answerMessage(QMessageBox::RejectRole);
        studio.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(studio.window()->isVisible());
        test::answerMessage(QMessageBox::AcceptRole);
        test::answerFileDialog(m_folder.filePath("mine"));
        studio.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!studio.window()->isVisible());
        QVERIFY(learned::Network::load(m_folder.filePath("mine.network"))->experience > 0);
    }
};

QTEST_MAIN(CoordinationTest)
#include "coordination_test.moc"
