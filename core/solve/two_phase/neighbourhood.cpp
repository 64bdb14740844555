#include "core/solve/two_phase/neighbourhood.h"

#include "core/solve/tables/key_set.h"

#include <algorithm>
#include <bit>

namespace cubewright::two_phase {
namespace {

void addNeighbours(const Phase& phase, std::uint32_t key, std::vector<std::uint32_t>& keys)
{
    const auto companions = static_cast<std::uint32_t>(phase.companionCount());
    const ClassEntry* classes = phase.classesAfter(static_cast<int>(key / companions));
    const std::uint16_t* after = phase.companionsAfter(static_cast<int>(key % companions));
    for (int turn = 0; turn < phase.turnCount(); ++turn) {
        const Position position = phase.positionOf(classes[turn], after[turn]);
        keys.push_back(phase.keyOf(position));
        // A symmetric representative gives one state several positions.
        for (unsigned others = phase.stabiliser(position.mainClass) & ~1U; others != 0;
             others &= others - 1) {
            const ClassEntry twin{position.mainClass, static_cast<std::uint8_t>(std::countr_zero(others)), 0};
            keys.push_back(phase.keyOf(phase.positionOf(twin, position.companion)));
        }
    }
}

} // namespace

bool visitNeighbourhood(const Phase& phase, int radius, const KeyVisitor& visit)
{
    constexpr std::size_t batchSize = 48;
    std::vector<std::uint32_t> found{0};
    std::vector<std::uint32_t> batch;
    if (!visit(found, 0))
        return false;

    std::size_t next = 0;
    for (int distance = 1; distance <= radius; ++distance) {
        const std::size_t end = found.size();
        // The outermost shell is by far the largest, and need not be remembered.
        const bool remember = distance < radius;
        KeySet seen(remember ? (end + symmetryCount) * (phase.turnCount() + 1) : 1);
        // The first is the goal, whose key 0 the set cannot hold.
        if (remember)
            std::for_each(found.begin() + 1, found.end(), [&](std::uint32_t key) { seen.insert(key); });
        while (next < end) {
            batch.clear();
            while (next < end && batch.size() < batchSize)
                addNeighbours(phase, found[next++], batch);
            if (!visit(batch, distance))
                return false;
            if (remember) {
                std::ranges::for_each(batch, [&](std::uint32_t key) { seen.prefetch(key); });
                std::ranges::copy_if(batch, std::back_inserter(found),
                                     [&](std::uint32_t key) { return key != 0 && seen.insert(key); });
            }
        }
    }
    return true;
}

} // namespace cubewright::two_phase
