#include "core/solve/reduction/guide.h"

#include <deque>

namespace cubewright::reduction {

Guide::Guide(const Pattern& mask, int capacity)
    : m_mask(mask), m_capacity(capacity), m_bucketCount(bucketsFor(capacity)), m_buckets(m_bucketCount + 1)
{
}

bool Guide::insert(Slot slot, int distance)
{
    Bucket& bucket = m_buckets[slot.bucket];
    std::uint16_t used = 0;
    for (const std::uint16_t entry : bucket)
        used += entry != 0;
    if ((used == bucket.size()) | (find(slot) < 16))
        return false;
    bucket[used] = static_cast<std::uint16_t>(slot.tag | distance);
    return true;
}

bool Guide::build(const Patterns& patterns, std::span<const Pattern> goals,
                  const std::function<bool(double)>& proceed)
{
    constexpr std::size_t batchSize = 4;
    constexpr int farthest = 14;
    std::ranges::fill(m_buckets.values(), Bucket{});
    std::deque<Pattern> shell;
    std::ranges::copy_if(goals, std::back_inserter(shell),
                         [&](const Pattern& goal) { return insert(slotOf(goal), 0); });

    std::size_t count = shell.size();
    const std::size_t enough = m_capacity;
    // Another shell is begun only while most of the room is left, so no later pattern need be remembered.
    int distance = 1;
    for (; !shell.empty() && count < enough / 4 && distance <= farthest; ++distance) {
        std::deque<Pattern> next;

        std::array<Neighbours, batchSize> neighbours;
        std::array<std::array<Slot, mostMoves>, batchSize> slots;
        for (std::size_t first = 0; first < shell.size() && count < enough; first += batchSize) {
            if (first % 16384 == 0 && !proceed(static_cast<double>(count) / m_capacity))
                return false;
            const std::size_t size = std::min(batchSize, shell.size() - first);
            for (std::size_t index = 0; index < size; ++index) {
                patterns.turn(shell[first + index], neighbours[index]);
                for (int move = 0; move < patterns.moveCount(); ++move)
                    slots[index][move] = slotOf(neighbours[index][move]);
            }
            for (std::size_t index = 0; index < size; ++index) {
                for (int move = 0; move < patterns.moveCount(); ++move) {
                    if (!insert(slots[index][move], distance))
                        continue;
                    ++count;
                    if (count < enough / 4)
                        next.push_back(neighbours[index][move]);
                }
            }
        }
        shell = std::move(next);
    }
    m_buckets[m_bucketCount].front() = static_cast<std::uint16_t>(distance);
    return true;
}

} // namespace cubewright::reduction
