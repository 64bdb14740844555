#include "core/solve/puzzle_solver.h"

#include "core/puzzle/twin.h"
#include "core/solve/anytime_search.h"
#include "core/solve/phases/phased_solver.h"
#include "core/solve/square1/square1_solver.h"
#include "core/solve/words/word_search.h"

#include <cmath>

namespace cubewright {

using namespace search;

namespace {

/// A twist that only turns one piece in its place needs no search.
std::optional<int> tipOf(const PosedShape& shape, Twist twist)
{
    Poses poses(shape.pieceCount());
    shape.apply(twist, poses);
    const auto isTurned = [](Pose pose) { return pose != 0; };
    if (std::ranges::count_if(poses, isTurned) != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find_if(poses, isTurned) - poses.begin());
}

Twists cutsThat(const PosedShape& shape, bool areTips)
{
    Twists twists = shape.cutTwists();
    std::erase_if(twists, [&](Twist twist) { return tipOf(shape, twist).has_value() != areTips; });
    return twists;
}

/// The logarithm to base 10 of the number of states that look different, or a little less.
double logLooks(const PosedShape& shape, const StabiliserChain& chain, const PoseGoal& goal,
                const std::vector<std::vector<int>>& orbits)
{
    double result = chain.logOrder();
    for (const std::vector<int>& orbit : orbits) {
        for (const PieceClass& alike : classesOf(shape, goal, orbit)) {
            for (std::size_t count = 2; count <= alike.pieces.size(); ++count)
                result -= std::log10(count);
        }
    }
    return result;
}

} // namespace

/// All that solves one puzzle with one set of pictures.
class PuzzleSolver::ForPuzzle {
public:
    ForPuzzle(const std::shared_ptr<const PosedShape>& shape, const PictureMask& pictures,
              const Resources& resources)
        : m_shape(*shape), m_resources(resources),
          m_moves(std::make_shared<MoveSet>(shape, cutsThat(*shape, false))),
          m_tips(shape, cutsThat(*shape, true)), m_whole(solvedGoal(*shape, pictures)),
          m_goal(withoutTips(m_whole)), m_hasPictures(m_whole != solvedGoal(*shape, {})),
          m_search(m_moves, m_goal, resources), m_orbits(words::orbitsToSolve(*m_moves, m_goal))
    {
        constexpr int mostPieces = 60;
        constexpr double logMostStates = 11;
        m_isSmall = m_shape.pieceCount() <= mostPieces &&
                    logLooks(m_shape, chain(), m_goal, m_orbits) < logMostStates;
    }

    SolveResult solve(const SolveRequest& request, const Progress& progress) const
    {
        const Poses state = PosedShape::posesOf(request.state);
        // A first solution is waited for, whatever the budget.
        NodeBudget unlimited;
        if (m_isSmall)
            return shortest(state, {}, progress, unlimited);
        // A puzzle that is a few turns from solved gets those.
        constexpr double affordableNodes = 1e5;
        const int near = 2 * static_cast<int>(std::log(affordableNodes) / std::log(m_moves->branching() + 1));
        if (SolveResult result = shortest(state, near, progress.reportingTo({}), unlimited);
            result || progress.isStopped())
            return result;

        SolveResult best = request.method == Method::Optimal ? solveOptimally(request, state, progress)
                                                             : solveInSteps(request, state, progress);
        if (best)
            best->nodes += unlimited.spent();
        return best;
    }

    Twists solveRandomState(const Draw& draw, Random& random, const Progress& progress) const
    {
        for (int tries = 0;; ++tries) {
            const Poses state = randomState(random);
            SolveResult solution = solve({.state = m_shape.stateOf(state)}, progress);
            if (!solution)
                return {};
            // Some puzzles have no state that is so far from solved.
            if (constexpr int enough = 100;
                std::ssize(solution->moves) < (tries < enough ? draw.leastDistance : 1) && tries < 2 * enough)
                continue;
            if (!draw.exactLength)
                return solution->moves;
            NodeBudget unlimited;
            if (const auto padded =
                    m_search.first(state, {.leastLength = *draw.exactLength}, progress, unlimited))
                return withTips(state, {*padded}).moves;
        }
    }

private:
    SolveResult shortest(const Poses& state, std::optional<int> mostLength, const Progress& progress,
                         NodeBudget& budget) const
    {
        return m_search.first(state, {.mostLength = mostLength}, progress, budget)
            .transform([&](const Twists& twists) {
                return withTips(state, {.moves = twists, .provedShortest = true, .nodes = budget.spent()});
            });
    }

