#include "core/solve/optimal/pruning_table.h"

#include <QtGlobal>
#include <random>

namespace cubewright::optimal {

PruningTable::PruningTable(const TableSpec& spec)
    : m_radius(spec.radius), m_words(spec.megabytes * (1'000'000 / sizeof(std::uint64_t)))
{
    constexpr int extraBits = 3;
    Q_ASSERT(m_radius < greatestDistance && spec.outerBits + extraBits * m_radius <= 64);
    Q_ASSERT(m_words.size() <= std::size_t{1} << 30);
    // The standard fixes this engine's output, so a cached table means the same everywhere.
    std::mt19937_64 random;
    for (int distance = m_radius; distance >= 0; --distance) {
        m_masks[distance] = m_masks[distance + 1];
        for (std::uint64_t& mask : m_masks[distance]) {
            while (std::popcount(mask) < spec.outerBits + extraBits * (m_radius - distance))
                mask |= 1ULL << random() % 64;
        }
    }
}

} // namespace cubewright::optimal
