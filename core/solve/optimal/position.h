#pragma once

#include "core/solve/cubies.h"

#include <cstring>

/// The cube as the optimal search sees it. docs/optimal.md explains the mathematics.
namespace cubewright::optimal {

/// A byte for each edge, from byte 0, and for each corner, from byte 16: the two halves of a vector register.
/// Where a byte names a slot, it counts within its half.
struct SlotBytes : std::array<std::uint8_t, 32> {
    static constexpr int half = 16;

    static constexpr SlotBytes inOrder()
    {
        SlotBytes bytes{};
        for (std::size_t index = 0; index < bytes.size(); ++index)
            bytes[index] = index % half;
        return bytes;
    }
};

/// A piece's tilt is how its rotation permutes the three axes, numbered from 0 for none to 5. Half turns
/// tilt nothing, and the tilts in the slots decide what any turn makes of them, so they are a coordinate.
struct Position {
    SlotBytes tilts{};
    /// The tilts of the inverse cube.
    SlotBytes inverseTilts{};
    SlotBytes slotOfPiece = SlotBytes::inOrder();

    Position inverse() const
    {
        Position result{inverseTilts, tilts};
        for (std::size_t piece = 0; piece < slotOfPiece.size(); ++piece) {
            const std::size_t startOfHalf = piece & SlotBytes::half;
            result.slotOfPiece[startOfHalf + slotOfPiece[piece]] = piece % SlotBytes::half;
        }
        return result;
    }

    bool operator==(const Position&) const = default;
};

/// The byte shuffles that make one turn.
struct alignas(256) TurnShuffles {
    /// Added to a tilt, it selects the tilt after the turn from the two tables below.
    static constexpr int turning = 8;

    /// By slot, where its next piece comes from, and where its piece goes.
    SlotBytes source;
    SlotBytes destination;
    /// `turning` for the slots of the face, and else 0.
    SlotBytes inFace{};
    SlotBytes tilt{};
    SlotBytes inverseTilt{};
};

/// The byte shuffles that rotate or reflect a position.
struct alignas(128) SymmetryShuffles {
    SlotBytes source;
    SlotBytes destination;
    SlotBytes tilt{};
};

inline constexpr int symmetryCount = 48;

/// Joins each two neighbouring digits of `bits` bits into one. Multiplying by `base << bits | 1` adds, in the
/// upper one's place, `base` times the lower one.
constexpr std::uint64_t joinedInPairs(std::uint64_t digits, int bits, std::uint64_t base,
                                      std::uint64_t lowerOnes)
{
    return (digits * (base << bits | 1) >> bits) & lowerOnes;
}

/// Numbers the corners' tilts, which are the bytes of `corners`, as digits to base 6. The last follows from
/// the others, and is shifted out.
constexpr std::uint32_t cornerIndex(std::uint64_t corners)
{
    const std::uint64_t pairs = joinedInPairs(corners << 8, 8, 6, 0x00FF'00FF'00FF'00FF);
    const std::uint64_t fours = joinedInPairs(pairs, 16, 6ULL * 6, 0x0000'FFFF'0000'FFFF);
    return static_cast<std::uint32_t>(joinedInPairs(fours, 32, 6ULL * 6 * 6 * 6, 0xFFFF'FFFF));
}
static_assert(cornerIndex(0x0501'0000'0000'0000) == 1 && cornerIndex(0x0002'0300'0000'0000) == 2 + 3 * 6);

/// One more than the index of corners that all have the last tilt.
inline constexpr std::uint32_t cornerIndexCount = cornerIndex(0x0505'0505'0505'0505) + 1;

/// How turns and symmetries act on positions.
struct Shuffles {
    /// Marks an entry of `canonicalSymmetry` whose corners are symmetric, so that others would do as well.
    static constexpr int ambiguous = 64;

    Shuffles();

    std::array<TurnShuffles, turnCount> turns;
    /// The identity comes first.
    std::array<SymmetryShuffles, symmetryCount> symmetries;
    /// By cornerIndex(), a symmetry that makes the corners' tilts those that stand for their class.
    std::vector<std::uint8_t> canonicalSymmetry;
    /// By cornerIndex(), a bit for each other symmetry that does so.
    std::vector<std::uint64_t> otherSymmetries;
};

/// One of the 64-bit quarters of some slots.
inline std::uint64_t quarterOf(const SlotBytes& bytes, int index)
{
    std::uint64_t quarter = 0;
    std::memcpy(&quarter, &bytes[index * sizeof quarter], sizeof quarter);
    return quarter;
}

/// Spreads a number's bits over all 64, in a way that can be undone.
constexpr std::uint64_t mixed(std::uint64_t value)
{
    const std::uint64_t spread = value * 0x9E37'79B9'7F4A'7C15;
    return (spread ^ spread >> 32) * 0xD6E8'FEB8'6659'FD93;
}

/// Tilts say nothing about a cube that half turns can solve. So within this distance of solved, the table
/// also knows where the pieces may be, under the hash below.
inline constexpr int placesRadius = 4;

inline std::uint64_t hashOfPlaces(const Position& position)
{
    // A slot takes four bits, so the two quarters of edges fit in one.
    const SlotBytes& places = position.slotOfPiece;
    return mixed(mixed(quarterOf(places, 0) + 16 * quarterOf(places, 1)) + quarterOf(places, 2));
}

} // namespace cubewright::optimal
