#include "core/solve/big/insertion/cycle_search.h"

#include <algorithm>

namespace cubewright::big {
namespace {

/// The pieces on the tracks at some point of the skeleton, and the pieces that should be on them there.
struct Moment {
    Arrangement found;
    Arrangement wanted;
};

/// Measures the work left on plain centres: the number that are misplaced.
class Colours {
public:
    static constexpr int leastGain = 1;
    static constexpr int mostGain = 3;

    explicit Colours(const Moment& moment) : m_moment(moment)
    {
        for (int track = 0; track < placementCount; ++track)
            m_right[track] = moment.found[track] == moment.wanted[track];
    }

    int distance() const { return static_cast<int>(std::ranges::count(m_right, 0)); }

    int gain(const Cycle& cycle) const
    {
        const auto [a, b, c] = cycle;
        const auto& [found, wanted] = m_moment;
        return (found[a] == wanted[b]) + (found[b] == wanted[c]) + (found[c] == wanted[a]) - m_right[a] -
               m_right[b] - m_right[c];
    }

private:
    const Moment& m_moment;
    Arrangement m_right{};
};

/// Measures the work left on distinct pieces: 24 less the number of their permutation's cycles of odd
/// length, which is twice the number of insertions needed.
class Permutation {
public:
    static constexpr int leastGain = 2;
    static constexpr int mostGain = 2;

    explicit Permutation(const Moment& moment)
    {
        const Arrangement next = rearranged(placesOf(moment.wanted), moment.found);
        for (std::uint8_t first = 0; first < placementCount; ++first) {
            if (m_length[first] != 0)
                continue;
            std::uint8_t length = 1;
            for (int track = next[first]; track != first; track = next[track])
                ++length;
            for (std::uint8_t index = 0, track = first; index < length; ++index, track = next[track]) {
                m_loop[track] = first;
                m_index[track] = index;
                m_length[track] = length;
            }
            m_distance -= length % 2;
        }
    }

    int distance() const { return m_distance; }

    /// Either 2, or 0 for no gain.
    int gain(const Cycle& cycle) const
    {
        const auto [a, b, c] = cycle;
        const int ab = stepsBetween(a, b);
        const int bc = stepsBetween(b, c);
        const int ca = stepsBetween(c, a);
        const int oddParts = (ab & 1) + (bc & 1) + (ca & 1);
        const bool splits = (ab + bc + ca == m_length[a]) & (oddParts >= 2);
        // Of two loops of even length, one can give a part of odd length and the rest to the other.
        const bool twoLoops = ((m_loop[a] ^ m_loop[b]) | (m_loop[b] ^ m_loop[c])) != 0;
        const bool joins = twoLoops & (oddParts == 1) & ((m_length[a] | m_length[b] | m_length[c]) % 2 == 0);
        return 2 * (splits | joins);
    }

private:
    /// 0 between different loops.
    int stepsBetween(int from, int to) const
    {
        const int steps = m_index[to] - m_index[from];
        return (steps + (m_length[from] & -(steps < 0))) & -(m_loop[from] == m_loop[to]);
    }

    Arrangement m_loop{};
    Arrangement m_index{};
    Arrangement m_length{};
    int m_distance = placementCount;
};

struct Selection {
    int cost = 0;
    /// The same for the same insertions, in whatever order they were chosen.
    std::uint64_t hash = 0;
    std::vector<const Insertion*> insertions;

    /// The hash settles ties, which each library's heap would settle in its own way.
    std::pair<int, std::uint64_t> rank() const { return {cost, hash}; }
};

template <typename Measure>
class CycleSearch {
public:
    CycleSearch(const Insertions& insertions, int width, NodeCount& nodes)
        : m_insertions(insertions), m_width(width), m_nodes(nodes)
    {
        m_limits.fill(unlimited);
    }

    std::vector<const Insertion*> run(const Moment& start)
    {
        const int farthest = Measure(start).distance();
        m_beams[farthest].emplace_back();
        for (int distance = farthest; distance > 0; --distance) {
            std::ranges::sort_heap(m_beams[distance], {}, &Selection::rank);
            for (const Selection& selection : m_beams[distance])
                expand(selection, start, distance);
        }
        return std::ranges::min(m_beams[0], {}, &Selection::rank).insertions;
    }

private:
    static constexpr int unlimited = 1000;

