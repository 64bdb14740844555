#include "tests/core/scan/staging/staged_photos.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"
#include "tests/ui/entry/staged_camera.h"
#include "tests/ui/support/test_window.h"
#include "ui/camera/camera_view.h"
#include "ui/entry/entry_panel.h"

#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>

using namespace cubewright;

namespace {

constexpr int patience = 60'000;

Painting mixedPainting()
{
    return Painting::of(test::cubeAfter(3, "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F"));
}

class CameraWindow : public test::TestWindow {
public:
    CameraWindow() { press(Qt::Key_M, Qt::ControlModifier); }

    Draft& entry() { return find<EntryPanel>()->draft(); }
    QString advice() { return find<QLabel>("camera-advice")->text(); }

    void use(const test::StagedCamera& camera)
    {
        find<CameraView>()->setSystem(camera);
        click("use-camera");
    }
};

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void theCubeFillsInAndTheCameraStopsByItself()
    {
        test::StagedCamera camera;
        CameraWindow studio;
        Random random(1);
        const auto corners = test::stagedCorners(mixedPainting(), test::Build::BlackBody, random);
        QVERIFY(!camera.isOn());
        studio.use(camera);
        camera.image = corners[0];
        QTRY_VERIFY_WITH_TIMEOUT(studio.advice().startsWith("Centres still to show: yellow"), patience);
        QCOMPARE(std::ranges::count(studio.entry().painted(), EntryRules::blank), 27);
        QVERIFY(test::looksLike(studio.colourAt({Face::F, 1, 1}), Palette().colours[2]));

        camera.image = corners[1];
        QTRY_VERIFY_WITH_TIMEOUT(!camera.isOn(), patience);
        QCOMPARE(studio.entry().painted(), mixedPainting().colours);
        QVERIFY(studio.find<QPushButton>("use-cube")->isVisible());
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.entry().sheet().isBlank());
    }

    void theCameraIsOnOnlyWhileItsViewIsOpen()
    {
        const test::StagedCamera camera;
        CameraWindow studio;
        studio.use(camera);
        QVERIFY(camera.isOn());
        studio.click("camera-stop");
        QVERIFY(!camera.isOn());
        studio.use(camera);
        studio.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!camera.isOn());
    }

    void aMissingOrUnpluggedCameraIsNamed()
    {
        test::StagedCamera camera;
        CameraWindow studio;
        camera.isPlugged = false;
        studio.use(camera);
        QVERIFY(studio.advice().startsWith("No camera was found"));
        camera.isPlugged = true;
        studio.click("camera-retry");
        QVERIFY(camera.isOn());
        camera.isPlugged = false;
        QTRY_COMPARE(studio.advice(), "Unplugged.");
        QVERIFY(!camera.isOn());
    }

    void aDroppedVideoIsScanned()
    {
        SKIP_WITHOUT("ffmpeg");
        CameraWindow studio;
        const QTemporaryDir folder;
        Random random(2);
        QVERIFY(test::writeFilm(folder.filePath("cube.mkv"), mixedPainting(), random));
        test::dropFiles(studio.find<EntryPanel>(), {5, 5}, {folder.filePath("cube.mkv")});
        QTRY_VERIFY(studio.find<CameraView>()->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(!studio.find<CameraView>()->isVisible(), patience);
        QCOMPARE(studio.entry().painted(), mixedPainting().colours);
    }
};

QTEST_MAIN(CameraTest)
#include "camera_test.moc"
