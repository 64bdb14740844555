#include "core/solve/big/insertion/inserter.h"

#include "core/solve/big/insertion/cycle_search.h"

#include <QtGlobal>
#include <cmath>

namespace cubewright::big {

bool insertCycles(Skeleton& skeleton, std::span<const OrbitPieces> orbits, const Restart& restart,
                  NodeCount& nodes)
{
    const auto count = static_cast<double>(orbits.size());
    for (double done = 0; OrbitPieces pieces : orbits) {
        if (!restart.progress.proceed(done++ / count))
            return false;
        if (!pieces.plain)
            pieces.makeDistinct(skeleton);
        // A longer skeleton has more cheap places, so each orbit of a larger cube needs less search.
        const int width = 1 + static_cast<int>((count < 20 ? 800 : 200) * restart.effort / std::sqrt(count));
        const int sample = static_cast<int>(300'000 * std::sqrt(std::max(restart.effort, 0.01) / count));
        const Insertions insertions(skeleton, pieces.orbit, sample);
        nodes += insertions.nodes();
        skeleton = insertions.inserted(chooseInsertions(insertions, pieces, width, nodes));
        Q_ASSERT(pieces.areSolvedBy(skeleton));
    }
    return true;
}

} // namespace cubewright::big
