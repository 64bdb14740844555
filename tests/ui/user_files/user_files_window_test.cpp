#include "core/patterns/library.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"

#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTemporaryDir>

using namespace cubewright;
using test::TestWindow;

/// What the window does with the user's algorithms, folders of images, and files that are in an export's way.
class UserFilesWindowTest : public QObject {
    Q_OBJECT

    static void answerName(const QString& name)
    {
        test::whenDialog([name](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue(name);
            dialog.accept();
        });
    }

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void theLibraryKeepsTextAndPointsOutFaults()
    {
        const QString path = userDataPath("algorithms.tsv");
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        test::writeBytes(path, "3\tTwin\tR\r\n3\tTwin\tU\tmy note\r\n3\tM\xfcller\tF\r\n3\tSlip\tR Q U\r\n");
        TestWindow studio;
        studio.press(Qt::Key_B, Qt::ControlModifier);
        const auto* faults = studio.find<QLabel>("pattern-faults");
        QVERIFY(faults->isVisible() && faults->text().contains("Line 3: It is not UTF-8") &&
                faults->text().contains("“Slip”"));

        auto* list = studio.find<QListWidget>("patterns");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        auto* editor = studio.find<QPlainTextEdit>("pattern-moves");
        QTest::keyClicks(editor, "[R, U]2 // twice");
        QTest::keyClick(editor, Qt::Key_Return);
        answerName("Twin");
        test::answerMessage(QMessageBox::DestructiveRole);
        studio.click("pattern-save");
        const QByteArray edited =
            "3\tTwin\tR\r\n3\tTwin\t[R, U]2 // twice\\nU\tmy note\r\n3\tM\xfcller\tF\r\n3\tSlip\tR Q U\r\n";
        QCOMPARE(test::bytesOf(path), edited);
        QCOMPARE(list->currentRow(), 1);
        QCOMPARE(editor->toPlainText(), "[R, U]2 // twice\nU");

        QVERIFY(PatternLibrary(path).save({cubeShape(3), "Elsewhere", "D"}));
        QString question;
        answerName("Elsewhere");
        test::answerMessage(QMessageBox::RejectRole, &question);
        studio.click("pattern-save");
        QVERIFY(question.contains("“Elsewhere”"));
        QCOMPARE(test::bytesOf(path), "3\tElsewhere\tD\r\n" + edited);
    }

    void aFolderSaysWhatWasLeftOut()
    {
        const QTemporaryDir album;
        for (int number = 1; number <= 26; ++number)
            QVERIFY(test::quadrants({20 + number, 20})
                        .save(album.filePath(QString("%1.jfif").arg(number)), "jpg"));
        test::writeBytes(album.filePath("notes.txt"), "Hello");
        TestWindow studio(2);
        test::dropFiles(&studio.viewport(), {2, 2}, {album.path()});
        const QStatusBar* status = studio.window()->statusBar();
        QTRY_VERIFY(status->currentMessage().contains("25.jfif, 26.jfif"));
        QVERIFY(status->currentMessage().contains("notes.txt"));

        test::writeBytes(album.filePath("1.jfif"), test::bytesOf(album.filePath("1.jfif")).chopped(20));
        QString message;
        test::answerMessage(QMessageBox::AcceptRole, &message);
        test::dropFiles(&studio.viewport(), {2, 2}, {album.path()});
        QTRY_VERIFY(message.contains("1.jfif”: part of it is missing"));
        QVERIFY(message.contains(": 26.jfif.") && message.contains("notes.txt"));
        for (int sticker = 0; sticker < stickerCount(2); ++sticker)
            QCOMPARE(studio.model().look().artwork.at(sticker)->image->size.width(), 22 + sticker);
    }

    void anObjAsksAboutItsSideFiles()
    {
        const QTemporaryDir folder;
        const QString materials = test::writeBytes(folder.filePath("gift.mtl"), "mine");
        TestWindow studio;
        for (const bool agrees : {false, true}) {
            QString question;
            test::answerFileDialog(folder.filePath("gift.obj"));
            test::answerMessage(agrees ? QMessageBox::DestructiveRole : QMessageBox::RejectRole, &question);
            studio.action("export-obj")->trigger();
            studio.finishJobs();
            QVERIFY(question.contains("gift.mtl"));
            QCOMPARE(QFile::exists(folder.filePath("gift.obj")), agrees);
            QCOMPARE(test::bytesOf(materials).contains("newmtl"), agrees);
        }
    }
};

QTEST_MAIN(UserFilesWindowTest)
#include "user_files_window_test.moc"
