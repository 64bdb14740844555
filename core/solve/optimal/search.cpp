#include "core/solve/optimal/search.h"

#include "core/solve/optimal/branching.h"
#include "core/solve/optimal/walk.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace cubewright::optimal {
namespace {

/// A split of the solutions of the cube, or of its inverse.
struct Pass {
    Split split;
    bool ofInverse = false;
};

/// Between them these have every solution that is `excess` turns longer than the filter's radius. They go by
/// where the first half turn is, not counting the very first turn, which would cost more than it saved.
void addProof(std::vector<Pass>& passes, int excess)
{
    const int halves = std::clamp(excess, 0, 2);
    passes.push_back({{0, halves, std::max(excess - halves, 0)}});
    for (int front = 1; front < excess; ++front)
        passes.push_back({{front, 1, excess - front - 1, true}});
    if (excess > 0)
        passes.push_back({{excess, 0, 0, true}});
}

/// These prove nothing, but each half turn in a row makes a solution some four times as cheap to find.
void addHunt(std::vector<Pass>& passes, int excess, int fewestHalves)
{
    for (int halves = std::min(excess - 3, 5); halves >= fewestHalves; --halves) {
        for (int front = excess - halves; front > 0; --front) {
            for (const bool ofInverse : {true, false})
                passes.push_back({{front, halves, excess - halves - front}, ofInverse});
        }
    }
}

} // namespace

Search::Search(const Shuffles& shuffles, const Moves& solution, Judge judge)
    : m_shuffles(shuffles), m_judge(std::move(judge))
{
    for (const Move move : inverted(solution))
        m_start = turned(m_start, shuffles.turns[turnOf(move.face, move.turns)]);
    for (const SymmetryShuffles& symmetry : std::span(shuffles.symmetries).subspan(1)) {
        if (!m_judge && transformed(m_start, symmetry) == m_start)
            m_symmetries.push_back(symmetry);
    }
}

std::vector<Node> Search::openings(const Position& start, int turns, int length) const
{
    std::vector<Node> nodes{{start}};
    for (int made = 1; made <= turns; ++made)
        nodes = childrenOf(m_shuffles, nodes, length - made);
    std::set<std::pair<Slots, Slots>> images;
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

Search::Outcome Search::tryLength(int length, const Filter& filter, int threads, const Progress& progress,
                                  search::NodeBudget& budget) const
{
    // Most cubes have several solutions of this length, and none that is shorter.
    constexpr int usualLength = 18;
    const int openingTurns = m_symmetries.empty() ? 0 : std::min(length, 2);
    const int rest = length - openingTurns;
    std::vector<Pass> passes;
    addHunt(passes, rest - filter.radius(), length < usualLength ? 3 : 2);
    addProof(passes, rest - filter.radius());
    double total = 0;
    for (const Pass& pass : passes)
        total += pass.split.cost();

    const std::array starts{openings(m_start, openingTurns, length),
                            openings(m_start.inverse(), openingTurns, length)};
    double done = 0;
    std::mutex mutex;
    Outcome outcome;
    for (const Pass& pass : passes) {
        const auto arrival = [&](const Moves& moves) {
            const Moves solution = pass.ofInverse ? inverted(moves) : moves;
            if (m_judge && !m_judge(solution))
                return false;
            const std::scoped_lock lock(mutex);
            outcome.solution = solution;
            return true;
        };
        const Progress report = progress.part(done / total, (done + pass.split.cost()) / total);
        if (!walkOnThreads({m_shuffles, filter, pass.split, rest, arrival}, starts[pass.ofInverse ? 1 : 0],
                           threads, report, budget))
            return outcome;
        done += pass.split.cost();
    }
    return {.exhausted = true};
}

} // namespace cubewright::optimal
