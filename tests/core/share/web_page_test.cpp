#include "core/export/web_page.h"
#include "core/picture/headless.h"
#include "core/puzzle/outline.h"
#include "core/solve/solvers.h"
#include "tests/core/puzzle/samples.h"
#include "tests/core/share/browser.h"
#include "tests/support/test_files.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace cubewright;

class WebPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<test::Browser> m_browser;
    Solvers m_solvers;

    static void putOn(Puzzle& puzzle, int facet, const Picture& picture)
    {
        puzzle.design.place(puzzle.shape(),
                            placementsFor(puzzle.shape(), puzzle.shape().stickersOn(facet), picture, true));
    }

    static Puzzle puzzleAfter(const QString& name, const QString& moves)
    {
        Puzzle puzzle(test::shapeOf(name)->solved());
        const Twists twists = puzzle.shape().parse(moves.toStdU16String()).value();
        for (const Twist twist : twists)
            puzzle.append(twist);
        return puzzle;
    }

    WebPage pageOf(const Puzzle& puzzle, Handover handover = Handover::AsItIs) const
    {
        return {challengeOf(puzzle, handover, m_solvers).value(),
                puzzle.look(),
                {},
                puzzle.design.card,
                "Gift",
                "Well done"};
    }

    void open(const WebPage& page, bool isPhone = false)
    {
        m_browser->open(test::writeBytes(m_folder.filePath("page.html"), page.html().value()),
                        isPhone ? QSize(360, 640) : QSize(640, 480), isPhone);
        QVERIFY(rests());
    }

    bool rests() { return m_browser->waitFor("player.frameTime === 0 && !player.route"); }
    bool shows(const QString& id)
    {
        return m_browser->evaluate(QString("control('%1').checkVisibility()").arg(id)).toBool();
    }

    bool hasPosesOf(const PuzzleState& state)
    {
        return std::ranges::equal(
            m_browser->evaluate("player.puzzle.poses").toArray(), state.poses(),
            [](const QJsonValue& json, const QQuaternion& pose) {
                const auto part = [&](int index) { return static_cast<float>(json[index].toDouble()); };
                return std::abs(QQuaternion::dotProduct({part(0), part(1), part(2), part(3)}, pose)) > 0.999F;
            });
    }

    QPointF onScreen(QVector3D point)
    {
        const QJsonValue json = m_browser->evaluate(
            QString("{ const box = player.view.canvas.getBoundingClientRect();"
                    "const [x, y] = player.view.project(rotated(player.view.rotation, [%1, %2, %3]));"
                    "[box.x + x, box.y + y] }")
                .arg(point.x())
                .arg(point.y())
                .arg(point.z()));
        return {json[0].toDouble(), json[1].toDouble()};
    }

    /// Pushes the sticker in best sight that a twist carries along its facet, as far as one step takes it.
    void push(const PuzzleState& state, Twist twist)
    {
        const PuzzleShape& shape = state.shape();
        const QVector3D axis = shape.axes[twist.axis].direction;
        std::tuple<float, QVector3D, QVector3D> best{0, {}, {}};
        for (int position = 0; position < shape.stickerCount(); ++position) {
            const StickerShape sticker = shape.sticker(state.stickerAt(position));
            const QQuaternion pose = state.poseAt(position);
            const QVector3D normal = pose * shape.facets[sticker.facet].normal();
            const QVector3D middle = pose * shape.facets[sticker.facet].toSpace(middleOf(sticker.outline));
            QVector3D velocity = QVector3D::crossProduct(middle, axis) * twist.steps;
            velocity -= normal * QVector3D::dotProduct(velocity, normal);
            // That of an edge piece can be pushed in the fewest other ways.
            const float merit = (shape.homeView * normal).z() - 0.01F * QVector3D::dotProduct(middle, axis) -
                                0.001F * velocity.length();
            if (shape.turns(twist, pose * shape.piece(sticker.piece).centre()) &&
                std::abs(QVector3D::dotProduct(axis, normal)) < 0.9F && merit > std::get<0>(best))
                best = {merit, middle, velocity};
        }
        const auto [merit, middle, velocity] = best;
        const float radians = std::min(qDegreesToRadians(shape.degreesOf(twist.by(1))), 1.0F);
        m_browser->drag(onScreen(middle), onScreen(middle + velocity * radians));
        QVERIFY(rests());
    }

    QRgb colourAt(const Facet& facet, QPointF point)
    {
        return m_browser->screenshot().pixel(onScreen(facet.toSpace(point)).toPoint());
    }

    static bool looksLike(QRgb drawn, QRgb expected)
    {
        return std::max({std::abs(qRed(drawn) - qRed(expected)), std::abs(qGreen(drawn) - qGreen(expected)),
                         std::abs(qBlue(drawn) - qBlue(expected))}) < 70;
    }

