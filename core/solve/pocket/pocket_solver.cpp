#include "core/solve/pocket/pocket_solver.h"

#include "core/solve/goal.h"

#include <algorithm>

namespace cubewright {
namespace {

constexpr std::uint8_t unreached = 255;

} // namespace

PocketTable::PocketTable()
    : m_order(5040, pocketTurns, [](const Cubies& cube) { return cube.order<7>(0); }),
      m_twists(729, pocketTurns, [](const Cubies& cube) { return cube.cornerTwists(); }),
      m_distances(entryOf(m_order.count(), 0), unreached)
{
    m_distances[0] = 0;
    for (std::uint8_t distance = 1; reach(distance); ++distance) {
    }
}

/// Marks the states at a distance, and tells whether any are farther still.
bool PocketTable::reach(std::uint8_t distance)
{
    // Most states are reached by now, so it is quicker to look back from the rest.
    const bool backwards = distance >= 10;
    const std::uint8_t wanted = backwards ? unreached : distance - 1;
    const int rowLength = m_twists.count();
    std::array<std::uint16_t, 729> chosen{};
    for (int order = 0; order < m_order.count(); ++order) {
        std::uint8_t* row = &m_distances[entryOf(order, 0)];
        std::size_t count = 0;
        for (int twists = 0; twists < rowLength; ++twists) {
            chosen[count] = static_cast<std::uint16_t>(twists);
            count += row[twists] == wanted;
        }
        for (std::size_t turn = 0; turn < pocketTurns.size(); ++turn) {
            std::uint8_t* nextRow = &m_distances[entryOf(m_order.after(order)[turn], 0)];
            for (const int twists : std::span(chosen).first(count)) {
                std::uint8_t& next = nextRow[m_twists.after(twists)[turn]];
                if (backwards)
                    row[twists] = next == distance - 1 ? distance : row[twists];
                else
                    next = std::min(next, distance);
            }
        }
    }
    return std::ranges::find(m_distances, unreached) != m_distances.end();
}

CubeSolution PocketTable::solve(const Cubies& cube) const
{
    Q_ASSERT(cube.piece(Cubies::cornerCount - 1) == Cubies::cornerCount - 1 &&
             cube.twist(Cubies::cornerCount - 1) == 0);
    CubeSolution solution{.provedShortest = true};
    int order = m_order(cube);
    int twists = m_twists(cube);
    for (int distance = m_distances[entryOf(order, twists)]; distance > 0; --distance) {
        std::size_t turn = 0;
        while (m_distances[entryOf(m_order.after(order)[turn], m_twists.after(twists)[turn])] >= distance)
            ++turn;
        order = m_order.after(order)[turn];
        twists = m_twists.after(twists)[turn];
        solution.moves.push_back(faceTurns[pocketTurns[turn]]);
        solution.nodes += turn + 1;
    }
    return solution;
}

std::vector<int> PocketTable::distribution() const
{
    std::vector<int> counts(std::ranges::max(m_distances) + 1);
    for (const std::uint8_t distance : m_distances)
        ++counts[distance];
    return counts;
}

CubeResult PocketSolver::solve(const CubeRequest& request, const Progress&) const
{
    const Cubies cube(Goal::aroundFixedPieces(request.state, {}).state);
    return m_table.get().solve(cube);
}

} // namespace cubewright
