#include "core/solve/big/reduction/reducer.h"

#include "core/solve/big/reduction/phase_search.h"
#include "core/solve/parallel.h"

#include <atomic>
#include <thread>

namespace cubewright::big {
namespace {

std::vector<PhasePlan> planFor(int size, CentreKind centres)
{
    return size == 4 ? planForFour(centres) : planForFive(centres);
}

/// The renaming that makes each fixed centre's place its home.
Arrangement renamingAround(const Cube& cube)
{
    const auto colourOn = [&](Face face, Face neighbour) {
        return facesOf(cube.homes[FixedCentres][*placementOn(face, neighbour)])[0];
    };
    const Orientation held = Orientation(colourOn(Face::U, Face::F), colourOn(Face::F, Face::U)).inverse();
    return tabulated([&](int home) { return *placementOn(held(facesOf(home)[0]), held(facesOf(home)[1])); });
}

} // namespace

std::vector<Moves> Reductions::phasesOf(std::size_t candidate) const
{
    std::vector<Moves> phases(rounds.size() - 1);
    for (std::size_t round = phases.size(); round > 0; --round) {
        phases[round - 1] = rounds[round][candidate].moves;
        candidate = rounds[round][candidate].origin;
    }
    return phases;
}

Reducer::Reducer(int size, CentreKind centres) : m_size(size), m_centres(centres)
{
    Q_ASSERT(size == 4 || size == 5);
    for (PhasePlan& plan : planFor(size, centres))
        m_phases.emplace_back(size, std::move(plan));
}

std::size_t Reducer::tableBytes(int size, CentreKind centres)
{
    std::size_t sum = 0;
    for (const PhasePlan& plan : planFor(size, centres)) {
        sum += PatternTable::bytesFor(plan.perimeterCapacity);
        for (const HeuristicPlan& heuristic : plan.heuristics)
            sum += PatternTable::bytesFor(heuristic.capacity);
    }
    return sum;
}

bool Reducer::fill(const BuildContext& context)
{
    struct Task {
        const Phase* phase;
        PatternTable* table;
        QString name;
    };
    std::vector<Task> tasks;
    for (int number = 0; Phase& phase : m_phases) {
        const QString name = QString("%1x%1x%1-%2-%3")
                                 .arg(m_size)
                                 .arg(m_centres == CentreKind::Plain ? "phase" : "pictured")
                                 .arg(++number);
        tasks.push_back({&phase, &phase.perimeter, name + 'a'});
        for (char letter = 'b'; PatternTable& table : phase.heuristics)
            tasks.push_back({&phase, &table, name + letter++});
    }
    // The largest come first, so that the threads end together.
    std::ranges::sort(tasks, std::greater(), [](const Task& task) { return task.table->bytes().size(); });

    const auto total = static_cast<double>(tableBytes(m_size, m_centres));
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<std::size_t> bytesDone = 0;
    std::atomic isFilled = true;
    parallelFor(static_cast<int>(tasks.size()), context.threads, [&](int index) {
        const auto& [phase, table, name] = tasks[index];
        const auto bytes = static_cast<double>(table->bytes().size());
        const Progress progress = context.progress.reportingTo([&](const ProgressReport& report) {
            if (std::this_thread::get_id() == caller)
                context.progress.proceed(
                    (static_cast<double>(bytesDone) + bytes * report.fraction.value_or(0)) / total);
        });
        const auto build = [&] { return table->build(phase->patterns, phase->goals, progress); };
        if (!isFilled || !context.store.fill(name, table->definition(phase->patterns, phase->goals),
                                             table->bytes(), build))
            isFilled = false;
        bytesDone += table->bytes().size();
    });
    return isFilled;
}

std::vector<Stage> Reducer::stages() const
{
    std::vector<Stage> stages;
    for (const Phase& phase : m_phases)
        stages.push_back(phase.plan.stage);
    return stages;
}

std::optional<Reductions> Reducer::reduce(const Cube& cube, const Restart& restart) const
{
    Reductions result{{{{cube, m_size == 5 ? renamingAround(cube) : inOrder()}}}};
    const double widest = 8 * std::max(1.0, restart.effort);
    const auto parts = static_cast<double>(m_phases.size());
    for (const Phase& phase : m_phases) {
        const double done = static_cast<double>(result.rounds.size() - 1) / parts;
        const Progress progress = restart.progress.part(done, done + 1 / parts);
        // A beam that loses its way is widened.
        std::vector<Candidate> found;
        for (double effort = restart.effort; found.empty(); effort *= 2) {
            if (progress.isStopped() || effort > widest)
                return std::nullopt;
            found = searchPhase(phase, result.candidates(), {effort, progress}, result.nodes);
        }
        result.rounds.push_back(std::move(found));
    }
    return result;
}

} // namespace cubewright::big
