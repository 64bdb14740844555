#include "core/solve/big/annealing/bars.h"

#include "core/solve/big/annealing/heat_bath.h"
#include "core/solve/big/model/alphabet.h"

#include <climits>

namespace cubewright::big {
namespace {

/// One of the orbits that make up the bars at a depth. All number their placements alike.
struct BarOrbit {
    Alphabet alphabet;
    Arrangement start;
    /// The labels at the point that a sweep has reached, and at the end.
    Arrangement now{};
    Arrangement end{};
    /// By axial move and placement, where the piece that is there after it ends.
    std::vector<Arrangement> destinations;
};

/// Anneals the two layers at one depth.
class BarAnnealer {
public:
    BarAnnealer(const CubeState& state, const Arrangement& labels, const Subcube& subcube, int depth,
                int weight)
        : m_size(state.size()), m_depth(depth), m_weight(weight)
    {
        // The first holds the middles of the bars. Where the subcube is a 4×4×4, it is also one of their
        // ends.
        for (const int column : {m_size / 2, subcube.depth, m_size - 1 - subcube.depth}) {
            const Orbit orbit(m_size, PieceKind::Centre, depth, column);
            if (m_orbits.empty() || column != m_size / 2)
                m_orbits.push_back({{m_size, orbit}, rearranged(labels, homesIn(orbit, state))});
        }
        const Orbit middles(m_size, PieceKind::Centre, depth, m_size / 2);
        for (const Axis axis : allAxes) {
            for (const Ring& ring : ringsAbout(axis)) {
                const int layer = layerAt(m_size, middles, ring[0], axis);
                if (layer == depth || layer == m_size - 1 - depth)
                    m_rings[static_cast<int>(axis)][layer != depth] = ring;
            }
        }
    }

    /// Draws each of its layers' amounts anew, and returns the energy that the bars then save.
    int sweep(std::span<AxialMove> axials, HeatBath& bath)
    {
        for (BarOrbit& orbit : m_orbits) {
            Arrangement destinations = inOrder();
            orbit.destinations.resize(axials.size());
            for (std::size_t index = axials.size(); index-- > 0;) {
                orbit.destinations[index] = destinations;
                orbit.alphabet.undo(axials[index], destinations);
            }
            orbit.now = orbit.start;
            orbit.end = rearranged(orbit.start, placesOf(destinations));
        }
        for (std::size_t index = 0; index < axials.size(); ++index) {
            redraw(axials[index], index, 0, bath);
            redraw(axials[index], index, 1, bath);
            for (BarOrbit& orbit : m_orbits)
                orbit.alphabet.apply(axials[index], orbit.now);
        }
        return worthOfBars();
    }

private:
    int worthOfBars() const
    {
        std::uint8_t matches = 0;
        for (const BarOrbit& orbit : std::span(m_orbits).subspan(1)) {
            for (int placement = 0; placement < placementCount; ++placement)
                matches += orbit.end[placement] == m_orbits.front().end[placement];
        }
        return m_weight * matches;
    }

    void redraw(AxialMove& axial, std::size_t index, int side, HeatBath& bath)
    {
        const int layer = side == 0 ? m_depth : m_size - 1 - m_depth;
        const Ring& ring = m_rings[static_cast<int>(*axial.axis())][side];
        const auto turnBy = [&](int amount) {
            for (BarOrbit& orbit : m_orbits) {
                for (int member = 0; member < 4; ++member)
                    orbit.end[orbit.destinations[index][ring[(member + amount) & 3]]] =
                        orbit.now[ring[member]];
            }
        };
        const int current = axial.amount(layer);
        std::array<int, 4> worth{};
        for (int amount = 0; amount < 4; ++amount) {
            turnBy(amount);
            worth[amount] = worthOfBars() - moveEnergy * axial.costOfAdding(layer, amount - current);
        }
        const int drawn = bath.draw(worth);
        turnBy(drawn);
        axial.add(layer, drawn - current);
    }

    int m_size;
    int m_depth;
    /// The energy of a piece that is not in its bar.
    int m_weight;
    std::vector<BarOrbit> m_orbits;
    /// By axis and side, the placements that its layer turns.
    std::array<std::array<Ring, 2>, 3> m_rings{};
};

} // namespace

std::optional<Moves> annealBars(const CubeState& state, const std::array<bool, 6>& isPictured,
                                const Subcube& subcube, const Moves& moves, const Restart& restart,
                                NodeCount& nodes)
{
    const int size = state.size();
    const Arrangement labels = tabulated([&](int home) {
        const int face = indexOf(facesOf(home)[0]);
        return isPictured[face] ? home : placementCount + face;
    });
    // About what a commutator costs for each piece that it brings home.
    const int weight = std::ranges::contains(isPictured, true) ? 22 : 13;
    std::vector<BarAnnealer> annealers;
    for (int depth = 1; depth < subcube.depth; ++depth)
        annealers.emplace_back(state, labels, subcube, depth, weight);

    std::vector<AxialMove> axials = spacedOut(size, subcube.grown(moves));
    const NodeCount nodesPerSweep = axials.size() * annealers.size() * 2;
    const int sweeps = 2 + static_cast<int>(restart.effort * 5e5 / static_cast<double>(nodesPerSweep));
    nodes += sweeps * nodesPerSweep;

    HeatBath bath(restart.seed);
    std::vector<AxialMove> best;
    int lowest = INT_MAX;
    constexpr std::int64_t hot = 280;
    constexpr std::int64_t cold = 150;
    for (std::int64_t done = 0; done < sweeps; ++done) {
        if (!restart.progress.proceed(static_cast<double>(done) / sweeps))
            return std::nullopt;
        // The last two sweeps only take what is there to take.
        bath.setTemperature(done + 2 >= sweeps ? freezing
                                               : static_cast<int>(hot + (cold - hot) * done / sweeps));
        int energy = 0;
        for (BarAnnealer& annealer : annealers)
            energy -= annealer.sweep(axials, bath);
        for (const AxialMove& axial : axials)
            energy += moveEnergy * axial.blockCount();
        if (energy < lowest) {
            lowest = energy;
            best = axials;
        }
    }
    Skeleton skeleton(size);
    for (const AxialMove& axial : best) {
        for (int layer = 0; layer < size; ++layer)
            skeleton.add({*axial.axis(), layer, axial.amount(layer)});
    }
    return skeleton.solution().moves;
}

} // namespace cubewright::big
