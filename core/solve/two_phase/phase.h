#pragma once

#include "core/solve/tables/fingerprint.h"
#include "core/solve/tables/table.h"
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
/// of coordinates reduced by symmetry, and a companion coordinate.
class Phase {
public:
    /// Orients all pieces and brings the middle layer's edges into it, with any turn.
    static Phase first();

    /// Puts all pieces in order, with the ten turns that keep what the first phase did.
    static Phase second();

    int turnCount() const { return m_turnCount; }
    int classCount() const { return static_cast<int>(m_stabilisers.size()); }
    int companionCount() const { return m_companion.count(); }
    const Symmetries& symmetries() const { return m_symmetries; }

    /// Of the turns, and of how positions are numbered.
    Fingerprint fingerprint() const;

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
    const std::uint16_t* companionsAfter(int companion) const { return m_companion.after(companion); }

    Position positionOf(ClassEntry entry, int companion) const
    {
        return {entry.mainClass, m_companionImages[companion * symmetryCount + entry.symmetry]};
    }

    /// The symmetries that leave a class's representative as it is, a bit each.
    unsigned stabiliser(int mainClass) const { return m_stabilisers[mainClass]; }

private:
    Phase(int turns, Coordinate major, Coordinate minor, Coordinate companion);
    void findClasses();
    void findCompanionImages();

    int m_turnCount;
    Symmetries m_symmetries;
    Coordinate m_major;
    Coordinate m_minor;
    Coordinate m_companion;
    Table<ClassEntry> m_classes;
    Table<ClassEntry> m_classesAfter;
    Table<std::uint16_t> m_companionImages;
    std::vector<std::uint16_t> m_stabilisers;
};

} // namespace cubewright::two_phase
