#pragma once

#include "core/solve/reduction/plans.h"

namespace cubewright::reduction {

/// The cells of a phase's fields, packed.
struct alignas(16) Pattern {
    std::array<std::uint64_t, 2> words{};

    Pattern operator^(const Pattern& other) const
    {
        return {{words[0] ^ other.words[0], words[1] ^ other.words[1]}};
    }
    Pattern operator&(const Pattern& other) const
    {
        return {{words[0] & other.words[0], words[1] & other.words[1]}};
    }
    auto operator<=>(const Pattern&) const = default;

    std::uint64_t hash() const
    {
        const std::uint64_t mixed = words[0] * 0x9E3779B97F4A7C15 + words[1] * 0xC2B2AE3D27D4EB4F;
        return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93;
    }
};

inline constexpr int mostMoves = 36;
/// Some of a phase's moves, a bit each.
using MoveSet = std::uint64_t;
using Neighbours = std::array<Pattern, mostMoves>;

/// Reads patterns from cubes, and turns them. A move acts on each byte of a pattern by itself, so a pattern's
/// neighbours are the exclusive or of one row of a table for each byte.
class Patterns {
public:
    Patterns(int size, std::vector<Field> fields, const Moves& moves);

    /// Stands for the previous move where there was none.
    int noMove() const { return m_moveCount; }
    /// The moves that may follow one: parallel moves are made in one order only.
    MoveSet successorsOf(int move) const { return m_successors[move]; }

    /// Empty if the choice is one that the phase cannot fulfil.
    std::optional<Pattern> read(const Cube& cube, EdgeSet choice) const;

    /// The bits of some of the fields.
    Pattern maskOf(std::span<const int> fields) const;

    /// The pattern after each move.
    void turn(const Pattern& pattern, Neighbours& neighbours) const;

private:
    std::vector<Field> m_fields;
    /// Each field's first bit.
    std::vector<int> m_offsets;
    int m_moveCount;
    std::vector<MoveSet> m_successors;
    int m_byteCount = 0;
    /// By byte, its value and move.
    std::vector<Pattern> m_rows;
};

} // namespace cubewright::reduction
