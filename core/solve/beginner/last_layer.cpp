#include "core/solve/beginner/last_layer.h"

#include "core/cube/rotations.h"

#include <algorithm>

namespace cubewright::beginner {
namespace {

Selection topPieces(int stickers)
{
    return [stickers](const Piece& piece) { return piece.stickers == stickers && piece.belongsOn(Face::U); };
}

/// A stage that repeats algorithms on four pieces of the top layer until each of them is right.
struct Drill {
    Selection pieces;
    bool (Piece::*isRight)() const;
    std::span<const Algorithm> algorithms;
    /// Whether setting up may turn the top layer as well as the whole cube.
    bool turnsTop = false;
    /// Explains the set-up of the last round; a round before it; and a turn of the top that is enough alone.
    QString setUp;
    QString earlyRound;
    QString alignment;
};

struct Round {
    Moves setUp;
    const Algorithm* algorithm = nullptr;
};

using Four = std::array<Piece, 4>;

Four after(Four pieces, int size, const Moves& moves)
{
    for (Piece& piece : pieces)
        piece.apply(size, moves);
    return pieces;
}

/// Finds exactly `count` rounds that finish the drill, and adds them last one first.
bool findRounds(const Lesson& lesson, const Drill& drill, const Four& pieces, int count,
                std::vector<Round>& rounds)
{
    if (count == 0)
        return std::ranges::all_of(pieces, drill.isRight);
    for (int turns = 0; turns < (drill.turnsTop ? 16 : 4); ++turns) {
        const Moves setUp = lesson.setUp(turns % 4, turns / 4);
        const Four ready = after(pieces, lesson.size(), setUp);
        for (const Algorithm& algorithm : drill.algorithms) {
            if (findRounds(lesson, drill, after(ready, lesson.size(), algorithm.moves), count - 1, rounds)) {
                rounds.push_back({setUp, &algorithm});
                return true;
            }
        }
    }
    return false;
}

void run(Lesson& lesson, const Drill& drill)
{
    Four pieces;
    std::ranges::copy(lesson.pieces(drill.pieces), pieces.begin());
    for (int turns = 0; turns < (drill.turnsTop ? 4 : 1); ++turns) {
        if (std::ranges::all_of(after(pieces, lesson.size(), lesson.setUp(0, turns)), drill.isRight)) {
            lesson.play(lesson.setUp(0, turns), drill.pieces, drill.alignment);
            return;
        }
    }
    std::vector<Round> rounds;
    if (!findRounds(lesson, drill, pieces, 1, rounds))
        findRounds(lesson, drill, pieces, 2, rounds);
    for (; !rounds.empty(); rounds.pop_back()) {
        const auto& [setUp, algorithm] = rounds.back();
        if (rounds.size() == 1) {
            lesson.play(setUp, drill.pieces, drill.setUp);
            lesson.play(*algorithm,
                        [&](const Piece& piece) { return drill.pieces(piece) && !(piece.*drill.isRight)(); });
        } else {
            lesson.play(setUp, drill.pieces, drill.earlyRound);
            lesson.play(algorithm->moves, drill.pieces, drill.earlyRound, algorithm->name);
        }
    }
}

/// Clockwise quarter turns by which a centre is out.
int twistOf(const Piece& centre)
{
    return (centre.now - centre.goal) & 3;
}

} // namespace

void LastLayer::topCross(Lesson& lesson) const
{
    lesson.beginStage(Stage::TopCross, topPieces(2));
    run(lesson, {topPieces(2), &Piece::facesUp, m_flips, false,
                 tr("Two top edges show the top colour. Hold the cube so that they make a line from left to "
                    "right, or a hook at the back and left."),
                 tr("No top edge shows the top colour yet. This flips two of them; then look again.")});
}

void LastLayer::topEdges(Lesson& lesson) const
{
    lesson.beginStage(Stage::TopEdges, topPieces(2));
    run(lesson, {topPieces(2), &Piece::isSeated, m_edgeSwaps, true,
                 tr("Turn the top until two neighbouring edges match their centres, and hold those at the "
                    "back and right."),
                 tr("No turn of the top makes two neighbouring edges match their centres. Swap two; then "
                    "look again."),
                 tr("Turn the top until each of its edges matches the centre below.")});
}

void LastLayer::placeCorners(Lesson& lesson) const
{
    // Without edges to keep, a turn of the top does the work of the reversed algorithm.
    const bool free = lesson.size() == 2;
    lesson.beginStage(Stage::PlaceTopCorners, topPieces(3));
    run(lesson,
        {topPieces(3), &Piece::isInItsSlot, std::span(m_cornerCycles).first(free ? 1 : 2), free,
         tr("A corner is in its place when it lies between faces of its colours, even if twisted. Have "
            "just one such corner, at the top front right."),
         tr("No single round can bring all four corners to their places. Move three round; then look again."),
         tr("Turn the top until each corner lies between faces of its colours, even if twisted.")});
}

void LastLayer::twistCorners(Lesson& lesson) const
{
    lesson.beginStage(Stage::TwistTopCorners, topPieces(3));
    const Selection twisted = [](const Piece& piece) { return topPieces(3)(piece) && !piece.facesUp(); };
    const Moves quarter = lesson.setUp(0, 1);
    bool first = true;
    for (auto waiting = lesson.pieces(twisted); !waiting.empty();
         waiting = lesson.pieces(twisted), first = false) {
        const auto isReady = [](const Piece& piece) { return piece.isOn(Face::F) && piece.isOn(Face::R); };
        int turns = 0;
        for (; std::ranges::none_of(waiting, isReady); ++turns) {
            for (Piece& piece : waiting)
                piece.apply(lesson.size(), quarter);
        }
        Piece corner = *std::ranges::find_if(waiting, isReady);
        const QString where = whereIs(lesson.current(corner));
        if (first) {
            lesson.play(
                lesson.setUp(turns, 0), only(corner),
                tr("The corner at the %1 is twisted. Hold the cube with it at the top front right, and "
                   "keep that hold to the end.")
                    .arg(where));
        } else {
            lesson.play(lesson.setUp(0, turns), only(corner),
                        tr("The corner at the %1 is twisted too. Turn only the top, never the whole cube, to "
                           "bring it to the front right.")
                            .arg(where));
        }
        corner.apply(lesson.size(), m_twists[0].moves);
        lesson.play(m_twists[corner.facesUp() ? 0 : 1], only(corner));
    }
    run(lesson, {.pieces = topPieces(3),
                 .isRight = &Piece::isSeated,
                 .turnsTop = true,
                 .alignment = tr("Every corner faces up. Turn the top to match the rest.")});
}

void LastLayer::pictureCentres(Lesson& lesson, const PictureMask& pictures) const
{
    const auto hasPicture = [&](const Piece& piece) { return pictures[piece.identities[0]]; };
    const Selection wrong = [&](const Piece& piece) {
        return piece.stickers == 1 && hasPicture(piece) && !piece.isSeated();
    };
    lesson.beginStage(Stage::PictureCentres, wrong);
    // A state that turns can reach needs fewer rounds than this; any other must not go round for ever.
    constexpr int mostRounds = 12;
    for (int round = 0; round < mostRounds && !lesson.pieces(wrong).empty(); ++round) {
        const std::vector<Piece> waiting = lesson.pieces(wrong);
        // Quarter twists come in pairs. The other goes to a neighbour that needs it, or that cannot show it.
        const Piece centre =
            std::ranges::max(waiting, {}, [](const Piece& piece) { return twistOf(piece) % 2; });
        const Face face = facesOf(centre.now)[0];
        const auto neighbours = lesson.pieces([face](const Piece& piece) {
            return piece.stickers == 1 && axisOf(facesOf(piece.now)[0]) != axisOf(face);
        });
        const Piece partner = std::ranges::max(neighbours, {}, [&](const Piece& piece) {
            return !hasPicture(piece)                  ? 1
                   : twistOf(piece) % 2 == 0           ? 0
                   : twistOf(piece) == twistOf(centre) ? 2
                                                       : 3;
        });
        const bool alone = twistOf(centre) == 2;
        const Selection about = [&](const Piece& piece) {
            return only(centre)(piece) || (!alone && only(partner)(piece));
        };
        const Face front = faceTowards(cross(frameOf(face).normal, frameOf(facesOf(partner.now)[0]).normal));
        lesson.play(rotationMoves(lesson.size(), Orientation(face, front).inverse()), about,
                    (alone
                         ? tr("The picture on the %1 centre is upside down. Hold the cube with it on top.")
                         : tr("The picture on the %1 centre is a quarter turn out. Hold the cube with it on "
                              "top, and the other marked centre on the left."))
                        .arg(whereIs(centre)));
        lesson.play(m_centreTwists[alone ? 0 : twistOf(centre) == 3 ? 1 : 2], about);
    }
}

} // namespace cubewright::beginner
