#include "core/puzzle/cube_types.h"
#include "tests/ui/support/test_window.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QTextBrowser>
#include <QToolButton>
#include <QVBoxLayout>

using namespace cubewright;

namespace {

void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton)
{
    QTest::mousePress(&widget, button, modifiers, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, button,
                         modifiers);
        QApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, button, modifiers, to);
}

/// As WCAG 2 defines it.
double luminanceOf(QRgb colour)
{
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(qRed(colour)) + 0.7152 * linear(qGreen(colour)) + 0.0722 * linear(qBlue(colour));
}

/// Between the middling pixel of a part of a window, which is its ground, and the pixel least like that.
double contrastIn(QWidget& window, const QRect& part)
{
    // Enlarged, so that the strokes of letters have pixels of their own colour.
    constexpr int scale = 3;
    QImage image(part.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    window.render(&image, {}, part);
    std::vector<double> pixels;
    for (int index = 0; index < image.width() * image.height(); ++index)
        pixels.push_back(luminanceOf(image.pixel(index % image.width(), index / image.width())) + 0.05);
    const auto [darkest, lightest] = std::ranges::minmax(pixels);
    const auto middle = pixels.begin() + std::ssize(pixels) / 2;
    std::ranges::nth_element(pixels, middle);
    return std::max(*middle / darkest, lightest / *middle);
}

} // namespace

class FirstMinutesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void theViewSettlesUprightAndHasHomeAndFlip()
    {
        test::TestWindow studio;
        Viewport& view = studio.viewport();
        const auto isUpright = [&] {
            return std::ranges::any_of(faceFrames, [&](const FaceFrame& frame) {
                const QVector3D axis = view.camera().rotation * toQt(frame.normal);
                return axis.y() > 0.5F && std::abs(axis.x()) < 0.001F;
            });
        };
        for (const QPoint way : {QPoint(0, -250), QPoint(400, 30), QPoint(90, 170)}) {
            drag(view, {15, 300}, QPoint(15, 300) + way);
            studio.settle();
            QVERIFY(isUpright());
        }
        studio.click("reset-view-button");
        studio.click("flip-view-button");
        studio.settle();
        const std::vector<int> inSight = studio.positionsInSight();
        QVERIFY(isUpright() && std::ranges::min(inSight) >= positionOf(3, {Face::D}));
        studio.press(Qt::Key_3, Qt::ControlModifier);
        studio.settle();
        QVERIFY(qFuzzyCompare(view.camera().rotation, cubeShape(3)->homeView));
        QCOMPARE(studio.moves(), "");
    }

    void theMiddleButtonPansAZoomedView()
    {
        test::TestWindow studio;
        studio.viewport().zoomBy(2, studio.viewport().rect().center());
        const QPoint before = studio.pointOf({Face::F, 1, 1});
        drag(studio.viewport(), before, before + QPoint(60, -40), {}, Qt::MiddleButton);
        QVERIFY((studio.pointOf({Face::F, 1, 1}) - before - QPoint(60, -40)).manhattanLength() <= 2);
    }

    void shiftDragsABlockAndKeysReachAnyDepth()
    {
        test::TestWindow studio(12);
        for (const int row : {0, 2, 8}) {
            studio.settle();
            drag(studio.viewport(), studio.pointOf({Face::F, row, 11}), studio.pointOf({Face::F, row, 0}),
                 Qt::ShiftModifier);
        }
        QCOMPARE(studio.moves(), "Uw 3Uw 4Dw'");
        studio.document().open(Puzzle(CubeState(24)));
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_R, Qt::Key_1, Qt::Key_1, Qt::Key_W, Qt::Key_U, Qt::Key_W,
                                  Qt::Key_F, Qt::Key_L})
            studio.press(key);
        QCOMPARE(studio.moves(), "3R 11Uw Fw L");
    }

    void theFirstStartOffersFourWaysOnce()
    {
        test::TestWindow studio;
        studio.start({}, {});
        QTRY_VERIFY(studio.find<QWidget>("welcome")->isVisible());
        QCOMPARE(studio.find<QWidget>("welcome")->findChildren<QPushButton*>().size(), 4);
        studio.click("welcome-learn");
        QVERIFY(studio.find<Panel>("course-panel")->isOpen());
        QTRY_VERIFY(!studio.window()->findChild<QWidget*>("welcome"));
        studio.start({}, {});
        QVERIFY(!studio.window()->findChild<QWidget*>("welcome"));
    }

    void helpOpensTheManual()
    {
        test::TestWindow studio;
        studio.action("manual")->trigger();
        auto* page = studio.find<QDialog>("manual-window")->findChild<QTextBrowser*>();
        QVERIFY(page->toPlainText().startsWith("Using the studio"));
        page->setSource(QUrl("sharing.md#print-it"));
        QCOMPARE(studio.find<QDialog>("manual-window")->findChild<QListWidget*>()->currentItem()->text(),
                 "Sharing and printing");
    }

    void controlsMeetWcagInBothThemes()
    {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            QWidget window;
            auto* column = new QVBoxLayout(&window);
            auto* combo = new QComboBox;
            combo->addItem("Choice");
            auto* selected = new QLineEdit(QString(80, u'm'));
            auto* empty = new QLineEdit;
            empty->setPlaceholderText("Placeholder");
            const QList<QWidget*> boxes{new QCheckBox("Box"), new QRadioButton("Radio")};
            for (QWidget* widget : boxes + QList<QWidget*>{new QLabel("Label"), new QPushButton("Button"),
                                                           leadingButton("Lead"), combo, empty, selected})
                column->addWidget(widget);
            window.show();
            QVERIFY(QTest::qWaitForWindowExposed(&window));
            selected->selectAll();
            for (const bool isEnabled : {true, false}) {
                window.setEnabled(isEnabled);
                for (const QWidget* widget : window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                    const bool isBox = boxes.contains(widget);
                    if (widget->isWindow() || (widget == selected && !isEnabled))
                        continue;
                    const double text =
                        contrastIn(window, widget->geometry().adjusted(isBox ? 18 : 3, 3, -22, -3));
                    QVERIFY2(text >= 4.5,
                             qPrintable(QString("%1 %2").arg(widget->metaObject()->className()).arg(text)));
                    if (isBox || widget == empty)
                        QCOMPARE_GE(contrastIn(window, QRect(widget->pos() - QPoint(8, 0),
                                                             QSize(10, widget->height()))),
                                    3);
                }
            }
        }
    }

    void everyTextInThePanelsMeetsWcag()
    {
        test::TestWindow studio;
        for (const char* name : {"theme-2", "learn", "solve", "theme-1", "learn", "pictures"}) {
            studio.action(name)->trigger();
            QCoreApplication::processEvents();
            studio.settle();
            int count = 0;
            for (QWidget* widget : studio.window()->findChildren<QWidget*>()) {
                const QRect seen = widget->visibleRegion().boundingRect();
                if (widget->property("text").toString().isEmpty() || !widget->isVisible() ||
                    seen != widget->rect())
                    continue;
                // Rendering the whole window would wait for OpenGL each time.
                QWidget* ground = widget->parentWidget();
                const double contrast = contrastIn(*ground, widget->geometry());
                QVERIFY2(contrast >= 4.5,
                         qPrintable(widget->property("text").toString() + QString(" %1").arg(contrast)));
                ++count;
            }
            QCOMPARE_GT(count, 10);
        }
    }

    void theFrameAtRestIsLitAtEachPixel()
    {
        test::TestWindow studio;
        const auto whiteAt = [&](QPointF offset) {
            return studio.colourAt({Face::U, 1, 1}, offset).lightness();
        };
        // Shaded towards its neighbours, as no blend of the light at its corners could be.
        QTRY_COMPARE_GE(2 * whiteAt({0, 0}) - whiteAt({-0.38, 0}) - whiteAt({0.38, 0}), 8);
    }
};

QTEST_MAIN(FirstMinutesTest)
#include "first_minutes_test.moc"
