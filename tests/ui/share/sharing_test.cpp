#include "core/diagram/diagram.h"
#include "core/document/puzzle_file.h"
#include "core/film/encoder.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/pictures/crop_editor.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScopeGuard>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace cubewright;
using test::TestWindow;

class SharingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static std::vector<QImage> framesOf(const QString& path, QSize size)
    {
        QProcess decoder;
        decoder.start("ffmpeg", {"-i", path, "-f", "rawvideo", "-pix_fmt", "rgb32", "-"});
        decoder.waitForFinished();
        std::vector<QImage> frames;
        for (QImage frame(size, QImage::Format_RGB32);
             decoder.read(reinterpret_cast<char*>(frame.bits()), frame.sizeInBytes()) > 0;)
            frames.push_back(frame);
        return frames;
    }

    /// How many pixels in a thousand clearly differ.
    static int difference(const QImage& first, const QImage& second)
    {
        int count = 0;
        for (int y = 0; y < first.height(); y += 4) {
            for (int x = 0; x < first.width(); x += 4) {
                const QColor one = first.pixelColor(x, y);
                const QColor other = second.pixelColor(x, y);
                count += std::abs(one.red() - other.red()) + std::abs(one.green() - other.green()) +
                                     std::abs(one.blue() - other.blue()) >
                                 150
                             ? 1
                             : 0;
            }
        }
        return 16'000 * count / (first.width() * first.height());
    }

    static void click(QDialog& dialog, const QString& name)
    {
        dialog.findChild<QAbstractButton*>(name)->animateClick();
    }

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void aFilmShowsItsStretchOfTheHistory()
    {
        SKIP_WITHOUT("ffmpeg");
        TestWindow studio;
        studio.document().turn(test::twistsOf(3, "F R U"));
        test::whenDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("first")->setValue(2);
            dialog.findChild<QSpinBox*>("last")->setValue(2);
            dialog.findChild<QComboBox*>("size")->setCurrentIndex(0);
            QTRY_COMPARE(dialog.findChild<QLabel*>("note")->text(), "Length: 0:03");
            click(dialog, "save-film");
        });
        test::answerFileDialog(m_folder.filePath("film"));
        studio.action("share-film")->trigger();
        studio.finishJobs();

        const std::vector<QImage> frames = framesOf(m_folder.filePath("film.mp4"), {480, 480});
        QCOMPARE(frames.size(), 75U);
        for (const auto& [point, frame] : {std::pair(1, 0), {2, 74}}) {
            studio.document().seek(point);
            const QImage expected = studio.exportedView({480, 480});
            QVERIFY(difference(frames[frame], expected) < 5);
            QVERIFY(difference(frames[24], expected) > 20);
        }
    }

    void aFilmThatFailsOrIsStoppedLeavesTheOldFile()
    {
        SKIP_WITHOUT("ffmpeg");
        const QString path = test::writeBytes(m_folder.filePath("old.webm"), "old");
        std::stop_source stop;
        const Footage footage{{64, 64}, 1000, [&](double seconds) {
                                  if (seconds > 0.2)
                                      stop.request_stop();
                                  return test::quadrants({64, 64});
                              }};
        QCOMPARE(writeFilm(footage, path, Progress(stop.get_token())).error(), cancelled().error());
        QVERIFY(writeFilm(footage, m_folder.filePath("nowhere/a.gif")).error().contains("Cannot write"));
        const Footage odd{{63, 63}, 5, [](double) { return test::quadrants({63, 63}); }};
        QVERIFY(writeFilm(odd, m_folder.filePath("odd.mp4")).error().contains("divisible by 2"));

        const QScopeGuard restore([before = qgetenv("PATH")] { qputenv("PATH", before); });
        qputenv("PATH", m_folder.path().toLocal8Bit());
        QVERIFY(writeFilm(footage, path).error().contains("apt install ffmpeg"));
        QCOMPARE(test::bytesOf(path), "old");
        QVERIFY(!QFile::exists(m_folder.filePath("odd.mp4")));
    }

    void thePageHasTheCardAndTheMessage()
    {
        TestWindow studio;
        test::whenDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("to"), "Gran");
            QTest::keyClicks(dialog.findChild<QLineEdit*>("from"), "Sam");
            dialog.findChild<QPlainTextEdit*>("message")->insertPlainText(QString(1200, 'x'));
            dialog.accept();
        });
        studio.action("card")->trigger();
        QCOMPARE(studio.model().design().card.paragraphs(),
                 (QStringList{"To Gran", QString(1000, 'x'), "From Sam"}));
        QVERIFY(savePuzzle(studio.document().puzzle(), m_folder.filePath("card.cubewright")));
        QCOMPARE(loadPuzzle(m_folder.filePath("card.cubewright"))->design.card, studio.model().design().card);

        test::whenDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>("message"), "You <did> it");
            dialog.accept();
        });
        test::answerFileDialog(m_folder.filePath("gift"));
        studio.action("share-page")->trigger();
        studio.finishJobs();
        const QByteArray html = test::bytesOf(m_folder.filePath("gift.html"));
        QVERIFY(html.contains("To Gran") && html.contains("You &lt;did&gt; it") &&
                html.contains("\"solution\":[["));
    }

    void aDiagramIsCopiedAndAMistakeIsExplained()
    {
        TestWindow studio;
        test::whenDialog([](QDialog& dialog) {
            auto* moves = dialog.findChild<QLineEdit*>("moves");
            QTRY_VERIFY(moves->hasFocus());
            QTest::keyClicks(moves, "R U 9");
            QTRY_VERIFY(!dialog.findChild<QAbstractButton*>("save-svg")->isEnabled());
            QVERIFY(dialog.findChild<QLabel*>("warning")->text().contains('9'));
            QTest::keyClick(moves, Qt::Key_Backspace);
            dialog.findChild<QAbstractButton*>("case")->click();
            click(dialog, "copy-diagram");
        });
        studio.action("share-diagram")->trigger();
        studio.finishJobs();
        QCOMPARE(QApplication::clipboard()->image(), diagramImage({test::cubeAfter(3, "U' R'")}, 1024));
    }

    void aCopiedOrExportedViewKeepsItsArrows()
    {
        TestWindow studio;
        Overlay overlay(studio.viewport());
        overlay.show({.arrow = test::twistsOf(3, "R").front()});
        studio.press(Qt::Key_C, Qt::ControlModifier | Qt::AltModifier);
        const QImage copied = QApplication::clipboard()->image();
        QVERIFY(difference(copied, studio.exportedView(copied.size())) > 20);

        test::whenDialog([&](QDialog& dialog) {
            dialog.findChildren<QSpinBox*>().at(0)->setValue(copied.width());
            dialog.findChildren<QSpinBox*>().at(1)->setValue(copied.height());
            dialog.findChild<QAbstractButton*>("marked")->click();
            dialog.accept();
        });
        test::answerFileDialog(m_folder.filePath("marked"));
        studio.action("export-view")->trigger();
        studio.finishJobs();
        QCOMPARE(difference(QImage(m_folder.filePath("marked.png")), copied), 0);
    }

    void croppingHasRoomAndLetteringIsKept()
    {
        TestWindow studio;
        studio.window()->resize(1024, 660);
        studio.press(Qt::Key_I, Qt::ControlModifier);
        QTest::qWait(50);
        QTest::mouseDClick(&studio.viewport(), Qt::LeftButton, {}, studio.pointOf({Face::F, 1, 1}));
        QVERIFY(test::quadrants({90, 60}).save(m_folder.filePath("photo.png")));
        test::dropFiles(&studio.viewport(), studio.pointOf({Face::F, 1, 1}),
                        {m_folder.filePath("photo.png")});
        QTRY_VERIFY(studio.find<CropEditor>()->visibleRegion().boundingRect().height() >= 280);

        QTest::keyClicks(studio.find<QLineEdit>("caption"), "Hello");
        QTest::keyClick(studio.find<QComboBox>("caption-font"), Qt::Key_Down);
        QTest::keyClick(studio.find<QComboBox>("caption-position"), Qt::Key_Home);
        QTest::keyClick(studio.find<QSlider>("caption-size"), Qt::Key_End);
        const auto letteringOf = [](const Puzzle& puzzle) {
            return puzzle.look().artwork.at(positionOf(3, {Face::F}))->lettering;
        };
        const Lettering chosen{
            studio.find<QComboBox>("caption-font")->currentText(), {}, 1, CaptionPosition::Top};
        QVERIFY(savePuzzle(studio.document().puzzle(), m_folder.filePath("caption.cubewright")));
        QCOMPARE(letteringOf(loadPuzzle(m_folder.filePath("caption.cubewright")).value()), chosen);
        studio.document().undo();
        QVERIFY(!letteringOf(studio.document().puzzle()).size);
    }

    void thePrintDialogShowsAPartThatIsAdded()
    {
        TestWindow studio;
        studio.press(Qt::Key_R);
        int pages = 0;
        test::whenDialog([&](QDialog& dialog) {
            const auto* page = dialog.findChild<QSpinBox*>("page");
            const QScopeGuard close([&] { dialog.reject(); });
            dialog.findChild<QAbstractButton*>("solution")->click();
            QTRY_COMPARE(page->value(), 2);
            dialog.findChild<QAbstractButton*>("model")->click();
            pages = page->maximum();
            dialog.findChild<QAbstractButton*>("skip-plain")->click();
            QVERIFY(!dialog.findChild<QAbstractButton*>("save-pdf")->isEnabled());
        });
        studio.action("print")->trigger();
        QCOMPARE(pages, 3);
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
