#pragma once

#include <cstdint>
#include <span>

namespace cubewright::search {

/// A row's length is a multiple of this.
inline constexpr std::size_t rowLanes = 8;

/// For each of some slots of a pattern, a row of keys for each value that the slot can hold.
struct Rows {
    const std::uint64_t* keys;
    std::size_t length;
    std::size_t rowsPerSlot;
    std::span<const std::uint32_t> slotsSeen;
};

/// Adds up the rows that a pattern picks.
void sumRows(const Rows& rows, const std::uint8_t* pattern, std::uint64_t* sums);

} // namespace cubewright::search
