#include "core/diagram/figure.h"
#include "core/picture/headless.h"
#include "core/puzzle/partial_goal.h"
#include "tests/core/puzzle/samples.h"

#include <QPainter>
#include <QSvgRenderer>

using namespace cubewright;

class DiagramTest : public QObject {
    Q_OBJECT

    static constexpr const char* tPerm = "R U R' U' R' F R2 U' R' U' R U R' F'";

    static Diagram topOfCase(const QString& moves, const QString& goal = "solved")
    {
        const PuzzleShape& shape = *cubeShape(3);
        return {positionIn(moves, shape, true).value(),
                {},
                DiagramView::Top,
                goalNamed(shape, goal)->ignoredStickers(shape)};
    }

    /// The five rows of a 3×3×3's top view as letters, with a dot for grey and a space for nothing.
    static QString lettersOf(const QImage& image)
    {
        const std::array places{0.06, 0.16, 0.4, 0.84, 0.94};
        const Palette palette;
        QString letters;
        for (const double y : places) {
            for (const double x : places) {
                const QRgb colour = image.pixel(qRound(x * image.width()), qRound(y * image.height()));
                const auto face = std::ranges::find(palette.colours, colour) - palette.colours.begin();
                letters += face < 6 ? faceLetters[face] : colour == ignoredColour ? '.' : ' ';
            }
            letters += '|';
        }
        return letters;
    }

    /// Each as its tail and its tip, in whole stickers from the middle with y downwards.
    static QSet<QString> arrowsOf(const Diagram& diagram)
    {
        QSet<QString> arrows;
        for (const Figure& figure : topView(diagram)) {
            if (figure.edge.color() != Qt::white)
                continue;
            const QPoint tail = QPointF(figure.outline.elementAt(0)).toPoint();
            const QPoint tip =
                QPointF(figure.outline.elementAt((figure.outline.elementCount() - 1) / 2)).toPoint();
            arrows << QString("%1,%2>%3,%4").arg(tail.x()).arg(tail.y()).arg(tip.x()).arg(tip.y());
        }
        return arrows;
    }

public:
    static void initMain() { prepareHeadless(); }

private slots:
    void theTopViewHasSideStickersAndGrey()
    {
        QCOMPARE(lettersOf(diagramImage(topOfCase(tPerm), 400)), " BBR |LUUUF|RUUUL|LUUUB| FFR |");
        QCOMPARE(lettersOf(diagramImage(topOfCase("R U R' U R U2 R'", "oll"), 400)),
                 " U.. |..U.U|.UUU.|.UU..| ..U |");
    }

    void arrowsLeadToWhereThePiecesBelong()
    {
        QCOMPARE(arrowsOf(topOfCase("M2 U M U2 M' U M2")),
                 (QSet<QString>{"1,0>-1,0", "-1,0>0,1", "0,1>1,0"}));
        QCOMPARE(arrowsOf(topOfCase(tPerm)).size(), 2);
        QVERIFY(arrowsOf(topOfCase("R U R' U R U2 R'", "oll")).isEmpty());
        QVERIFY(arrowsOf(topOfCase("R U")).isEmpty());
        QVERIFY(arrowsOf({test::stateAfter("3x3x3", "y")}).isEmpty());
    }

    void aCaseIsHeldAsUsualAndItsMovesSolveIt()
    {
        for (const QString moves : {"x R' U R' D2 R U' R' D2 R2", "y Rw U M2 z", tPerm}) {
            PuzzleState state = positionIn(moves, *cubeShape(3), true).value();
            for (int centre = 4; centre < 54; centre += 9)
                QCOMPARE(state.stickerAt(centre), centre);
            state.apply(state.shape().parse(moves.toStdU16String()).value());
            QVERIFY(state.isSolved());
        }
        QVERIFY(positionIn("/ (2,0)", *test::shapeOf("square1"), true).has_value() !=
                positionIn("/ (1,0)", *test::shapeOf("square1"), true).has_value());
        QVERIFY(!positionIn("R Q", *cubeShape(3), false));
    }

    void theSvgIsVectorAndLooksLikeThePng_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : namedPuzzles() + QStringList{"3x3x3", "2x3x4", "i v 0.73"})
            QTest::newRow(qPrintable(name)) << name;
    }

    void theSvgIsVectorAndLooksLikeThePng()
    {
        QFETCH(QString, name);
        const ShapePointer shape = test::shapeOf(name);
        Random random(3);
        for (const DiagramView view : {DiagramView::Top, DiagramView::Solid, DiagramView::Net}) {
            const Diagram diagram{solvedAfter(*shape, shape->randomTwists(random)), Palette::usual(*shape),
                                  view};
            const QByteArray svg = diagramSvg(diagram, 300, "<R> & U");
            QVERIFY(!svg.contains("<image"));
            const QImage png = diagramImage(diagram, 300);
            QImage drawn(png.size(), png.format());
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(svg).render(&painter);
            int coloured = 0;
            int different = 0;
            for (int pixel = 0; pixel < png.width() * png.height(); pixel += 7) {
                const QPoint point(pixel % png.width(), pixel / png.width());
                const bool isTile = std::ranges::contains(diagram.palette.colours, png.pixel(point));
                coloured += isTile ? 1 : 0;
                different +=
                    isTile && std::abs(qGray(png.pixel(point)) - qGray(drawn.pixel(point))) > 60 ? 1 : 0;
            }
            QVERIFY2(coloured > 300 && different < coloured / 30,
                     qPrintable(QString("%1 of %2").arg(different).arg(coloured)));
        }
    }

    void theSolidViewShowsWhatALineOfSightMeets()
    {
        for (const char* name : {"square1", "mirror", "megaminx"}) {
            const ShapePointer shape = test::shapeOf(name);
            Random random(5);
            Diagram diagram{solvedAfter(*shape, shape->randomTwists(random))};
            for (int sticker = 0; sticker < shape->stickerCount(); ++sticker)
                diagram.palette.painted.push_back(qRgb(sticker, 200, 0));
            const Figures figures = solidView(diagram);
            const QQuaternion back = shape->homeView.conjugated();
            int tiles = 0;
            for (int index = 0; index < 30 * 30; ++index) {
                const QPointF point =
                    (QPointF(QPoint(index % 30, index / 30)) / 15 - QPointF(1, 1)) * shape->radius();
                const auto front = std::find_if(figures.rbegin(), figures.rend(), [&](const Figure& figure) {
                    return figure.outline.contains(point);
                });
                if (front == figures.rend() || front->colour.green() != 200)
                    continue;
                const Ray ray{back * QVector3D(QVector2D(point) * QVector2D(1, -1), 20),
                              back * QVector3D(0, 0, -1)};
                QCOMPARE(diagram.state.stickerAt(diagram.state.positionOn(ray).value_or(0)),
                         front->colour.red());
                ++tiles;
            }
            QVERIFY(tiles > 80);
        }
    }
};

QTEST_MAIN(DiagramTest)
#include "diagram_test.moc"
