#include "core/solve/square1/square1_solver.h"

#include <ranges>

namespace cubewright::square1 {
namespace {

constexpr int nearRadius = 5;
/// The positions that the usual effort looks at for one length.
constexpr double usualNodes = 20'000;

Key keyOf(const Position& position)
{
    return scrambled(scrambled(2 * position.top.leastWedges() + position.isFlipped) +
                     position.bottom.leastWedges());
}

std::uint8_t stepsBetween(const Layer& from, const Layer& to)
{
    std::uint8_t steps = 0;
    while (from.turned(steps).wedges != to.wedges) {
        ++steps;
        Q_ASSERT(steps < wedgeCount);
    }
    return steps;
}

} // namespace

class Square1Solver::Search {
public:
    Search(const Square1Solver& solver, double effort, const Progress& progress, search::NodeBudget& budget)
        : m_solver(solver), m_nodesForALength(static_cast<NodeCount>(effort * usualNodes)),
          m_progress(progress), m_budget(budget)
    {
    }

    /// A slash follows each pair of turns but the last. Empty if it was stopped.
    std::vector<Turns> run(const Position& start)
    {
        const std::vector<Transition> transitions = m_solver.transitionsFrom(start);
        const Shape first{
            m_solver.m_shapes[m_solver.m_numbers.at(codeOf(start.turned(transitions.front().turns)))]
                .distance,
            transitions};
        // The middle layer tells whether the number of slashes is odd.
        for (int total = start.isFlipped ? 1 : 0; !m_progress.isStopped() && !m_budget.isSpent();
             total += 2) {
            m_nodes = 0;
            // Hardly any state needs more than 12, and none more than 13.
            if (total >= 12)
                m_nodesForALength = total == 12 ? 8 * m_nodesForALength : search::NodeBudget::unlimited;
            for (int length = first.distance; length <= total && !isSpent(); ++length) {
                if (enterShape(start, first, length, total - length))
                    return m_path;
            }
        }
        return {};
    }

private:
    bool isSpent() const { return m_nodes >= m_nodesForALength || m_budget.isSpent(); }

    /// Visits the transitions that lead to within a distance of the cube's shape, until one solves it.
    template <typename Visit>
    bool follow(const Position& position, const Shape& shape, int distance, const Visit& visit)
    {
        for (const Transition transition : shape.transitions) {
            if (transition.distance > distance || isSpent())
                break;
            if (transition.turns.top == 0 && transition.turns.bottom == 0 && !m_path.empty())
                continue;
            m_budget.spend(1);
            if (++m_nodes % 4096 == 0 && m_progress.isStopped())
                m_nodesForALength = 0;
            m_path.push_back(transition.turns);
            if (visit(position.turned(transition.turns).slashed(), m_solver.m_shapes[transition.shape]))
                return true;
            m_path.pop_back();
        }
        return false;
    }

    bool enterShape(const Position& position, const Shape& shape, int remaining, int after)
    {
        if (remaining == 0)
            return solveInShape(position, shape, after);
        // A last slash that keeps the shape belongs to the second phase.
        if (remaining == 1 && shape.distance == 0)
            return false;
        return follow(position, shape, remaining - 1, [&](const Position& next, const Shape& nextShape) {
            return enterShape(next, nextShape, remaining - 1, after);
        });
    }

    bool solveInShape(const Position& position, const Shape& shape, int remaining)
    {
        if (remaining <= nearRadius && m_solver.m_near.distanceOf(keyOf(position)) > remaining)
            return false;
        if (remaining == 0) {
            const Position solved = Position::solved();
            Q_ASSERT(shape.distance == 0 && !position.isFlipped);
            m_path.push_back(
                {stepsBetween(position.top, solved.top), stepsBetween(position.bottom, solved.bottom)});
            return true;
        }
        return follow(position, shape, 0, [&](const Position& next, const Shape& nextShape) {
            return solveInShape(next, nextShape, remaining - 1);
        });
    }

    const Square1Solver& m_solver;
    NodeCount m_nodesForALength;
    const Progress& m_progress;
    search::NodeBudget& m_budget;
    std::vector<Turns> m_path;
    NodeCount m_nodes = 0;
};

Square1Solver::Square1Solver()
{
    findShapes();
    findNearPositions();
}

std::uint32_t Square1Solver::codeOf(const Position& position)
{
    return (position.top.starts << wedgeCount | position.bottom.starts) << 1 | position.isOdd();
}

std::vector<Square1Solver::Transition> Square1Solver::transitionsFrom(const Position& position) const
{
    std::vector<Transition> transitions;
    for (const Turns turns : position.freeTurns()) {
        const std::uint16_t shape = m_numbers.at(codeOf(position.turned(turns).slashed()));
        transitions.push_back({turns, shape, m_shapes[shape].distance});
    }
    // Of equals, those that leave a layer alone take fewer turns.
    std::ranges::sort(transitions, {}, [](Transition transition) {
        return std::tuple(transition.distance, transition.turns.top != 0 && transition.turns.bottom != 0,
                          transition.turns.top, transition.turns.bottom);
    });
    return transitions;
}

void Square1Solver::findShapes()
{
    // By shape, a position that has it.
    std::vector<Position> samples;
    const auto add = [&](const Position& position, int distance) {
        if (m_numbers.contains(codeOf(position)))
            return;
        for (const Turns turns : position.freeTurns()) {
            if (m_numbers.emplace(codeOf(position.turned(turns)), m_shapes.size()).second) {
                samples.push_back(position.turned(turns));
                m_shapes.push_back({static_cast<std::uint8_t>(distance)});
            }
        }
    };
    add(Position::solved(), 0);
    for (std::size_t shape = 0; shape < samples.size(); ++shape)
        add(samples[shape].slashed(), m_shapes[shape].distance + 1);
    for (const auto& [shape, sample] : std::views::zip(m_shapes, samples))
        shape.transitions = transitionsFrom(sample);
}

void Square1Solver::findNearPositions()
{
    const Position solved = Position::solved();
    m_near.insert(keyOf(solved), 0);
    std::vector shell{std::pair(solved, m_numbers.at(codeOf(solved)))};
    for (int distance = 1; distance <= nearRadius; ++distance) {
        for (const auto& [position, shape] : std::exchange(shell, {})) {
            for (const Transition transition :
                 m_shapes[shape].transitions |
                     std::views::take_while([](Transition each) { return each.distance == 0; })) {
                const Position next = position.turned(transition.turns).slashed();
                if (m_near.insert(keyOf(next), distance) && distance < nearRadius)
                    shell.emplace_back(next, transition.shape);
            }
        }
    }
}

std::optional<Twists> Square1Solver::solve(const PosedShape& shape, const Position& start, double effort,
                                           const Progress& progress, search::NodeBudget& budget) const
{
    const std::vector<Turns> path = Search(*this, effort, progress, budget).run(start);
    if (path.empty())
        return std::nullopt;
    Twists twists;
    for (const Turns& turns : path) {
        const std::array<int, 3> stepsByAxis{turns.top, turns.bottom, &turns == &path.back() ? 0 : 1};
        for (int axis = 0; const int steps : stepsByAxis) {
            if (const std::optional<Twist> twist = shape.turnedBy(layersOf(axis++, 1, 1), steps))
                twists.push_back(*twist);
        }
    }
    return twists;
}

} // namespace cubewright::square1
