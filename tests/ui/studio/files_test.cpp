#include "core/document/journal.h"
#include "core/document/puzzle_file.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/files/file_actions.h"
#include "ui/jobs/visible_job.h"

#include <QMenu>
#include <QProgressDialog>
#include <QPushButton>
#include <QTemporaryDir>
#include <QThread>
#include <QWindow>

using namespace cubewright;
using test::TestWindow;

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void sign(TestWindow& studio, const QString& name = "Maker")
    {
        studio.document().setDesign({.card = {name}}, "sign");
    }

    static void open(TestWindow& studio, const QString& path)
    {
        test::answerFileDialog(path);
        studio.press(Qt::Key_O, Qt::ControlModifier);
    }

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
        QCOMPARE(studio.cube().size(), 2);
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
        sign(studio);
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
        QCOMPARE(loadPuzzle(m_folder.filePath("kept.cubewright")).value().state(),
                 PuzzleState(test::cubeAfter(3, "R")));
    }

    void practiceIsKeptInsteadOfAskedAbout()
    {
        {
            TestWindow studio;
            studio.press(Qt::Key_R);
            studio.press(Qt::Key_2, Qt::ControlModifier);
            QCOMPARE(studio.cube().size(), 2);
            studio.press(Qt::Key_U);
            studio.action("last-practice")->trigger();
            studio.finishJobs();
            QCOMPARE(studio.cube(), test::cubeAfter(3, "R"));
            studio.press(Qt::Key_F);
            studio.press(Qt::Key_Q, Qt::ControlModifier);
            QVERIFY(!studio.window()->isVisible());
        }
        TestWindow studio;
        studio.action("last-practice")->trigger();
        studio.finishJobs();
        QCOMPARE(studio.moves(), "R F");
    }

    void saveAsksAboutAFileThatHasChanged()
    {
        const QString path = m_folder.filePath("shared.cubewright");
        QVERIFY(savePuzzle(Puzzle(), path));
        TestWindow studio;
        open(studio, path);
        sign(studio);
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!studio.window()->isWindowModified());

        QVERIFY(savePuzzle(Puzzle(CubeState(5)), path));
        studio.press(Qt::Key_R);
        QString question;
        test::answerMessage(QMessageBox::RejectRole, &question);
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(question.contains("“shared.cubewright” has changed on disk"));
        QCOMPARE(loadPuzzle(path)->shape().name, "5x5x5");
        test::answerMessage(QMessageBox::DestructiveRole);
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadPuzzle(path)->state(), PuzzleState(test::cubeAfter(3, "R")));
    }

    void whatIsMadeDuringASaveIsStillUnsaved()
    {
        TestWindow studio;
        test::answerFileDialog(m_folder.filePath("busy"));
        studio.action("save")->trigger();
        sign(studio);
        studio.finishJobs();
        QVERIFY(QFile::exists(m_folder.filePath("busy.cubewright")) && studio.window()->isWindowModified());

        test::answerMessage(QMessageBox::AcceptRole);
        studio.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!studio.window()->isVisible());
        QCOMPARE(loadPuzzle(m_folder.filePath("busy.cubewright"))->design.card.name, "Maker");
    }

    void aJobCanBeCancelledAndAnExceptionIsAMessage()
    {
        TestWindow studio;
        bool isDone = false;
        const auto endless = [](const Progress& progress) {
            while (progress.proceed(0.5))
                QThread::msleep(5);
            return Result<void>();
        };
        VisibleJob::start(studio.window(), "<b>", endless, [&] { isDone = true; });
        QTRY_VERIFY(studio.window()->findChild<QProgressDialog*>());
        QTest::mouseClick(studio.find<QProgressDialog>()->findChild<QPushButton*>(), Qt::LeftButton);
        studio.finishJobs();

        QString message;
        test::answerMessage(QMessageBox::AcceptRole, &message);
        VisibleJob::start(
            studio.window(), {}, [](const Progress&) -> Result<void> { throw std::bad_alloc(); },
            [&] { isDone = true; });
        studio.finishJobs();
        QVERIFY(!isDone && message.contains("not enough memory"));
    }

    void workLeftByACrashIsOfferedByNameAndDate()
    {
        const QString path = m_folder.filePath("crashed.cubewright");
        const Origin origin = savePuzzle(Puzzle(CubeState(4)), path).value();
        QVERIFY(Journal(HeldFolder::under(recoveryRoot()))
                    .append({.start = CubeState(4),
                             .design = Design(),
                             .origin = origin,
                             .shape = cubeShape(4),
                             .entries = {twistOf(Move::outer(Face::B, 2))},
                             .playhead = 1}));
        QVERIFY(savePuzzle(Puzzle(CubeState(12)), path));
        TestWindow studio;
        QString question;
        test::answerMessage(QMessageBox::AcceptRole, &question);
        studio.start();
        studio.finishJobs();
        QVERIFY(question.contains(path) && question.contains(QString::number(QDate::currentDate().year())));
        QCOMPARE(studio.cube(), test::cubeAfter(4, "B2"));
        QVERIFY(studio.window()->isWindowModified());
        QVERIFY(Journal::abandoned(recoveryRoot()).empty());

        test::answerMessage(QMessageBox::RejectRole, &question);
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(question.contains("has changed on disk"));
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
