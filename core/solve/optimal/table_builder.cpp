#include "core/solve/optimal/table_builder.h"

#include "core/solve/optimal/shared_work.h"
#include "core/solve/optimal/successors.h"

#include <algorithm>
#include <unordered_set>

namespace cubewright::optimal {
namespace {

/// Up to here each coordinate is visited once. Beyond it, the few repeats cost less than finding them would.
constexpr int exactRadius = 6;

/// Enters all that lies beyond some nodes, depth first.
class DepthFirstWriter {
public:
    DepthFirstWriter(const Shuffles& shuffles, PruningTable& table) : m_shuffles(shuffles), m_table(table) {}

    void enterBeyond(std::span<const Node> nodes, int distance)
    {
        for (std::size_t first = 0; first < nodes.size(); first += batchSize) {
            const std::span parents = nodes.subspan(first, std::min(batchSize, nodes.size() - first));
            const std::span<Branch> branches = branchesOf(parents, m_branches);
            enter(m_shuffles, m_table, parents.data(), branches, distance + 1);
            if (distance + 1 == m_table.radius())
                continue;
            std::vector<Node>& children = m_children[distance];
            children.resize(std::max(children.size(), branches.size()));
            follow(m_shuffles, parents.data(), branches, 0, children.data());
            enterBeyond(std::span(children).first(branches.size()), distance + 1);
        }
    }

private:
    const Shuffles& m_shuffles;
    PruningTable& m_table;
    std::vector<Branch> m_branches;
    std::array<std::vector<Node>, PruningTable::greatestDistance> m_children;
};

void enterPlaces(const Shuffles& shuffles, PruningTable& table)
{
    std::vector<Node> shell(1);
    for (int distance = 0; distance <= placesRadius; ++distance) {
        if (distance > 0)
            shell = childrenOf(shuffles, shell, 0);
        for (const Node& node : shell) {
            const std::uint64_t hash = hashOfPlaces(node.position);
            table.words()[table.indexOf(hash)] |= table.bitsOf(hash, distance);
        }
    }
}

} // namespace

Fingerprint definitionOf(const Shuffles& shuffles, const PruningTable& table)
{
    Fingerprint definition = Fingerprint::of(table.radius(), placesRadius);
    // Where some positions' bits go shows any change to the turns, the symmetries, the hashes or the bits.
    Position position;
    for (int step = 0; step < 10 * turnCount; ++step) {
        position = turned(position, shuffles.turns[(step * 7 + step / turnCount) % turnCount]);
        for (const std::uint64_t hash : {hashOf(shuffles, position.tilts), hashOfPlaces(position)})
            definition.add(table.indexOf(hash), table.bitsOf(hash, step % (table.radius() + 1)));
    }
    return definition;
}

bool buildTable(const Shuffles& shuffles, PruningTable& table, int threads, const Progress& progress)
{
    Q_ASSERT(table.radius() > exactRadius);
    std::ranges::fill(table.words().values(), 0);
    enterPlaces(shuffles, table);
    std::vector<Node> shell(1);
    std::vector<Branch> room{{.turn = turnOf(Face::U, 2)}};
    // A half turn leaves the solved coordinate as it is.
    enter(shuffles, table, shell.data(), room, 0);
    std::unordered_set seen{hashOf(shuffles, shell.front().position.tilts)};
    for (int distance = 1; distance <= exactRadius; ++distance) {
        enter(shuffles, table, shell.data(), branchesOf(shell, room), distance);
        shell = childrenOf(shuffles, shell, 0);
        std::erase_if(shell, [&](const Node& node) {
            return !seen.insert(hashOf(shuffles, node.position.tilts)).second;
        });
        for (Node& node : shell)
            node.last = looseTurn(node.last);
    }

    constexpr std::size_t nodesPerJob = 16;
    SharedWork work((shell.size() + nodesPerJob - 1) / nodesPerJob, progress);
    return work.run(threads, [&] {
        DepthFirstWriter writer(shuffles, table);
        while (const auto job = work.take()) {
            const auto rest = std::span(shell).subspan(*job * nodesPerJob);
            writer.enterBeyond(rest.first(std::min(nodesPerJob, rest.size())), exactRadius);
        }
    });
}

} // namespace cubewright::optimal
