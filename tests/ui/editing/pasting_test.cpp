#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>
#include <QStatusBar>

using namespace cubewright;
using test::TestWindow;

class PastingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private:
    static void paste(TestWindow& studio, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        studio.press(Qt::Key_V, Qt::ControlModifier);
    }

    static QString statusOf(TestWindow& studio) { return studio.window()->statusBar()->currentMessage(); }

    const QString m_link = "https://alg.cubing.net/?puzzle=4x4x4&alg=Rw_U-&type=alg";

private slots:
    void saysWhatItTookFromALine()
    {
        TestWindow studio;
        paste(studio, "F : (R U) F' (3 htm)");
        QCOMPARE(studio.moves(), "R U F'");
        QVERIFY(statusOf(studio).endsWith(": (R U) F'"));
    }

    void severalLinesSurviveTheAlgorithmLine()
    {
        TestWindow studio;
        studio.press(Qt::Key_L, Qt::ControlModifier);
        paste(studio, "Scramble: R U // easy\nSolution: F\nETM: 1");
        QCOMPARE(studio.moves(), "");
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.moves(), "R U F");
    }

    void offersBothReadings()
    {
        TestWindow studio(4);
        paste(studio, "Parity: r2 Uw2");
        QCOMPARE(studio.moves(), "");
        QCOMPARE(studio.find<QPushButton>("reading-2")->text(), "Rw2 Uw2");
        studio.click("reading-1");
        QCOMPARE(studio.moves(), "2R2 Uw2");
        QVERIFY(!studio.find<QPushButton>("reading-1")->isVisible());

        paste(studio, "F (D)x2 B");
        studio.click("reading-2");
        QCOMPARE(studio.moves(), "2R2 Uw2 F D x2 B");
        QCOMPARE(studio.find<QLineEdit>("algorithm")->text(), "");
    }

    void aLinkOpensAtItsStartOnItsOwnCube()
    {
        TestWindow studio;
        paste(studio, "F");
        paste(studio, m_link);
        QVERIFY(studio.model().state() == test::cubeAfter(4, "U Rw'"));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.model().state() == test::cubeAfter(3, "F"));

        paste(studio, "https://alpha.twizzle.net/edit/?alg=R+U");
        QVERIFY(studio.model().state() == CubeState(3));
        studio.press(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(studio.model().state() == test::cubeAfter(3, "R U"));
    }

    void aLinkThatIsPlayedEndsAsOnItsSite()
    {
        TestWindow studio;
        studio.start({}, m_link);
        QTRY_VERIFY(studio.model().state() == CubeState(4) && studio.moves().endsWith("Rw U'"));
    }

    void anotherOrderOfFacesIsNamed()
    {
        const QStringList layout = test::readTable(test::dataPath("layouts.tsv")).first();
        TestWindow studio;
        paste(studio, layout[0]);
        QCOMPARE(QString::fromStdString(studio.cube().facelets()), layout[1]);
        QVERIFY(statusOf(studio).contains("U L F R B D"));

        studio.window()->statusBar()->clearMessage();
        studio.action("my-cube")->trigger();
        paste(studio, layout[0]);
        QVERIFY(statusOf(studio).contains("U L F R B D"));
    }

    void theMiddleKeyTurnsAllInnerLayersOfAnEvenCube()
    {
        TestWindow studio(6);
        studio.press(Qt::Key_M);
        QCOMPARE(studio.moves(), "2-5Lw");
    }
};

QTEST_MAIN(PastingTest)
#include "pasting_test.moc"
