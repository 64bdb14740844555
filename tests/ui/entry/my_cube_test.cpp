#include "tests/core/scan/staging/staged_photos.h"
#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"
#include "ui/entry/entry_panel.h"
#include "ui/entry/face_order.h"
#include "ui/entry/paint_net.h"
#include "ui/entry/photo_dialog.h"
#include "ui/entry/photo_view.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>
#include <QToolButton>

using namespace cubewright;

namespace {

Painting mixedPainting(int size = 3)
{
    Painting painting = Painting::of(test::cubeAfter(size, "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F"));
    painting.alphabet = Alphabet::Initials;
    return painting;
}

/// The application with My Cube open.
class EntryWindow : public test::TestWindow {
public:
    explicit EntryWindow(int size = 3) : TestWindow(size) { press(Qt::Key_M, Qt::ControlModifier); }

    const Draft& entry() { return find<EntryPanel>()->draft(); }
    QString text(const QString& label) { return find<QLabel>(label)->text(); }

    void type(const Painting& painting)
    {
        for (const Face face : entryOrder) {
            for (const int position : positionsOn(painting.size, face))
                QTest::keyClick(find<PaintNet>(), "wrgyob"[painting.colours[position]]);
        }
    }

    QPushButton* firstRepair()
    {
        std::ignore = QTest::qWaitFor([this] { return entry().repairs().has_value(); });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return find<QPushButton>("repair");
    }
};

QStringList savedPhotos(const QTemporaryDir& folder, const std::array<QImage, 6>& photos)
{
    QStringList paths;
    for (const Face face : allFaces) {
        paths << folder.filePath(QString("cube-%1.png").arg(faceLetters[indexOf(face)]));
        photos[indexOf(face)].save(paths.back(), nullptr, 95);
    }
    return paths;
}

} // namespace

class MyCubeTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void solveWaitsForTheCubeThatIsBeingEntered()
    {
        EntryWindow window;
        QVERIFY(!window.action("solve")->isEnabled());
        window.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(window.action("solve")->isEnabled());
    }

    void aTypedCubeBecomesOneCommandAndIsSolved_data()
    {
        QTest::addColumn<int>("size");
        for (const int size : {2, 3})
            QTest::addRow("%d", size) << size;
    }

    void aTypedCubeBecomesOneCommandAndIsSolved()
    {
        QFETCH(int, size);
        EntryWindow studio(size);
        auto* use = studio.find<QPushButton>("use-cube");
        QVERIFY(!use->isEnabled());
        studio.type(mixedPainting(size));
        QCOMPARE(studio.document().timeline().length(), 0);
        QTest::mouseClick(use, Qt::LeftButton);
        QCOMPARE(studio.document().timeline().length(), 1);
        QVERIFY(Painting::of(studio.cube()).colours == mixedPainting(size).colours);

        QTRY_VERIFY(studio.find<QAction>("solution-last")->isEnabled());
        studio.press(Qt::Key_End, Qt::AltModifier);
        QVERIFY(studio.model().isSolved());
    }

    void aStrokeOfTheMouseIsCountedShownAndUndone()
    {
        EntryWindow studio;
        auto* net = studio.find<PaintNet>();
        auto* red = studio.find<QToolButton>("swatch-1");
        const auto pointOf = [&](int column) {
            return net->netLayout().middleAt(positionOf(3, {Face::F, 0, column})).toPoint();
        };
        QTest::mouseClick(red, Qt::LeftButton);
        QTest::mousePress(net, Qt::LeftButton, {}, pointOf(0));
        QTest::mouseMove(net, pointOf(1));
        QTest::mouseRelease(net, Qt::LeftButton, {}, pointOf(1));
        QCOMPARE(red->text(), "7 left");
        QVERIFY(test::looksLike(studio.colourAt({Face::F, 0, 1}), Palette().colours[1]));
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(red->text(), "9 left");
    }

    void theLastStickersFillThemselvesIn()
    {
        EntryWindow studio;
        studio.type(mixedPainting());
        for (int sticker = 0; sticker < 3; ++sticker)
            studio.press(Qt::Key_Backspace);
        QCOMPARE(std::ranges::count(studio.entry().painted(), EntryRules::blank), 3);
        QVERIFY(studio.entry().shown() == mixedPainting().colours);
    }

    void aSlipIsNamedAndMendedWithOneClick()
    {
        EntryWindow studio;
        Painting slip = mixedPainting();
        slip.colours[1] = (slip.colours[1] + 1) % colourCount;
        studio.type(slip);
        QVERIFY(studio.text("entry-verdict").startsWith("The colour counts are wrong"));
        QVERIFY(!studio.find<QPushButton>("use-cube")->isEnabled());
        QTest::mouseClick(studio.firstRepair(), Qt::LeftButton);
        QVERIFY(studio.entry().shown() == mixedPainting().colours);
        QVERIFY(studio.find<QPushButton>("use-cube")->isEnabled());
    }

    void aPastedCubeThatWasTakenApartGetsOtherAdvice()
    {
        EntryWindow studio;
        QApplication::clipboard()->setText("WWWWWWWWG WRRRRRRRR GGRGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB");
        studio.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(studio.text("entry-verdict").startsWith("A corner is twisted"));
        QCOMPARE(studio.firstRepair()->text(), "Done");
        QVERIFY(studio.text("entry-advice").contains("a third of a turn anticlockwise"));
    }

    void droppedPhotosOpenInThePainter()
    {
        EntryWindow studio;
        Random random(1);
        const QTemporaryDir folder;
        const auto photos = test::stagedPhotos(mixedPainting(4), test::Build::BlackBody, random);
        test::dropFiles(studio.find<EntryPanel>(), {5, 5}, savedPhotos(folder, photos));
        QTRY_COMPARE_WITH_TIMEOUT(studio.entry().painted(), mixedPainting(4).colours, 30'000);
        QVERIFY(!studio.find<PhotoDialog>()->isVisible());
    }

    void aPhotoWithoutAGridWaitsForItsCorners()
    {
        EntryWindow studio;
        Random random(2);
        const QTemporaryDir folder;
        auto photos = test::stagedPhotos(Painting::of(CubeState(3)), test::Build::BlackBody, random);
        photos[indexOf(Face::F)].fill(0xff10a050);
        test::dropFiles(studio.find<EntryPanel>(), {5, 5}, savedPhotos(folder, photos));
        QTRY_VERIFY(studio.window()->findChild<PhotoDialog*>());
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("photo-status").startsWith("No photo shows the green"), 30'000);
        auto* read = studio.find<QPushButton>("read-colours");
        QVERIFY(!read->isDefault());

        auto* view = studio.find<PhotoView>("photo-F");
        const QPoint corner = view->cornerPoint(0).toPoint();
        QTest::mousePress(view, Qt::LeftButton, {}, corner);
        QTest::mouseMove(view, corner - QPoint(20, 20));
        QTest::mouseRelease(view, Qt::LeftButton);
        QCOMPARE(view->cornerPoint(0).toPoint(), corner - QPoint(20, 20));
        QTRY_VERIFY(read->isEnabled() && read->isDefault());
        QTest::mouseClick(read, Qt::LeftButton);
        QTRY_VERIFY(studio.entry().painted() == Painting::of(CubeState(3)).colours);
    }

    void cornerShotsAreAddedOneByOne()
    {
        EntryWindow studio;
        Random random(3);
        const QTemporaryDir folder;
        const auto photos = test::stagedCorners(mixedPainting(), test::Build::BlackBody, random);
        QVERIFY(photos[0].save(folder.filePath("1.bmp")) && photos[1].save(folder.filePath("2.bmp")));
        test::dropFiles(studio.find<EntryPanel>(), {5, 5}, {folder.filePath("1.bmp")});
        QTRY_VERIFY(studio.window()->findChild<PhotoDialog*>());
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("photo-status").startsWith("No photo shows the yellow"), 30'000);
        QVERIFY(studio.find<QAbstractButton>("by-corners")->isChecked());
        QVERIFY(studio.find<PhotoView>("photo-R")->isVisible() &&
                !studio.find<PhotoView>("photo-B")->isVisible());

        test::dropFiles(studio.find<PhotoDialog>(), {5, 5}, {folder.filePath("2.bmp")});
        QTRY_VERIFY_WITH_TIMEOUT(studio.text("photo-status").contains("All six faces of a 3×3×3"), 30'000);
        QTest::mouseClick(studio.find<QPushButton>("read-colours"), Qt::LeftButton);
        QCOMPARE(studio.entry().painted(), mixedPainting().colours);
    }
};

QTEST_MAIN(MyCubeTest)
#include "my_cube_test.moc"
