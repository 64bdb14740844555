#pragma once

#include "core/solve/tables/table.h"

#include <QtGlobal>
#include <algorithm>
#include <hwy/cache_control.h>

namespace cubewright {

/// A hash of a position, all of whose bits look random. Tables ignore the lowest six.
using Key = std::uint64_t;

/// Makes a key of any number, and different keys of different numbers.
constexpr Key scrambled(std::uint64_t number)
{
    number = (number ^ number >> 31) * 0x9E3779B97F4A7C15;
    number = (number ^ number >> 29) * 0xD6E8FEB86659FD93;
    return number ^ number >> 32;
}

/// Spreads keys evenly over fewer than 2³² places.
constexpr std::size_t placeAmong(std::size_t places, Key key)
{
    return (key >> 32) * places >> 32;
}

/// The distances of some positions, by open addressing. It grows as needed.
class DistanceTable {
public:
    /// The distance of a position that is not in the table.
    static constexpr int absent = 63;

    DistanceTable() : DistanceTable(0) {}
    /// A copy that has room for this many positions in all.
    DistanceTable(const DistanceTable& other, std::size_t room);

    static std::size_t bytesFor(std::size_t room) { return slotsFor(room) * sizeof(Key); }
    std::size_t size() const { return m_count; }
    std::size_t bytes() const { return m_slots.size() * sizeof(Key); }

    void prefetch(Key key) const { hwy::Prefetch(&m_slots[placeAmong(m_slots.size(), key)]); }
    int distanceOf(Key key) const { return distanceAt(slotOf(key)); }

    std::size_t slotCount() const { return m_slots.size(); }
    int distanceAt(std::size_t slot) const { return static_cast<int>(~m_slots[slot] & absent); }
    /// Where a key is, or the empty slot where it would go.
    std::size_t slotOf(Key key) const
    {
        std::size_t index = placeAmong(m_slots.size(), key);
        while (m_slots[index] != 0 && (m_slots[index] ^ key) > absent)
            index = index + 1 == m_slots.size() ? 0 : index + 1;
        return index;
    }

    /// Whether the position is new. If not, it keeps its distance.
    bool insert(Key key, int distance)
    {
        Q_ASSERT(distance >= 0 && distance < absent);
        Key& slot = m_slots[slotOf(key)];
        if (slot != 0)
            return false;
        slot = (key | absent) - distance;
        if (++m_count > m_slots.size() / 4 * 3)
            *this = DistanceTable(*this, 2 * m_count);
        return true;
    }

    template <typename Visit>
    void forEachKey(const Visit& visit) const
    {
        for (const Key slot : std::span(m_slots.data(), m_slots.size())) {
            if (slot != 0)
                visit(slot);
        }
    }

private:
    explicit DistanceTable(std::size_t room) : m_slots(slotsFor(room))
    {
        std::ranges::fill(m_slots.values(), 0);
    }

    static std::size_t slotsFor(std::size_t room) { return room * 7 / 4 + 64; }

    /// A key with the complement of its distance in the lowest bits, or 0.
    Table<Key> m_slots;
    std::size_t m_count = 0;
};

inline DistanceTable::DistanceTable(const DistanceTable& other, std::size_t room)
    : DistanceTable(std::max(room, other.size()))
{
    other.forEachKey([this](Key slot) { m_slots[slotOf(slot)] = slot; });
    m_count = other.m_count;
}

} // namespace cubewright
