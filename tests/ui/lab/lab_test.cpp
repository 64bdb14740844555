#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"
#include "ui/lab/lab_panel.h"
#include "ui/plot/plot.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace cubewright;

namespace {

class LabWindow : public test::TestWindow {
public:
    explicit LabWindow(int size) : TestWindow(size) { action("lab")->trigger(); }

    Experiment& experiment() { return find<LabPanel>()->experiment(); }
};

} // namespace

class LabTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void trainsPausesSavesAndLoads()
    {
        LabWindow studio(2);
        studio.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(studio.find<Plot>("losses")->series().first().points.size() >= 2, 20'000);
        QVERIFY(!studio.find<Plot>("solved-by-depth")->series().first().points.isEmpty());
        QCOMPARE_GE(studio.find<Plot>("solved-by-time")->series().first().points.size(), 2);
        studio.click("train");
        QTRY_COMPARE(studio.find<QPushButton>("train")->text(), "Resume");
        const qint64 atPause = studio.experiment().report().network->experience;
        studio.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(studio.experiment().report().network->experience > atPause, 20'000);
        studio.click("train");
        QTRY_VERIFY(studio.experiment().isPaused());
        const qint64 experience = studio.experiment().report().network->experience;

        test::answerMessage(QMessageBox::RejectRole);
        studio.click("forget");
        const QTemporaryDir folder;
        test::answerFileDialog(folder.filePath("mine.network"));
        studio.click("save-network");
        studio.click("forget");
        QCOMPARE(studio.experiment().report().network->experience, 0);
        test::answerFileDialog(folder.filePath("mine.network"));
        studio.click("load-network");
        QCOMPARE(studio.experiment().report().network->experience, experience);
    }

    void ratesAndTriesTheCubeOnScreen()
    {
        LabWindow studio(3);
        const QTemporaryDir folder;
        QVERIFY(learned::Network::shipped(2)->save(folder.filePath("good.network")));
        test::answerFileDialog(folder.filePath("good.network"));
        studio.click("load-network");
        QCOMPARE(studio.find<QComboBox>("lab-size")->currentText(), "2×2×2");
        QVERIFY(studio.find<QLabel>("trial-note")->text().startsWith("Put a 2×2×2"));

        studio.document().open(Puzzle(test::cubeAfter(2, "F U2 R")));
        QVERIFY(studio.find<QTableWidget>()->item(0, 0)->text().startsWith("R' "));
        studio.click("let-it-try");
        QTRY_VERIFY_WITH_TIMEOUT(studio.model().isSolved(), 20'000);
        QCOMPARE(studio.moves(), "R' U2 F'");
        QVERIFY(studio.find<QLabel>("trial-note")->text().startsWith("It found"));
        studio.click("forget");
        QVERIFY(studio.find<QLabel>("trial-note")->text().startsWith("Scramble"));
    }

    void aDamagedFileChangesNothing()
    {
        LabWindow studio(3);
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("bad.network"), {"nonsense"}));
        QString message;
        test::answerFileDialog(folder.filePath("bad.network"));
        test::answerMessage(QMessageBox::AcceptRole, &message);
        studio.click("load-network");
        QVERIFY(message.contains("bad.network"));
        QCOMPARE(studio.experiment().report().network->size(), 3);
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
