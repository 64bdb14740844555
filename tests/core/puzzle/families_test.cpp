#include "core/puzzle/outline.h"
#include "tests/core/puzzle/samples.h"
#include "tests/support/test_data.h"

using namespace cubewright;
using namespace cubewright::test;

namespace {

double volumeOf(const Polyhedron& body)
{
    double volume = 0;
    for (const Polyhedron::Side& side : body.sides) {
        for (QVector3D from = side.corners.back(); const QVector3D to : side.corners)
            volume +=
                QVector3D::dotProduct(side.centre(), QVector3D::crossProduct(std::exchange(from, to), to)) /
                6;
    }
    return volume;
}

/// Positive if it is clockwise on screen.
double areaOf(const QPolygonF& outline)
{
    double area = 0;
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const QPointF next = outline[(index + 1) % outline.size()];
        area += (outline[index].x() * next.y() - next.x() * outline[index].y()) / 2;
    }
    return area;
}

QVector3D middleInSpace(const PuzzleShape& shape, int identity)
{
    const StickerShape sticker = shape.sticker(identity);
    return shape.facets[sticker.facet].toSpace(sticker.outline.boundingRect().center() * 0.01 +
                                               middleOf(sticker.outline) * 0.99);
}

PuzzleState scrambled(const PuzzleShape& shape, int seed)
{
    Random random(seed);
    return solvedAfter(shape, shape.randomTwists(random));
}

} // namespace

class FamiliesTest : public QObject {
    Q_OBJECT

private slots:
    void algorithmsHaveTheirKnownOrders()
    {
        const QList<QStringList> rows = readTable(dataPath("puzzles.tsv"));
        QCOMPARE(rows.size(), 145);
        for (const QStringList& row : rows) {
            const ShapePointer shape = shapeOf(row[0]);
            const Twists twists = shape->parse(row[1].toStdU16String()).value();
            PuzzleState state = shape->solved();
            const Colours start = shape->entryRules().coloursOf(state);
            QString order = "illegal";
            if (shape->changesShape) {
                for (int count = 1; order == "illegal" && !state.firstBlocked(twists); ++count) {
                    state.apply(twists);
                    order = state.isSolved() ? QString::number(count) : order;
                }
            } else {
                state.apply(twists);
                order = QString::number(orderOf(state, start));
            }
            QVERIFY2(order == row[2], qPrintable(row.join(" | ") + ": " + order));
        }
    }

    void stickersAreCountedAsKnown()
    {
        const std::map<QString, int> counts{
            {"pyraminx", 36},  {"master_pyraminx", 64}, {"skewb", 30},    {"dino", 24},    {"helicopter", 48},
            {"megaminx", 132}, {"gigaminx", 372},       {"fto", 72},      {"square1", 46}, {"mirror", 54},
            {"3x3x2", 42},     {"c v 0.275", 78},       {"i f 0.8", 320}, {"t e 0", 16},   {"d e 0", 120}};
        for (const auto& [name, count] : counts)
            QCOMPARE(shapeOf(name)->stickerCount(), count);
    }

    void namesHaveOneForm()
    {
        const std::map<QString, QString> names{{" Master Pyraminx", "master_pyraminx"},
                                               {"SQUARE-1", "square1"},
                                               {"3 × 3 × 2", "3x3x2"},
                                               {"4X4X4", "4x4x4"},
                                               {"C  v .2750 f -0.5 v 0.275", "c f 0.5 v 0.275"},
                                               {"d f 0.70", "megaminx"},
                                               {"t v 1 v -0.2", "t v -0.2 v 1"}};
        for (const auto& [typed, name] : names) {
            const ShapePointer shape = shapeOf(typed);
            QCOMPARE(shape->name, name);
            QCOMPARE(shapeOf(name), shape);
        }
        QCOMPARE(shapeOf("2x3x4")->solid.extentAlong({0, 1, 0}).second, 2.0F);
    }

