#include "core/solve/two_phase/pruning_tables.h"

#include "core/solve/parallel.h"
#include "core/solve/two_phase/neighbourhood.h"

#include <algorithm>
#include <hwy/cache_control.h>

namespace cubewright::two_phase {
namespace {

/// The first phase's distances, a row of companions for each class.
class DistanceRows {
public:
    static constexpr int rowLength = 2187;
    /// Padded, so that loops over it are all vector code.
    using Row = std::array<std::uint8_t, 2240>;

    DistanceRows(const Phase& phase, std::uint8_t unknown)
        : m_phase(phase), m_distances(static_cast<std::size_t>(phase.classCount()) * rowLength),
          m_columns(turnCount * symmetryCount)
    {
        std::ranges::fill(m_distances.values(), unknown);
        for (int turn = 0; turn < turnCount; ++turn) {
            for (std::uint8_t symmetry = 0; symmetry < symmetryCount; ++symmetry) {
                for (int companion = 0; companion < rowLength; ++companion) {
                    m_columns[turn * symmetryCount + symmetry][companion] =
                        phase.positionOf({0, symmetry, 0}, phase.companionsAfter(companion)[turn]).companion;
                }
            }
        }
    }

    std::uint8_t& operator[](std::size_t key) { return m_distances[key]; }
    std::span<std::uint8_t> row(std::size_t mainClass)
    {
        return {&m_distances[mainClass * rowLength], rowLength};
    }

    /// The distance after a turn, for each position of a class.
    void gather(int mainClass, int turn, Row& result)
    {
        const ClassEntry entry = m_phase.classesAfter(mainClass)[turn];
        const std::uint8_t* source = row(entry.mainClass).data();
        const auto& columns = m_columns[turn * symmetryCount + entry.symmetry];
        for (int line = 0; line < rowLength; line += 64)
            hwy::Prefetch(source + line);
#pragma GCC unroll 9
        for (int companion = 0; companion < rowLength; ++companion)
            result[companion] = source[columns[companion]];
    }

private:
    const Phase& m_phase;
    Table<std::uint8_t> m_distances;
    std::vector<std::array<std::uint16_t, rowLength>> m_columns;
};

/// Calls `work` for every class, reporting progress from `start` to `end`.
bool forEachClass(const Phase& phase, const BuildContext& context, double start, double end,
                  const std::function<void(int)>& work)
{
    constexpr int stride = 2048;
    const int count = phase.classCount();
    for (int first = 0; first < count; first += stride) {
        if (!context.progress.proceed(start + (end - start) * first / count))
            return false;
        parallelFor(std::min(stride, count - first), context.threads,
                    [&](int index) { work(first + index); });
    }
    return true;
}

} // namespace

HashedTable::HashedTable(int radius, int slotBits)
    : m_radius(radius), m_shift(32 - slotBits), m_distances(std::size_t{1} << (slotBits - 1))
{
    // A distance takes half a byte.
    Q_ASSERT(horizon() <= 15);
}

bool HashedTable::build(const Phase& phase, const BuildContext& context)
{
    std::ranges::fill(m_distances.values(), horizon() * 0x11);
    // A batch is entered once the next has been found, by when its slots have come from memory.
    std::vector<std::uint32_t> waiting;
    int theirDistance = 0;
    const auto enterWaiting = [&, entries = &m_distances[0]] {
        const int distance = theirDistance;
        for (const std::uint32_t slot : waiting) {
            const int shift = static_cast<int>(slot % 2 * 4);
            const int excess = std::max((entries[slot / 2] >> shift & 15) - distance, 0);
            entries[slot / 2] -= excess << shift;
        }
    };
    const bool isWhole =
        visitNeighbourhood(phase, m_radius, [&](std::span<const std::uint32_t> keys, int distance) {
            enterWaiting();
            theirDistance = distance;
            waiting.resize(keys.size());
            for (std::size_t index = 0; index < keys.size(); ++index) {
                waiting[index] = slotOf(keys[index]);
                prefetch(waiting[index]);
            }
            return !context.progress.isStopped();
        });
    enterWaiting();
    return isWhole;
}

FullTable::FullTable(const Phase& phase)
    : m_entries(static_cast<std::size_t>(phase.classCount()) * phase.companionCount())
{
    for (std::size_t faces = 0; faces < m_turnsOfFaces.size(); ++faces) {
        for (int turn = 0; turn < turnCount; ++turn)
            m_turnsOfFaces[faces] |= ((faces >> indexOf(faceTurns[turn].face)) & 1) << turn;
    }
}

bool FullTable::build(const Phase& phase, const BuildContext& context)
{
    Q_ASSERT(phase.companionCount() == DistanceRows::rowLength && phase.turnCount() == turnCount);
    using Row = DistanceRows::Row;
    constexpr int rowLength = DistanceRows::rowLength;
    constexpr int radius = farthest - 2;
    DistanceRows distances(phase, farthest);
    const auto mark = [&](std::span<const std::uint32_t> keys, int distance) {
        for (const std::uint32_t key : keys)
            distances[key] = std::min<std::uint8_t>(distances[key], distance);
        return !context.progress.isStopped();
    };

    // The next shell holds a third of all positions, so it is quicker to look back from each. The
    // results wait in the entries until no thread reads the distances.
    const auto lookBack = [&](int mainClass) {
        Row nearest;
        nearest.fill(farthest - 1);
        Row after{};
        for (int turn = 0; turn < turnCount; ++turn) {
            distances.gather(mainClass, turn, after);
            for (std::size_t column = 0; column < after.size(); ++column)
                nearest[column] = std::min(nearest[column], after[column]);
        }
        std::ranges::transform(distances.row(mainClass), nearest, &m_entries[mainClass * rowLength],
                               [](int own, int next) { return std::min(own, next + 1); });
    };
    const auto takeBack = [&](int mainClass) {
        std::copy_n(&m_entries[mainClass * rowLength], rowLength, distances.row(mainClass).begin());
    };

    const auto describe = [&](int mainClass) {
        Row own{};
        Row after{};
        std::ranges::copy(distances.row(mainClass), own.begin());
        std::array<std::uint32_t, own.size()> entries;
        std::ranges::transform(own, entries.begin(),
                               [](std::uint32_t value) { return value << distanceShift; });
        for (int turn = 0; turn < turnCount; ++turn) {
            distances.gather(mainClass, turn, after);
            const std::uint32_t changes = 1U << turn;
            const std::uint32_t falls = 1U << (turnCount + indexOf(faceTurns[turn].face));
            for (std::size_t column = 0; column < own.size(); ++column)
                entries[column] |=
                    (after[column] != own[column] ? changes : 0) | (after[column] < own[column] ? falls : 0);
        }
        std::copy_n(entries.begin(), rowLength, &m_entries[mainClass * rowLength]);
    };

    return context.progress.proceed(0) && visitNeighbourhood(phase, radius, mark) &&
           forEachClass(phase, context, 0.05, 0.4, lookBack) &&
           forEachClass(phase, context, 0.4, 0.45, takeBack) &&
           forEachClass(phase, context, 0.45, 1, describe);
}

} // namespace cubewright::two_phase
