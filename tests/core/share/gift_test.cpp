#include "core/export/export.h"
#include "core/export/print/unfolding.h"
#include "core/film/film_script.h"
#include "core/picture/headless.h"
#include "core/picture/sticker_painting.h"
#include "core/puzzle/outline.h"
#include "core/solve/solvers.h"
#include "tests/core/puzzle/samples.h"
#include "tests/support/test_files.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace cubewright;

class GiftTest : public QObject {
    Q_OBJECT

    static std::vector<QPolygonF> outlinesOn(const PuzzleShape& shape)
    {
        std::vector<QPolygonF> outlines;
        for (const int sticker : shape.stickersOn(0))
            outlines.push_back(shape.sticker(sticker).outline);
        return outlines;
    }

    static CaptionInk inkOf(const PuzzleShape& shape, const Picture& picture)
    {
        return layOutCaption(picture, outlinesOn(shape), shape.facets[0].outline);
    }

    /// The text of each page.
    static QStringList printed(const Puzzle& puzzle, const PrintParts& parts)
    {
        const QTemporaryDir folder;
        const ExportOptions options{SheetOptions::usual(puzzle.shape()), "Gift", parts, puzzle.design.card,
                                    unsolvedChallengeOf(puzzle, Solvers()).value()};
        if (const Result<void> written =
                exportPuzzle({puzzle.state(), puzzle.look()}, folder.filePath("a.pdf"), options);
            !written)
            return {written.error()};
        QProcess reader;
        reader.start("pdftotext", {"-raw", folder.filePath("a.pdf"), "-"});
        reader.waitForFinished();
        QStringList pages = QString::fromUtf8(reader.readAll()).split('\f', Qt::SkipEmptyParts);
        for (QString& page : pages)
            page = page.simplified();
        return pages;
    }

public:
    static void initMain() { prepareHeadless(); }

private slots:
    void noLetterLiesInAGap_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : namedPuzzles() + QStringList{"2x2x2", "3x3x3", "4x4x4", "1x3x2"})
            QTest::newRow(qPrintable(name)) << name;
    }

    void noLetterLiesInAGap()
    {
        QFETCH(QString, name);
        const ShapePointer shape = test::shapeOf(name);
        const std::vector<QPolygonF> outlines = outlinesOn(*shape);
        for (const QString& text : {QString("Happy Birthday Mum"), QString("Ägypten 2019!"),
                                    QString("שלום עולם"), QString("many words ").repeated(18)}) {
            const qsizetype contours =
                inkOf(*cubeShape(64), {.caption = text}).letters.toSubpathPolygons().size();
            for (const CaptionPosition position : {CaptionPosition::Top, CaptionPosition::Bottom}) {
                const Lettering lettering{.size = position == CaptionPosition::Top ? 1 : 0.5,
                                          .position = position};
                const QList<QPolygonF> shapes =
                    inkOf(*shape, {.caption = text, .lettering = lettering}).letters.toSubpathPolygons();
                QCOMPARE(shapes.size(), contours);
                for (const QPolygonF& contour : shapes) {
                    QVERIFY2(std::ranges::any_of(outlines,
                                                 [&](const QPolygonF& outline) {
                                                     const double margin = std::min(
                                                         0.079,
                                                         0.45 * clearanceOf(outline, middleOf(outline)));
                                                     return std::ranges::all_of(contour, [&](QPointF point) {
                                                         return clearanceOf(outline, point) > margin;
                                                     });
                                                 }),
                             qPrintable(text));
                }
            }
        }
    }

    void aCaptionWrapsAndObeysItsLettering()
    {
        const auto ink = [](const Lettering& lettering) {
            return inkOf(*cubeShape(3), {.caption = "Happy Birthday Mum", .lettering = lettering});
        };
        QVERIFY(ink({}).letters.boundingRect().height() > 2 && ink({}).em > 0.3);
        QVERIFY(ink({.size = 0.4}).em <= 0.4 * ink({}).em + 1e-6);
        QVERIFY(ink({.size = 0.4, .position = CaptionPosition::Top}).letters.boundingRect().bottom() < 1);
        QVERIFY(ink({.size = 0.4, .position = CaptionPosition::Bottom}).letters.boundingRect().top() > 2);
        QVERIFY(ink({.font = "DejaVu Serif"}).letters != ink({.font = "DejaVu Sans"}).letters);
        // Text without spaces fills the whole width too.
        QVERIFY(inkOf(*cubeShape(3), {.caption = QString("生日快乐").repeated(40)})
                    .letters.boundingRect()
                    .width() > 2);
        QVERIFY(inkOf(*cubeShape(17), {.caption = "Mum"}).em > 4);
        QVERIFY(inkOf(*cubeShape(3), {.caption = " \t"}).letters.isEmpty());

        QVERIFY(qGray(captionColour({}, Palette()[Face::U])) < 60 &&
                qGray(captionColour({}, Palette()[Face::B])) > 200);
        QCOMPARE(captionColour({.lettering = {.colour = 0xff123456}}, 0), 0xff123456);
    }

    void aPaperModelFoldsUp_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString name : {"3x3x3", "10x1x3", "mirror", "pyraminx", "fto", "megaminx", "i v 0.73"})
            QTest::newRow(qPrintable(name)) << name;
    }

    void aPaperModelFoldsUp()
    {
        QFETCH(QString, name);
        const ShapePointer shape = test::shapeOf(name);
        const Unfolding unfolding(*shape, 0.14 * shape->facetSpan());
        QList<QPolygonF> parts;
        qsizetype sides = 0;
        for (int index = 0; const Facet& facet : shape->facets) {
            parts << unfolding.places[index++].map(facet.outline);
            sides += facet.outline.size();
        }
        QCOMPARE(2 * std::ssize(unfolding.hinges) + 2 * std::ssize(unfolding.seams), sides);

        // The point of the solid that a point of the paper comes to.
        const auto folded = [&](const QLineF& edge, double share) {
            const auto facet = std::ranges::max_element(
                                   parts.begin(), parts.begin() + std::ssize(shape->facets), {},
                                   [&](const QPolygonF& part) { return clearanceOf(part, edge.center()); }) -
                               parts.begin();
            return shape->facets[facet].toSpace(unfolding.places[facet].inverted().map(edge.pointAt(share)));
        };
        for (const Unfolding::Seam& seam : unfolding.seams) {
            QVERIFY(folded(seam.first, 0).distanceToPoint(folded(seam.second, 1)) < 0.01F);
            QVERIFY(folded(seam.first, 1).distanceToPoint(folded(seam.second, 0)) < 0.01F);
            QVERIFY(clearanceOf(seam.tab, middleOf(seam.tab)) > 0.03);
            parts << seam.tab;
        }
        for (const QPolygonF& part : std::as_const(parts))
            QCOMPARE(std::ranges::count_if(
                         parts,
                         [&](const QPolygonF& other) { return insetOutline(part, 0.02).intersects(other); }),
                     1);
    }

    void thePartsOfAPrintout()
    {
        SKIP_WITHOUT("pdftotext");
        Puzzle puzzle(test::stateAfter("3x3x3", ""));
        QVERIFY(printed(puzzle, {.skipsPlainFaces = true}).join("").contains("Every face is plain"));
        QVERIFY(printed(puzzle, {.card = true}).join("").contains("no card"));
        puzzle.design.card = {.id = "42", .to = "Gran", .from = "<Sam>", .message = "Many happy returns"};
        puzzle.design.place(puzzle.shape(), placementsFor(puzzle.shape(), puzzle.shape().stickersOn(2),
                                                          {.caption = "Hi"}, true));
        puzzle.append(Scramble{puzzle.shape().parse(u"R U2 F'").value()});
        const QStringList pages = printed(puzzle, {true, true, true, true, true});
        QCOMPARE(pages.size(), 4);
        QVERIFY(pages[0].contains("front (F)") && !pages[0].contains("top (U)"));
        QVERIFY(pages[1].contains("Paper model"));
        for (const char* text : {"To Gran", "Many happy returns", "From <Sam>", "ID: 42"})
            QVERIFY2(pages[2].contains(text), text);
        QVERIFY2(pages[3].contains("1. F 2. U2 3. R' Solved!"), qPrintable(pages[3]));
    }

    void aChallengeIsSolvedWithItsPictures()
    {
        // An entered state has no twists to retrace.
        Puzzle puzzle(test::stateAfter("3x3x3", "R U F' L2 D"));
        puzzle.design.place(puzzle.shape(), placementsFor(puzzle.shape(), puzzle.shape().stickersOn(0),
                                                          {.caption = "Hi"}, true));
        const Solvers solvers;
        for (const Handover handover : {Handover::AsItIs, Handover::Solved, Handover::Scrambled}) {
            Challenge challenge = challengeOf(puzzle, handover, solvers).value();
            QCOMPARE(challenge.start == puzzle.state(), handover == Handover::AsItIs);
            QCOMPARE(challenge.start.isSolved(), handover == Handover::Solved);
            challenge.start.apply(challenge.solution);
            QVERIFY(challenge.start.isSolved(puzzle.look().artwork.mask()));
        }
    }

    void aScriptPlaysAStretchOfTheTimeline()
    {
        Timeline timeline;
        const Twists twists = cubeShape(3)->parse(u"R U F").value();
        for (const Entry& entry :
             {Entry(twists[0]), Entry(twists[1]), Entry(Scramble{twists}), Entry(SetState{CubeState(2)})})
            timeline.append(entry);
        const FilmScript stretch = FilmScript::ofTimeline(timeline, 1, 2, 0.5);
        QCOMPARE(stretch.seconds(), 3.0);
        QVERIFY(!stretch.at(0.1).twist && stretch.stateAt(0) == timeline.stateAt(1));
        QVERIFY(stretch.at(1.1).twist == twists[1] && qFuzzyCompare(stretch.at(1.1).share, 0.5F));
        QCOMPARE(stretch.movesAt(stretch.at(1.1), 5), std::pair(QStringList{"U"}, 0));

        const FilmScript whole = FilmScript::ofTimeline(timeline, 0, 4, 1);
        QCOMPARE(whole.movesAt(whole.at(2), 5), std::pair(QStringList{"R", "U", "F"}, 2));
        QCOMPARE(whole.stateAt(whole.at(2.5).point), timeline.stateAt(3));
        QCOMPARE(whole.stateAt(whole.at(whole.seconds()).point), timeline.stateAt(4));
    }
};

QTEST_MAIN(GiftTest)
#include "gift_test.moc"
