#include "core/solve/reduction/reducer.h"

#include "core/solve/big/frame.h"
#include "core/solve/big/script.h"
#include "core/solve/goal.h"
#include "core/solve/reduction/phase_search.h"

#include <cmath>

namespace cubewright::reduction {
namespace {

/// The moves that led to one of the last phase's candidates, a stage for each phase.
std::vector<Moves> stagesOf(const std::vector<std::vector<Candidate>>& rounds, int index)
{
    std::vector<Moves> stages(rounds.size() - 1);
    for (std::size_t round = stages.size(); round > 0; index = rounds[round--][index].origin)
        stages[round - 1] = rounds[round][index].moves;
    return stages;
}

} // namespace

Reducer::Reducer(int size, TableSet tables) : m_size(size), m_tables(tables)
{
    for (PhasePlan& plan : plansFor(size, tables))
        m_phases.emplace_back(size, std::move(plan));
}

std::size_t Reducer::tableBytes(int size, TableSet tables)
{
    std::size_t sum = 0;
    for (const PhasePlan& plan : plansFor(size, tables)) {
        sum += Guide::bytesFor(plan.nearCapacity);
        for (const GuidePlan& guide : plan.guides)
            sum += Guide::bytesFor(guide.capacity);
    }
    return sum;
}

bool Reducer::fill(const BuildContext& context)
{
    constexpr quint32 version = 2;
    const auto total = static_cast<double>(tableBytes(m_size, m_tables));
    double done = 0;
    for (std::size_t index = 0; index < m_phases.size(); ++index) {
        Phase& phase = m_phases[index];
        for (char letter = 'a'; Guide& guide : phase.guides) {
            const double share = static_cast<double>(guide.bytes().size()) / total;
            const auto build = [&] {
                return guide.build(phase.patterns, phase.goals, context.progress.part(done, done + share));
            };
            const QString name = QString("%1x%1x%1-%2-%3%4")
                                     .arg(m_size)
                                     .arg(m_tables == TableSet::Lean ? "lean" : "phase")
                                     .arg(index + 1)
                                     .arg(letter++);
            if (!context.store.fill(name, Fingerprint::of(version), guide.bytes(), build))
                return false;
            done += share;
        }
    }
    return true;
}

std::optional<CubeSolution> Reducer::solve(const CubeState& state, const CubeSolver& smallSolver,
                                           const Restart& restart, bool isRepeatable) const
{
    std::vector<std::vector<Candidate>> rounds{{{Cube(Goal::aroundFixedPieces(state, {}).state)}}};
    std::vector<Stage> stages;
    const auto parts = static_cast<double>(m_phases.size() + 1);
    for (const Phase& phase : m_phases) {
        const double done = static_cast<double>(stages.size()) / parts;
        const Progress progress = restart.progress.part(done, done + 1 / parts);

        // A beam that loses its way is widened.
        std::vector<Candidate> found;
        for (double effort = restart.effort; found.empty(); effort *= 2) {
            if (!progress.proceed(0))
                return std::nullopt;
            found = searchPhase(phase, rounds.back(), {effort, progress});
        }
        rounds.push_back(std::move(found));
        stages.push_back(phase.plan.stage);
    }
    stages.push_back(Stage::ReducedCube);

    // The time for the last stage is shared among the shortest reductions.
    const std::vector<Candidate>& reduced = rounds.back();
    const auto count =
        isRepeatable
            ? 1
            : static_cast<int>(std::ranges::count(reduced, reduced.front().length, &Candidate::length));
    const double milliseconds = restart.effort * (m_size == 4 ? 20 : 100) / count;
    std::optional<CubeSolution> best;
    for (int index = 0; index < count && restart.progress.proceed(1 - (1 - 1.0 * index / count) / parts);
         ++index) {
        big::Script script(m_size);
        CubeState cube = state;
        for (const Moves& stage : stagesOf(rounds, index)) {
            cube.apply(stage);
            script.add(stage);
            script.endStage();
        }
        CubeRequest request{.state = big::Frame(3, m_size).shrunk(cube), .memoryMb = 0};
        if (isRepeatable)
            request.maxLength = 20;
        else
            request.time = std::chrono::milliseconds(std::lround(milliseconds));
        const CubeResult ending = smallSolver.solve(request, restart.progress.reportingTo({}));
        if (!ending)
            continue;
        script.add(ending->moves);
        if (const CubeSolution solution = script.solution(stages);
            !best || moveCount(m_size, solution.moves) < moveCount(m_size, best->moves))
            best = solution;
    }
    return best;
}

} // namespace cubewright::reduction
