#include "core/solve/tables/fingerprint.h"

#include "core/solve/tables/distance_table.h"

#include <array>
#include <bit>
#include <cstring>

namespace cubewright {

void Fingerprint::addBytes(std::span<const std::byte> bytes)
{
    // Separate lanes, so that no multiplication waits for the one before.
    using Block = std::array<std::uint64_t, 8>;
    Block lanes{};
    const auto absorb = [&lanes](const std::byte* block) {
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            std::uint64_t word = 0;
            std::memcpy(&word, block + lane * sizeof word, sizeof word);
            lanes[lane] = std::rotl(lanes[lane] + word * 0x9E37'79B9'7F4A'7C15, 29) * 0xD6E8'FEB8'6659'FD93;
        }
    };

    m_value = scrambled(m_value + bytes.size() + 1);
    for (; bytes.size() >= sizeof(Block); bytes = bytes.subspan(sizeof(Block)))
        absorb(bytes.data());
    std::array<std::byte, sizeof(Block)> rest{};
    std::ranges::copy(bytes, rest.begin());
    absorb(rest.data());
    for (const std::uint64_t lane : lanes)
        m_value = scrambled(m_value + lane);
}

} // namespace cubewright
