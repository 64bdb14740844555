#include "core/puzzle/families/piece_entry.h"
#include "tests/core/puzzle/samples.h"

#include <set>

using namespace cubewright;
using namespace cubewright::test;

namespace {

/// The stickers of the pieces that have so many.
std::vector<std::vector<int>> piecesWith(const PuzzleShape& shape, std::size_t count)
{
    std::vector<std::vector<int>> pieces(shape.pieceCount());
    for (int sticker = 0; sticker < shape.stickerCount(); ++sticker)
        pieces[shape.sticker(sticker).piece].push_back(sticker);
    std::erase_if(pieces, [&](const std::vector<int>& piece) { return piece.size() != count; });
    return pieces;
}

Colours solvedColours(const PuzzleShape& shape)
{
    return shape.entryRules().coloursOf(shape.solved());
}

QString causes(const EntryRules::Verdict& verdict)
{
    QStringList sentences;
    std::ranges::transform(verdict.findings, std::back_inserter(sentences), &EntryRules::Finding::sentence);
    return sentences.join(' ');
}

} // namespace

class EntryRulesTest : public QObject {
    Q_OBJECT

private slots:
    void groupsHaveTheirKnownOrders()
    {
        // The published numbers of positions, times the ways to hold it and the changes that cannot be seen.
        const std::map<QString, double> orders{{"pyraminx", 75582720.0 * 12},
                                               {"dino", 239500800.0 * 2},
                                               {"skewb", 3149280.0 * 24 * 32},
                                               {"megaminx", 1.0066961655e68 * 60 * std::pow(5, 12)},
                                               {"c f 0.3", 4.3252003274e19 * 24 * 2048},
                                               {"helicopter", 4.936942338048e17 * 24 * 24},
                                               {"2x2x3", 241920.0 * 8}};
        for (const auto& [name, order] : orders) {
            const ShapePointer shape = shapeOf(name);
            const double found = dynamic_cast<const PieceEntry&>(shape->entryRules()).chain().logOrder();
            QVERIFY2(std::abs(found - std::log10(order)) < 1e-6,
                     qPrintable(name + QString(" %1").arg(std::pow(10, found) / order)));
        }
    }