    /// Finds any solution, and spends the request's time and nodes on ruling out shorter ones.
    SolveResult solveOptimally(const SolveRequest& request, const Poses& state,
                               const Progress& progress) const
    {
        const auto start = Progress::Clock::now();
        SolveRequest usual = request;
        usual.time = {};
        usual.nodeBudget = {};
        SolveResult first = solveInSteps(usual, state, progress);
        if (!first)
            return first;
        const int tips = static_cast<int>(std::ranges::count_if(
            first->moves, [&](Twist twist) { return m_tips.indexOf(twist).has_value(); }));
        NodeBudget budget(request.nodeBudget);
        budget.spend(first->nodes);
        SolveResult better =
            shortest(state, m_shape.moveCount(first->moves) - tips - 1,
                     request.time ? progress.until(start + *request.time) : progress, budget);
        if (better)
            return better;
        first->provedShortest = better.error().kind == SolveFault::Kind::NoneWithinLength;
        first->nodes = budget.spent();
        return first;
    }

    PoseGoal withoutTips(PoseGoal goal) const
    {
        for (MoveIndex move = 0; move < m_tips.size(); ++move)
            goal[tipOf(m_shape, m_tips.twist(move)).value()] = anyPose(m_shape);
        return goal;
    }

    /// Of the moves and the tips, on all pieces that can be seen to move.
    const StabiliserChain& chain() const
    {
        return *m_chain.get(
            {}, [this] { return std::make_unique<StabiliserChain>(chainOf(*m_moves, m_orbits)); });
    }

    Poses randomState(Random& random) const
    {
        const MoveSet all(posedTwinOf(m_shape), m_shape.cutTwists());
        return m_everything
            .get({},
                 [&] {
                     return std::make_unique<StabiliserChain>(
                         chainOf(all, words::orbitsToSolve(all, PoseGoal(m_goal.size(), 1))));
                 })
            ->randomState(random);
    }

    Solution withTips(Poses poses, Solution solution) const
    {
        if (m_tips.size() == 0)
            return solution;
        for (const Twist twist : solution.moves)
            m_moves->apply(m_moves->indexOf(twist).value(), poses);
        const Poses holdings = m_search.holdingsFor(poses);
        const auto holding = std::ranges::find_if(
            holdings, [&](Pose each) { return meets(held(m_shape, m_goal, each), poses); });
        Q_ASSERT(holding != holdings.end());
        const PoseGoal goal = held(m_shape, m_whole, *holding);
        for (MoveIndex move = 0; move < m_tips.size(); ++move) {
            for (int piece = 0; piece < m_shape.pieceCount(); ++piece) {
                if (const Pose after = m_tips.row(move, piece)[poses[piece]];
                    goal[piece][after] && !goal[piece][poses[piece]]) {
                    poses[piece] = after;
                    solution.moves.push_back(m_tips.twist(move));
                }
            }
        }
        // Where tips travel, other moves might have left fewer of them twisted.
        solution.provedShortest =
            solution.provedShortest &&
            std::ranges::all_of(m_tips.successorsOf(m_tips.none()), [&](MoveIndex move) {
                const int tip = tipOf(m_shape, m_tips.twist(move)).value();
                return m_shape.placesOf(tip, m_moves->orbitOf(tip, 1)).size() == 1;
            });
        return solution;
    }

    SolveResult solveInSteps(const SolveRequest& request, const Poses& state, const Progress& progress) const
    {
        const BuildContext context(m_resources.store, m_resources.threads, progress);
        AnytimeSearch anytime(request, progress);
        if (const phases::PhasedSolver* phased = phasedSolver(context)) {
            anytime.run([&](const Restart& restart) { return phased->solve(state, restart); }, 1,
                        Repeats::Agree);
            return anytime.result();
        }
        const words::WordTable* table = m_words.get(progress, [&] {
            auto made = std::make_unique<words::WordTable>(*m_moves, m_orbits);
            return made->fill(context.progress) ? std::move(made) : nullptr;
        });
        if (!table)
            return anytime.result();
        std::vector<PoseGoal> goals;
        for (const Pose holding : m_search.holdingsFor(state))
            goals.push_back(held(m_shape, m_goal, holding));
        const auto byWords = [&](const Restart& restart) {
            return words::solveByWords(*table, state, goals, restart)
                .transform([&](const Solution& solution) { return withTips(state, solution); });
        };
        anytime.run(byWords, 1, Repeats::Agree);
        return anytime.result();
    }

