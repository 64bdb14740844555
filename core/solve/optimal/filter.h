#pragma once

#include "core/solve/tables/table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>

namespace cubewright::optimal {

/// The size of a filter, and how it spends that.
struct Shape {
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
class Filter {
public:
    static constexpr int greatestDistance = 31;

    /// Its words start uninitialised.
    explicit Filter(const Shape& shape);

    int radius() const { return m_radius; }
    Table<std::uint64_t>& words() { return m_words; }
    const Table<std::uint64_t>& words() const { return m_words; }

    /// To be held while words are changed.
    std::mutex& writing() { return m_writing; }

    /// The word that knows of a hash, and the bits of it that are set if that is within a distance.
    std::uint32_t indexOf(std::uint64_t hash) const
    {
        return static_cast<std::uint32_t>((hash >> 30) * m_words.size() >> 34);
    }
    std::uint64_t bitsOf(std::uint64_t hash, int distance) const
    {
        return std::rotl(m_patterns[distance][hash >> 16 & 255], static_cast<int>(hash >> 24));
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
    int m_radius;
    Table<std::uint64_t> m_words;
    /// By distance. Beyond the radius they have no bits, which lets every coordinate through.
    std::array<std::array<std::uint64_t, 256>, greatestDistance + 1> m_patterns{};
    std::mutex m_writing;
};

} // namespace cubewright::optimal
