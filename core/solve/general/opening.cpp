#include "core/solve/general/opening.h"

#include "core/cube/random_moves.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

namespace cubewright::big {
namespace {

/// Energies are in sixteenths of a move.
constexpr int moveEnergy = 16;

/// A ring of one orbit, as indices into the labels of all.
struct WeightedRing {
    std::array<std::uint32_t, 4> members;
    /// What insertions would cost for each of these pieces.
    int weight;
};

struct Row {
    Axis axis;
    /// By layer, with a 0 before the first and after the last.
    std::vector<std::uint8_t> amounts;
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

/// Sweeps to and fro along the rows. The cube is carried forwards from the start and the goal backwards from
/// the end, so the worth of any amount for a layer shows in that layer's pieces alone.
class Annealer {
public:
    Annealer(const Frame& frame, const Moves& frameMoves, std::span<const Pieces> orbits, std::uint64_t seed)
        : m_size(frame.wholeSize()), m_odd(m_size), m_random(seed)
    {
        for (auto& layers : m_rings)
            layers.resize(m_size);
        for (int layer = 0; layer < m_size; ++layer)
            m_free.push_back(!frame.hasLayer(layer));
        for (const Pieces& pieces : orbits)
            addOrbit(pieces);
        const auto addRows = [&](int count) {
            for (; count > 0; --count)
                m_rows.push_back({allAxes[m_rows.size() % 3], Labels(m_size + 2)});
        };
        addRows(3);
        for (const Move move : frameMoves) {
            while (m_rows.back().axis != axisOf(move.face))
                addRows(1);
            const bool positive = move.face == positiveFace(axisOf(move.face));
            for (const Move slice : frame.grown(positive ? move : move.fromOpposite(frame.size())))
                m_rows.back().amounts[slice.first] = slice.turns & 3;
            addRows(1);
        }
        addRows(2);
        for (const Row& row : std::views::reverse(m_rows)) {
            for (int layer = 0; layer < m_size; ++layer)
                turn(m_ahead, ringsOf(row, layer), -row.amounts[layer + 1]);
        }
    }

    double piecesPerSweep() const { return static_cast<double>(m_rows.size()) * (m_size - 2) * (m_size + 4); }

    /// `oddEnergy` is the penalty for each orbit of wings that ends in an odd order.
    void sweep(double temperature, int oddEnergy)
    {
        const auto decay = static_cast<float>(std::exp(-1 / (temperature * moveEnergy)));
        m_chances.fill(0);
        float chance = 1;
        for (std::size_t rise = 0; rise + 1 < m_chances.size() && chance > 1e-6F; ++rise, chance *= decay)
            m_chances[rise] = chance;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            Row& row = m_rows[m_direction > 0 ? index : m_rows.size() - 1 - index];
            for (int layer = 0; layer < m_size; ++layer) {
                const std::span rings = ringsOf(row, layer);
                turn(m_ahead, rings, m_direction * row.amounts[layer + 1]);
                if (m_free[layer])
                    resample(row, layer, oddEnergy);
                turn(m_behind, rings, m_direction * row.amounts[layer + 1]);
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
        for (const Row& row : m_rows) {
            for (int layer = 1; layer <= m_size; ++layer)
                sum += moveEnergy * blocksAround(row.amounts[layer - 1], row.amounts[layer], 0);
        }
        return sum;
    }

    Script script() const
    {
        Script result(m_size);
        for (const Row& row : m_rows) {
            for (int layer = 0; layer < m_size; ++layer)
                result.add({row.axis, layer, row.amounts[layer + 1]});
        }
        return result;
    }

private:
    void addOrbit(const Pieces& pieces)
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

    std::span<const WeightedRing> ringsOf(const Row& row, int layer) const
    {
        return m_rings[static_cast<int>(row.axis)][layer];
    }

    void resample(Row& row, int layer, int oddEnergy)
    {
        std::array<int, 4> worth{};
        for (const WeightedRing& ring : ringsOf(row, layer)) {
            const std::uint32_t behind = gather(m_behind, ring);
            const std::uint32_t ahead = gather(m_ahead, ring);
#pragma GCC unroll 4
            for (int amount = 0; amount < 4; ++amount)
                worth[amount] += ring.weight * equalBytes(std::rotl(behind, 8 * amount), ahead);
        }
        if (m_direction < 0)
            std::swap(worth[1], worth[3]);

        std::uint8_t& current = row.amounts[layer + 1];
        std::uint8_t& odd = m_odd[std::min(layer, m_size - 1 - layer)];
        odd ^= current & 1;
#pragma GCC unroll 4
        for (int amount = 0; amount < 4; ++amount) {
            worth[amount] -= moveEnergy * blocksAround(row.amounts[layer], amount, row.amounts[layer + 2]) +
                             oddEnergy * (odd ^ (amount & 1));
        }
        const int best = std::ranges::max(worth);
        std::array<float, 4> sums{};
        float sum = 0;
#pragma GCC unroll 4
        for (int amount = 0; amount < 4; ++amount)
            sums[amount] = sum +=
                m_chances[std::min<std::size_t>(best - worth[amount], m_chances.size() - 1)];
        const float drawn = sum * static_cast<float>(m_random() >> 41) / (1 << 23);
        current = (drawn >= sums[0]) + (drawn >= sums[1]) + (drawn >= sums[2]);
        odd ^= current & 1;
    }

    int m_size;
    /// By layer, whether it may be turned without disturbing the frame.
    std::vector<std::uint8_t> m_free;
    /// By axis and layer.
    std::array<std::vector<std::vector<WeightedRing>>, 3> m_rings;
    std::vector<Row> m_rows;
    /// The labels that the sweep brings with it, and those that it meets from the other end.
    Labels m_behind;
    Labels m_ahead;
    int m_direction = 1;
    /// By depth, whether the wings end in an odd order.
    std::vector<std::uint8_t> m_odd;
    /// By the energy above the lowest.
    std::array<float, 512> m_chances{};
    Random m_random;
};

} // namespace

std::optional<Script> annealOpening(const Frame& frame, const Moves& frameMoves,
                                    std::span<const Pieces> orbits, const Restart& restart)
{
    Annealer annealer(frame, frameMoves, orbits, restart.seed);
    std::optional<Script> best;
    double lowest = INFINITY;
    const auto sweep = [&](double temperature, int oddEnergy) {
        annealer.sweep(temperature, oddEnergy);
        if (const double energy = annealer.energy(); energy < lowest) {
            lowest = energy;
            best = annealer.script();
        }
    };
    constexpr double frozen = 0.05;
    constexpr int forbidden = 1 << 20;
    // A cube that is nearly solved has more to lose than to gain from being heated.
    sweep(frozen, forbidden);

    const int sweeps = 2 + static_cast<int>(restart.effort * 1e8 / annealer.piecesPerSweep());
    constexpr double hot = 0.7;
    constexpr double cold = 0.3;
    for (int done = 0; done < sweeps; ++done) {
        const double fraction = static_cast<double>(done) / sweeps;
        if (!restart.progress.proceed(fraction))
            return std::nullopt;
        const double temperature = std::lerp(hot, cold, fraction);
        sweep(temperature, static_cast<int>(2 * fraction * temperature * moveEnergy));
    }
    for (const int oddEnergy : {4 * moveEnergy, 8 * moveEnergy, 16 * moveEnergy, forbidden})
        sweep(frozen, oddEnergy);
    return best;
}

} // namespace cubewright::big