    /// Null for a puzzle without a plan, if its tables would not fit, or if it was stopped.
    const phases::PhasedSolver* phasedSolver(const BuildContext& context) const
    {
        return m_phased.get(context.progress, [&]() -> std::unique_ptr<phases::PhasedSolver> {
            std::vector<phases::PhasePlan> plans = phases::plansFor(posedTwinOf(m_shape), m_hasPictures);
            if (plans.empty() || m_resources.memory < phases::tableBytes)
                return nullptr;
            auto made = std::make_unique<phases::PhasedSolver>(std::move(plans), m_goal);
            return made->fill(m_shape.name + (m_hasPictures ? "-pictures" : ""), context) ? std::move(made)
                                                                                          : nullptr;
        });
    }

    const PosedShape& m_shape;
    Resources m_resources;
    std::shared_ptr<const MoveSet> m_moves;
    MoveSet m_tips;
    PoseGoal m_whole;
    /// All but the tips.
    PoseGoal m_goal;
    bool m_hasPictures;
    GoalSearch m_search;
    std::vector<std::vector<int>> m_orbits;
    /// Whether the shortest solution of any state is quickly found.
    bool m_isSmall = false;
    Lazy<StabiliserChain> m_chain;
    Lazy<StabiliserChain> m_everything;
    Lazy<phases::PhasedSolver> m_phased;
    Lazy<words::WordTable> m_words;
};

PuzzleSolver::PuzzleSolver(const Resources& resources) : m_resources(resources) {}

PuzzleSolver::~PuzzleSolver() = default;

std::shared_ptr<const PuzzleSolver::ForPuzzle> PuzzleSolver::solverFor(const PuzzleShape& shape,
                                                                       const PictureMask& pictures) const
{
    const PictureMask mask = std::ranges::contains(pictures, true) ? pictures : PictureMask();
    return m_solvers.get({shape.name, mask},
                         [&] { return std::make_shared<ForPuzzle>(posedTwinOf(shape), mask, m_resources); });
}

SolveResult PuzzleSolver::solve(const SolveRequest& request, const Progress& progress) const
{
    const PuzzleShape& shape = request.state.shape();
    if (!shape.changesShape)
        return solverFor(shape, request.pictures)->solve(request, progress);

    const std::shared_ptr<const PosedShape> posed = posedTwinOf(shape);
    const auto start = square1::Position::of(*posed, PosedShape::posesOf(request.state));
    const square1::Square1Solver& solver = m_square1.get();
    NodeBudget unlimited;
    std::optional<Twists> twists = solver.solve(*posed, start, 1, progress, unlimited);
    NodeBudget budget(request.nodeBudget);
    budget.spend(unlimited.spent());
    if (twists && (request.time || request.nodeBudget)) {
        constexpr double endless = 1e9;
        const auto slashesOf = [](const Twists& moves) { return std::ranges::count(moves, 2, &Twist::axis); };
        const std::optional<Twists> other = solver.solve(
            *posed, start, endless,
            request.time ? progress.until(Progress::Clock::now() + *request.time) : progress, budget);
        twists = other && slashesOf(*other) < slashesOf(*twists) ? other : twists;
    }
    if (!twists)
        return unsolved(SolveFault::Kind::Stopped);
    return Solution{.moves = *twists, .nodes = budget.spent()};
}

Twists PuzzleSolver::solveRandomState(const PuzzleShape& shape, const Draw& draw, Random& random,
                                      const Progress& progress) const
{
    if (!shape.changesShape)
        return solverFor(shape, {})->solveRandomState(draw, random, progress);
    for (NodeBudget unlimited;;) {
        const std::optional<Twists> twists = m_square1.get().solve(
            *posedTwinOf(shape), square1::Position::random(random), 1, progress, unlimited);
        if (!twists || std::ranges::count(*twists, 2, &Twist::axis) >= draw.leastDistance)
            return twists.value_or(Twists());
    }
}

} // namespace cubewright
