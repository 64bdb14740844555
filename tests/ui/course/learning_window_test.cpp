#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/course/classroom.h"
#include "ui/solution/navigator.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTemporaryDir>
#include <QToolBar>

using namespace cubewright;
using Verdict = course::Exercise::Verdict;

namespace {

constexpr const char* longScramble = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R F' D L U2";

class LearnersWindow : public test::TestWindow {
public:
    explicit LearnersWindow(int size = 3) : TestWindow(size) { action("turn-time-0")->trigger(); }

    Classroom& classroom() { return *find<Classroom>(); }
    Navigator& navigator() { return *findChild<Navigator*>(); }
    QString text(const QString& label) { return find<QLabel>(label)->text(); }
    QString lead() { return find<QAbstractButton>("course-lead")->text(); }

    void practise(const QString& lesson)
    {
        action("learn")->trigger();
        click("lesson-" + lesson);
        click("course-lead");
    }

    /// Drags the background by so many degrees.
    void dragView(QPointF degrees)
    {
        settle();
        const QPoint from(20, 20);
        const QPoint to =
            from + (degrees * std::min(viewport().width(), viewport().height()) / 220).toPoint();
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, viewport().mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&viewport(), &move);
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, to);
        settle();
    }

    bool solves(const QString& scramble, Qt::KeyboardModifiers modifiers = {})
    {
        document().setState(Scramble{test::twistsOf(cube().size(), scramble)});
        press(Qt::Key_Return, Qt::ControlModifier | modifiers);
        return QTest::qWaitFor([this] { return navigator().route() && !navigator().isSearching(); }, 60'000);
    }
};

} // namespace

class LearningWindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void aCardIsDemonstratedOnTheCube()
    {
        LearnersWindow studio;
        studio.action("learn")->trigger();
        studio.click("lesson-stage-3");
        QCOMPARE(studio.cube().facelets().substr(27, 9), "UUUUUUUUU");
        studio.click("card-1");
        QCOMPARE(std::ranges::count(studio.viewport().overlay().marks.marks, Mark::Highlighted), 3);
        QTRY_VERIFY(!studio.classroom().arrow());
        QVERIFY(studio.moves().endsWith("R U R'"));
    }

    void practiceHidesTheAnswerForgivesASlipAndKeepsProgress()
    {
        LearnersWindow studio;
        studio.practise("stage-4");
        const Overlay::Contents& shown = studio.viewport().overlay();
        QVERIFY(!shown.arrow && shown.marks.marks.empty());
        const CubeState start = studio.cube();
        studio.press(Qt::Key_D);
        studio.press(Qt::Key_B);
        QVERIFY(studio.text("course-remark").contains("No harm done"));
        studio.click("course-lead");
        QVERIFY(studio.cube() == start);

        studio.click("course-lead");
        QVERIFY(!shown.arrow && std::ranges::count(shown.marks.marks, Mark::Highlighted) == 2);
        studio.click("course-lead");
        QVERIFY(!shown.arrow &&
                studio.find<QAbstractButton>(QString("card-%1").arg(*studio.classroom().hint()->card + 1))
                    ->isChecked());
        for (int count = 0; studio.lead() != "Next Lesson"; ++count) {
            QVERIFY(count < 200);
            shown.arrow ? void(studio.document().turn(*shown.arrow)) : studio.click("course-lead");
        }
        QCOMPARE(QSettings().value("course/3/stage-4").toInt(), 1);
        studio.click("all-lessons");
        QCOMPARE(studio.find<QAbstractButton>("lesson-stage-4")->toolTip(), "Done");
    }

    void theFirstTwoLessonsAreDoneByMouseAndKeys()
    {
        LearnersWindow studio;
        studio.practise("pieces");
        while (studio.lead() != "Next Lesson") {
            studio.settle();
            const std::vector<int> wanted = studio.classroom().exercise()->hints().back().stickers;
            const std::vector<int> inSight = studio.positionsInSight();
            const auto position = std::ranges::find_if(inSight, [&](int each) {
                return std::ranges::contains(wanted, studio.cube().at(each).home);
            });
            QVERIFY(position != inSight.end());
            QTest::mouseClick(&studio.viewport(), Qt::LeftButton, {}, studio.pointOf(*position));
            QVERIFY(studio.classroom().exercise()->verdict() > Verdict::None &&
                    studio.classroom().exercise()->verdict() != Verdict::Astray);
        }
        studio.click("course-lead");
        studio.click("course-lead");
        for (int count = 0; studio.lead() != "Next Lesson"; ++count) {
            const QString move = studio.text("course-question");
            QVERIFY2(count < 12, qPrintable(move));
            if (move == "y")
                studio.dragView({-90, 0});
            else
                studio.press(Qt::Key(move[0].unicode()),
                             move.endsWith('\'') ? Qt::ShiftModifier : Qt::NoModifier);
        }
        QVERIFY(studio.text("course-remark").contains("without a hint!"));
        QCOMPARE(QSettings().value("course/3/turns").toInt(), 2);
    }

    void lookingUnderneathIsNoTurn()
    {
        LearnersWindow studio;
        studio.practise("stage-2");
        studio.dragView({0, -80});
        QCOMPARE(studio.moves(), "");
        studio.click("reset-view-button");
        studio.dragView({90, 0});
        QCOMPARE(studio.moves(), "y'");
        QVERIFY(studio.viewport().showsHold({}) && studio.showsModel());
    }

    void aLessonAsksBeforeItReplacesWork()
    {
        LearnersWindow studio;
        Design design;
        design.style = PieceStyle::Rounded;
        studio.document().setDesign(design, "style");
        studio.action("learn")->trigger();
        test::answerMessage(QMessageBox::RejectRole);
        studio.click("begin-course");
        QVERIFY(!studio.classroom().lesson() && studio.model().design().style == PieceStyle::Rounded);
    }

    void theSmallCubeHasACourseAndAGuide()
    {
        LearnersWindow studio(2);
        studio.action("learn")->trigger();
        QCOMPARE(studio.find<QTabBar>("course-size")->currentIndex(), 0);
        const QTemporaryDir folder;
        test::whenDialog(
            [&](QDialog& dialog) { dialog.findChild<QAbstractButton*>("save-pdf")->animateClick(); });
        test::answerFileDialog(folder.filePath("guide.pdf"));
        studio.click("printed-guide");
        QVERIFY(test::bytesOf(folder.filePath("guide.pdf")).startsWith("%PDF"));
        studio.click("begin-course");
        studio.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(!studio.classroom().lesson() && studio.cube().size() == 3);
    }

    void teachMeTakesTheFirstHoldFromTheView()
    {
        LearnersWindow studio;
        QVERIFY(studio.solves(longScramble, Qt::ShiftModifier));
        QVERIFY(studio.text("lesson-explanation").startsWith("Find the yellow centre."));
        studio.click("try-step");
        studio.click("flip-view-button");
        QTRY_VERIFY(studio.text("lesson-verdict").contains("That worked"));
        QCOMPARE(studio.cube().colourAt(4), Face::D);
    }

    void teachMeKnowsA4x4x4AndSaysWhatItDoesNot()
    {
        LearnersWindow studio(4);
        QVERIFY(studio.solves("Rw U Fw2 L' Uw B Rw2", Qt::ShiftModifier));
        QVERIFY(studio.text("lesson-explanation").contains("Build the white centre"));
        studio.press(Qt::Key_End, Qt::AltModifier);
        QVERIFY(studio.model().isSolved());
        studio.document().open(Puzzle(CubeState(6)));
        studio.press(Qt::Key_Return, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(studio.window()->statusBar()->currentMessage().startsWith("Teach Me knows"));
    }

    void aRealCubeIsFollowedByKeysWithChecks()
    {
        LearnersWindow studio;
        QVERIFY(studio.solves(longScramble));
        studio.click("follow");
        QVERIFY(studio.viewport().options().hiddenFaces && studio.find<QToolBar>()->isHidden());
        const QLabel* words = studio.find<Panel>("follow-panel")->findChild<QLabel*>("next-move-words");
        const auto isComparing = [words] { return words->text() == "Your cube should look like this."; };
        QVERIFY(isComparing() && studio.find<QWidget>("likeness")->isVisible());
        studio.press(Qt::Key_Space);
        QVERIFY(!isComparing() && studio.viewport().overlay().arrow == studio.navigator().nextMove());
        studio.press(Qt::Key_Right);
        studio.press(Qt::Key_Left);
        QCOMPARE(studio.navigator().route()->position(), 0U);
        for (int move = 0; move < 8; ++move)
            studio.press(Qt::Key_Space);
        QVERIFY(isComparing() && !studio.viewport().overlay().arrow);
        studio.click("follow-next");
        QCOMPARE(studio.navigator().route()->position(), 8U);

        QTest::keyClick(studio.find<QComboBox>("follow-pace"), Qt::Key_End);
        QTRY_COMPARE(studio.navigator().route()->position(), 9U);
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.find<Panel>("solution-panel")->isOpen() && studio.find<QToolBar>()->isVisible());
        QVERIFY(!studio.viewport().options().hiddenFaces);
    }

    void aPictureCubeIsHeldByItsPictures()
    {
        LearnersWindow studio;
        studio.action("example-places")->trigger();
        studio.finishJobs();
        QVERIFY(studio.solves("R U"));
        QVERIFY(studio.text("hold").contains("pictures") && !studio.text("hold").contains("white"));
        const QList<QLabel*> labels = studio.find<QWidget>("hold-pictures")->findChildren<QLabel*>();
        QVERIFY(!labels.at(0)->pixmap().isNull() && labels.at(1)->text() == "top");
    }
};

QTEST_MAIN(LearningWindowTest)
#include "learning_window_test.moc"
