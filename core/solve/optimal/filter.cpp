#include "core/solve/optimal/filter.h"

#include <random>

namespace cubewright::optimal {

Filter::Filter(const Shape& shape)
    : m_radius(shape.radius), m_words(shape.megabytes * (1'000'000 / sizeof(std::uint64_t)))
{
    constexpr int extraBits = 3;
    // The standard fixes this engine's output, so a cached filter means the same everywhere.
    std::mt19937_64 random;
    for (int distance = m_radius; distance >= 0; --distance) {
        m_patterns[distance] = m_patterns[distance + 1];
        for (std::uint64_t& pattern : m_patterns[distance]) {
            while (std::popcount(pattern) < shape.outerBits + extraBits * (m_radius - distance))
                pattern |= 1ULL << random() % 64;
        }
    }
}

} // namespace cubewright::optimal
