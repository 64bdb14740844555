#include "core/solve/big/annealing/opening.h"

#include "core/solve/big/annealing/heat_bath.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

namespace cubewright::big {
namespace {

/// A ring of one orbit, as indices into the labels of all.
struct WeightedRing {
    std::array<std::uint32_t, 4> members;
    /// What insertions would cost for each of these pieces.
    int weight;
};

/// An axial move, in a form that is quicker to change.
struct Amounts {
    Axis axis;
    /// By layer, with a 0 before the first and after the last.
    std::vector<std::uint8_t> byLayer;
};

using Labels = std::vector<std::uint8_t>;

std::uint32_t gather(const Labels& labels, const WeightedRing& ring)
{
    const auto [a, b, c, d] = ring.members;
    return labels[a] | labels[b] << 8 | labels[c] << 16 | static_cast<std::uint32_t>(labels[d]) << 24;
}

void turn(Labels& labels, std::span<const WeightedRing> rings, int amount)
{
    if ((amount & 3) == 0)
        return;
    for (const WeightedRing& ring : rings) {
        const std::uint32_t turned = std::rotl(gather(labels, ring), 8 * amount);
#pragma GCC unroll 4
        for (int index = 0; index < 4; ++index)
            labels[ring.members[index]] = static_cast<std::uint8_t>(turned >> (8 * index));
    }
}

/// Labels are below 128.
int equalBytes(std::uint32_t first, std::uint32_t second)
{
    return static_cast<int>((((0x80808080 - (first ^ second)) >> 7 & 0x01010101) * 0x01010101) >> 24);
}

/// Sweeps to and fro along the axial moves. The cube is carried forwards from the start and the goal
/// backwards from the end, so the worth of any amount for a layer shows in that layer's pieces alone.
class Annealer {
public:
    Annealer(int size, const Moves& faceTurns, std::span<const OrbitPieces> orbits, std::uint64_t seed)
        : m_size(size), m_odd(m_size), m_bath(seed)
    {
        for (auto& layers : m_rings)
            layers.resize(m_size);
        for (int layer = 0; layer < m_size; ++layer)
            m_free.push_back(layer != 0 && layer != size - 1 && 2 * layer != size - 1);
        for (const OrbitPieces& pieces : orbits)
            addOrbit(pieces);
        for (const AxialMove& given : spacedOut(size, faceTurns)) {
            Amounts& axial = m_axials.emplace_back(*given.axis(), Labels(m_size + 2));
            for (int layer = 0; layer < size; ++layer)
                axial.byLayer[layer + 1] = given.amount(layer);
        }
        for (const Amounts& axial : std::views::reverse(m_axials)) {
            for (int layer = 0; layer < m_size; ++layer)
                turn(m_ahead, ringsOf(axial, layer), -axial.byLayer[layer + 1]);
        }
    }

    double piecesPerSweep() const
    {
        return static_cast<double>(m_axials.size()) * (m_size - 2) * (m_size + 4);
    }

    NodeCount drawsPerSweep() const { return m_axials.size() * std::ranges::count(m_free, true); }

    /// `oddEnergy` is the penalty for each orbit of wings that ends in an odd order.
    void sweep(int temperature, int oddEnergy)
    {
        m_bath.setTemperature(temperature);
        for (std::size_t index = 0; index < m_axials.size(); ++index) {
            Amounts& axial = m_axials[m_direction > 0 ? index : m_axials.size() - 1 - index];
            for (int layer = 0; layer < m_size; ++layer) {
                const std::span rings = ringsOf(axial, layer);
                turn(m_ahead, rings, m_direction * axial.byLayer[layer + 1]);
                if (m_free[layer])
                    resample(axial, layer, oddEnergy);
                turn(m_behind, rings, m_direction * axial.byLayer[layer + 1]);
            }
        }
        std::swap(m_behind, m_ahead);
        m_direction = -m_direction;
    }

    /// Lower is better, and infinite while an orbit of wings is odd.
    double energy() const
    {
        if (std::ranges::contains(m_odd, true))
            return INFINITY;
        int sum = 0;
        for (const auto& rings : m_rings[0]) {
            for (const WeightedRing& ring : rings)
                sum -= ring.weight * equalBytes(gather(m_behind, ring), gather(m_ahead, ring));
        }
        for (const Amounts& axial : m_axials) {
            for (int layer = 1; layer <= m_size; ++layer)
                sum += moveEnergy * blocksAround(axial.byLayer[layer - 1], axial.byLayer[layer], 0);
        }
        return sum;
    }

