#pragma once

#include <QtGlobal>
#include <bit>
#include <cstdint>
#include <hwy/cache_control.h>
#include <utility>
#include <vector>

namespace cubewright {

/// Keys other than 0, by open addressing: a node-based set would take longer than the searches that use it.
class KeySet {
public:
    /// It must never be given more than `capacity` keys.
    explicit KeySet(std::size_t capacity)
        : m_shift(std::countl_zero(static_cast<std::uint32_t>(capacity + capacity / 4))),
          m_keys(std::size_t{1} << (32 - m_shift))
    {
    }

    void prefetch(std::uint32_t key) const { hwy::Prefetch(&m_keys[slotOf(key)]); }

    /// Whether the key is new.
    bool insert(std::uint32_t key)
    {
        Q_ASSERT(key != 0);
        std::size_t slot = slotOf(key);
        while (m_keys[slot] != key && m_keys[slot] != 0)
            slot = (slot + 1) & (m_keys.size() - 1);
        return std::exchange(m_keys[slot], key) != key;
    }

private:
    std::size_t slotOf(std::uint32_t key) const { return (key * 0x9E3779B1U) >> m_shift; }

    int m_shift;
    std::vector<std::uint32_t> m_keys;
};

} // namespace cubewright
