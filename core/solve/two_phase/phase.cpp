#include "core/solve/two_phase/phase.h"

#include <QtGlobal>
#include <algorithm>
#include <bit>
#include <hwy/cache_control.h>
#include <numeric>

namespace cubewright::two_phase {
namespace {

constexpr int firstEdge = Cubies::cornerCount;
constexpr int firstMiddleEdge = firstEdge + 8;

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

} // namespace

Phase Phase::first()
{
    return {18,
            {495, middleEdgeSlots},
            {2048, [](const Cubies& cube) { return cube.edgeFlips(); }},
            {2187, [](const Cubies& cube) { return cube.cornerTwists(); }},
            64'430};
}

Phase Phase::second()
{
    return {10,
            {40320, [](const Cubies& cube) { return cube.order<8>(0); }},
            {24, [](const Cubies& cube) { return cube.order<4>(firstMiddleEdge); }},
            {40320, [](const Cubies& cube) { return cube.order<8>(firstEdge); }},
            62'528};
}

Phase::Phase(int turns, Aspect major, Aspect minor, Aspect companion, int classCount)
    : m_turnCount(turns), m_classCount(classCount), m_major(major), m_minor(minor), m_companion(companion),
      m_classes(major.count * minor.count), m_classesAfter(classCount * turns),
      m_companionsAfter(companion.count * turns), m_companionImages(companion.count * symmetryCount)
{
}

Fingerprint Phase::definition() const
{
    Fingerprint result = Fingerprint::of(std::span(faceTurns).first(m_turnCount), m_symmetries.image,
                                         m_classCount, sizeof(ClassEntry));
    Cubies cube;
    for (int step = 0; step < 10 * m_turnCount; ++step) {
        cube.apply(static_cast<Turn>((step * 7 + step / m_turnCount) % m_turnCount));
        result.add(std::array{m_major.valueOf(cube), m_minor.valueOf(cube), m_companion.valueOf(cube)});
    }
    return result;
}

TableStore::Arrays Phase::arrays()
{
    return {m_classes.bytes(), m_classesAfter.bytes(), m_companionsAfter.bytes(), m_companionImages.bytes()};
}

void Phase::build()
{
    findClasses();
    std::copy_n(coordinateOf(m_companion).after(0), m_companionsAfter.size(), &m_companionsAfter[0]);
    findCompanionImages();
}

Coordinate Phase::coordinateOf(Aspect aspect) const
{
    std::vector<Turn> turns(m_turnCount);
    std::iota(turns.begin(), turns.end(), 0);
    return {aspect.count, turns, aspect.valueOf};
}

Phase::Lookup Phase::lookUp(const Cubies& cube) const
{
    const ClassEntry* entry = &m_classes[m_major.valueOf(cube) * m_minor.count + m_minor.valueOf(cube)];
    hwy::Prefetch(entry);
    return {entry, m_companion.valueOf(cube)};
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
    const Coordinate major = coordinateOf(m_major);
    const Coordinate minor = coordinateOf(m_minor);
    const auto entryOf = [&](Value value) -> ClassEntry& {
        return m_classes[value.major * m_minor.count + value.minor];
    };
    const auto after = [&](Value value, int turn) {
        return Value{major.after(value.major)[turn], minor.after(value.minor)[turn]};
    };

    std::ranges::fill(m_classes.values(), ClassEntry{0, 0, unseen});
    std::vector<Images> classes;
    classes.reserve(m_classCount);
    const auto addClass = [&](const Images& images, std::uint8_t distance) {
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
        if (constexpr std::size_t ahead = 2; next + ahead < classes.size()) {
            for (int turn = 0; turn < m_turnCount; ++turn)
                hwy::Prefetch(&entryOf(after(classes[next + ahead][0], turn)));
        }
        const Images from = classes[next];
        Q_ASSERT(std::ssize(classes) <= m_classCount);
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
    Q_ASSERT(std::ssize(classes) == m_classCount);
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
