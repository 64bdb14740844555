#include "core/solve/square1/square1_solver.h"

#include <map>

namespace cubewright::square1 {
namespace {

const int nearRadius = qEnvironmentVariableIsSet("RAD") ? qEnvironmentVariableIntValue("RAD") : 5;
/// The positions that the usual effort looks at, once it has a solution.
const double usualNodes =
    qEnvironmentVariableIsSet("NODES") ? qEnvironmentVariableIntValue("NODES") : 100'000;

Key keyOf(const Position& position)
{
    return scrambled(scrambled(2 * position.top.leastWedges() + position.isFlipped) +
                     position.bottom.leastWedges());
}

int stepsBetween(const Layer& from, const Layer& to)
{
    int steps = 0;
    while (from.turned(steps).wedges != to.wedges) {
        ++steps;
        Q_ASSERT(steps < wedgeCount);
    }
    return steps;
}

} // namespace

class Square1Solver::Search {
public:
    Search(const Square1Solver& solver, double effort, const Progress& progress)
        : m_solver(solver), m_mostNodes(static_cast<std::uint64_t>(effort * usualNodes)), m_progress(progress)
    {
    }

    /// A slash follows each pair of turns but the last. Empty if it was stopped.
    std::vector<Turns> run(const Position& start)
    {
        for (int length = m_solver.shapeDistance(start); length < bestLength() && shape(start, length);
             ++length) {
        }
        return m_best;
    }

private:
    int bestLength() const { return m_best.empty() ? INT_MAX : static_cast<int>(m_best.size()) - 1; }
    bool undoesSlash(Turns turns) const { return turns.top == 0 && turns.bottom == 0 && !m_path.empty(); }

    /// The first phase. False once the search is over.
    bool shape(const Position& position, int remaining)
    {
        if (remaining == 0)
            return position.hasOddParity() || finish(position);
        const bool isCube = remaining == 1 && m_solver.shapeDistance(position) == 0;
        return position.forEachSlash([&](Turns turns, const Position& next) {
            ++m_nodes;
            // A last slash that keeps the shape and the parity belongs to the second phase.
            if (m_solver.shapeDistance(next) >= remaining || undoesSlash(turns) ||
                (isCube && !position.hasOddParity()))
                return true;
            m_path.push_back(turns);
            const bool goesOn = shape(next, remaining - 1);
            m_path.pop_back();
            return goesOn;
        });
    }

    /// Another first phase costs less than a second that goes far beyond the table.
    bool finish(const Position& position)
    {
        const int most = std::min(bestLength() - 1 - static_cast<int>(m_path.size()),
                                  nearRadius + (m_path.empty() ? 3 : 2));
        for (int length = position.isFlipped ? 1 : 0; length <= most && !solveInShape(position, length);
             length += 2) {
        }
        return (m_best.empty() || m_nodes < m_mostNodes) &&
               (++m_finishes % 1024 != 0 || !m_progress.isStopped());
    }

    bool solveInShape(const Position& position, int remaining)
    {
        m_nodes += 4;
        if (remaining <= nearRadius && m_solver.m_near.distanceOf(keyOf(position)) > remaining)
            return false;
        if (remaining == 0) {
            const Position solved = Position::solved();
            m_best = m_path;
            m_best.push_back(
                {stepsBetween(position.top, solved.top), stepsBetween(position.bottom, solved.bottom)});
            return true;
        }
        return !position.forEachSlash([&](Turns turns, const Position& next) {
            if (m_solver.shapeDistance(next) > 0 || undoesSlash(turns))
                return true;
            m_path.push_back(turns);
            const bool isSolved = solveInShape(next, remaining - 1);
            m_path.pop_back();
            return !isSolved;
        });
    }

    const Square1Solver& m_solver;
    std::uint64_t m_mostNodes;
    const Progress& m_progress;
    std::vector<Turns> m_path;
    std::vector<Turns> m_best;
    std::uint64_t m_nodes = 0;
    std::uint64_t m_finishes = 0;
};

Square1Solver::Square1Solver()
{
    std::map<std::uint64_t, std::uint8_t> numbers;
    for (std::uint32_t starts = 0; starts < m_layerShapes.size(); ++starts) {
        std::uint64_t least = starts;
        for (int steps = 1; steps < wedgeCount; ++steps)
            least = std::min(least, Layer::rotated<1>(starts, steps));
        // No piece is wider than two wedges.
        if ((starts | Layer::rotated<1>(starts, 1)) == m_layerShapes.size() - 1)
            m_layerShapes[starts] = numbers.emplace(least, numbers.size()).first->second;
    }
    Q_ASSERT(numbers.size() <= layerShapeCount);

    // Breadth first, for as long as `isNew` finds any.
    const auto spread = [](const auto& isNew) {
        std::vector shell{Position::solved()};
        isNew(shell.front(), 0);
        for (int distance = 1; !shell.empty(); ++distance) {
            for (const Position& position : std::exchange(shell, {})) {
                position.forEachSlash([&](Turns, const Position& next) {
                    if (isNew(next, distance))
                        shell.push_back(next);
                    return true;
                });
            }
        }
    };
    m_shapeDistances.fill(UINT8_MAX);
    spread([this](const Position& position, int distance) {
        std::uint8_t& known = m_shapeDistances[shapeOf(position)];
        return distance < std::exchange(known, std::min(known, static_cast<std::uint8_t>(distance)));
    });
    spread([this](const Position& position, int distance) {
        return shapeDistance(position) == 0 && m_near.insert(keyOf(position), distance) &&
               distance < nearRadius;
    });
    if (qEnvironmentVariableIsSet("V"))
        qDebug() << m_near.size();
}

std::optional<Twists> Square1Solver::solve(const PosedShape& shape, const Position& start, double effort,
                                           const Progress& progress) const
{
    const std::vector<Turns> best = Search(*this, effort, progress).run(start);
    if (best.empty())
        return std::nullopt;
    Twists twists;
    for (const Turns& turns : best) {
        for (const auto& [axis, steps] :
             {std::pair(0, turns.top), {1, turns.bottom}, {2, &turns == &best.back() ? 0 : 1}}) {
            if (const std::optional<Twist> twist = shape.turnedBy(layersOf(axis, 1, 1), steps))
                twists.push_back(*twist);
        }
    }
    return twists;
}

} // namespace cubewright::square1
