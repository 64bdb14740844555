#include "core/solve/beginner/beginner_solver.h"

#include "core/cube/validity.h"
#include "core/messages/state_messages.h"
#include "core/solve/beginner/first_layers.h"
#include "core/solve/beginner/last_layer.h"

#include <algorithm>

namespace cubewright {

using namespace beginner;

namespace {

/// How many pieces are seated on a face and in the layer behind it, once its cross is whole.
int progressFrom(const Lesson& lesson, Face bottom)
{
    const auto cross = lesson.pieces(
        [bottom](const Piece& piece) { return piece.stickers == 2 && piece.belongsOn(bottom); });
    if (!std::ranges::all_of(cross, &Piece::isSeated))
        return 0;
    return static_cast<int>(std::ssize(lesson.pieces([bottom](const Piece& piece) {
        return piece.stickers > 1 && piece.isSeated() && !piece.belongsOn(opposite(bottom));
    })));
}

/// Lessons begin with U's colour, which is white unless the user changed it, so that they are all alike.
/// Work that is already done on another face is kept.
Lesson firstLayersOf3x3x3(const CubeState& state, const FirstLayers& stages)
{
    const Orientation hold = heldAs(Painting::of(state), Scheme());
    Lesson lesson(3, piecesOf(state), hold);
    const Face first =
        std::ranges::max(allFaces, {}, [&](Face home) { return progressFrom(lesson, hold(home)); });
    stages.cross(lesson, hold(first));
    stages.corners(lesson);
    stages.middleEdges(lesson);
    return lesson;
}

/// Any corner of U's colour can be the anchor: takes the one that leaves the least to do.
Lesson firstLayerOf2x2x2(const CubeState& state, const FirstLayers& stages)
{
    const std::vector<Piece> pieces = piecesOf(state);
    std::optional<Lesson> best;
    for (const Face home : allFaces) {
        for (const Piece& anchor : pieces) {
            if (!anchor.belongsOn(home))
                continue;
            const Orientation hold =
                *std::ranges::find(Orientation::all(), anchor.now, [&](const Orientation& rotation) {
                    return carried(rotation, anchor.home);
                });
            Lesson lesson(2, pieces, hold);
            const Selection waiting = [&](const Piece& piece) {
                return piece.belongsOn(hold(home)) && !piece.isSeated();
            };
            if (home != Face::U && !lesson.pieces(waiting).empty())
                break;
            stages.layerAroundAnchor(lesson, anchor, hold(home));
            if (!best || moveCount(2, lesson.solution().moves) < moveCount(2, best->solution().moves))
                best = std::move(lesson);
        }
    }
    return std::move(*best);
}

} // namespace

struct BeginnerSolver::Stages {
    FirstLayers first;
    LastLayer last;
};

BeginnerSolver::BeginnerSolver() : m_stages(std::make_unique<Stages>()) {}

BeginnerSolver::~BeginnerSolver() = default;

CubeResult BeginnerSolver::solve(const CubeRequest& request, const Progress& /*progress*/) const
{
    const CubeState& state = request.state;
    if (state.size() > 3)
        return unsolved(SolveFault::Kind::WrongMethod);
    if (const auto faults = Inspector(state.size()).faultsOf(Painting::of(state)); !faults.empty())
        return unsolved(SolveFault::Kind::Unreachable, describe(faults.front()));
    if (isSolved(state, request.pictures))
        return CubeSolution();

    const bool hasEdges = state.size() == 3;
    Lesson lesson =
        hasEdges ? firstLayersOf3x3x3(state, m_stages->first) : firstLayerOf2x2x2(state, m_stages->first);
    if (hasEdges) {
        m_stages->last.topCross(lesson);
        m_stages->last.topEdges(lesson);
    }
    m_stages->last.placeCorners(lesson);
    m_stages->last.twistCorners(lesson);
    if (hasEdges && !request.pictures.empty())
        m_stages->last.pictureCentres(lesson, request.pictures);
    return std::move(lesson).solution();
}

} // namespace cubewright
