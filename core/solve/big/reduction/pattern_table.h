#pragma once

#include "core/progress/progress.h"
#include "core/solve/big/reduction/patterns.h"
#include "core/solve/tables/table.h"

#include <algorithm>
#include <hwy/cache_control.h>

namespace cubewright::big {

/// A number from 0 to 63 for each of the projections that are nearest to a goal, and one for all the rest. It
/// keeps only a part of each hash, so about one answer in 150 belongs to another pattern.
class PatternTable {
public:
    static constexpr int valueBits = 6;
    static constexpr int largestValue = (1 << valueBits) - 1;

    enum class Measure {
        /// The fewest moves to a goal.
        Distance,
        /// How seldom random moves lead from there to a goal. Among patterns at one distance it
        /// prefers those with more ways home, of which one is likelier to suit the other features too.
        Rarity,
    };

    PatternTable(Projection projection, Measure measure, int capacity);

    static std::size_t bytesFor(int capacity) { return (bucketsFor(capacity) + 1) * sizeof(Bucket); }
    std::span<std::byte> bytes() { return m_buckets.bytes(); }
    const Projection& projection() const { return m_projection; }

    /// All that build() depends on.
    Fingerprint definition(const Patterns& patterns, std::span<const Pattern> goals) const;
    /// False if it was stopped.
    bool build(const Patterns& patterns, std::span<const Pattern> goals, const Progress& progress);

    /// The value of a pattern that is not in the table. None is greater.
    int horizon() const { return m_buckets[m_bucketCount].front(); }

    class Reader;
    Reader reader() const;

    /// A processor drops the requests for memory that it has no room for, so they run only this far ahead.
    static constexpr std::size_t readAhead = 40;
    void lookUp(std::span<const Hash> hashes, std::span<std::uint8_t> values) const;

private:
    class Builder;

    /// An entry is a tag with the value in its low bits, or 0 if it is free.
    using Bucket = std::array<std::uint16_t, 8>;

    static std::size_t bucketsFor(int capacity) { return capacity / 6 + 1; }
    /// The high bits of a hash choose the bucket, and the low ones make the tag.
    static std::size_t bucketOf(Hash hash, std::uint64_t bucketCount) { return hash * bucketCount >> 32; }
    static std::uint16_t tagOf(Hash hash)
    {
        return std::max<std::uint16_t>(static_cast<std::uint16_t>(hash << valueBits), 1 << valueBits);
    }

    Projection m_projection;
    Measure m_measure;
    int m_capacity;
    std::uint64_t m_bucketCount;
    /// The horizon follows the buckets, so that it is cached with them.
    Table<Bucket> m_buckets;
};

/// Small enough for a loop to keep in registers.
class PatternTable::Reader {
public:
    explicit Reader(const PatternTable& table)
        : m_buckets(table.m_buckets.data()), m_bucketCount(table.m_bucketCount), m_horizon(table.horizon())
    {
    }

    void prefetch(Hash hash) const { hwy::Prefetch(&m_buckets[bucketOf(hash, m_bucketCount)]); }

    /// Removing the tag from each entry leaves the value of one that had it, and more than any value
    /// otherwise.
    int valueOf(Hash hash) const
    {
        // The oldest vector instructions have a minimum only of signed numbers.
        constexpr int bias = 0x8000;
        const int tag = tagOf(hash) ^ bias;
        std::int16_t least = INT16_MAX;
        for (const std::uint16_t entry : m_buckets[bucketOf(hash, m_bucketCount)])
            least = std::min(least, static_cast<std::int16_t>(entry ^ tag));
        return std::min(least + bias, m_horizon);
    }

private:
    const Bucket* m_buckets;
    std::uint64_t m_bucketCount;
    int m_horizon;
};

inline PatternTable::Reader PatternTable::reader() const
{
    return Reader(*this);
}

} // namespace cubewright::big
