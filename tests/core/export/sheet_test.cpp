#include "core/export/export.h"
#include "core/picture/headless.h"
#include "core/puzzle/catalogue.h"
#include "core/puzzle/outline.h"
#include "tests/support/test_files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;

class SheetTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareHeadless(); }

private slots:
    void everyStickerHasRoomOfItsOwn_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : namedPuzzles() + QStringList{"3x3x2", "10x2x5", "c v 0.275", "i v 0.7"})
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyStickerHasRoomOfItsOwn()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeNamed(name).value();
        for (const double scale : {0.5, 1.0, 2.5}) {
            const SheetLayout layout =
                SheetLayout::of(*shape, SheetOptions::usual(*shape, scale * shape->usualMillimetres)).value();
            const QRectF body = QRectF(layout.heading.bottomLeft(), layout.ruler.topRight());
            QSet<int> placed;
            for (const std::vector<SheetBlock>& page : layout.pages) {
                QList<QPolygonF> taken{&page == layout.pages.data() ? layout.map : QRectF()};
                for (const SheetBlock& block : page) {
                    QList<QPolygonF> parts{layout.captionOf(block)};
                    for (const int sticker : block.stickers) {
                        const QPolygonF outline = shape->sticker(sticker).outline;
                        parts << insetOutline(layout.toPage(block, outline).map(layout.printed(outline)),
                                              0.01);
                        placed << sticker;
                    }
                    for (const QPolygonF& part : parts) {
                        QVERIFY(body.contains(part.boundingRect()));
                        QVERIFY(std::ranges::none_of(taken, [&](const QPolygonF& other) {
                            return part.boundingRect().intersects(other.boundingRect()) &&
                                   part.intersects(other);
                        }));
                        taken << part;
                    }
                }
            }
            QCOMPARE(placed.size(), shape->stickerCount());
        }
    }

    void stickersPrintAtTrueSize_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("edge");
        QTest::addColumn<int>("corners");
        // Of the circle within the largest sticker of so many corners, were there no gap.
        QTest::addColumn<double>("inradius");
        QTest::newRow("pyraminx") << "pyraminx" << 99.0 << 3 << 33 / std::sqrt(12);
        QTest::newRow("skewb") << "skewb" << 56.0 << 4 << 56 / std::sqrt(8);
        QTest::newRow("fto") << "fto" << 75.0 << 3 << 25 / std::sqrt(12);
    }

    void stickersPrintAtTrueSize()
    {
        SKIP_WITHOUT("pdftoppm");
        QFETCH(QString, name);
        QFETCH(double, edge);
        QFETCH(int, corners);
        QFETCH(double, inradius);
        constexpr double pixelsPerMillimetre = 20;
        const ShapePointer shape = shapeNamed(name).value();
        const SheetOptions real{edge, edge / shape->edgeLength - 3, 1, 1, QPageSize(QPageSize::A4)};
        const Look look{{std::vector<QRgb>(shape->facets.size(), 0xffffff00)}, Artwork(*shape)};
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("sheet.pdf");
        QVERIFY(exportPuzzle({shape->solved(), look}, pdf, {real}));
        QCOMPARE(QProcess::execute("pdftoppm", {"-r", "508", "-singlefile", pdf, folder.filePath("page")}),
                 0);
        const QImage page(folder.filePath("page.ppm"));

        const SheetLayout layout = SheetLayout::of(*shape, real).value();
        const SheetBlock& block = layout.pages[0].at(0);
        int measured = 0;
        for (const int sticker : block.stickers) {
            const QPolygonF outline = shape->sticker(sticker).outline;
            for (int side = 0; outline.size() == corners && side < corners; ++side, ++measured) {
                const QLineF way =
                    layout.toPage(block)
                        .map(QLineF(middleOf(outline), (outline[side] + outline[(side + 1) % corners]) / 2))
                        .unitVector();
                const auto at = [&](double millimetres) {
                    return page.pixel((way.pointAt(millimetres) * pixelsPerMillimetre).toPoint());
                };
                double cut = 0;
                while (cut < 40 && qRed(at(cut)) > 170)
                    cut += 0.01;
                QVERIFY2(std::abs(cut - (inradius - 1.5)) < 0.15, qPrintable(QString::number(cut)));
                QVERIFY(test::isNear(at(cut + 0.85), 0xffff00) && test::isNear(at(cut + 1.25), 0xffffff));
            }
        }
        QVERIFY(measured > 0);
    }
};

QTEST_MAIN(SheetTest)
#include "sheet_test.moc"
