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

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void csTimersKeysAreAnOption()
    {
        TestWindow studio;
        studio.action("cstimer-keys")->trigger();
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_F, Qt::Key_M, Qt::Key_Period, Qt::Key_Semicolon})
            studio.press(key);
        QCOMPARE(studio.cube(), test::cubeAfter(3, "R U' r' M' y"));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_0, Qt::Key_9})
            studio.press(key);
        QCOMPARE(studio.cube(), test::cubeAfter(3, "R U' r' M' y S' E S E'"));
    }

    void csTimersKeysReachIntoLargeCubes()
    {
        TestWindow studio(6);
        studio.action("cstimer-keys")->trigger();
        for (const char key : std::string_view("7UI8I44R3333V"))
            studio.press(static_cast<Qt::Key>(key));
        QCOMPARE(studio.cube(), test::cubeAfter(6, "3Rw Rw R 4Lw' Lw"));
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
