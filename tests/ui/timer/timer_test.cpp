#include "core/puzzle/rewriting.h"
#include "core/timing/solve_log.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/plot/plot.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTextEdit>
#include <QWindow>

using namespace cubewright;
using namespace std::chrono_literals;

namespace {

Solves logged()
{
    return SolveLog().read().value();
}

class TimerWindow : public test::TestWindow {
public:
    explicit TimerWindow(bool isVirtual = false) : TestWindow(2)
    {
        press(Qt::Key_K, Qt::ControlModifier);
        if (isVirtual)
            click("timer-virtual");
        if (!QTest::qWaitFor([this] { return scramble().size() > 20; }, 30'000))
            qFatal("No scramble came");
    }

    QString scramble() { return find<QTextEdit>("timer-scramble")->toPlainText(); }
    QString text(const QString& label) { return find<QLabel>(label)->text(); }
    int rows() { return find<QTableView>("solves")->model()->rowCount(); }

    /// An event that says it happened so long after the one before, however soon it comes.
    void keyAfter(int milliseconds, QEvent::Type type, Qt::Key key = Qt::Key_Space, bool isRepeat = false)
    {
        QKeyEvent event(type, key, {}, {}, isRepeat);
        event.setTimestamp(m_stamp += milliseconds);
        QCoreApplication::sendEvent(window()->windowHandle(), &event);
    }

    void startClock()
    {
        keyAfter(1000, QEvent::KeyPress);
        keyAfter(500, QEvent::KeyRelease);
    }

    void enter(const QString& field, const QString& typed)
    {
        find<QLineEdit>(field)->setFocus();
        QTest::keyClicks(find<QLineEdit>(field), typed);
        QTest::keyClick(find<QLineEdit>(field), Qt::Key_Return);
    }

    void unscramble()
    {
        document().turn(
            undoing(model().shape(), twistsOf(document().timeline().entry(document().playhead() - 1))));
    }

private:
    /// Near where the system's timestamps wrap round.
    quint32 m_stamp = 0xffff'f000;
};

} // namespace

class TimerTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void init() { QFile::remove(SolveLog().path()); }

