#include "core/puzzle/catalogue.h"
#include "tests/support/test_files.h"
#include "tests/ui/support/test_window.h"
#include "ui/net/net_view.h"
#include "ui/pictures/crop_editor.h"
#include "ui/pictures/image_tray.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace cubewright;
using test::looksLike;
using test::TestWindow;

class PicturesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_photo = m_folder.filePath("photo.png");

    static qsizetype pictureCount(TestWindow& studio)
    {
        return std::ranges::count(studio.model().pictures(), true);
    }

    void putPhotoOnFront(TestWindow& studio)
    {
        studio.press(Qt::Key_I, Qt::ControlModifier);
        QTest::qWait(50);
        QTest::mouseDClick(&studio.viewport(), Qt::LeftButton, {}, studio.pointOf({Face::F, 1, 1}));
        test::answerFileDialog(m_photo);
        studio.click("choose-image");
        QTRY_COMPARE(pictureCount(studio), 9);
    }

    static int undoSteps(TestWindow& studio)
    {
        int steps = 0;
        for (; studio.document().canUndo(); ++steps)
            studio.document().undo();
        for (int step = 0; step < steps; ++step)
            studio.document().redo();
        return steps;
    }

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void initTestCase() { QVERIFY(test::quadrants({300, 200}).save(m_photo)); }

    void aFacesPictureTurnsWithItsPieces()
    {
        TestWindow studio;
        putPhotoOnFront(studio);
        QVERIFY(looksLike(studio.colourAt({Face::F, 0, 0}), Qt::red));
        QVERIFY(looksLike(studio.colourAt({Face::F, 1, 1}, {-0.2, 0.2}), Qt::blue));
        studio.press(Qt::Key_F);
        QVERIFY(looksLike(studio.colourAt({Face::F, 1, 1}, {-0.2, -0.2}), Qt::blue));
        studio.press(Qt::Key_R);
        QVERIFY(looksLike(studio.colourAt({Face::U, 0, 2}), Qt::red));
        studio.document().seek(0);
        QVERIFY(studio.showsModel());
    }

    void droppedImagesLandWhereTheyFall()
    {
        TestWindow studio;
        studio.press(Qt::Key_U);
        studio.settle();
        test::dropFiles(&studio.viewport(), studio.pointOf({Face::F, 0, 1}), {m_photo});
        QTRY_COMPARE(pictureCount(studio), 1);
        QVERIFY(studio.model().look().artwork.at(positionOf(3, {Face::R, 0, 1})));
        QVERIFY(looksLike(studio.colourAt({Face::F, 0, 1}, {0.2, 0.2}), Qt::yellow));

        QString message;
        test::answerMessage(QMessageBox::AcceptRole, &message);
        test::dropFiles(&studio.viewport(), studio.pointOf({Face::F, 1, 1}),
                        {test::writeBytes(m_folder.filePath("<i>.png"), "no")});
        QTRY_VERIFY(message.contains("<i>.png"));
        QCOMPARE(undoSteps(studio), 2);
    }

    void aFolderFillsTheStickersInOrder()
    {
        const QTemporaryDir album;
        for (int number = 1; number <= 12; ++number)
            QVERIFY(
                test::quadrants({20 + number, 20}).save(album.filePath(QString("IMG %1.PNG").arg(number))));
        TestWindow studio(2);
        test::dropFiles(&studio.viewport(), {2, 2}, {album.path()});
        QTRY_COMPARE(pictureCount(studio), 12);
        for (int sticker = 0; sticker < 12; ++sticker)
            QCOMPARE(studio.model().look().artwork.at(sticker)->image->size.width(), 21 + sticker);
        QCOMPARE(undoSteps(studio), 1);
    }

    void aDragOrACaptionIsOneStep()
    {
        TestWindow studio;
        putPhotoOnFront(studio);
        auto* editor = studio.find<CropEditor>();
        QTRY_VERIFY(editor->isVisible());
        const QPoint middle = editor->rect().center();
        QTest::mousePress(editor, Qt::LeftButton, {}, middle);
        for (int step = 1; step <= 10; ++step)
            QTest::mouseMove(editor, middle + QPoint(10 * step, 0));
        QTest::mouseRelease(editor, Qt::LeftButton);
        const auto picture = [&] { return studio.model().look().artwork.at(positionOf(3, {Face::F, 0, 0})); };
        QCOMPARE(picture()->crop.offset, QPointF(0.75, 0));
        QVERIFY(looksLike(studio.colourAt({Face::F, 0, 1}, {0.3, 0}), Qt::red));
        QCOMPARE(undoSteps(studio), 2);

        studio.click("flip");
        QTest::keyClicks(studio.find<QLineEdit>("caption"), "Hello");
        QVERIFY(picture()->crop.flipped && picture()->caption == "Hello");
        QCOMPARE(undoSteps(studio), 4);

        auto* net = studio.find<NetView>();
        QTest::mouseClick(net, Qt::LeftButton, {}, net->netLayout().middleAt(53).toPoint());
        auto* tray = studio.find<ImageTray>();
        QTest::mouseClick(tray->viewport(), Qt::LeftButton, {}, tray->visualItemRect(tray->item(0)).center());
        QCOMPARE(studio.model().look().artwork.at(53)->image, picture()->image);
    }

    void coloursAndStylesAreUndoable()
    {
        TestWindow studio;
        studio.settle();
        const QImage before = studio.exportedView({200, 200});
        Overlay overlay(studio.viewport());
        overlay.show({.marks = {std::vector(stickerCount(3), Mark::Highlighted)}});
        QCOMPARE(studio.exportedView({200, 200}), before);
        overlay.clear();
        studio.action("colour-blind")->trigger();
        QVERIFY(looksLike(studio.colourAt({Face::R, 1, 1}, {0.3, 0.3}), colourBlindPalette[Face::R]));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.action("stickerless")->trigger();
        QVERIFY(studio.exportedView({200, 200}) != before);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.exportedView({200, 200}), before);
    }

    void aPictureGoesAcrossATriangleOfTheNet()
    {
        TestWindow studio(*shapeNamed("pyraminx").value());
        studio.press(Qt::Key_I, Qt::ControlModifier);
        QTest::qWait(50);
        auto* net = studio.find<NetView>();
        QTest::mouseDClick(net, Qt::LeftButton, {}, net->netLayout().middleAt(12).toPoint());
        test::answerFileDialog(m_photo);
        studio.click("choose-image");
        QTRY_COMPARE(pictureCount(studio), 9);
        QVERIFY(!studio.model().look().artwork.isBare(1));

        // The crop editor darkens what lies beside the triangle: two corners of its frame.
        QTest::qWait(50);
        const QImage editor = studio.find<CropEditor>()->grab().toImage();
        const double reach = 0.3 * std::min(editor.width(), editor.height());
        int dark = 0;
        for (const QPointF corner : {QPointF(-1, -1), {1, -1}, {-1, 1}, {1, 1}})
            dark +=
                editor.pixelColor(editor.rect().center() + (corner * reach).toPoint()).value() < 128 ? 1 : 0;
        QCOMPARE(dark, 2);
    }

    void theColoursMenuListsTheFacesOnShow()
    {
        TestWindow studio;
        auto* menu = qobject_cast<QMenu*>(studio.action("colour-blind")->associatedObjects().constFirst());
        for (const auto& [name, count] : {std::pair("megaminx", 12), {"3x3x3", 6}, {"pyraminx", 4}}) {
            studio.document().open(Puzzle(shapeNamed(name).value()->solved()));
            menu->popup({});
            QCOMPARE(menu->actions().size(), 4 + count);
            QTest::keyClick(menu, Qt::Key_C);
            QVERIFY(studio.model().look().palette.symbols);
            QCOMPARE(std::ssize(studio.model().look().palette.colours), count);
        }
    }

    void measuresAreRememberedByPuzzle()
    {
        TestWindow studio;
        QSettings().setValue("print/3/cube", 56);
        for (const auto& [name, edge] : {std::pair("3x3x3", 56.0), {"pyraminx", 0.0}, {"pyraminx", 80.0}}) {
            studio.document().open(Puzzle(shapeNamed(name).value()->solved()));
            double shown = 0;
            test::whenDialog([&](QDialog& dialog) {
                shown = dialog.findChild<QDoubleSpinBox*>("edge")->value();
                dialog.findChild<QDoubleSpinBox*>("edge")->setValue(80);
                dialog.reject();
            });
            studio.action("print")->trigger();
            QCOMPARE(shown, edge > 0 ? edge : studio.model().shape().usualMillimetres);
        }
    }

    void examplesHaveADifferentPictureEverywhere()
    {
        TestWindow studio;
        studio.action("example-things")->trigger();
        studio.finishJobs();
        QCOMPARE(studio.model().look().artwork.images().size(), 24U);
        studio.action("example-places")->trigger();
        studio.finishJobs();
        QCOMPARE(studio.model().look().artwork.images().size(), 6U);
        QCOMPARE(pictureCount(studio), 54);
    }

    void theViewExportsAtAnySize()
    {
        TestWindow studio;
        test::whenDialog([](QDialog& dialog) {
            dialog.findChildren<QSpinBox*>().at(0)->setValue(2100);
            dialog.findChildren<QSpinBox*>().at(1)->setValue(1100);
            dialog.findChild<QCheckBox*>()->click();
            dialog.accept();
        });
        test::answerFileDialog(m_folder.filePath("view v1.2"));
        studio.action("export-view")->trigger();
        studio.finishJobs();
        const QImage image(m_folder.filePath("view v1.2.png"));
        QCOMPARE(image.size(), QSize(2100, 1100));
        QCOMPARE(image.pixelColor(5, 5).alpha(), 0);
        const View view(Camera(), *cubeShape(3), image.rect());
        QVERIFY(
            looksLike(image.pixelColor(
                          view.toScreen(view.shape().facets[indexOf(Face::R)].toSpace({1.5, 2.5})).toPoint()),
                      Palette()[Face::R]));
    }

    void thePrintDialogWarnsPreviewsAndSaves()
    {
        TestWindow studio;
        putPhotoOnFront(studio);
        test::whenDialog([](QDialog& dialog) {
            const auto* warning = dialog.findChild<QLabel*>("warning");
            QVERIFY(warning->text().contains("89 dpi"));
            dialog.findChild<QDoubleSpinBox*>("edge")->setValue(28.5);
            QCOMPARE(dialog.findChild<QDoubleSpinBox*>("sticker")->value(), 8);
            QCOMPARE(warning->text(), "");
            QTRY_VERIFY(!dialog.findChild<QLabel*>("preview")->pixmap().isNull());
            dialog.findChild<QAbstractButton*>("save-pdf")->animateClick();
        });
        test::answerFileDialog(m_folder.filePath("sheet"));
        studio.action("print")->trigger();
        studio.finishJobs();
        QVERIFY(test::bytesOf(m_folder.filePath("sheet.pdf")).startsWith("%PDF"));
    }
};

QTEST_MAIN(PicturesTest)
#include "pictures_test.moc"
