#include "core/cube/random_moves.h"
#include "core/solve/tables/table_store.h"
#include "core/text/move_text.h"
#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"
#include "ui/solution/move_list.h"
#include "ui/solution/navigator.h"
#include "ui/solution/wording.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeWidget>
#include <QUrlQuery>

using namespace cubewright;

namespace {

constexpr const char* longScramble = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R F' D L U2";

/// The application with a scrambled cube.
class SolvingWindow : public test::TestWindow {
public:
    explicit SolvingWindow(const QString& scramble, int size = 3) : TestWindow(size)
    {
        document().setState(Scramble{test::twistsOf(size, scramble)});
        ViewOptions quick = viewport().options();
        quick.turnMilliseconds = 0;
        viewport().setOptions(quick);
    }

    Navigator& navigator() { return *findChild<Navigator*>(); }
    QString text(const QString& label) { return find<QLabel>(label)->text(); }

    bool answers()
    {
        return QTest::qWaitFor([this] { return navigator().route() && !navigator().isSearching(); }, 60'000);
    }

    bool solves(Qt::KeyboardModifiers modifiers = {})
    {
        press(Qt::Key_Return, Qt::ControlModifier | modifiers);
        return answers();
    }
};

} // namespace

class SolutionTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void showsTheNextMoveAndStepsAsOrdinaryCommands()
    {
        SolvingWindow studio("F2 U R'");
        QVERIFY(studio.solves());
        QVERIFY(studio.activity());
        QCOMPARE(studio.text("next-move"), "R");
        QCOMPARE(studio.text("next-move-words"), "Turn the right face away from you: the front goes up.");
        QVERIFY(studio.text("hold").contains("white centre on top and the green centre towards you"));

        studio.press(Qt::Key_Right, Qt::AltModifier);
        studio.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(studio.moves(), "F2 U R' R U'");
        studio.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(studio.text("next-move"), "U'");
        for (const char* next : {"F2", "U'", "R"}) {
            studio.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(studio.text("next-move"), next);
        }

        studio.press(Qt::Key_Down, Qt::AltModifier);
        QTRY_VERIFY(studio.model().isSolved());
        QCOMPARE(studio.text("next-move-words"), "It is solved.");
        QCOMPARE(studio.document().playhead(), 4);
    }

