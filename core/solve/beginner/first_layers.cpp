#include "core/solve/beginner/first_layers.h"

#include "core/cube/rotations.h"

#include <algorithm>
#include <ranges>

namespace cubewright::beginner {
namespace {

/// How to talk about the pieces that a stage inserts from the top layer.
struct InsertTexts {
    QString lineUp;
    QString holdStuck;
    QString lift;
};

struct Insertion {
    Piece piece;
    Moves setUp;
    const Algorithm* algorithm = nullptr;
    int length = 0;
};

bool isAtFrontRight(const Piece& piece)
{
    return piece.isOn(Face::F) && piece.isOn(Face::R);
}

Selection bottomPieces(int stickers)
{
    return [stickers](const Piece& piece) { return piece.stickers == stickers && piece.belongsOn(Face::D); };
}

/// The pieces of a selection that are seated, or those that are not.
std::vector<Piece> seated(const Lesson& lesson, const Selection& selection, bool wanted)
{
    return lesson.pieces([&](const Piece& piece) { return piece.isSeated() == wanted && selection(piece); });
}

std::optional<Insertion> nearestInsertion(const Lesson& lesson, std::span<const Piece> waiting,
                                          std::span<const Algorithm> inserts)
{
    std::optional<Insertion> best;
    for (int turns = 0; turns < 16; ++turns) {
        const Moves setUp = lesson.setUp(turns / 4, turns % 4);
        for (const Piece& piece : waiting) {
            for (const Algorithm& insert : inserts) {
                const int length = static_cast<int>(insert.moves.size()) + (turns % 4 != 0 ? 1 : 0);
                if (!piece.isOn(Face::U) || (best && length >= best->length))
                    continue;
                Piece moved = piece;
                moved.apply(lesson.size(), setUp);
                moved.apply(lesson.size(), insert.moves);
                if (moved.isSeated())
                    best = {piece, setUp, &insert, length};
            }
        }
    }
    return best;
}

/// Seats the nearest piece of the top layer again and again. When there is none, the first of the algorithms
/// lifts one out of a wrong place.
void insertAll(Lesson& lesson, const Selection& selection, std::span<const Algorithm> inserts,
               const InsertTexts& texts)
{
    for (auto waiting = seated(lesson, selection, false); !waiting.empty();
         waiting = seated(lesson, selection, false)) {
        if (const auto next = nearestInsertion(lesson, waiting, inserts)) {
            lesson.play(next->setUp, only(next->piece), texts.lineUp.arg(whereIs(next->piece)));
            lesson.play(*next->algorithm, only(next->piece));
            continue;
        }
        Piece stuck = waiting.front();
        int turns = 0;
        for (; !isAtFrontRight(stuck); ++turns)
            stuck.apply(lesson.size(), lesson.setUp(1, 0));
        lesson.play(lesson.setUp(turns, 0), only(stuck), texts.holdStuck.arg(whereIs(waiting.front())));
        lesson.play(inserts.front().moves, only(stuck), texts.lift, inserts.front().name);
    }
}

} // namespace

void FirstLayers::layerAroundAnchor(Lesson& lesson, const Piece& anchor, Face bottom) const
{
    lesson.beginStage(Stage::FirstLayer, [bottom](const Piece& piece) { return piece.belongsOn(bottom); });
    const auto grip = std::ranges::find_if(Orientation::all(), [&](const Orientation& rotation) {
        Piece held = anchor;
        held.now = carried(rotation, anchor.now);
        return rotation(bottom) == Face::D && held.isOn(Face::F) && held.isOn(Face::L);
    });
    lesson.play(
        rotationMoves(lesson.size(), *grip), only(anchor),
        tr("The corner at the %1 is the anchor: the layer is built around it. Hold the cube with it at "
           "the bottom front left.")
            .arg(whereIs(anchor)));

    const Selection layer = bottomPieces(3);
    while (!seated(lesson, layer, false).empty()) {
        std::vector<Piece> round = lesson.pieces(layer);
        const auto isNext = [](const Piece& piece) {
            return piece.belongsOn(Face::F) && piece.belongsOn(Face::R);
        };
        int turns = 0;
        for (; std::ranges::find_if(round, isNext)->isSeated(); ++turns) {
            for (Piece& piece : round)
                piece.apply(2, lesson.setUp(1, 0));
        }
        const Piece corner = *std::ranges::find_if(round, isNext);
        lesson.play(lesson.setUp(turns, 0), only(corner),
                    tr("Turn the whole cube, so that the next empty place is at the bottom front right."));
        if (!corner.isInItsSlot()) {
            const Route route = shortestRoute(
                {&corner, 1}, seated(lesson, layer, true), [](const Piece& piece, int placement) {
                    return piece.touches(placement, Face::U) && piece.touches(placement, Face::F) &&
                           piece.touches(placement, Face::R);
                });
            lesson.play(
                route.moves, only(corner),
                tr("The corner at the %1 shares the bottom and front colours of the one at the bottom "
                   "front left, so it belongs beside it. Bring it above its place.")
                    .arg(whereIs(corner)));
        }
        seatByRepeating(lesson, lesson.current(corner));
    }
}

void FirstLayers::seatByRepeating(Lesson& lesson, const Piece& corner) const
{
    // Six repeats change nothing, so the reverse is shorter beyond three.
    int repeats = 0;
    for (Piece moved = corner; !moved.isSeated(); ++repeats)
        moved.apply(2, m_rightHand.moves);
    const Algorithm& algorithm = repeats <= 3 ? m_rightHand : m_rightHandReversed;
    repeats = std::min(repeats, 6 - repeats);
    Moves moves;
    for (int repeat = 0; repeat < repeats; ++repeat)
        moves.insert(moves.end(), algorithm.moves.begin(), algorithm.moves.end());
    const QString times = std::array{tr("once"), tr("twice"), tr("three times")}[repeats - 1];
    lesson.play(moves, only(corner), algorithm.explanation.arg(times), algorithm.name);
}

void FirstLayers::cross(Lesson& lesson, Face bottom) const
{
    lesson.beginStage(Stage::Cross, [bottom](const Piece& piece) {
        return piece.stickers == 2 && piece.belongsOn(bottom);
    });
    const Moves grip = std::ranges::min(
        std::array{0, 1, 2, 3} | std::views::transform([&](int turns) {
            const Face front = facesOf(4 * indexOf(opposite(bottom)) + turns)[1];
            return rotationMoves(lesson.size(), Orientation(opposite(bottom), front).inverse());
        }),
        {}, &Moves::size);
    lesson.play(
        grip, [bottom](const Piece& piece) { return piece.stickers == 1 && piece.isOn(bottom); },
        tr("Centres never change places, so each gives its face’s colour. This centre’s face comes "
           "first: hold the cube with it at the bottom."));

    const Selection edges = bottomPieces(2);
    for (auto waiting = seated(lesson, edges, false); !waiting.empty();
         waiting = seated(lesson, edges, false)) {
        const Route route =
            shortestRoute(waiting, seated(lesson, edges, true),
                          [](const Piece& piece, int placement) { return placement == piece.goal; });
        const Piece& edge = waiting[route.piece];
        Piece arrived = edge;
        arrived.now = edge.goal;
        lesson.play(
            route.moves, only(edge),
            tr("The edge at the %1 has the bottom colour. Bring it to the %2, where both of its colours "
               "match their centres.")
                .arg(whereIs(edge), whereIs(arrived)));
    }
}

void FirstLayers::corners(Lesson& lesson) const
{
    lesson.beginStage(Stage::FirstLayer, bottomPieces(3));
    insertAll(lesson, bottomPieces(3), m_cornerInserts,
              {tr("The corner at the %1 belongs between the centres of its three colours. Have that place at "
                  "the bottom front right, and the corner above it."),
               tr("The corner at the %1 is in the bottom layer, but wrongly. Hold the cube with it at the "
                  "front right."),
               tr("This corner is in the bottom layer, but wrongly. Inserting another in its place lifts it "
                  "to the top.")});
}

void FirstLayers::middleEdges(Lesson& lesson) const
{
    const Selection edges = [](const Piece& piece) {
        return piece.stickers == 2 && !piece.belongsOn(Face::U) && !piece.belongsOn(Face::D);
    };
    lesson.beginStage(Stage::MiddleEdges, edges);
    insertAll(
        lesson, edges, m_edgeInserts,
        {tr("The edge at the %1 lacks the top colour, so it belongs in the middle. Face the centre of its "
            "side colour, and have the edge on the side away from its place."),
         tr("The edge at the %1 is in the middle layer, but wrongly. Hold the cube with it at the front "
            "right."),
         tr("This edge is in the middle layer, but wrongly. Inserting another in its place lifts it to the "
            "top.")});
}

} // namespace cubewright::beginner
