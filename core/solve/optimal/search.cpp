#include "core/solve/optimal/search.h"

#include "core/solve/optimal/split_search.h"
#include "core/solve/optimal/successors.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace cubewright::optimal {
namespace {

/// A split of the solutions of the cube, or of its inverse.
struct SidedSplit {
    Split split;
    bool ofInverse = false;
};

/// Between them these have every solution that is `excess` turns longer than the table's radius. They go by
/// where the first half turn is, not counting the very first turn, which would cost more than it saved.
void addCoveringSplits(std::vector<SidedSplit>& splits, int excess)
{
    const int halves = std::clamp(excess, 0, 2);
    splits.push_back({{.halves = halves, .back = std::max(excess - halves, 0)}});
    for (int front = 1; front < excess; ++front)
        splits.push_back({{.front = front, .halves = 1, .back = excess - front - 1, .onlyQuarters = true}});
    if (excess > 0)
        splits.push_back({{.front = excess, .onlyQuarters = true}});
}

/// These prove nothing, but each half turn in a row makes a solution some four times as cheap to find.
void addCheapSplits(std::vector<SidedSplit>& splits, int excess, int fewestHalves)
{
    for (int halves = std::min(excess - 3, 5); halves >= fewestHalves; --halves) {
        for (int front = excess - halves; front > 0; --front) {
            for (const bool ofInverse : {true, false})
                splits.push_back(
                    {{.front = front, .halves = halves, .back = excess - halves - front}, ofInverse});
        }
    }
}

} // namespace

Search::Search(const Shuffles& shuffles, const Moves& solution, GoalTest goalTest)
    : m_shuffles(shuffles), m_goalTest(std::move(goalTest))
{
    for (const Move move : inverted(solution))
        m_start = turned(m_start, shuffles.turns[turnOf(move.face, move.turns)]);
    for (const SymmetryShuffles& symmetry : std::span(shuffles.symmetries).subspan(1)) {
        if (!m_goalTest && transformed(m_start, symmetry) == m_start)
            m_symmetries.push_back(symmetry);
    }
}

std::vector<Node> Search::rootsOf(const Position& start, int turns, int length) const
{
    std::vector<Node> nodes{{start}};
    for (int made = 1; made <= turns; ++made)
        nodes = childrenOf(m_shuffles, nodes, length - made);
    // A position is known by its tilts and its places.
    std::set<std::pair<SlotBytes, SlotBytes>> images;
    std::erase_if(nodes, [&](const Node& node) {
        if (images.contains({node.position.tilts, node.position.slotOfPiece}))
            return true;
        for (const SymmetryShuffles& symmetry : m_symmetries) {
            const Position image = transformed(node.position, symmetry);
            images.emplace(image.tilts, image.slotOfPiece);
        }
        return false;
    });
    for (Node& node : nodes) {
        node.last = looseTurn(node.last);
        node.earlierTurns = static_cast<std::uint8_t>(turns);
    }
    return nodes;
}

Search::Outcome Search::tryLength(int length, const PruningTable& table, int threads,
                                  const Progress& progress, search::NodeBudget& budget) const
{
    Q_ASSERT(length >= 0 && length <= longestPath);
    // Most cubes have several solutions of this length, and none that is shorter.
    constexpr int usualLength = 18;
    const int rootTurns = m_symmetries.empty() ? 0 : std::min(length, 2);
    const int rest = length - rootTurns;
    std::vector<SidedSplit> splits;
    addCheapSplits(splits, rest - table.radius(), length < usualLength ? 3 : 2);
    addCoveringSplits(splits, rest - table.radius());
    double total = 0;
    for (const SidedSplit& each : splits)
        total += each.split.cost();

    const std::array roots{rootsOf(m_start, rootTurns, length),
                           rootsOf(m_start.inverse(), rootTurns, length)};
    double done = 0;
    std::mutex mutex;
    Outcome outcome;
    for (const SidedSplit& each : splits) {
        const auto accepts = [&](const Moves& moves) {
            const Moves solution = each.ofInverse ? inverted(moves) : moves;
            if (m_goalTest && !m_goalTest(solution))
                return false;
            const std::scoped_lock lock(mutex);
            outcome.solution = solution;
            return true;
        };
        const Progress report = progress.part(done / total, (done + each.split.cost()) / total);
        if (!searchSplit({m_shuffles, table, each.split, rest, accepts}, roots[each.ofInverse ? 1 : 0],
                         threads, report, budget))
            return outcome;
        done += each.split.cost();
    }
    return {.exhausted = true};
}

} // namespace cubewright::optimal