    Skeleton skeleton() const
    {
        Skeleton result(m_size);
        for (const Amounts& axial : m_axials) {
            for (int layer = 0; layer < m_size; ++layer)
                result.add({axial.axis, layer, axial.byLayer[layer + 1]});
        }
        return result;
    }

private:
    void addOrbit(const OrbitPieces& pieces)
    {
        const auto offset = static_cast<std::uint32_t>(m_behind.size());
        m_behind.insert(m_behind.end(), pieces.labels.begin(), pieces.labels.end());
        m_ahead.insert(m_ahead.end(), pieces.wanted.begin(), pieces.wanted.end());
        const int weight = pieces.plain ? 20 : 40;
        for (const Axis axis : allAxes) {
            for (const auto [a, b, c, d] : ringsAbout(axis)) {
                m_rings[static_cast<int>(axis)][layerAt(m_size, pieces.orbit, a, axis)].push_back(
                    {{offset + a, offset + b, offset + c, offset + d}, weight});
            }
        }
        // A face turn moves two rings of wings, and so leaves their order as odd as it was.
        if (pieces.orbit.kind() == PieceKind::Wing)
            m_odd[pieces.orbit.depths()[1]] = hasOddOrder(pieces.labels);
    }

    std::span<const WeightedRing> ringsOf(const Amounts& axial, int layer) const
    {
        return m_rings[static_cast<int>(axial.axis)][layer];
    }

    void resample(Amounts& axial, int layer, int oddEnergy)
    {
        std::array<int, 4> worth{};
        for (const WeightedRing& ring : ringsOf(axial, layer)) {
            const std::uint32_t behind = gather(m_behind, ring);
            const std::uint32_t ahead = gather(m_ahead, ring);
#pragma GCC unroll 4
            for (int amount = 0; amount < 4; ++amount)
                worth[amount] += ring.weight * equalBytes(std::rotl(behind, 8 * amount), ahead);
        }
        if (m_direction < 0)
            std::swap(worth[1], worth[3]);

        std::uint8_t& current = axial.byLayer[layer + 1];
        std::uint8_t& odd = m_odd[std::min(layer, m_size - 1 - layer)];
        odd ^= current & 1;
#pragma GCC unroll 4
        for (int amount = 0; amount < 4; ++amount) {
            worth[amount] -=
                moveEnergy * blocksAround(axial.byLayer[layer], amount, axial.byLayer[layer + 2]) +
                oddEnergy * (odd ^ (amount & 1));
        }
        current = m_bath.draw(worth);
        odd ^= current & 1;
    }

    int m_size;
    /// By layer, whether it may be turned without disturbing what the face turns solve.
    std::vector<std::uint8_t> m_free;
    /// By axis and layer.
    std::array<std::vector<std::vector<WeightedRing>>, 3> m_rings;
    std::vector<Amounts> m_axials;
    /// The labels that the sweep brings with it, and those that it meets from the other end.
    Labels m_behind;
    Labels m_ahead;
    int m_direction = 1;
    /// By depth, whether the wings end in an odd order.
    std::vector<std::uint8_t> m_odd;
    HeatBath m_bath;
};

} // namespace

std::optional<Skeleton> annealOpening(int size, const Moves& faceTurns, std::span<const OrbitPieces> orbits,
                                      const Restart& restart, NodeCount& nodes)
{
    Annealer annealer(size, faceTurns, orbits, restart.seed);
    std::optional<Skeleton> best;
    double lowest = INFINITY;
    const auto sweep = [&](int temperature, int oddEnergy) {
        annealer.sweep(temperature, oddEnergy);
        if (const double energy = annealer.energy(); energy < lowest) {
            lowest = energy;
            best = annealer.skeleton();
        }
    };
    constexpr int forbidden = 1 << 20;
    // A cube that is nearly solved has more to lose than to gain from being heated.
    sweep(freezing, forbidden);

    const int sweeps = 2 + static_cast<int>(restart.effort * 1e8 / annealer.piecesPerSweep());
    nodes += sweeps * annealer.drawsPerSweep();
    constexpr std::int64_t hot = 700;
    constexpr std::int64_t cold = 300;
    for (std::int64_t done = 0; done < sweeps; ++done) {
        if (!restart.progress.proceed(static_cast<double>(done) / sweeps))
            return std::nullopt;
        const auto temperature = static_cast<int>(hot + (cold - hot) * done / sweeps);
        sweep(temperature, static_cast<int>(2 * done * temperature * moveEnergy / 1000 / sweeps));
    }
    for (const int oddEnergy : {4 * moveEnergy, 8 * moveEnergy, 16 * moveEnergy, forbidden})
        sweep(freezing, oddEnergy);
    return best;
}

} // namespace cubewright::big
