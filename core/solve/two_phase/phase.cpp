#include "core/solve/two_phase/phase.h"

#include <QtGlobal>
#include <algorithm>
#include <bit>
#include <numeric>

namespace cubewright::two_phase {
namespace {

constexpr int firstEdge = Cubies::cornerCount;
constexpr int firstMiddleEdge = firstEdge + 8;
constexpr int maxClasses = 1 << 16;

/// Numbers the ways to choose four of the twelve edge slots, the middle layer being 0.
constexpr auto choiceNumbers = [] {
    std::array<std::uint16_t, 1 << Cubies::edgeCount> result{};
    std::uint16_t next = 0;
    for (unsigned choice = result.size() - 1; choice > 0; --choice) {
        if (std::popcount(choice) == 4)
            result[choice] = next++;
    }
    return result;
}();

int middleEdgeSlots(const Cubies& cube)
{
    unsigned choice = 0;
#pragma GCC unroll 12
    for (int edge = 0; edge < Cubies::edgeCount; ++edge)
        choice |= static_cast<unsigned>(cube.piece(firstEdge + edge) >= firstMiddleEdge) << edge;
    return choiceNumbers[choice];
}

std::vector<Turn> firstTurns(int count)
{
    std::vector<Turn> turns(count);
    std::iota(turns.begin(), turns.end(), 0);
    return turns;
}

} // namespace

Phase Phase::first()
{
    const std::vector<Turn> turns = firstTurns(18);
    return {18,
            {495, turns, middleEdgeSlots},
            {2048, turns, [](const Cubies& cube) { return cube.edgeFlips(); }},
            {2187, turns, [](const Cubies& cube) { return cube.cornerTwists(); }}};
}

Phase Phase::second()
{
    const std::vector<Turn> turns = firstTurns(10);
    return {10,
            {40320, turns, [](const Cubies& cube) { return cube.order<8>(0); }},
            {24, turns, [](const Cubies& cube) { return cube.order<4>(firstMiddleEdge); }},
            {40320, turns, [](const Cubies& cube) { return cube.order<8>(firstEdge); }}};
}

Phase::Phase(int turns, Coordinate major, Coordinate minor, Coordinate companion)
    : m_turnCount(turns), m_major(std::move(major)), m_minor(std::move(minor)),
      m_companion(std::move(companion)), m_classes(m_major.count() * m_minor.count()),
      m_classesAfter(maxClasses * turns), m_companionImages(companionCount() * symmetryCount)
{
    findClasses();
    findCompanionImages();
}

Fingerprint Phase::fingerprint() const
{
    Fingerprint result = Fingerprint::of(m_turnCount, classCount(), companionCount());
    Cubies cube;
    for (int step = 0; step < 10 * m_turnCount; ++step) {
        cube.apply(static_cast<Turn>((step * 7 + step / m_turnCount) % m_turnCount));
        const Lookup lookup = lookUp(cube);
        result.add(keyOf(positionOf(*lookup.entry, lookup.companion)));
    }
    return result;
}

Phase::Lookup Phase::lookUp(const Cubies& cube) const
{
    const ClassEntry* entry = &m_classes[m_major(cube) * m_minor.count() + m_minor(cube)];
    __builtin_prefetch(entry);
    return {entry, m_companion(cube)};
}

/// Walks outwards from solved. The image of a value after a turn is its image after the turn's image.
void Phase::findClasses()
{
    struct Value {
        std::uint16_t major = 0;
        std::uint16_t minor = 0;
    };
    using Images = std::array<Value, symmetryCount>;
    constexpr std::uint8_t unseen = 255;
    const auto entryOf = [&](Value value) -> ClassEntry& {
        return m_classes[value.major * m_minor.count() + value.minor];
    };
    const auto after = [&](Value value, int turn) {
        return Value{m_major.after(value.major)[turn], m_minor.after(value.minor)[turn]};
    };

    std::ranges::fill(m_classes.values(), ClassEntry{0, 0, unseen});
    std::vector<Images> classes;
    classes.reserve(maxClasses);
    const auto addClass = [&](const Images& images, std::uint8_t distance) {
        Q_ASSERT(classes.size() < maxClasses);
        std::uint16_t stabiliser = 0;
        for (int symmetry = symmetryCount - 1; symmetry >= 0; --symmetry) {
            ClassEntry& entry = entryOf(images[symmetry]);
            entry = {static_cast<std::uint16_t>(classes.size()), m_symmetries.inverse[symmetry], distance};
            stabiliser |= (&entry == &entryOf(images[0])) << symmetry;
        }
        m_stabilisers.push_back(stabiliser);
        classes.push_back(images);
    };

    addClass({}, 0);
    for (std::size_t next = 0; next < classes.size(); ++next) {
        const Images from = classes[next];
        for (int turn = 0; turn < m_turnCount; ++turn) {
            const ClassEntry& entry = entryOf(after(from[0], turn));
            if (entry.distance == unseen) {
                Images images;
                for (int symmetry = 0; symmetry < symmetryCount; ++symmetry)
                    images[symmetry] = after(from[symmetry], m_symmetries.image[symmetry][turn]);
                addClass(images, entryOf(from[0]).distance + 1);
            }
            m_classesAfter[next * m_turnCount + turn] = entry;
        }
    }
}

void Phase::findCompanionImages()
{
    std::ranges::fill(m_companionImages.values(), 0);
    std::vector<int> found{0};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const std::uint16_t* from = &m_companionImages[found[next] * symmetryCount];
        for (int turn = 0; turn < m_turnCount; ++turn) {
            const int value = companionsAfter(from[0])[turn];
            std::uint16_t* images = &m_companionImages[value * symmetryCount];
            if (images[0] == value)
                continue;
            for (int symmetry = 0; symmetry < symmetryCount; ++symmetry)
                images[symmetry] = companionsAfter(from[symmetry])[m_symmetries.image[symmetry][turn]];
            found.push_back(value);
        }
    }
}

} // namespace cubewright::two_phase
