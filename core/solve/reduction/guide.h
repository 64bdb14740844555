#pragma once

#include "core/progress/progress.h"
#include "core/solve/reduction/patterns.h"
#include "core/solve/tables/table.h"

#include <algorithm>

namespace cubewright::reduction {

/// The distances of the patterns nearest to a goal, with some fields ignored. It keeps only 12 bits of a
/// pattern's hash, so about one answer in 600 belongs to another pattern.
class Guide {
public:
    Guide(const Pattern& mask, int capacity);

    static std::size_t bytesFor(int capacity) { return (bucketsFor(capacity) + 1) * sizeof(Bucket); }
    std::span<std::byte> bytes() { return m_buckets.bytes(); }

    /// False if it was stopped.
    bool build(const Patterns& patterns, std::span<const Pattern> goals, const Progress& progress);

    /// The distance given for a pattern that is not in the table.
    int horizon() const { return m_buckets[m_bucketCount].front(); }

    /// Where a pattern's distance is. Making it starts to fetch that from memory.
    struct Slot {
        std::uint32_t bucket;
        std::uint16_t tag;
    };
    Slot slotOf(const Pattern& pattern) const
    {
        const std::uint64_t hash = (pattern & m_mask).hash();
        const auto bucket = static_cast<std::uint32_t>((hash >> 32) * m_bucketCount >> 32);
        __builtin_prefetch(&m_buckets[bucket]);
        return {bucket, std::max<std::uint16_t>((hash >> 16) & 0xFFF0, 0x10)};
    }

    int distanceAt(Slot slot) const { return std::min(find(slot), horizon()); }

private:
    /// Entries are a tag with the distance in its low four bits, or 0.
    using Bucket = std::array<std::uint16_t, 8>;

    static std::size_t bucketsFor(int capacity) { return capacity / 7 + 1; }

    /// More than 15 if the tag is absent.
    int find(Slot slot) const
    {
        // The oldest vector instructions have a minimum only of signed numbers.
        constexpr int bias = 0x8000;
        std::int16_t least = INT16_MAX;
        for (const std::uint16_t entry : m_buckets[slot.bucket])
            least = std::min(least, static_cast<std::int16_t>(entry ^ slot.tag ^ bias));
        return least + bias;
    }

    /// False if the tag is there already or the bucket is full.
    bool insert(Slot slot, int distance);

    Pattern m_mask;
    int m_capacity;
    std::uint64_t m_bucketCount;
    /// The horizon follows the buckets, so that it is cached with them.
    Table<Bucket> m_buckets;
};

} // namespace cubewright::reduction
