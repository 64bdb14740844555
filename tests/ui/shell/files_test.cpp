#include "core/document/journal.h"
#include "core/document/puzzle_file.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"

#include <QMenu>
#include <QTemporaryDir>
#include <QWindow>

using namespace cubewright;
using test::TestWindow;

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void aSavedPuzzleReopensWithItsRedoTail()
    {
        TestWindow studio;
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_U, Qt::Key_F})
            studio.press(key);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.window()->isWindowModified());
        test::answerFileDialog(m_folder.filePath("R&D [*] 큐브"));
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!studio.window()->isWindowModified());
        QCOMPARE(studio.window()->windowHandle()->title(), "R&D [*] 큐브");

        studio.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(studio.model().size(), 2);
        emit studio.menu(Menu::File)->aboutToShow();
        studio.find<QMenu>("recent")->actions().first()->trigger();
        QTRY_COMPARE(studio.moves(), "R U");
        studio.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(studio.moves(), "R U F");
        QVERIFY(studio.showsModel());
    }

    void workIsNotLostToABadFileOrAQuestion()
    {
        TestWindow studio;
        studio.press(Qt::Key_R);
        test::answerMessage(QMessageBox::RejectRole);
        QVERIFY(!studio.window()->close());

        QString message;
        test::answerFileDialog(test::writeBytes(m_folder.filePath("bad.cubewright"), "PK"));
        test::answerMessage(QMessageBox::DestructiveRole);
        test::answerMessage(QMessageBox::AcceptRole, &message);
        studio.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(message.contains("damaged"));
        QCOMPARE(studio.moves(), "R");
        QVERIFY(studio.window()->isWindowModified());

        test::answerMessage(QMessageBox::AcceptRole);
        test::answerFileDialog(m_folder.filePath("kept"));
        studio.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(loadPuzzle(m_folder.filePath("kept.cubewright")).value().current().state,
                 test::cubeAfter(3, "R"));
    }

    void workLeftByACrashIsOffered()
    {
        QVERIFY(
            Journal(userDataPath("recovery/crashed"))
                .append(
                    {.start = CubeState(4), .size = 4, .records = {Move::outer(Face::B, 2)}, .cursor = 1}));
        TestWindow studio;
        test::answerMessage(QMessageBox::AcceptRole);
        studio.start();
        QCOMPARE(studio.model().state(), test::cubeAfter(4, "B2"));
        QVERIFY(studio.window()->isWindowModified());
        QVERIFY(Journal::abandoned(userDataPath("recovery")).empty());
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