    void theClockGoesByTheKeysOwnTimes()
    {
        TimerWindow studio;
        const QString scramble = studio.scramble();
        studio.keyAfter(0, QEvent::KeyPress);
        studio.keyAfter(100, QEvent::KeyRelease);
        QVERIFY(studio.text("timer-note").startsWith("Hold Space"));
        studio.keyAfter(100, QEvent::KeyPress);
        studio.keyAfter(400, QEvent::KeyRelease, Qt::Key_Space, true);
        studio.keyAfter(0, QEvent::KeyPress, Qt::Key_Space, true);
        studio.keyAfter(400, QEvent::KeyRelease);
        studio.keyAfter(12'345, QEvent::KeyPress, Qt::Key_R);
        studio.keyAfter(20, QEvent::KeyPress);
        studio.keyAfter(900, QEvent::KeyRelease);
        QCOMPARE(studio.text("clock"), "12.34");
        QVERIFY(studio.scramble() != scramble && studio.model().isSolved());
        QTRY_COMPARE(logged().size(), 1U);
        QVERIFY(logged()[0].time == 12'345ms && logged()[0].scramble == scramble);

        studio.startClock();
        studio.keyAfter(5000, QEvent::KeyPress, Qt::Key_Escape);
        QCOMPARE(studio.rows(), 1);

        studio.click("timer-inspection");
        studio.startClock();
        QCOMPARE(studio.text("timer-note").left(10), "Inspection");
        studio.keyAfter(14'000, QEvent::KeyRelease, Qt::Key_A);
        studio.startClock();
        studio.keyAfter(8000, QEvent::KeyPress);
        QCOMPARE(studio.text("clock"), "10.00+");
        studio.press(Qt::Key_K, Qt::ControlModifier);
    }

    void typedTimesAreAmendedAndDeleted()
    {
        TimerWindow studio;
        const QString first = studio.scramble();
        for (const char* time : {"12.5", "1100", "13", "9.99", "1:00", "quick"})
            studio.enter("typed-time", time);
        QVERIFY(studio.text("timer-note").startsWith("That is not a time"));
        QCOMPARE(studio.text("latest-2"), "12.17");
        studio.click("unfinished");
        QCOMPARE(studio.text("latest-1"), "DNF");

        auto* table = studio.find<QTableView>("solves");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(4, 1)).center());
        QCOMPARE(studio.find<QPlainTextEdit>("solve-scramble")->toPlainText(), first);
        studio.click("plus-two");
        studio.enter("solve-note", "<b>a pop");
        QTRY_VERIFY(logged().size() == 5 && logged()[0].note == "<b>a pop");
        QCOMPARE(logged()[0].result(), 14'500ms);
        studio.click("retry-solve");
        QCOMPARE(studio.scramble(), first);

        test::answerMessage(QMessageBox::DestructiveRole);
        studio.click("remove");
        QTRY_COMPARE(logged().size(), 4U);
        QCOMPARE(studio.text("mean"), "Mean 11.33, with 3 of 4 finished");
        studio.find<QTabWidget>("results-pages")->setCurrentIndex(1);
        QCOMPARE(studio.find<Plot>("trend")->series()[0].points.size(), 3);
        QVERIFY(!studio.find<Plot>("histogram")->series()[0].points.isEmpty());
    }

    void sessionsAreMadeRenamedAndImported()
    {
        TimerWindow studio;
        const auto name = [&](const char* action, const QString& text) {
            test::whenDialog([text](QDialog& dialog) {
                dynamic_cast<QInputDialog&>(dialog).setTextValue(text);
                dialog.accept();
            });
            studio.find<QAction>(action)->trigger();
        };
        studio.enter("typed-time", "5");
        name("new-session", "One hand");
        QCOMPARE(studio.rows(), 0);
        studio.enter("typed-time", "9");
        name("rename-session", "Left hand");
        QCOMPARE(studio.text("best-0"), "9.00");
        QTRY_VERIFY(logged().size() == 2 && logged()[1].session.name == "Left hand");

        test::answerFileDialog(test::dataPath("backups/cstimer.txt"));
        studio.find<QAction>("import-times")->trigger();
        QTRY_COMPARE(studio.text("best-0"), "8.12");
        QCOMPARE(studio.find<QComboBox>("timer-puzzle")->currentText(), "Clock");
        QVERIFY(studio.scramble().startsWith("There are no scrambles"));
    }

    void aTimeThatCannotBeWrittenIsKeptForTheNextTry()
    {
        SKIP_WITHOUT_FULL_DISK();
        TimerWindow studio;
        {
            const test::FullDisk disk(10);
            studio.enter("typed-time", "5");
            QTRY_VERIFY(studio.text("timer-note").startsWith("Cannot write"));
        }
        QVERIFY(SolveLog().add({{"2x2x2"}, QDateTime::currentDateTimeUtc(), 4s}));
        studio.enter("typed-time", "6");
        QTRY_COMPARE(logged().size(), 3U);
        for (int toggle = 0; toggle < 2; ++toggle)
            studio.press(Qt::Key_K, Qt::ControlModifier);
        QTRY_COMPARE(studio.rows(), 3);
    }

    void aVirtualSolveIsKeptAndReplayed()
    {
        TimerWindow studio(true);
        studio.action("turn-time-0")->trigger();
        studio.press(Qt::Key_Space);
        QTRY_VERIFY(studio.text("timer-note").contains("Inspection"));
        studio.unscramble();
        QTRY_COMPARE(logged().size(), 1U);
        QCOMPARE(recordingOf(logged()[0]).value().times.size(), 11U);
        QCOMPARE(studio.text("best-0"), timeText(logged()[0].result()));

        studio.click("replay-solve");
        QVERIFY(!studio.model().isSolved());
        QTRY_VERIFY_WITH_TIMEOUT(studio.model().isSolved(), 30'000);
        studio.find<QTabWidget>("practice-tabs")->setCurrentIndex(0);
        for (const bool isGivenUp : {false, true}) {
            studio.click("start-timer");
            QTRY_VERIFY(studio.text("timer-note").contains("Inspection"));
            isGivenUp ? studio.click("start-timer") : studio.press(Qt::Key_Escape);
        }
        QCOMPARE(studio.rows(), 2);
        QCOMPARE(studio.text("latest-0"), "DNF");
    }

    void helpedSolvesDoNotCount()
    {
        for (const char* help : {"hint", "solve", "undo", "reset"}) {
            TimerWindow studio(true);
            studio.click("start-timer");
            studio.action(help)->trigger();
            QTRY_VERIFY(studio.text("timer-note").contains("does not count") ||
                        !studio.find<QLabel>("clock")->isVisible());
            if (!studio.model().isSolved())
                studio.unscramble();
            QCOMPARE(studio.rows(), 0);
        }
    }
};

QTEST_MAIN(TimerTest)
#include "timer_test.moc"
