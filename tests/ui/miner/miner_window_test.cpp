#include "tests/ui/support/test_window.h"
#include "ui/miner/field_view.h"
#include "ui/miner/miner_window.h"

#include <QLabel>
#include <QSettings>

using namespace cubewright;

class MinerWindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void playsPausesRestartsAndIsGoneOnceClosed()
    {
        test::TestWindow studio;
        studio.action("gold-miner")->trigger();
        const QPointer window = studio.find<MinerWindow>();
        QTRY_COMPARE(QApplication::activeWindow(), window);
        auto* field = studio.find<FieldView>();
        QVERIFY(!window->isRunning());

        // The claw starts straight above the small gold.
        QTest::keyClick(field, Qt::Key_Space);
        QTest::mouseClick(field, Qt::LeftButton);
        QCOMPARE(window->game().claw(), miner::Game::Claw::Out);
        QTest::keyClick(window->windowHandle(), Qt::Key_P);
        QVERIFY(!window->isRunning());
        QTest::keyClick(field, Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(studio.find<QLabel>("money")->text().left(4), "$500", 20'000);
        QCOMPARE(QSettings().value("miner/best").toInt(), 500);

        QTest::keyClick(window->windowHandle(), Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(window->game().money(), 0);
        QCOMPARE(studio.document().timeline().length(), 0);
        window->close();
        QTRY_VERIFY(window.isNull());
    }
};

QTEST_MAIN(MinerWindowTest)
#include "miner_window_test.moc"
