#include "core/puzzle/catalogue.h"
#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"
#include "ui/patterns/saving.h"
#include "ui/solution/wording.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

using namespace cubewright;

namespace {

class FinderWindow : public test::TestWindow {
public:
    FinderWindow(const QString& puzzle, const QString& scramble) : TestWindow(*shapeNamed(puzzle).value())
    {
        document().setState(Scramble{model().shape().parse(scramble.toStdU16String()).value()});
        ViewOptions quick = viewport().options();
        quick.turnMilliseconds = 0;
        viewport().setOptions(quick);
        press(Qt::Key_F, Qt::ControlModifier);
    }

    QTreeWidget& list() { return *find<QTreeWidget>("found"); }
    QString status() { return find<QLabel>("finder-status")->text(); }
    std::ptrdiff_t greyCount() { return std::ranges::count(viewport().overlay().marks.marks, Mark::Blank); }

    bool searches()
    {
        click("find");
        return QTest::qWaitFor([this] { return find<QPushButton>("find")->text() == "Find"; }, 60'000);
    }

    void choose(int row)
    {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {},
                          list().visualItemRect(list().topLevelItem(row)).center());
    }
};

} // namespace

class FinderWindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void findsANamedGoalAndPlaysAndSavesAResult()
    {
        FinderWindow studio("3x3x3", "R F U");
        const PuzzleState start = studio.model().state();
        QTest::keyClick(studio.find<QComboBox>("goal"), Qt::Key_Down);
        QCOMPARE(studio.greyCount(), 54 - 6 - 8);
        QVERIFY(studio.searches());
        QVERIFY(studio.list().topLevelItemCount() > 10);
        for (const int row : {1, 0}) {
            const QString moves = studio.list().topLevelItem(row)->text(0);
            studio.choose(row);
            QTRY_COMPARE(studio.moves(), "R F U " + moves);
        }

        test::whenDialog([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("My cross");
            dialog.accept();
        });
        studio.click("save-found");
        QCOMPARE(usersLibrary().patterns().first().moves, studio.list().topLevelItem(0)->text(0));
        QVERIFY(usersLibrary().remove(usersLibrary().patterns().first()));
        studio.press(Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(studio.greyCount(), 0);
    }

    void aClickIgnoresAPieceAndMovesOutOfReachAreReported()
    {
        FinderWindow studio("3x3x3", "F");
        studio.settle();
        QTest::mouseClick(&studio.viewport(), Qt::LeftButton, {}, studio.pointOf(Place{Face::F, 0, 0}));
        QCOMPARE(studio.greyCount(), 3);
        QCOMPARE(studio.moves(), "F");
        for (const char* move : {"F", "D", "L", "B"})
            studio.click(QString("allow-") + move);
        QVERIFY(studio.searches());
        QCOMPARE(studio.status(), "These moves can never reach that goal.");
    }

    void aLongSearchCanBeCancelledAndAnotherPuzzleStartsAfresh()
    {
        FinderWindow studio("megaminx", "(R++ D-- R++ D++ U R-- D++ R++ D-- U')3");
        studio.click("find");
        QTRY_VERIFY(studio.status().contains("searching") || studio.status().contains("tables"));
        QVERIFY(studio.searches());
        QVERIFY(studio.status().contains("stopped"));
        studio.click("find");
        studio.document().open(Puzzle(shapeNamed("skewb").value()->solved()));
        QVERIFY(studio.searches());
        QCOMPARE(studio.status(), "The puzzle meets this goal already.");
    }

    void solveWorksOnOtherPuzzles()
    {
        for (const auto& [puzzle, scramble] :
             {std::pair("pyraminx", "U L' r B"), {"square1", "(1,0) / (-1,2) /"}, {"mirror", "R U F'"}}) {
            FinderWindow studio(puzzle, scramble);
            studio.press(Qt::Key_Return, Qt::ControlModifier);
            QTRY_VERIFY_WITH_TIMEOUT(studio.viewport().overlay().arrow, 20'000);
            studio.press(Qt::Key_Down, Qt::AltModifier);
            QTRY_VERIFY(studio.model().isSolved());
        }
    }

    void eachMoveHasWordsOfItsOwn()
    {
        for (const QString& name : namedPuzzles() << "2x3x4") {
            const ShapePointer shape = shapeNamed(name).value();
            QStringList sentences;
            for (const NamedTwist& named : shape->namedTwists)
                sentences << moveInWords(*shape, named.twist);
            QVERIFY2(QStringList(sentences).removeDuplicates() == 0, qPrintable(sentences.join('\n')));
        }
        const ShapePointer pyraminx = shapeNamed("pyraminx").value();
        QCOMPARE(moveInWords(*pyraminx, pyraminx->parse(u"u'")->front()),
                 "Turn only the top tip one step anticlockwise, as you face it.");
    }
};

QTEST_MAIN(FinderWindowTest)
#include "finder_window_test.moc"
