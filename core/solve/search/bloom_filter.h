#pragma once

#include "core/solve/tables/distance_table.h"
#include "core/solve/tables/fingerprint.h"

#include <atomic>

namespace cubewright::search {

/// A set of keys that never misses one of its own, and takes some others for them: one in five with four bits
/// a key, and one in fifty with ten. A key's three bits lie in one word, so a test reads memory once.
class BloomFilter {
public:
    explicit BloomFilter(std::size_t bytes) : m_words(bytes / sizeof(Key) + 1) {}

    std::span<std::byte> bytes() { return m_words.bytes(); }
    std::size_t byteCount() const { return m_words.size() * sizeof(Key); }
    void clear() { std::ranges::fill(m_words.values(), 0); }

    /// Of where a key's bits go, and not of the keys that it holds.
    Fingerprint fingerprint() const
    {
        constexpr Key example = scrambled(1);
        return Fingerprint::of(placeAmong(m_words.size(), example), bitsOf(example));
    }

    void prefetch(Key key) const { hwy::Prefetch(&m_words[placeAmong(m_words.size(), key)]); }
    bool mayHold(Key key) const { return (~m_words[placeAmong(m_words.size(), key)] & bitsOf(key)) == 0; }

    void insert(Key key) { m_words[placeAmong(m_words.size(), key)] |= bitsOf(key); }
    /// While other threads do the same.
    void insertAtomically(Key key)
    {
        std::atomic_ref(m_words[placeAmong(m_words.size(), key)])
            .fetch_or(bitsOf(key), std::memory_order_relaxed);
    }

private:
    static Key bitsOf(Key key)
    {
        return Key{1} << (key >> 6 & 63) | Key{1} << (key >> 12 & 63) | Key{1} << (key >> 18 & 63);
    }

    Table<Key> m_words;
};

} // namespace cubewright::search
