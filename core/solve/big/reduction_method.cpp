#include "core/solve/big/reduction_method.h"

#include "core/solve/big/annealing/bars.h"
#include "core/solve/big/insertion/inserter.h"

#include <QtGlobal>

namespace cubewright::big {
namespace {

using FaceFlags = std::array<bool, 6>;

/// The faces whose centres reduction leaves whole, so that the last stage must turn them upright.
FaceFlags facesThatShowTwist(int size, const PictureMask& pictures, CentreKind centres)
{
    FaceFlags shown{};
    for (int home = 0; home < stickerCount(size); ++home) {
        const Place place = placeOf(size, home);
        const auto isWithin = [&](int depth) {
            return std::min(place.row, place.column) >= depth &&
                   std::max(place.row, place.column) < size - depth;
        };
        if (hasPicture(pictures, home) && isWithin(centres == CentreKind::Pictured ? 1 : size / 2))
            shown[indexOf(place.face)] = true;
    }
    return shown;
}

/// The 3×3×3 that a reduced cube turns like.
two_phase::Start startOf(const Candidate& reduced, const FaceFlags& showsTwist)
{
    static const Orbit corners(3, PieceKind::Corner, 2, 2);
    static const Orbit edges(3, PieceKind::MiddleEdge, 2, 1);
    std::array<Sticker, stickerCount(3)> stickers;
    PictureMask pictures(stickers.size());
    const auto centreOf = [](int placement) { return positionOf(3, {facesOf(placement)[0], 1, 1}); };
    for (int placement = 0; placement < placementCount; ++placement) {
        stickers[corners.at(placement)[0]] = {corners.at(reduced.cube.homes[Corners][placement])[0]};
        stickers[edges.at(placement)[0]] = {edges.at(reduced.cube.homes[Midges][placement])[0]};
        const int home = reduced.cube.homes[FixedCentres][placement];
        stickers[centreOf(placement)] = {centreOf(home), (headingOf(placement) - headingOf(home)) & 3};
        pictures[centreOf(home)] = showsTwist[indexOf(facesOf(home)[0])];
    }
    return two_phase::Start::of(CubeState(3, stickers), pictures, reduced.length);
}

/// One run of the method.
class DepthByDepth {
public:
    DepthByDepth(const CubeState& state, const PictureMask& pictures, const ReductionTools& tools,
                 const Restart& restart)
        : m_start(state), m_pictures(pictures), m_tools(tools), m_restart(restart), m_size(state.size()),
          m_depthCount(m_size / 2 - 1), m_showsTwist(facesThatShowTwist(m_size, pictures, tools.centres)),
          m_state(state)
    {
    }

    std::optional<CubeSolution> solve()
    {
        for (int depth = m_depthCount; depth > 1; --depth) {
            if (!reduceInner({m_size, depth}))
                return std::nullopt;
        }
        std::optional<CubeSolution> solution = solveOutermost();
        if (solution && (m_size > 5 || !solvesPictures(solution->moves)))
            solution = mendCentres(*solution);
        if (solution)
            solution->nodes = m_nodes;
        return solution;
    }

private:
    /// The shares of a depth's progress that its two steps take, and that of the commutators.
    static constexpr double firstShare = 0.8;
    static constexpr double lastShare = 0.5;

    /// At the usual effort.
    static constexpr double nodesForFaceTurns = 3.2e6;

    double allShares() const { return m_depthCount + (m_size > 5 ? lastShare : 0); }

    Restart restartFor(double from, double to) const
    {
        return {m_restart.effort, m_restart.progress.part(from / allShares(), to / allShares()),
                m_restart.seed};
    }

    const Reducer& reducerOf(const Subcube& subcube) const
    {
        const Reducer* reducer = subcube.size() == 4 ? m_tools.four : m_tools.five;
        Q_ASSERT(reducer);
        return *reducer;
    }

    std::optional<Reductions> reduce(const Subcube& subcube)
    {
        const int done = m_depthCount - subcube.depth;
        Restart restart = restartFor(done, done + firstShare);
        // The depths share the work of one, but a beam that is much narrower often loses its way.
        constexpr double leastEffort = 0.08;
        restart.effort = std::max(leastEffort, restart.effort / m_depthCount);
        std::optional<Reductions> reductions =
            reducerOf(subcube).reduce(Cube(m_state, subcube.depth), restart);
        m_nodes += reductions ? reductions->nodes : 0;
        return reductions;
    }

