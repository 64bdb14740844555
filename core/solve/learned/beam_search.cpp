#include "core/solve/learned/beam_search.h"

#include "core/solve/parallel.h"
#include "core/solve/tables/fingerprint.h"
#include "core/solve/tables/key_set.h"

#include <algorithm>
#include <atomic>

namespace cubewright::learned {
namespace {

/// A path's cost is its surprise, of which the older part fades, plus the moves that seem to be left.
constexpr float fading = 0.5F;
constexpr float movesWeight = 4;

struct Candidate {
    float cost;
    float surprise;
    std::uint32_t parent;
    Turn turn;
};

/// Rates every turn of every cube.
std::vector<Candidate> candidatesFrom(const Network& network, std::span<const Cubies> cubes,
                                      std::span<const Candidate> origins, std::span<Pass> passes)
{
    const std::span turns = network.turns();
    std::vector<Candidate> candidates(cubes.size() * turns.size());
    std::atomic<std::size_t> next = 0;
    const auto threads = static_cast<int>(std::min(passes.size(), cubes.size() / Pass::goodSize + 1));
    parallelFor(threads, threads, [&](int thread) {
        Pass& pass = passes[thread];
        for (std::size_t first = 0; (first = next.fetch_add(Pass::goodSize)) < cubes.size();) {
            const auto count = static_cast<int>(std::min<std::size_t>(Pass::goodSize, cubes.size() - first));
            pass.forward(network, cubes.subspan(first, count));
            for (int index = 0; index < count; ++index) {
                const auto parent = static_cast<std::uint32_t>(first + index);
                const auto surprises = pass.surprises(index);
                for (int turn = 0; turn < std::ssize(turns); ++turn) {
                    const float surprise = fading * origins[parent].surprise + surprises[turn];
                    const float cost = mayFollow(origins[parent].turn, turns[turn])
                                           ? surprise + movesWeight * pass.movesToGo(index, turn)
                                           : std::numeric_limits<float>::max();
                    candidates[parent * turns.size() + turn] = {cost, surprise, parent, turns[turn]};
                }
            }
        }
    });
    return candidates;
}

/// Keeps about `count` of the cheapest. A sample gives the threshold far sooner than a selection would.
void keepCheapest(std::vector<Candidate>& candidates, std::size_t count)
{
    if (candidates.size() <= count)
        return;
    // Shares no factor with the number of turns.
    const std::size_t stride = count < 1000 ? 1 : 7;
    std::vector<float> sample;
    for (std::size_t index = 0; index < candidates.size(); index += stride)
        sample.push_back(candidates[index].cost);
    const auto threshold = sample.begin() + static_cast<std::ptrdiff_t>((count - 1) / stride);
    std::ranges::nth_element(sample, threshold);
    std::erase_if(candidates, [&](const Candidate& candidate) { return !(candidate.cost <= *threshold); });
    candidates.resize(std::min(candidates.size(), 2 * count));
    candidates.shrink_to_fit();
}

} // namespace

std::optional<Moves> beamSearch(const Network& network, const Cubies& cube, const BeamOptions& beam,
                                const std::function<bool(int)>& proceed, NodeCount& nodes)
{
    if (cube == Cubies())
        return Moves();
    std::vector<Pass> passes(beam.threads);
    std::vector<Cubies> cubes{cube};
    std::vector<std::vector<Candidate>> levels{{{0, 0, 0, noTurn}}};
    for (int length = 0; length < beam.maxLength && !cubes.empty() && proceed(length); ++length) {
        std::vector<Candidate> candidates = candidatesFrom(network, cubes, levels.back(), passes);
        nodes += cubes.size();
        keepCheapest(candidates, beam.width);

        KeySet seen(candidates.size() + 1);
        std::vector<Cubies> children;
        std::vector<Candidate>& kept = levels.emplace_back();
        for (const Candidate& candidate : candidates) {
            Cubies child = cubes[candidate.parent];
            child.apply(candidate.turn, network.size());
            if (child == Cubies()) {
                Moves moves(length + 1);
                const Candidate* step = &candidate;
                for (int level = length; level >= 0; step = &levels[level--][step->parent])
                    moves[level] = faceTurns[step->turn];
                return simplified(network.size(), moves);
            }
            if (seen.insert(static_cast<std::uint32_t>(Fingerprint::of(child).value()) | 1)) {
                children.push_back(child);
                kept.push_back(candidate);
            }
        }
        cubes = std::move(children);
    }
    return std::nullopt;
}

} // namespace cubewright::learned
