#include "tests/support/test_data.h"
#include "tests/ui/support/test_window.h"
#include "ui/viewport/off_screen.h"

using namespace cubewright;
using test::TestWindow;

class RenderingTest : public QObject {
    Q_OBJECT

    /// Pixels that differ by more than where an edge is rounded the other way.
    static int blemishesOf(const QImage& image, const QImage& expected)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            const auto* expectedRow = reinterpret_cast<const QRgb*>(expected.constScanLine(y));
            for (int x = 0; x < image.width(); ++x)
                count +=
                    row[x] != expectedRow[x] && std::abs(qGray(row[x]) - qGray(expectedRow[x])) > 70 ? 1 : 0;
        }
        return count;
    }

public:
    static void initMain() { test::prepareWindowTests(); }

private slots:
    void anExportIsTheUntiledView()
    {
        for (const int cubeSize : {3, 2, 9}) {
            TestWindow studio(cubeSize);
            for (const QSize size : {QSize(1600, 1600),
                                     {1025, 1025},
                                     {1920, 1080},
                                     {1080, 1920},
                                     {2048, 2048},
                                     {2500, 1300},
                                     {1333, 1777}}) {
                const Snapshot snapshot = studio.viewport().plainSnapshot();
                const QImage untiled = OffScreen(std::max(size.width(), size.height()))
                                           .render(snapshot, studio.model().look(), size)
                                           .value();
                const QImage exported = studio.exportedView(size);
                QVERIFY2(blemishesOf(exported, untiled) < 20,
                         qPrintable(QString("%1 at %2×%3: %4")
                                        .arg(cubeSize)
                                        .arg(size.width())
                                        .arg(size.height())
                                        .arg(blemishesOf(exported, untiled))));
            }
        }
    }

    void anArrowMarksTheBlockThatTurns()
    {
        TestWindow studio(7);
        Overlay overlay(studio.viewport());
        // For each column of the front face, whether it keeps its colour.
        const auto clearColumns = [&](const char* move) {
            overlay.clear();
            const QImage plain = studio.viewport().grabFramebuffer();
            overlay.show({.arrow = test::twistsOf(7, move).front()});
            const QImage marked = studio.viewport().grabFramebuffer();
            QString columns;
            for (int column = 0; column < 7; ++column) {
                const QPoint point = studio.pointOf({Face::F, 6, column}, {0, 0.3});
                columns += marked.pixel(point) == plain.pixel(point) ? '#' : '.';
            }
            return columns;
        };
        QCOMPARE(clearColumns("x"), "#######");
        QCOMPARE(clearColumns("M"), "...#...");
        QCOMPARE(clearColumns("3Rw"), "....###");
        QCOMPARE(clearColumns("2-3Lw'"), ".##....");
    }
};

QTEST_MAIN(RenderingTest)
#include "rendering_test.moc"