    bool reduceInner(const Subcube& subcube)
    {
        const std::optional<Reductions> reductions = reduce(subcube);
        if (!reductions)
            return false;
        Skeleton skeleton(subcube.size());
        for (const Moves& phase : reductions->phasesOf(0))
            skeleton.add(phase);
        const int done = m_depthCount - subcube.depth;
        const std::optional<Moves> moves =
            annealBars(m_state, m_tools.centres == CentreKind::Pictured ? m_showsTwist : FaceFlags{}, subcube,
                       skeleton.solution().moves, restartFor(done + firstShare, done + 1), m_nodes);
        if (!moves)
            return false;
        m_state.apply(*moves);
        m_innerMoves.insert(m_innerMoves.end(), moves->begin(), moves->end());
        return true;
    }

    /// Reduces the last depth and solves the 3×3×3, with a step for each phase.
    std::optional<CubeSolution> solveOutermost()
    {
        const Subcube subcube{m_size, 1};
        const std::optional<Reductions> reductions = reduce(subcube);
        if (!reductions)
            return std::nullopt;
        std::vector<two_phase::Start> starts;
        for (const Candidate& reduced : reductions->candidates())
            starts.push_back(startOf(reduced, m_showsTwist));
        const Restart restart = restartFor(m_depthCount - 1 + firstShare, m_depthCount);
        const auto choice = m_tools.twoPhase.solveBestOf(
            starts, static_cast<NodeCount>(restart.effort * nodesForFaceTurns), restart.progress);
        if (!choice)
            return std::nullopt;
        m_nodes += choice->solution.nodes;

        Skeleton skeleton(subcube.size());
        for (const Moves& phase : reductions->phasesOf(choice->start)) {
            skeleton.add(phase);
            skeleton.endStage();
        }
        skeleton.add(choice->solution.moves);
        std::vector<Stage> stages = reducerOf(subcube).stages();
        stages.push_back(Stage::ReducedCube);
        CubeSolution solution = skeleton.solution(stages);
        solution.moves = subcube.grown(solution.moves);
        return solution;
    }

    bool solvesPictures(const Moves& moves) const
    {
        CubeState state = m_state;
        state.apply(moves);
        return isSolved(state, m_pictures);
    }

    /// Inserts commutators anywhere before the last stage, which stays one of face turns.
    std::optional<CubeSolution> mendCentres(const CubeSolution& outermost)
    {
        const bool hasEnding = !outermost.steps.empty() && outermost.steps.back().stage == Stage::ReducedCube;
        const std::span ending =
            std::span(outermost.moves).last(hasEnding ? outermost.steps.back().length : 0);
        Skeleton skeleton(m_size);
        skeleton.add(m_innerMoves);
        skeleton.endStage();
        skeleton.add(std::span(outermost.moves).first(outermost.moves.size() - ending.size()));

        Moves all = m_innerMoves;
        all.insert(all.end(), outermost.moves.begin(), outermost.moves.end());
        const Goal goal = goalAfter(m_start, m_pictures, all);
        CubeState reduced(m_size);
        reduced.apply(inverted(ending));
        std::vector<OrbitPieces> orbits;
        for (const Orbit& orbit : orbitsOf(m_size)) {
            if (orbit.kind() != PieceKind::Centre)
                continue;
            OrbitPieces pieces(goal, orbit);
            pieces.wanted = rearranged(pieces.wanted, homesIn(orbit, reduced));
            if (!pieces.areSolvedBy(skeleton))
                orbits.push_back(pieces);
        }
        if (!insertCycles(skeleton, orbits, restartFor(m_depthCount, allShares()), m_nodes))
            return std::nullopt;
        skeleton.endStage();
        skeleton.add(ending);
        return skeleton.solution(
            std::array{Stage::InnerCentresAndEdges, Stage::CentresAndEdges, Stage::ReducedCube});
    }

    const CubeState& m_start;
    const PictureMask& m_pictures;
    const ReductionTools& m_tools;
    const Restart& m_restart;
    int m_size;
    int m_depthCount;
    FaceFlags m_showsTwist;

    /// The moves that have reduced the inner depths so far, and the cube after them.
    Moves m_innerMoves;
    CubeState m_state;
    NodeCount m_nodes = 0;
};

} // namespace

CentreKind centresToReduce(int size, const PictureMask& pictures)
{
    std::ptrdiff_t pictured = 0;
    for (const Orbit& orbit : orbitsOf(size)) {
        if (orbit.kind() == PieceKind::Centre)
            pictured += std::ranges::count_if(orbit.positions(),
                                              [&](int home) { return hasPicture(pictures, home); });
    }
    // Each costs about one commutator. An orbit must keep two centres that look alike, to make a swap with.
    const int few = std::min(size - 3, 17);
    return pictured > few ? CentreKind::Pictured : CentreKind::Plain;
}

std::optional<CubeSolution> solveByReduction(const CubeState& state, const PictureMask& pictures,
                                             const ReductionTools& tools, const Restart& restart)
{
    return DepthByDepth(state, pictures, tools, restart).solve();
}

} // namespace cubewright::big
