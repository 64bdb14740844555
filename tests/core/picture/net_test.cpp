#include "core/picture/headless.h"
#include "core/picture/net.h"
#include "core/picture/symbols.h"
#include "core/puzzle/catalogue.h"
#include "core/puzzle/outline.h"
#include "tests/support/test_files.h"

#include <QPainter>
#include <QTest>

using namespace cubewright;
using test::isNear;

class NetTest : public QObject {
    Q_OBJECT

    static void addPuzzles()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : namedPuzzles() + QStringList{"3x3x3", "3x3x2", "c v 0.275", "i v 0.7"})
            QTest::newRow(qPrintable(name)) << name;
    }

    static PuzzleState mixed(const PuzzleShape& shape)
    {
        Random random(7);
        return solvedAfter(shape, shape.randomTwists(random));
    }

    static QImage drawn(const NetLayout& net, QSize size, const Look& look)
    {
        ImageCache cache;
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::gray);
        QPainter painter(&image);
        paintNet(painter, net, look.palette, renderFacets(look, qCeil(net.stickerPitch()), cache));
        painter.end();
        return image;
    }

public:
    static void initMain() { prepareHeadless(); }

private slots:
    void eachStickerShowsItsOwnPartOfAPicture_data() { addPuzzles(); }
    void eachStickerShowsItsOwnPartOfAPicture()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeNamed(name).value();
        Look look{Palette::usual(*shape), Artwork(*shape)};
        const QImage quadrants = test::quadrants({400, 400});
        look.artwork.place(
            placementsFor(*shape, shape->stickersOn(0), {restoreImage(encodeImage(quadrants, false))}, true)
                .front());
        const PuzzleState state = mixed(*shape);
        const NetLayout net(state, QRectF(0, 0, 1600, 1200));
        const QImage image = drawn(net, {1600, 1200}, look);
        int pictured = 0;
        for (int position = 0; position < shape->stickerCount(); ++position) {
            QCOMPARE(net.positionAt(net.middleAt(position)), position);
            const StickerShape sticker = shape->sticker(state.stickerAt(position));
            const QPointF middle = middleOf(sticker.outline);
            const double room = clearanceOf(sticker.outline, middle);
            const QPointF point = middle + QPointF(0.3, 0.3) * room;
            const QPointF arm = point - shape->facets[0].outline.boundingRect().center();
            if (room < 0.12 || (sticker.facet == 0 && std::min(std::abs(arm.x()), std::abs(arm.y())) < 0.06))
                continue;
            pictured += sticker.facet == 0 ? 1 : 0;
            QVERIFY(isNear(image.pixel(net.transformAt(position).map(point).toPoint()),
                           sticker.facet == 0 ? quadrants.pixel(arm.x() < 0 ? 0 : 399, arm.y() < 0 ? 0 : 399)
                                              : look.palette[sticker.facet]));
        }
        QVERIFY(pictured > 0);
    }

    void aLargeCubeIsAMosaic()
    {
        const PuzzleState state = mixed(*cubeShape(128));
        const NetLayout net(state, QRectF({}, state.shape().netBounds.size() * 4));
        const QImage image = drawn(net, {2200, 1650}, {{}, Artwork(state.shape())});
        for (int position = 0; position < state.shape().stickerCount(); position += 97) {
            QCOMPARE(net.positionAt(net.middleAt(position)), position);
            QCOMPARE(image.pixel(net.middleAt(position).toPoint()),
                     Palette()[state.shape().facetOf(state.stickerAt(position))]);
        }
    }

    void theArrowsReachEverySticker_data() { addPuzzles(); }
    void theArrowsReachEverySticker()
    {
        QFETCH(QString, name);
        const PuzzleState state = mixed(*shapeNamed(name).value());
        const NetLayout net(state, QRectF(0, 0, 300, 228));
        QList<int> reached{0};
        for (qsizetype index = 0; index < reached.size(); ++index) {
            for (const QPointF direction : {QPointF(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (const int next = net.positionBeside(reached[index], direction).value_or(0);
                    !reached.contains(next))
                    reached << next;
            }
        }
        QCOMPARE(reached.size(), state.shape().stickerCount());
    }

    void aCaptionKeepsInsideItsSticker_data() { addPuzzles(); }
    void aCaptionKeepsInsideItsSticker()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeNamed(name).value();
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        ImageCache cache;
        for (const int sticker : shape->stickersOn(0)) {
            for (const ImagePointer& photo : {ImagePointer(), restoreImage(encodeImage(red, false))}) {
                const QPolygonF outline = shape->sticker(sticker).outline;
                const PicturePointer picture =
                    placementsFor(*shape, {&sticker, 1}, {.image = photo, .caption = "Mum"}, sticker % 2 == 0)
                        .front()
                        .picture;
                QImage image(200, 200, QImage::Format_RGB32);
                image.fill(Qt::red);
                QPainter painter(&image);
                const double scale =
                    200 / std::max(picture->frameSize().width(), picture->frameSize().height());
                painter.scale(scale, scale);
                Look look{{std::vector<QRgb>(shape->facets.size(), 0xffff0000)}, Artwork(*shape)};
                look.artwork.place({{sticker}, picture});
                QVERIFY(StickerPainter(look, cache).paintPicture(painter, sticker));
                const QPolygonF inPixels =
                    (picture->frameToFacet(outline).inverted() * painter.transform()).map(outline);
                int inked = 0;
                for (int pixel = 0; pixel < 200 * 200; ++pixel) {
                    const QPoint point(pixel % 200, pixel / 200);
                    if (qBlue(image.pixel(point)) > 128) {
                        ++inked;
                        QVERIFY(clearanceOf(inPixels, point) > 0);
                    }
                }
                QVERIFY(inked > 30);
            }
        }
    }

    void theColourBlindSchemeTellsAllFacetsApart()
    {
        QCOMPARE(Palette::colourBlind(Palette().colours), colourBlindPalette);
        for (const int count : {4, 6, 8, 12, 20}) {
            const Palette palette = Palette::colourBlind(std::vector<QRgb>(count, 0xff808080));
            for (int facet = 0; facet < count; ++facet) {
                QCOMPARE(std::ranges::count(palette.colours, palette[facet]), 1);
                for (int other = 0; other < facet; ++other)
                    QVERIFY(symbolOf(facet, count) != symbolOf(other, count));
            }
        }
    }
};

QTEST_MAIN(NetTest)
#include "net_test.moc"