    void badNamesAreExplained()
    {
        const std::map<QString, QString> causes{{"", "no puzzle"},
                                                {"clock", "pyraminx"},
                                                {"q f 0.5", "not a solid"},
                                                {"c", "at least one"},
                                                {"c x 1", "kind of cut"},
                                                {"c f", "needs a depth"},
                                                {"c f nan", "needs a depth"},
                                                {"c f 1", "misses"},
                                                {"t v -1", "misses"},
                                                {"c v 1.8", "1.732"},
                                                {"i e 0.1 e 0.3 v 0.2", "stickers"},
                                                {"3x3x11", "cuboid"},
                                                {"0x2x2", "cuboid"},
                                                {"1x1x1", "cube has"},
                                                {"99999999999x2x2", "cuboid"}};
        for (const auto& [name, cause] : causes)
            QVERIFY2(!shapeNamed(name) && shapeNamed(name).error().contains(cause), qPrintable(name));
    }

    void movesMeanWhatTwizzleSays()
    {
        for (const QString row :
             {"pyraminx|U|u 2u", "pyraminx|y|U D'", "master_pyraminx|u|U 2U", "skewb|R|DRB", "skewb|Fv|F B'",
              "megaminx|R++|2-3L2'", "megaminx|y|u D'", "megaminx|x2|R_DRv",
              "megaminx|[R, U]2|R U Ri Ui R U R' U'", "fto|T|F_L_Rv", "gigaminx|Uw|1-2U", "dino|x|Rv",
              "helicopter|UF|FU'", "3x3x2|y|U D'", "3x3x2|x2|R2 M2 L2", "mirror|M|R L' x'",
              "square1|(1,0)/(-1,0)|1, 0 / 11,12", "square1|((3,0) /)2'|/(-3,0)/( -3 , +0 )",
              "c f 0.4|M|2L"}) {
            const QStringList parts = row.split('|');
            QVERIFY2(stateAfter(parts[0], parts[1]) == stateAfter(parts[0], parts[2]), qPrintable(row));
        }
        using enum NotationFault::Kind;
        for (const auto& [name, text, kind] : {std::tuple("3x3x2", u"R", HalfTurnsOnly),
                                               {"pyraminx", u"4U", NoSuchLayer},
                                               {"dino", u"R", NotAMove},
                                               {"megaminx", u"UF", NotAMove},
                                               {"gigaminx", u"R++", NotAMove},
                                               {"square1", u"(1,0", UnclosedBracket},
                                               {"square1", u"R", NotAMove},
                                               {"skewb", u"r", NoSuchLayer}})
            QCOMPARE(shapeOf(name)->parse(text).error().kind, kind);
        const ShapePointer square1 = shapeOf("square1");
        QCOMPARE(square1->format(square1->parse(u"(1,0)(0,-6)/(0,2)(3,0)").value()), "(1,6) / (0,2) (3,0)");
    }

    void picturesMustBeUpright()
    {
        // Sixty-three repeats leave two centres twisted.
        const PuzzleState state = stateAfter("megaminx", "(R U)63 y");
        QVERIFY(state.isSolved());
        QVERIFY(!state.isSolved(PictureMask(132, true)));
        QVERIFY(stateAfter("megaminx", "(R U)315 y").isSolved(PictureMask(132, true)));
    }

