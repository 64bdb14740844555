#include "core/document/puzzle_file.h"
#include "core/practice/training_log.h"
#include "core/timing/solve_log.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/patterns/saving.h"

#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>
#include <ranges>

using namespace cubewright;
using namespace std::chrono_literals;

namespace {

constexpr const char* scramble = "R U2 R' U' R U' R' L' U' L R U' R' F2 D";
constexpr const char* moves = "D' F2 R U R' L' U L R U R' U R U2 R'";

class PracticeWindow : public test::TestWindow {
public:
    PracticeWindow()
    {
        QFile::remove(userDataPath("training.jsonl"));
        ViewOptions quick = viewport().options();
        quick.turnMilliseconds = 0;
        viewport().setOptions(quick);
    }

    void openTab(const QString& name)
    {
        press(Qt::Key_K, Qt::ControlModifier);
        find<QTabWidget>("practice-tabs")->setCurrentWidget(find<QWidget>(name));
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        viewport().setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
    }

    QString text(const QString& label) { return find<QLabel>(label)->text(); }
    QString historyRow(int row)
    {
        return find<QTableView>("history-list")->model()->index(row, 1).data().toString();
    }

    /// Picks the first case of the first set alone: the line.
    void pickOneCase()
    {
        openTab("trainer-tab");
        click("no-cases");
        auto* grid = find<QListWidget>("cases");
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualItemRect(grid->item(0)).center());
    }

    bool showsACase()
    {
        return QTest::qWaitFor(
            [this] {
                return document().timeline().length() > 0 && find<QPushButton>("drill-peek")->isEnabled();
            },
            30'000);
    }
};

std::vector<TrainingLog::Try> triesOfTheLine()
{
    const TrainingLog log(userDataPath("training.jsonl"));
    return log.triesOf(drillSets().front().drills.front()) | std::ranges::to<std::vector>();
}

} // namespace

class PracticeWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void aPastedSolveKeepsItsScrambleAndStages()
    {
        PracticeWindow studio;
        studio.paste(scramble +
                     QString("\nD' F2 // <b>cross</b>\nR U R' L' U L // pairs\nR U R' U R U2 R' // OLL"));
        QCOMPARE(studio.document().playhead(), 1);
        QCOMPARE(studio.historyRow(2), "<b>cross</b>");
        for (int stage = 0; stage < 2; ++stage)
            studio.press(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(studio.historyRow(studio.document().playhead()), "pairs");
        studio.press(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(studio.text("move-count").endsWith("15 moves  ·  Solved"));

        const QString path = m_folder.filePath("solve.cubewright");
        QVERIFY(savePuzzle(studio.document().puzzle(), path));
        studio.document().open(loadPuzzle(path).value());
        studio.action("copy-solve")->trigger();
        studio.finishJobs();
        QCOMPARE(QApplication::clipboard()->text(),
                 "Scramble: " + QString(scramble) +
                     "\n\nD' F2 // <b>cross</b>\nR U R' L' U L // pairs\nR U R' U R U2 R' // OLL");
    }

    void reviewsATimedSolveAndReplaysIt()
    {
        PracticeWindow studio;
        TimedSolve timed{
            .date = QDateTime::currentDateTime(), .time = 740ms, .scramble = scramble, .turns = moves};
        for (int turn = 0; turn < 15; ++turn)
            timed.turnTimes.push_back(10ms * turn + (turn < 8 ? 0ms : 600ms));
        QVERIFY(SolveLog().add(timed));
        studio.paste(scramble + QString("\n") + moves);
        studio.openTab("review-tab");
        auto* stages = studio.find<QTreeWidget>("review-stages");
        QTRY_VERIFY_WITH_TIMEOUT(stages->topLevelItemCount() > 0, 30'000);
        QVERIFY(studio.text("review-summary").startsWith("CFOP"));
        QVERIFY(stages->topLevelItem(0)->child(1)->text(0).contains("2-move cross on yellow"));
        const QTreeWidgetItem* last = stages->topLevelItem(stages->topLevelItemCount() - 2);
        QCOMPARE((QStringList{last->text(0), last->text(1), last->text(3), last->text(4)}),
                 (QStringList{"OLL 27", "7", "0.67", "0.61"}));

        QTest::mouseClick(stages->viewport(), Qt::LeftButton, {}, stages->visualItemRect(last).center());
        QCOMPARE(studio.historyRow(studio.document().playhead()), "OLL 27");
        studio.click("replay-at-pace");
        QCOMPARE(studio.document().playhead(), 1);
        QTRY_VERIFY(studio.model().isSolved());
    }

    void aHintLastsForAsLongAsItIsFollowed()
    {
        PracticeWindow studio;
        studio.document().setState(Scramble{test::twistsOf(3, scramble)});
        studio.action("hint-cross")->trigger();
        QTRY_COMPARE(studio.viewport().overlay().banner, "D' F2 (a 2-move cross on yellow)");
        studio.press(Qt::Key_D, Qt::ShiftModifier);
        QVERIFY(studio.viewport().overlay().banner.startsWith("F2 ("));
        studio.press(Qt::Key_B);
        QVERIFY(!studio.viewport().overlay().arrow && !studio.activity());
    }

    void showsEverySetAndRemembersWhatIsPicked()
    {
        PracticeWindow studio;
        studio.pickOneCase();
        auto* sets = studio.find<QComboBox>("case-set");
        auto* grid = studio.find<QListWidget>("cases");
        for (const DrillSet& set : drillSets()) {
            QCOMPARE(grid->count(), std::ssize(set.drills));
            grid->setCurrentRow(grid->count() - 1, QItemSelectionModel::NoUpdate);
            QTest::keyClick(sets, Qt::Key_Down);
        }
        QTest::keyClick(sets, Qt::Key_Home);
        QCOMPARE(grid->selectedItems().size(), 1);
    }

    void drillsOnTheScreen()
    {
        PracticeWindow studio;
        studio.pickOneCase();
        studio.click("drill-virtual");
        QVERIFY(studio.showsACase());
        studio.paste("R");
        QCOMPARE(studio.document().playhead(), 1);
        studio.click("drill-peek");
        studio.document().turn(test::twistsOf(3, studio.text("drill-answer").section('\n', 1)));
        QVERIFY(studio.text("drill-last").startsWith("That was EOLL Line. It will come again"));
        QVERIFY(studio.showsACase());
        // From one side or the next.
        for (const char* attempt : {"F R U R' U' F'", "F U R U' R' F' U F R U R' U' F'"}) {
            if (triesOfTheLine().size() == 1)
                studio.document().turn(test::twistsOf(3, attempt));
        }
        QVERIFY(triesOfTheLine().size() == 2 && !triesOfTheLine()[0] && triesOfTheLine()[1]);
        studio.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(!studio.activity());
    }

    void drillsWithARealCubeAndAnotherAlgorithm()
    {
        PracticeWindow studio;
        studio.pickOneCase();
        QString refusal;
        const auto type = [](const QString& text) {
            test::whenDialog(
                [text](QDialog& dialog) {
                    static_cast<QInputDialog&>(dialog).setTextValue(text);
                    dialog.accept();
                },
                "QInputDialog");
        };
        type("R U R'");
        test::answerMessage(QMessageBox::AcceptRole, &refusal);
        type("R U R' U' R' F R F'");
        studio.click("change-algorithm");
        QVERIFY(refusal.contains("does not solve"));
        QVERIFY(studio.text("case-algorithm").endsWith("R U R' U' R' F R F'"));

        studio.click("drill-real");
        QVERIFY(studio.showsACase());
        QVERIFY(studio.text("drill-scramble").count(' ') >= 17);
        QTest::keyPress(&studio.viewport(), Qt::Key_Space);
        QTest::qWait(400);
        QTest::keyRelease(&studio.viewport(), Qt::Key_Space);
        QTest::qWait(400);
        QTest::keyClick(&studio.viewport(), Qt::Key_J);
        QVERIFY(triesOfTheLine().size() == 1 && triesOfTheLine()[0]);
        QVERIFY(studio.text("drill-last").contains("R' F R F'"));
    }

    void importsASheetOnceAndPrintsIt()
    {
        PracticeWindow studio;
        QFile::remove(usersLibrary().path());
        studio.press(Qt::Key_B, Qt::ControlModifier);
        for (const char* verdict : {"2 new algorithms", "In the library already: 2"}) {
            test::whenDialog([&](QDialog& dialog) {
                dialog.findChild<QPlainTextEdit*>()->setPlainText(
                    "Last layer\nSune: R U R' U R U2 R' // <i>easy</i>\nH: M2 U M2 U2 M2 U M2");
                const bool isRead = QTest::qWaitFor(
                    [&] { return dialog.findChild<QLabel*>("sheet-verdict")->text().contains(verdict); });
                dialog.done(isRead ? QDialog::Accepted : QDialog::Rejected);
            });
            studio.find<QAction>("import-sheet")->trigger();
            QCOMPARE(std::ranges::count(usersLibrary().patterns(), true, &Pattern::isOwn), 2);
        }

        studio.find<QListWidget>("patterns")->setCurrentRow(1);
        QTest::keyClicks(studio.find<QLineEdit>("pattern-notes"), "fast");
        QTest::keyClick(studio.find<QLineEdit>("pattern-notes"), Qt::Key_Return);
        QCOMPARE(usersLibrary().patterns()[1].notes, "fast");

        QTest::keyClick(studio.find<QComboBox>("pattern-folders"), Qt::Key_End);
        const QString path = m_folder.filePath("sheet.pdf");
        test::answerFileDialog(path);
        studio.find<QAction>("save-sheet")->trigger();
        studio.finishJobs();
        SKIP_WITHOUT("pdftotext");
        QProcess reader;
        reader.start("pdftotext", {path, "-"});
        QVERIFY(reader.waitForFinished());
        const QString printed = reader.readAll();
        QVERIFY(printed.contains("Last layer") && printed.contains("<i>easy</i>") &&
                printed.contains("fast") && !printed.contains("Checkerboard"));
    }
};

QTEST_MAIN(PracticeWindowTest)
#include "practice_window_test.moc"