    void scramblesAreAccepted_data() { addSampleRows(); }
    void scramblesAreAccepted()
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeOf(name);
        const EntryRules& rules = shape->entryRules();
        std::set<char> letters;
        for (const EntryRules::Swatch& swatch : rules.swatches())
            QVERIFY(letters.insert(swatch.letter).second && !swatch.name.isEmpty());
        QVERIFY(rules.examine(solvedColours(*shape)).state == shape->solved());
        Random random(2);
        for (int round = 0; round < (shape->changesShape ? 40 : 5); ++round) {
            PuzzleState state = solvedAfter(*shape, shape->randomTwists(random));
            for (const NamedTwist& named : shape->namedTwists) {
                if (named.kind == NamedTwist::Kind::Rotation && random() % 2 == 0)
                    state.apply(named.twist);
            }
            QVERIFY(shape->stateFromCodes(state.codes()) == state);
            const Colours colours = rules.coloursOf(state);
            QCOMPARE(std::ssize(colours), rules.chart()->stickerCount());
            const EntryRules::Verdict verdict = rules.examine(colours);
            QVERIFY2(verdict.state, qPrintable(causes(verdict)));
            QCOMPARE(rules.coloursOf(*verdict.state), colours);
            QVERIFY(shape->stateFromCodes(verdict.state->codes()));

            Colours part = colours;
            for (std::uint8_t& colour : part)
                colour = random() % 3 == 0 ? EntryRules::blank : colour;
            const EntryRules::Verdict early = rules.examine(part);
            QCOMPARE(causes(early), "");
            for (std::size_t index = 0; index < colours.size(); ++index)
                QVERIFY(early.shown[index] == EntryRules::blank || early.shown[index] == colours[index]);

            Colours slip = colours;
            std::uint8_t& wrong = slip[random() % slip.size()];
            wrong = static_cast<std::uint8_t>((wrong + 1) % letters.size());
            const EntryRules::Verdict refused = rules.examine(slip);
            QVERIFY(!refused.state && std::ranges::any_of(refused.findings, [](const auto& each) {
                return !each.stickers.empty();
            }));
        }
    }

    void faultsAreNamedAndMarked()
    {
        for (const auto& [name, count, cause] : {std::tuple("megaminx", 3, "twisted"),
                                                 {"megaminx", 2, "flipped"},
                                                 {"pyraminx", 2, "flipped"},
                                                 {"gigaminx", 3, "twisted"},
                                                 {"skewb", 3, "twisted"},
                                                 {"helicopter", 3, "twisted"},
                                                 {"mirror", 2, "flipped"},
                                                 {"dino", 2, "flipped"}}) {
            const ShapePointer shape = shapeOf(name);
            const std::vector<int> piece = piecesWith(*shape, count).back();
            Colours colours = solvedColours(*shape);
            for (std::size_t index = 1; index < piece.size(); ++index)
                std::swap(colours[piece[0]], colours[piece[index]]);
            const EntryRules::Verdict verdict = shape->entryRules().examine(colours);
            QVERIFY2(!verdict.state && causes(verdict).contains(cause), qPrintable(name + causes(verdict)));
            QCOMPARE(verdict.findings.front().stickers, piece);
        }
        for (const auto& [name, count, cause] : {std::tuple("megaminx", 2, "changed places"),
                                                 {"pyraminx", 2, "changed places"},
                                                 {"mirror", 2, "changed places"},
                                                 {"megaminx", 1, "changed places"}}) {
            const ShapePointer shape = shapeOf(name);
            const auto pieces = piecesWith(*shape, count);
            Colours colours = solvedColours(*shape);
            for (int index = 0; index < count; ++index)
                std::swap(colours[pieces[0][index]], colours[pieces[1][index]]);
            const EntryRules::Verdict verdict = shape->entryRules().examine(colours);
            QVERIFY2(!verdict.state && causes(verdict).contains(cause), qPrintable(name + causes(verdict)));
            QCOMPARE(std::ssize(verdict.findings.front().stickers), 2 * count);
        }
    }

    void exactlyTheReachedPaintingsAreAccepted()
    {
        for (const char* name : {"3x3x1", "1x2x3", "1x2x5"}) {
            const ShapePointer shape = shapeOf(name);
            const EntryRules& rules = shape->entryRules();
            Twists twists = shape->handTwists;
            std::ranges::transform(shape->namedTwists, std::back_inserter(twists), &NamedTwist::twist);
            std::set<Colours> reached{solvedColours(*shape)};
            for (std::vector<PuzzleState> open{shape->solved()}; !open.empty();) {
                const PuzzleState from = open.back();
                open.pop_back();
                for (const Twist twist : twists) {
                    PuzzleState next = from;
                    next.apply(twist);
                    if (reached.insert(rules.coloursOf(next)).second)
                        open.push_back(next);
                }
            }
            // Two states spliced at the pieces' bounds.
            Random random(3);
            const std::vector<Colours> all(reached.begin(), reached.end());
            for (int round = 0; round < 400; ++round) {
                Colours colours = all[random() % all.size()];
                const Colours& other = all[random() % all.size()];
                const auto kinds = random();
                for (std::size_t count = 1; count <= 5; ++count) {
                    for (const std::vector<int>& piece : piecesWith(*shape, count)) {
                        for (const int sticker : piece)
                            colours[sticker] = (kinds >> count) % 2 == 0 ? colours[sticker] : other[sticker];
                    }
                }
                QCOMPARE(rules.examine(colours).state.has_value(), reached.contains(colours));
            }
        }
    }

    void aHelicoptersCentresKeepToTheirOrbits()
    {
        const ShapePointer shape = shapeOf("helicopter");
        const auto centres = piecesWith(*shape, 1);
        int accepted = 0;
        for (std::size_t other = 4; other < centres.size(); ++other) {
            Colours colours = solvedColours(*shape);
            std::swap(colours[centres[0][0]], colours[centres[other][0]]);
            accepted += shape->entryRules().examine(colours).state ? 1 : 0;
        }
        // A swap between orbits leaves one with a colour twice, and a swap within one is odd.
        QCOMPARE(accepted, 0);
    }

    void badCodesAreRefused()
    {
        for (const QString& name : namedPuzzles()) {
            const ShapePointer shape = shapeOf(name);
            std::vector<int> codes = shape->solved().codes();
            QVERIFY(!shape->stateFromCodes(std::span(codes).subspan(1)));
            for (const int code :
                 {-1, 60, static_cast<int>(std::max<std::size_t>(shape->rotations.size(), 6) - 1)}) {
                codes[codes.size() / 2] = code;
                QVERIFY2(!shape->stateFromCodes(codes), qPrintable(name));
            }
        }
    }

    void aSquare1sMiddleNeedsOneSticker()
    {
        const PuzzleState state = stateAfter("square1", "(1,0) / (3,3)");
        const EntryRules& rules = state.shape().entryRules();
        Colours colours = rules.coloursOf(state);
        for (int side = 0; side < 12; ++side)
            colours[13 + 3 * side] = side == 4 ? colours[13 + 3 * side] : EntryRules::blank;
        QVERIFY(rules.examine(colours).state == state);
        colours[13] = 1;
        QVERIFY(causes(rules.examine(colours)).contains("middle layer"));
    }
};

QTEST_GUILESS_MAIN(EntryRulesTest)
#include "entry_rules_test.moc"