    void aClickGoesToAnyMove()
    {
        SolvingWindow studio(longScramble);
        QVERIFY(studio.solves());
        auto* list = studio.find<MoveList>();
        for (const std::size_t move : {11, 3}) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->indexOfMove(move)).center());
            QVERIFY(studio.model().state() == studio.navigator().route()->stateAt(move + 1));
            QCOMPARE(studio.document().playhead(), move + 2);
        }
    }

    void followsOtherTurnsAndOtherCubes()
    {
        SolvingWindow studio("U R");
        QVERIFY(studio.solves());
        studio.press(Qt::Key_F);
        QVERIFY(studio.answers());
        QCOMPARE(cubeShape(3)->format(studio.navigator().route()->moves()), "F' R' U'");

        studio.document().open(Puzzle(test::cubeAfter(2, "R2 F")));
        QVERIFY(studio.answers());
        QCOMPARE(studio.text("next-move"), "F'");
    }

    void hintsAloneSolveTheCube()
    {
        SolvingWindow studio("L D2 B'");
        for (int hint = 0; hint < 3; ++hint) {
            studio.press(Qt::Key_H, Qt::ControlModifier);
            QVERIFY(studio.answers());
            studio.document().turn(studio.navigator().nextMove().value());
        }
        QVERIFY(studio.model().isSolved());
        QVERIFY(!studio.find<Panel>("solution-panel")->isOpen());
    }

    void aSolutionOnShowChangesOnlyWhenTheShorterIsTaken()
    {
        Random random(4);
        SolvingWindow studio(moveText(5, randomMoves(5, random)), 5);
        for (const QString& table : studio.solvers().store().cachedNames().filter("5x5x5-phase-1"))
            QFile::remove(studio.solvers().store().pathOf(table));
        studio.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(studio.navigator().route(), 60'000);
        const Twists onShow = studio.navigator().route()->solution().moves;
        studio.press(Qt::Key_Right, Qt::AltModifier);
        QTRY_VERIFY_WITH_TIMEOUT(studio.navigator().shorter() && !studio.navigator().isSearching(), 240'000);
        QCOMPARE(studio.navigator().route()->solution().moves, onShow);

        studio.click("take-shorter");
        QVERIFY(studio.navigator().route()->moves().size() < onShow.size());
        studio.press(Qt::Key_End, Qt::AltModifier);
        QVERIFY(studio.model().isSolved());
    }

    void aLongerSearchCanBeCancelled()
    {
        SolvingWindow studio(longScramble);
        QVERIFY(studio.solves());
        const std::size_t first = studio.navigator().route()->moves().size();
        studio.click("shorter");
        QVERIFY(studio.navigator().isSearching() && studio.find<QPushButton>("cancel-search")->isVisible());
        studio.click("cancel-search");
        QVERIFY(studio.answers());
        QVERIFY(studio.navigator().route()->moves().size() <= first);
        QVERIFY(!studio.find<QPushButton>("cancel-search")->isVisible());
    }

    void theShortestPossibleAsksBeforeItBuildsItsTable()
    {
        SolvingWindow studio("D' F' D' L B' L' D2 F2 L F U' R U F2 L'");
        const QString file = studio.solvers().store().pathOf("3x3x3-optimal-30");
        QFile::remove(file);
        test::whenDialog([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("table-size"), Qt::Key_Home);
            dialog.close();
        });
        studio.press(Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(studio.solves());
        const std::size_t onShow = studio.navigator().route()->moves().size();
        QTest::keyClick(studio.find<QComboBox>("method"), Qt::Key_Down);
        QVERIFY(studio.answers());
        QVERIFY(studio.navigator().route()->moves().size() <= onShow);
        QCOMPARE(studio.text("solution-count").section(u'\n', 1), "Not proved shortest");
        QVERIFY(studio.text("table-offer").contains("30 MB of memory") && !QFile::exists(file));

        studio.click("build-table");
        studio.finishJobs();
        QVERIFY(studio.answers());
        if (studio.navigator().shorter())
            studio.click("take-shorter");
        QVERIFY(studio.text("solution-count").endsWith("None is shorter"));
        QCOMPARE(studio.navigator().route()->moves().size(), 15U);
        QVERIFY(QFile::exists(file) && !studio.find<QPushButton>("build-table")->isVisible());

        test::whenDialog([](QDialog& dialog) {
            auto* list = dialog.findChild<QTreeWidget*>();
            list->setCurrentItem(list->findItems("3x3x3-optimal-30", Qt::MatchExactly).first());
            QTest::mouseClick(dialog.findChild<QPushButton*>("delete-table"), Qt::LeftButton);
            dialog.close();
        });
        studio.press(Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(!QFile::exists(file));
    }

    void copiesTextAndALink()
    {
        SolvingWindow studio("x R U'");
        QVERIFY(studio.solves());
        studio.find<QAction>("copy-solution")->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "U R'");
        studio.find<QAction>("copy-link")->trigger();
        const QUrlQuery query(QUrl(QApplication::clipboard()->text()));
        QCOMPARE(query.queryItemValue("alg", QUrl::FullyDecoded), "U R'");
        QCOMPARE(test::cubeAfter(3, query.queryItemValue("setup-alg", QUrl::FullyDecoded)).facelets(),
                 studio.cube().facelets());
    }

    void putsAnyTurnIntoWords()
    {
        const auto words = [](int size, const char* move) {
            return moveInWords(*cubeShape(size), test::twistsOf(size, move).front());
        };
        QCOMPARE(words(3, "L"), "Turn the left face towards you: the front goes down.");
        QCOMPARE(words(3, "D"), "Turn the bottom face so that the front goes right.");
        QCOMPARE(words(3, "B"), "Turn the back face so that the top goes left.");
        QCOMPARE(words(3, "y"), "Turn the whole cube so that the front goes left.");
        QCOMPARE(words(5, "4R"), "Turn only layer 2 from the left away from you: the front goes up.");
        QCOMPARE(words(7, "2-3Fw2"), "Give layers 2 to 3 from the front a half turn.");
        QVERIFY(words(5, "Uw'").startsWith("Turn the top 2 layer"));
    }

    void theTutorStopsAfterOneFace()
    {
        SolvingWindow studio(longScramble);
        QVERIFY(studio.solves(Qt::ShiftModifier));
        auto* stages = studio.find<QComboBox>("last-stage");
        for (int stage = 0; stage < 3; ++stage)
            QTest::keyClick(stages, Qt::Key_Down);
        QCOMPARE(stages->currentText(), "First layer (one face)");
        studio.press(Qt::Key_End, Qt::AltModifier);
        QCOMPARE(studio.cube().facelets().substr(27, 9), "UUUUUUUUU");
        QVERIFY(!studio.model().isSolved() && !studio.navigator().nextMove());
    }

    void theTutorMarksThePieceAndJudgesATry()
    {
        SolvingWindow studio(longScramble);
        const StickerMarks& shown = studio.viewport().overlay().marks;
        QVERIFY(studio.solves(Qt::ShiftModifier));
        const Route& route = *studio.navigator().route();
        studio.click("play-step");
        QTRY_COMPARE(route.position(), route.startOf(1));
        QCOMPARE(std::ranges::count(shown.marks, Mark::Highlighted), 2);
        QCOMPARE(std::ranges::count(shown.marks, Mark::Target), 2);
        QVERIFY(std::ranges::count(shown.marks, Mark::Dimmed) > 30);

        studio.click("try-step");
        QCOMPARE(studio.text("next-move"), "?");
        QVERIFY(!studio.find<MoveList>()->isVisible());
        studio.document().turn(test::twistsOf(3, "D B2 L"));
        QVERIFY(studio.text("lesson-verdict").contains("not worked"));
        studio.click("restart-step");
        QVERIFY(studio.model().state() == route.stateAt(route.startOf(1)));
        studio.document().turn(route.moves().subspan(route.position(), studio.navigator().step()->length));
        QVERIFY(studio.text("lesson-verdict").contains("That worked"));
    }
};

QTEST_MAIN(SolutionTest)
#include "solution_test.moc"
