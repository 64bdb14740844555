#include "core/solve/optimal/filter_builder.h"

#include "core/solve/optimal/branching.h"
#include "core/solve/optimal/shared_work.h"

#include <algorithm>
#include <unordered_set>

namespace cubewright::optimal {
namespace {

/// Up to here each coordinate is visited once. Beyond it, the few repeats cost less than finding them would.
constexpr int exactRadius = 6;

/// Enters all that lies beyond some nodes, depth first.
class Explorer {
public:
    Explorer(const Shuffles& shuffles, Filter& filter) : m_shuffles(shuffles), m_filter(filter) {}

    void enterBeyond(std::span<const Node> nodes, int distance)
    {
        for (std::size_t first = 0; first < nodes.size(); first += batchSize) {
            const std::span parents = nodes.subspan(first, std::min(batchSize, nodes.size() - first));
            const std::span<Branch> branches = branchesOf(parents, m_branches);
            enter(m_shuffles, m_filter, parents.data(), branches, distance + 1);
            if (distance + 1 == m_filter.radius())
                continue;
            std::vector<Node>& children = m_children[distance];
            children.resize(std::max(children.size(), branches.size()));
            follow(m_shuffles, parents.data(), branches, 0, children.data());
            enterBeyond(std::span(children).first(branches.size()), distance + 1);
        }
    }

private:
    const Shuffles& m_shuffles;
    Filter& m_filter;
    std::vector<Branch> m_branches;
    std::array<std::vector<Node>, Filter::greatestDistance> m_children;
};

void enterPlaces(const Shuffles& shuffles, Filter& filter)
{
    std::vector<Node> shell(1);
    for (int distance = 0; distance <= placesRadius; ++distance) {
        if (distance > 0)
            shell = childrenOf(shuffles, shell, 0);
        for (const Node& node : shell) {
            const std::uint64_t hash = hashOfPlaces(node.position);
            filter.words()[filter.indexOf(hash)] |= filter.bitsOf(hash, distance);
        }
    }
}

} // namespace

Fingerprint definitionOf(const Shuffles& shuffles, const Filter& filter)
{
    Fingerprint definition = Fingerprint::of(filter.radius(), placesRadius);
    // Where some positions' bits go shows any change to the turns, the symmetries, the hashes or the bits.
    Position position;
    for (int step = 0; step < 10 * turnCount; ++step) {
        position = turned(position, shuffles.turns[(step * 7 + step / turnCount) % turnCount]);
        for (const std::uint64_t hash : {hashOf(shuffles, position.tilts), hashOfPlaces(position)})
            definition.add(filter.indexOf(hash), filter.bitsOf(hash, step % (filter.radius() + 1)));
    }
    return definition;
}

bool buildFilter(const Shuffles& shuffles, Filter& filter, int threads, const Progress& progress)
{
    std::ranges::fill(filter.words().values(), 0);
    enterPlaces(shuffles, filter);
    std::vector<Node> shell(1);
    std::vector<Branch> room{{.turn = turnOf(Face::U, 2)}};
    // A half turn leaves the solved coordinate as it is.
    enter(shuffles, filter, shell.data(), room, 0);
    std::unordered_set seen{hashOf(shuffles, shell.front().position.tilts)};
    for (int distance = 1; distance <= exactRadius; ++distance) {
        enter(shuffles, filter, shell.data(), branchesOf(shell, room), distance);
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
        Explorer explorer(shuffles, filter);
        while (const auto job = work.take()) {
            const auto rest = std::span(shell).subspan(*job * nodesPerJob);
            explorer.enterBeyond(rest.first(std::min(nodesPerJob, rest.size())), exactRadius);
        }
    });
}

} // namespace cubewright::optimal