public:
    static void initMain() { prepareHeadless(); }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT("chromium");
        m_browser.emplace();
    }

    void cleanup() { QCOMPARE(m_browser->mishaps(), QStringList()); }

    void aDragTurnsALayerAndTheSolutionFollows_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("dragged");
        QTest::addColumn<bool>("isPhone");
        QTest::newRow("3x3x3") << "3x3x3" << "F" << "R'" << false;
        QTest::newRow("3x3x3 by touch") << "3x3x3" << "F" << "M" << true;
        QTest::newRow("17x17x17") << "17x17x17" << "3Fw" << "5U" << false;
        QTest::newRow("3x3x2") << "3x3x2" << "R2" << "U" << false;
        QTest::newRow("megaminx") << "megaminx" << "F" << "U'" << true;
        QTest::newRow("pyraminx") << "pyraminx" << "R" << "u" << false;
        QTest::newRow("mirror") << "mirror" << "D" << "U" << false;
        QTest::newRow("square1") << "square1" << "/" << "(1,0)" << false;
    }

    void aDragTurnsALayerAndTheSolutionFollows()
    {
        QFETCH(QString, name);
        QFETCH(QString, start);
        QFETCH(QString, dragged);
        QFETCH(bool, isPhone);
        const Puzzle puzzle = puzzleAfter(name, start);
        open(pageOf(puzzle), isPhone);
        PuzzleState state = puzzle.state();
        QVERIFY(hasPosesOf(state));

        const Twist twist = puzzle.shape().parse(dragged.toStdU16String())->front();
        push(state, twist);
        state.apply(twist);
        QVERIFY(hasPosesOf(state));
        QVERIFY(!shows("message"));

        m_browser->click("solve");
        QVERIFY(m_browser->waitFor("player.isSolved") && rests());
        QVERIFY(hasPosesOf(puzzle.shape().solved()));
        QVERIFY(shows("message"));
    }

    void everyPuzzlesSolutionSolvesIt_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : namedPuzzles() + QStringList{"1x1x2", "2x3x4", "i v 0.73"})
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyPuzzlesSolutionSolvesIt()
    {
        QFETCH(QString, name);
        const ShapePointer shape = test::shapeOf(name);
        const Twists scramble = giftScramble(*shape);
        Twists solution;
        std::transform(scramble.rbegin(), scramble.rend(), std::back_inserter(solution),
                       std::mem_fn(&Twist::inverse));
        open({{solvedAfter(*shape, scramble), solution}, Design().lookOf(*shape)});
        QVERIFY(!m_browser->evaluate("player.isSolved").toBool());
        m_browser->evaluate("player.follow(player.puzzle.data.solution, 1)");
        QVERIFY(rests() && shows("solved"));
    }

    void picturesTurnWithTheirPiecesAndMustBeUpright()
    {
        Puzzle puzzle = puzzleAfter("3x3x3", "");
        putOn(puzzle, indexOf(Face::F), {restoreImage(encodeImage(test::quadrants({90, 90}), false))});
        open(pageOf(puzzle));
        const Facet& front = puzzle.shape().facets[indexOf(Face::F)];
        QVERIFY(m_browser->waitFor("player.view.patterns[2]") && rests());
        QVERIFY(looksLike(colourAt(front, {0.5, 0.5}), 0xff0000) &&
                looksLike(colourAt(front, {1.3, 1.7}), 0x0000ff));
        QVERIFY(!shows("solved"));

        push(puzzle.state(), twistOf(Move::slice(Face::F, 1, 1)));
        QVERIFY(looksLike(colourAt(front, {1.3, 1.3}), 0x0000ff));
        QVERIFY(looksLike(colourAt(puzzle.shape().facets[indexOf(Face::R)], {0.5, 1.5}), Palette()[Face::U]));
        m_browser->click("undo");
        QVERIFY(rests() && hasPosesOf(puzzle.state()) && shows("message"));

        const PuzzleState twisted = test::stateAfter("3x3x3", "(F R L F2 R' L')2");
        QVERIFY(twisted.isSolved());
        open({{twisted}, puzzle.look()});
        QVERIFY(!m_browser->evaluate("player.isSolved").toBool());
    }

    void aBlockedTurnSaysSo()
    {
        const Puzzle puzzle = puzzleAfter("square1", "(2,0)");
        const Twist slash = puzzle.shape().parse(u"/")->front();
        QVERIFY(!puzzle.state().canApply(slash));
        open(pageOf(puzzle));
        push(puzzle.state(), slash);
        QVERIFY(hasPosesOf(puzzle.state()) && shows("blocked"));
    }

    void aSolvedPageCanBeMixed()
    {
        const Puzzle puzzle = puzzleAfter("2x2x2", "R");
        open(pageOf(puzzle, Handover::Solved));
        QVERIFY(hasPosesOf(puzzle.shape().solved()));
        m_browser->click("mix");
        QVERIFY(m_browser->waitFor("player.route") && rests());
        QVERIFY(hasPosesOf(solvedAfter(puzzle.shape(), giftScramble(puzzle.shape()))));
    }

    void textStaysText()
    {
        const QString text = "</script><b>{{data}}</b> & \"엄마\" %1";
        Puzzle puzzle = puzzleAfter("3x3x3", "");
        puzzle.design.card = {.name = text, .to = text, .from = text, .message = text + "\nSecond line"};
        putOn(puzzle, 0, {.caption = text});
        WebPage page = pageOf(puzzle);
        page.title = page.message = text;
        open(page);
        QCOMPARE(m_browser->evaluate("document.title").toString(), text);
        QCOMPARE(m_browser->evaluate("control('message').textContent").toString(), text);
        QCOMPARE(m_browser->evaluate("control('card').textContent").toString(),
                 puzzle.design.card.paragraphs().join(""));
        QVERIFY(m_browser->evaluate("player.view.canvas.ariaLabel").toString().endsWith(text));
        QCOMPARE(m_browser->evaluate("document.querySelectorAll('b').length").toInt(), 0);
    }

    void sixPhotosAreSmallAndOnlyTheirVisiblePartsGoIn()
    {
        // Noise is the worst that JPEG meets. Its sides, which the crop leaves out, are magenta.
        QImage noise(1600, 800, QImage::Format_RGB32);
        Random random(1);
        for (int pixel = 0; pixel < 1600 * 800; ++pixel)
            noise.setPixel(pixel % 1600, pixel / 1600,
                           std::abs(pixel % 1600 - 800) > 410 ? 0xffff00ff
                                                              : 0xff000000 | (random() & 0xffff00));
        Puzzle puzzle = puzzleAfter("17x17x17", "");
        puzzle.design.card.portrait = restoreImage(encodeImage(noise.copy(500, 0, 600, 800), true));
        const ImagePointer photo = restoreImage(encodeImage(noise, true));
        for (int facet = 0; facet < 6; ++facet)
            putOn(puzzle, facet, {photo});
        const QString html = pageOf(puzzle, Handover::Scrambled).html().value();
        QVERIFY2(html.size() < 2'000'000, qPrintable(QString::number(html.size())));

        int count = 0;
        for (const QRegularExpressionMatch& match : QRegularExpression("base64,([^\"]+)").globalMatch(html)) {
            const QByteArray bytes = QByteArray::fromBase64(match.captured(1).toLatin1());
            const QImage image =
                QImage::fromData(bytes).scaled(40, 40, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QVERIFY(!image.isNull() && !bytes.first(200).contains("Exif"));
            for (int pixel = 0; pixel < 40 * 40; ++pixel)
                QVERIFY(!looksLike(image.pixel(pixel % 40, pixel / 40), 0xff00ff));
            ++count;
        }
        // With the portrait and the still picture.
        QCOMPARE(count, 8);
        QVERIFY(WebPage::suits(*cubeShape(18)).error().contains("17"));
    }
};

QTEST_MAIN(WebPageTest)
#include "web_page_test.moc"
