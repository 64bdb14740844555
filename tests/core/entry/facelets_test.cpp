#include "core/cube/facelets.h"
#include "core/cube/random_moves.h"
#include "core/messages/state_messages.h"
#include "tests/support/test_data.h"

#include <QTest>

using namespace cubewright;
using Kind = StateFault::Kind;

namespace {

std::expected<EnteredCube, StateFault> parsed(const QString& text)
{
    return parseState(text.toStdU16String());
}

QString textOf(const EnteredCube& cube)
{
    QString text;
    for (int position = 0; position < stickerCount(cube.state.size()); ++position)
        text += QLatin1Char(cube.letters[indexOf(cube.state.colourAt(position))]);
    return text;
}

/// What no turn changes: the parity of each orbit of centres against those of the corners and its wings, and
/// the total twist of the fixed centres against the corners' parity.
std::vector<bool> invariantsOf(const CubeState& state)
{
    std::vector<bool> oddAtDepth(state.size());
    std::vector<bool> invariants;
    for (const Orbit& orbit : orbitsOf(state.size())) {
        const std::vector<int> positions = orbit.positions();
        std::vector<int> pieces;
        int twist = 0;
        for (int slot = 0; slot < orbit.shape().slotCount; ++slot) {
            const Sticker sticker = state.at(orbit.inSlot(slot)[0]);
            const auto index = std::ranges::find(positions, sticker.home) - positions.begin();
            pieces.push_back(static_cast<int>(index) / orbit.shape().stickers);
            twist += sticker.rotation;
        }
        const auto [row, column] = orbit.depths();
        if (orbit.kind() == PieceKind::Centre) {
            invariants.push_back(isOdd(pieces) ^ oddAtDepth[0] ^ oddAtDepth[row] ^ oddAtDepth[column]);
        } else if (orbit.kind() == PieceKind::FixedCentre) {
            const Orientation held = Orientation(allFaces[pieces[0]], allFaces[pieces[2]]).inverse();
            for (const Face face : allFaces)
                twist -= held.twist(face);
            invariants.push_back((twist & 1) ^ oddAtDepth[0]);
        } else if (orbit.kind() != PieceKind::MiddleEdge) {
            oddAtDepth[column] = isOdd(pieces);
        }
    }
    return invariants;
}

} // namespace

class FaceletsTest : public QObject {
    Q_OBJECT

private slots:
    void refusesEachImpossibleStateWithItsCause()
    {
        const QMap<QString, Kind> kinds{{"twisted-corner", Kind::TwistedCorner},
                                        {"colour-count", Kind::ColourCount},
                                        {"duplicate-piece", Kind::DuplicatePiece},
                                        {"mirror-corner", Kind::MirrorCorner},
                                        {"opposite-colours", Kind::OppositeColours},
                                        {"same-colour-twice", Kind::SameColourTwice},
                                        {"flipped-edge", Kind::FlippedEdge},
                                        {"flipped-wing", Kind::FlippedWing},
                                        {"swapped-edges", Kind::SwappedPieces},
                                        {"swapped-corners", Kind::SwappedPieces},
                                        {"centre-parity", Kind::SwappedPieces},
                                        {"fixed-centres", Kind::FixedCentres},
                                        {"centre-orbit-count", Kind::CentreOrbitCount},
                                        {"wrong-length", Kind::WrongLength},
                                        {"bad-letter", Kind::BadLetter}};
        for (const QStringList& row : test::readTable(test::dataPath("invalid.tsv"))) {
            const auto cube = parsed(row[0]);
            QVERIFY2(!cube, qPrintable(row[0]));
            QVERIFY(!describe(cube.error()).isEmpty());
            const auto painting = parsePainting(row[0].toStdU16String());
            const auto faults =
                painting ? Inspector(painting->size).faultsOf(*painting) : std::vector{painting.error()};
            QVERIFY2(std::ranges::contains(faults, kinds[row[1]], &StateFault::kind),
                     qPrintable(row.join(' ') + ' ' + describe(cube.error())));
        }
    }

    void acceptsEachLegalSurprise()
    {
        for (const QStringList& row : test::readTable(test::dataPath("legal-surprises.tsv"))) {
            const auto cube = parsed(row[0]);
            QVERIFY2(cube.has_value(), qPrintable(row[1]));
            QCOMPARE(textOf(*cube), row[0]);
        }
    }

    void givesIdentitiesThatTurnsCanReach()
    {
        Random random(1);
        for (int size = 2; size <= 9; ++size) {
            for (int trial = 0; trial < 20; ++trial) {
                CubeState truth(size);
                truth.apply(randomMoves(size, random));
                truth.apply(Move::rotation(size, allFaces[trial % 6], 1));
                const auto cube = parsed(QString::fromStdString(truth.facelets()));
                QVERIFY(cube.has_value());
                QCOMPARE(cube->state.facelets(), truth.facelets());
                QVERIFY(invariantsOf(cube->state) == invariantsOf(truth));
                for (const Orbit& orbit : orbitsOf(size)) {
                    for (const int position : orbit.positions())
                        QVERIFY(orbit.shape().stickers == 1 ||
                                cube->state.at(position) == truth.at(position));
                }
            }
        }
    }

    void aCubeThatLooksSolvedHasItsPicturesSolved()
    {
        for (const int size : {2, 3, 4, 5, 6, 7, 128}) {
            CubeState state(size);
            for (const Face face : {Face::R, Face::U, Face::F}) {
                QVERIFY(parsed(QString::fromStdString(state.facelets()))->state == state);
                state.apply(Move::rotation(size, face, 1));
            }
        }
    }

    void readsUntidyText()
    {
        const auto cube = parsed(u"\uFEFFwwww rrrr\r\nGGGG\u200B\tyyyy\u00A0oooo ｂbbb\n"_qs);
        QVERIFY(cube.has_value());
        QVERIFY(cube->state == CubeState(2));
        QCOMPARE(std::string(cube->letters.data(), 6), "WRGYOB");
        QCOMPARE(parsed("WWWURRRRGGGGYYYYOOOOBBBB").error().kind, Kind::MixedAlphabets);
        QCOMPARE(parsed("").error().kind, Kind::WrongLength);
        QCOMPARE(parsed("UU😀").error().character, U'😀');
    }

    void keepsTopAndFrontOfAMirroredScheme()
    {
        QCOMPARE(Scheme::all().size(), 30U);
        QCOMPARE(std::string(parsed("UUUULLLLFFFFDDDDRRRRBBBB")->letters.data(), 6), "ULFDRB");
    }

    void pointsAtTheOneTwistedCorner()
    {
        const auto fault = parsed("UUUUUUUUURRRRRRDRRFFFFFFFFRDDFDDDDDDLLLLLLLLLBBBBBBBBB").error();
        QCOMPARE(stickerNames(3, fault.stickers), "D:1,3 R:3,1 F:3,3");
    }
};

QTEST_GUILESS_MAIN(FaceletsTest)
#include "facelets_test.moc"