    /// The moment before each of a selection's insertions, and the one after the last.
    static std::vector<Moment> momentsOf(const Selection& selection, const Moment& start)
    {
        std::vector<Moment> moments(selection.insertions.size() + 1, start);
        for (std::size_t early = 0, late = selection.insertions.size(); late > 0; ++early, --late) {
            const auto [a, b, c] = selection.insertions[early]->tracks;
            Arrangement& found = moments[early + 1].found = moments[early].found;
            std::tie(found[b], found[c], found[a]) = std::tuple(found[a], found[b], found[c]);
            const auto [x, y, z] = selection.insertions[late - 1]->tracks;
            Arrangement& wanted = moments[late - 1].wanted = moments[late].wanted;
            std::tie(wanted[x], wanted[y], wanted[z]) = std::tuple(wanted[y], wanted[z], wanted[x]);
        }
        return moments;
    }

    void expand(const Selection& selection, const Moment& start, int distance)
    {
        const std::vector<Moment> moments = momentsOf(selection, start);
        const std::vector<Measure> measures(moments.begin(), moments.end());
        for (int cost = Insertions::leastCost; cost <= Insertions::mostCost; ++cost) {
            const int total = selection.cost + cost;
            int leastGain = Measure::leastGain;
            while (leastGain <= std::min(distance, Measure::mostGain) &&
                   (distance - leastGain == 1 || total >= m_limits[distance - leastGain]))
                ++leastGain;
            if (leastGain > std::min(distance, Measure::mostGain))
                return;
            std::span rest = m_insertions.costing(cost);
            m_nodes += rest.size();
            for (std::size_t gap = 0; gap < measures.size() && !rest.empty(); ++gap) {
                const auto end = gap < selection.insertions.size()
                                     ? std::ranges::lower_bound(rest, selection.insertions[gap]->axial, {},
                                                                &Insertion::axial)
                                     : rest.end();
                for (const Insertion& insertion : std::span(rest.begin(), end)) {
                    const int gain = measures[gap].gain(insertion.tracks);
                    if (gain >= leastGain && total < m_limits[distance - gain])
                        offer(selection, gap, insertion, total, distance - gain);
                }
                rest = {end, rest.end()};
            }
        }
    }

    void offer(const Selection& parent, std::size_t gap, const Insertion& insertion, int cost, int distance)
    {
        // Two insertions cannot both cancel the same turns.
        const auto clash = [&](const Insertion& first, const Insertion& second) {
            return !m_insertions.isAtEnd(second) && first.axial + first.reach >= second.axial;
        };
        if ((gap > 0 && clash(*parent.insertions[gap - 1], insertion)) ||
            (gap < parent.insertions.size() && clash(insertion, *parent.insertions[gap])))
            return;
        const std::uint64_t mixed =
            (insertion.axial * 0x10001ULL << 16 | insertion.recipe) * 0x9E3779B97F4A7C15;
        const std::uint64_t hash = parent.hash + (mixed ^ mixed >> 29);
        std::vector<Selection>& beam = m_beams[distance];
        if (std::ranges::find(beam, hash, &Selection::hash) != beam.end())
            return;

        if (std::ssize(beam) == m_width)
            std::ranges::pop_heap(beam, {}, &Selection::rank);
        else
            beam.emplace_back();
        Selection& child = beam.back() = parent;
        child.cost = cost;
        child.hash = hash;
        child.insertions.insert(child.insertions.begin() + static_cast<std::ptrdiff_t>(gap), &insertion);
        std::ranges::push_heap(beam, {}, &Selection::rank);
        if (distance == 0)
            m_limits[0] = cost;
        else if (std::ssize(beam) == m_width)
            m_limits[distance] = beam.front().cost;
    }

    const Insertions& m_insertions;
    int m_width;
    NodeCount& m_nodes;
    /// By distance: the selections as a heap, the dearest on top, and the cost that is too high to join them.
    std::array<std::vector<Selection>, placementCount + 1> m_beams;
    std::array<int, placementCount + 1> m_limits{};
};

} // namespace

std::vector<const Insertion*> chooseInsertions(const Insertions& insertions, const OrbitPieces& pieces,
                                               int width, NodeCount& nodes)
{
    const Moment start{pieces.labels, rearranged(pieces.wanted, placesOf(insertions.finalTracks()))};
    return pieces.plain ? CycleSearch<Colours>(insertions, width, nodes).run(start)
                        : CycleSearch<Permutation>(insertions, width, nodes).run(start);
}

} // namespace cubewright::big