    void piecesFillTheSolid_data() { addSampleRows(); }
    void piecesFillTheSolid()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeOf(name);
        double volume = 0;
        int sides = 0;
        for (int index = 0; index < shape->pieceCount(); ++index) {
            const Polyhedron piece = shape->piece(index);
            volume += volumeOf(piece);
            for (const Polyhedron::Side& side : piece.sides) {
                sides += side.tag == Polyhedron::inside ? 0 : 1;
                QVERIFY(side.tag == Polyhedron::inside || shape->sticker(side.tag).piece == index);
            }
        }
        QCOMPARE(sides, shape->stickerCount());
        QVERIFY(volume < 1.001 * volumeOf(shape->solid));
        QVERIFY(!shape->changesShape || volume > 0.999 * volumeOf(shape->solid));
        for (const Facet& facet : shape->facets) {
            double area = 0;
            for (const int sticker : shape->stickersOn(shape->facetOf(facet.firstSticker)))
                area += areaOf(shape->sticker(sticker).outline);
            QVERIFY(area > 0 && std::abs(area / areaOf(facet.outline) - 1) < 0.003);
        }
    }

    void twistsComeHomeAndAreWritten_data() { addSampleRows(); }
    void twistsComeHomeAndAreWritten()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeOf(name);
        Twists twists = shape->handTwists;
        std::ranges::transform(shape->namedTwists, std::back_inserter(twists), &NamedTwist::twist);
        Random random(1);
        for (const Twist each : twists) {
            const Twist twist = shape->carried(each, shape->rotations[random() % shape->rotations.size()]);
            PuzzleState state = shape->solved();
            for (int steps = 1; steps <= shape->axes[twist.axis].stepsPerTurn; ++steps) {
                state.apply(twist);
                const std::optional<Twist> atOnce = shape->turnedBy(twist, steps * twist.steps);
                const QString text = atOnce ? shape->nameOf(*atOnce) : QString();
                const auto read = shape->parse(text.toStdU16String());
                QVERIFY2(read && solvedAfter(*shape, *read) == state, qPrintable(text));
                QCOMPARE(state == shape->solved(), !atOnce);
            }
        }
        const Twists scramble = shape->randomTwists(random);
        const PuzzleState state = solvedAfter(*shape, scramble);
        QVERIFY(!shape->solved().firstBlocked(scramble) && !state.isSolved());
        QVERIFY(stateAfter(name, shape->format(scramble)) == state);
    }

    void posesAgreeWithPositionsAndTheNet_data() { addSampleRows(); }
    void posesAgreeWithPositionsAndTheNet()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeOf(name);
        for (int seed = 0; seed < (shape->changesShape ? 30 : 1); ++seed) {
            const PuzzleState state = scrambled(*shape, seed);
            const std::vector<QQuaternion> poses = state.poses();
            std::vector<QPolygonF> drawn;
            for (int position = 0; position < shape->stickerCount(); ++position) {
                const StickerShape sticker = shape->sticker(state.stickerAt(position));
                QCOMPARE(state.poseAt(position), poses[sticker.piece]);
                const QPolygonF outline = state.netTransformAt(position).map(sticker.outline);
                QVERIFY(
                    shape->netBounds.adjusted(-0.001, -0.001, 0.001, 0.001).contains(outline.boundingRect()));
                if (shape->changesShape) {
                    drawn.push_back(insetOutline(outline, 0.01));
                    continue;
                }
                const Facet& facet = shape->facets[shape->facetOf(position)];
                const QPolygonF place = shape->sticker(position).outline;
                const QVector3D middle =
                    poses[sticker.piece] * middleInSpace(*shape, state.stickerAt(position));
                QVERIFY(std::abs(QVector3D::dotProduct(middle - facet.origin, facet.normal())) < 0.001F);
                QVERIFY(place.containsPoint(facet.fromSpace(middle), Qt::OddEvenFill));
                QVERIFY(facet.toNet.map(place).containsPoint(middleOf(outline), Qt::OddEvenFill));
            }
            for (std::size_t index = 0; !shape->changesShape && index < shape->facets.size(); ++index)
                drawn.push_back(shape->facets[index].toNet.map(shape->facets[index].outline));
            for (std::size_t first = 0; first < drawn.size(); ++first) {
                for (std::size_t second = 0; second < first; ++second)
                    QVERIFY(!drawn[first].intersects(drawn[second]));
            }
        }
    }

private:
    /// The repeats until the colours are as they were.
    static int orderOf(const PuzzleState& once, const Colours& start)
    {
        int order = 1;
        for (int first = 0; first < std::ssize(start); ++first) {
            Colours cycle{start[first]};
            for (int next = once.stickerAt(first); next != first; next = once.stickerAt(next))
                cycle.push_back(start[next]);
            int period = 0;
            Colours turned = cycle;
            do {
                std::ranges::rotate(turned, turned.begin() + 1);
                ++period;
            } while (turned != cycle);
            order = std::lcm(order, period);
        }
        return order;
    }
};

QTEST_GUILESS_MAIN(FamiliesTest)
#include "families_test.moc"
