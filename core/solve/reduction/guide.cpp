#include "core/solve/reduction/guide.h"

#include <bit>
#include <deque>

namespace cubewright::reduction {
namespace {

/// The patterns at one distance, and the move by which each was reached.
struct Shell {
    void add(const Pattern& pattern, int move)
    {
        patterns.push_back(pattern);
        arrivals.push_back(static_cast<std::uint8_t>(move));
    }
    void removeFirst()
    {
        patterns.pop_front();
        arrivals.pop_front();
    }

    std::deque<Pattern> patterns;
    std::deque<std::uint8_t> arrivals;
};

struct Child {
    Pattern pattern;
    Guide::Slot slot;
    std::uint8_t move;
};

} // namespace

Guide::Guide(const Pattern& mask, int capacity)
    : m_mask(mask), m_capacity(capacity), m_bucketCount(bucketsFor(capacity)), m_buckets(m_bucketCount + 1)
{
}

inline bool Guide::insert(Slot slot, int distance)
{
    Bucket& bucket = m_buckets[slot.bucket];
    std::uint16_t used = 0;
    for (const std::uint16_t entry : bucket)
        used += entry != 0;
    // Whether a pattern is new cannot be foreseen, so a branch would cost more than a needless write.
    const bool isNew = (used < bucket.size()) & (find(slot) > 15);
    bucket[used % bucket.size()] |= static_cast<std::uint16_t>((slot.tag | distance) * isNew);
    return isNew;
}

bool Guide::build(const Patterns& patterns, std::span<const Pattern> goals, const Progress& progress)
{
    constexpr std::size_t batchSize = 128;
    constexpr int farthest = 14;
    std::ranges::fill(m_buckets.values(), Bucket{});
    Shell shell;
    for (const Pattern& goal : goals) {
        if (insert(slotOf(goal), 0))
            shell.add(goal, patterns.noMove());
    }

    std::size_t count = shell.patterns.size();
    const std::size_t enough = m_capacity;
    // Another shell is begun only while most of the room is left, so no later pattern need be remembered.
    int distance = 1;
    for (; !shell.patterns.empty() && count < enough / 4 && distance <= farthest; ++distance) {
        Shell next;
        Neighbours neighbours;
        std::array<Child, batchSize + mostMoves> batch;
        for (std::size_t batches = 0; !shell.patterns.empty() && count < enough; ++batches) {
            if (batches % 4096 == 0 && !progress.proceed(static_cast<double>(count) / m_capacity))
                return false;
            std::size_t size = 0;
            for (; size < batchSize && !shell.patterns.empty(); shell.removeFirst()) {
                patterns.turn(shell.patterns.front(), neighbours);
                for (MoveSet moves = patterns.successorsOf(shell.arrivals.front()); moves != 0;
                     moves &= moves - 1) {
                    const auto move = static_cast<std::uint8_t>(std::countr_zero(moves));
                    batch[size++] = {neighbours[move], slotOf(neighbours[move]), move};
                }
            }
            for (const Child& child : std::span(batch).first(size)) {
                const bool isNew = insert(child.slot, distance);
                count += isNew;
                if (count < enough / 4 && isNew)
                    next.add(child.pattern, child.move);
            }
        }
        shell = std::move(next);
    }
    m_buckets[m_bucketCount].front() = static_cast<std::uint16_t>(distance);
    return true;
}

} // namespace cubewright::reduction
