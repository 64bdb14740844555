#pragma once

#include "core/solve/tables/table.h"
#include "core/solve/tables/table_store.h"
#include "core/solve/two_phase/symmetry.h"

namespace cubewright::two_phase {

/// A state of a phase, seen through the symmetry that makes its main coordinate a class's representative.
struct Position {
    std::uint16_t mainClass;
    std::uint16_t companion;

    bool isGoal() const { return (mainClass | companion) == 0; }
};

/// Where a main coordinate's value belongs.
struct ClassEntry {
    std::uint16_t mainClass;
    /// What takes the value to the class's representative.
    std::uint8_t symmetry;
    /// The turns that the main coordinate alone needs.
    std::uint8_t distance;
};

/// The states of one phase and the turns between them. A state is a main coordinate, which is a pair
/// of coordinates reduced by symmetry, and a companion coordinate. Its tables start unfilled.
class Phase {
public:
    /// Orients all pieces and brings the middle layer's edges into it, with any turn.
    static Phase first();

    /// Puts all pieces in order, with the ten turns that keep what the first phase did.
    static Phase second();

    /// Of the turns, the symmetries and the coordinates. It needs no tables.
    Fingerprint definition() const;
    /// What a search needs, to be filled by build() or from a file.
    TableStore::Arrays arrays();
    void build();

    int turnCount() const { return m_turnCount; }
    int classCount() const { return m_classCount; }
    int companionCount() const { return m_companion.count; }
    const Symmetries& symmetries() const { return m_symmetries; }

    /// Numbers the positions.
    std::uint32_t keyOf(Position position) const
    {
        return static_cast<std::uint32_t>(position.mainClass) * companionCount() + position.companion;
    }

    /// A cube's class is fetched from memory while its caller does something else.
    struct Lookup {
        const ClassEntry* entry;
        int companion;
    };
    Lookup lookUp(const Cubies& cube) const;

    /// For each turn, where it takes a class's representative, and what it makes of a companion.
    const ClassEntry* classesAfter(int mainClass) const { return &m_classesAfter[mainClass * m_turnCount]; }
    const std::uint16_t* companionsAfter(int companion) const
    {
        return &m_companionsAfter[companion * m_turnCount];
    }

    Position positionOf(ClassEntry entry, int companion) const
    {
        return {entry.mainClass, m_companionImages[companion * symmetryCount + entry.symmetry]};
    }

    /// The symmetries that leave a class's representative as it is, a bit each. Only build() finds these.
    unsigned stabiliser(int mainClass) const { return m_stabilisers[mainClass]; }

private:
    /// A coordinate, without the table of what turns make of it.
    struct Aspect {
        int count;
        int (*valueOf)(const Cubies&);
    };

    Phase(int turns, Aspect major, Aspect minor, Aspect companion, int classCount);
    Coordinate coordinateOf(Aspect aspect) const;
    void findClasses();
    void findCompanionImages();

    int m_turnCount;
    int m_classCount;
    Symmetries m_symmetries;
    Aspect m_major;
    Aspect m_minor;
    Aspect m_companion;
    Table<ClassEntry> m_classes;
    Table<ClassEntry> m_classesAfter;
    Table<std::uint16_t> m_companionsAfter;
    Table<std::uint16_t> m_companionImages;
    std::vector<std::uint16_t> m_stabilisers;
};

} // namespace cubewright::two_phase
