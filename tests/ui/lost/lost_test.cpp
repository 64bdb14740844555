#include "tests/core/scan/staging/staged_photos.h"
#include "tests/support/test_data.h"
#include "tests/ui/entry/staged_camera.h"
#include "tests/ui/support/test_window.h"
#include "ui/camera/camera_view.h"
#include "ui/entry/entry_panel.h"
#include "ui/entry/paint_net.h"

#include <QLabel>
#include <QPushButton>

using namespace cubewright;

namespace {

const QString mixing = "R U2 F' L D B2 R' U F2 D' L2 B ";

class LostWindow : public test::TestWindow {
public:
    /// `letters` are those of the faces' colours.
    explicit LostWindow(const std::array<char, 6>& letters = {'W', 'R', 'G', 'Y', 'O', 'B'})
        : m_letters(letters)
    {
        document().setState(SetState{test::cubeAfter(3, mixing)}, Source::User, paletteFor(letters));
        document().turn(test::twistsOf(3, "F R U2 L' D"));
        action("lost")->trigger();
    }

    QString outcome() { return find<QLabel>("lost-outcome")->text(); }

    /// Types the faces that are asked for, and counts them.
    int paintUntilFound(const CubeState& real)
    {
        int faces = 0;
        for (auto* net = find<PaintNet>(); faces < 7 && !find<QPushButton>("lost-go-on")->isEnabled();
             ++faces) {
            QCoreApplication::processEvents();
            for (const int position : positionsOn(3, faceOf(3, net->current())))
                QTest::keyClick(net, m_letters[indexOf(real.colourAt(position))]);
        }
        return faces;
    }

private:
    std::array<char, 6> m_letters;
};

} // namespace

class LostTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void aSlipIsFoundInAnyColourSchemeAndTheHistoryPutRight()
    {
        LostWindow studio({'W', 'R', 'G', 'B', 'O', 'Y'});
        const CubeState real = test::cubeAfter(3, mixing + "F R' U2 L' D");
        QVERIFY(studio.paintUntilFound(real) <= 2);
        QCOMPARE(studio.outcome(), "4 moves ago: R went the wrong way.");
        studio.click("lost-go-on");
        QCOMPARE(studio.cube(), real);
        QCOMPARE(studio.model().shape().format(studio.document().puzzle().latestTwists()), "F R' U2 L' D");
    }

    void aCubeThatNoSlipExplainsIsTakenWhole()
    {
        LostWindow studio;
        const CubeState real = test::cubeAfter(3, "B2 D' F L2 U R' F2 D B' L U2");
        const int faces = studio.paintUntilFound(real);
        QVERIFY(faces > 3 && faces <= 6);
        studio.click("lost-go-on");
        QCOMPARE(studio.cube().facelets(), real.facelets());
    }

    void theCameraServesToo()
    {
        test::StagedCamera camera;
        LostWindow studio;
        const CubeState real = test::cubeAfter(3, mixing + "F R U2 D");
        Random random(1);
        camera.image = test::stagedCorners(Painting::of(real), test::Build::BlackBody, random)[1];
        studio.find<CameraView>()->setSystem(camera);
        studio.click("lost-camera");
        QTRY_VERIFY_WITH_TIMEOUT(!camera.isOn(), 60'000);
        QCOMPARE(studio.outcome(), "2 moves ago: L' was missed.");
        studio.click("lost-go-on");
        QCOMPARE(studio.cube(), real);
    }

    void myCubeReopensAtThePresentPosition()
    {
        test::TestWindow studio;
        const auto painted = [&] { return studio.find<EntryPanel>()->draft().painted(); };
        studio.press(Qt::Key_M, Qt::ControlModifier);
        Painting japanese = Painting::of(test::cubeAfter(3, mixing));
        const auto recolour = [](Painting& painting) {
            for (Colour& colour : painting.colours)
                colour = colour == 3 ? 5 : colour == 5 ? 3 : colour;
        };
        recolour(japanese);
        studio.find<EntryPanel>()->draft().replace(Draft::Sheet::of(japanese));
        studio.click("use-cube");
        studio.document().turn(test::twistsOf(3, "R U"));
        studio.press(Qt::Key_M, Qt::ControlModifier);
        Painting present = Painting::of(test::cubeAfter(3, mixing + "R U"));
        recolour(present);
        QCOMPARE(painted(), present.colours);
    }
};

QTEST_MAIN(LostTest)
#include "lost_test.moc"
