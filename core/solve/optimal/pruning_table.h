#pragma once

#include "core/solve/tables/table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>

namespace cubewright::optimal {

/// The size of a table, and how it spends that.
struct TableSpec {
    int megabytes = 0;
    /// The greatest distance that it knows of.
    int radius = 0;
    /// How many bits a coordinate at that distance sets.
    int outerBits = 0;
    /// What building it takes on one core of an AMD Zen 5.
    int buildSeconds = 0;
};

/// Which coordinates lie within each distance of the solved one: a Bloom filter for each distance, all in
/// the same words, so that one read answers for them all. A nearer coordinate sets the bits that a farther
/// one would, and a few more. So it may call a coordinate too near, but never too far.
class PruningTable {
public:
    static constexpr int greatestDistance = 31;

    /// Its words start uninitialised.
    explicit PruningTable(const TableSpec& spec);

    int radius() const { return m_radius; }
    Table<std::uint64_t>& words() { return m_words; }
    const Table<std::uint64_t>& words() const { return m_words; }

    /// To be held while words are changed.
    std::mutex& writing() { return m_writing; }

    // From its top, a hash gives 34 bits for the word, 6 for the rotation of a mask and 8 for the mask.

    /// The word that knows of a hash.
    std::uint32_t indexOf(std::uint64_t hash) const
    {
        const std::uint64_t fraction = hash >> 30;
        return static_cast<std::uint32_t>(fraction * m_words.size() >> 34);
    }

    /// The bits of that word that are set if the hash is within a distance.
    std::uint64_t bitsOf(std::uint64_t hash, int distance) const
    {
        const std::uint64_t mask = m_masks[distance][(hash >> 16) % maskCount];
        return std::rotl(mask, static_cast<int>(hash >> 24));
    }

    bool allows(std::uint64_t word, std::uint64_t hash, int distance) const
    {
        return (bitsOf(hash, distance) & ~word) == 0;
    }

    /// The least distance that a word allows, given one that it does.
    int bound(std::uint64_t word, std::uint64_t hash, int allowed) const
    {
        int distance = std::min(allowed, m_radius + 1);
        while (distance > 0 && allows(word, hash, distance - 1))
            --distance;
        return distance;
    }

    int boundOf(std::uint64_t hash) const { return bound(m_words[indexOf(hash)], hash, m_radius + 1); }

private:
    static constexpr std::size_t maskCount = 256;

    int m_radius;
    Table<std::uint64_t> m_words;
    /// By distance, each with the bits of the next and some more. Beyond the radius they have no bits, which
    /// lets every coordinate through.
    std::array<std::array<std::uint64_t, maskCount>, greatestDistance + 1> m_masks{};
    std::mutex m_writing;
};

} // namespace cubewright::optimal
