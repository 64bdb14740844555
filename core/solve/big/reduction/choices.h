#pragma once

#include "core/solve/big/reduction/patterns.h"

namespace cubewright::big {

/// The hashes of one cube's patterns for all choices. Each chosen edge changes a hash by itself, so two small
/// tables, for six edges each, hold them all.
class ChoiceHashes {
public:
    void fill(const Patterns& patterns, const ChoicePatterns& cube, const Projection& projection)
    {
        const Hash unchosen = patterns.hashOf(cube.unchosen, projection);
        m_halves[0][0] = unchosen;
        m_halves[1][0] = 0;
        for (int edge = 0; edge < edgeCount && cube.hasChoices; ++edge) {
            const Hash change = patterns.hashOf(cube.unchosen ^ cube.changes[edge], projection) ^ unchosen;
            auto& half = m_halves[edge / halfCount];
            const int bit = 1 << (edge % halfCount);
            for (int lower = 0; lower < bit; ++lower)
                half[bit + lower] = half[lower] ^ change;
        }
    }

    Hash operator()(EdgeSet choice) const
    {
        return m_halves[0][choice % (1 << halfCount)] ^ m_halves[1][choice >> halfCount];
    }

private:
    static constexpr int halfCount = edgeCount / 2;

    std::array<std::array<Hash, 1 << halfCount>, 2> m_halves;
};

} // namespace cubewright::big
