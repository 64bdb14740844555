#pragma once

#include "core/cube/random_moves.h"
#include "core/cube/state.h"

namespace cubewright {

/// A turn of one face, as an index into faceTurns.
using Turn = std::uint8_t;
inline constexpr int turnCount = 18;

/// The ten turns that keep the U and D stickers on U and D come first.
inline constexpr std::array<Move, turnCount> faceTurns = [] {
    using enum Face;
    std::array<Move, turnCount> result;
    std::size_t next = 0;
    for (const Face face : {U, D}) {
        for (const int amount : {1, 2, -1})
            result[next++] = Move::outer(face, amount);
    }
    for (const int amount : {2, 1, -1}) {
        for (const Face face : {R, L, F, B})
            result[next++] = Move::outer(face, amount);
    }
    return result;
}();

constexpr Turn turnOf(Face face, int amount)
{
    Turn turn = 0;
    while (faceTurns[turn].face != face || (faceTurns[turn].turns - amount) % 4 != 0)
        ++turn;
    return turn;
}

inline constexpr std::array<Turn, turnCount> inverseTurns = [] {
    std::array<Turn, turnCount> result{};
    for (int turn = 0; turn < turnCount; ++turn)
        result[turn] = turnOf(faceTurns[turn].face, -faceTurns[turn].turns);
    return result;
}();

/// Stands for the previous turn where there was none.
inline constexpr Turn noTurn = turnCount;

/// A shortest solution never turns a face twice running, and needs opposite faces in one order only.
constexpr bool mayFollow(Turn previous, Turn next)
{
    if (previous == noTurn)
        return true;
    const Face before = faceTurns[previous].face;
    const Face after = faceTurns[next].face;
    return axisOf(before) != axisOf(after) || indexOf(before) < indexOf(after);
}

/// The turns of U, R and F, which are all that a 2×2×2 needs.
inline constexpr std::array<Turn, 9> pocketTurns = [] {
    std::array<Turn, 9> result{};
    for (int index = 0; index < 9; ++index)
        result[index] = turnOf(allFaces[index / 3], 1 + index % 3);
    return result;
}();

/// The corners and middle edges of a cube: for each slot, the piece in it and how that is twisted.
/// Slots are the corners of U and of D, the last being DBL, then the edges of U, of D and between them.
class Cubies {
public:
    static constexpr int cornerCount = 8;
    static constexpr int edgeCount = 12;
    static constexpr int slotCount = cornerCount + edgeCount;

    Cubies();

    /// Takes no notice of the centres. An even cube counts as having its middle edges solved.
    explicit Cubies(const CubeState& state);

    /// Every state that face turns reach is equally likely. Size 2 keeps DBL and the edges at home.
    static Cubies random(int size, Random& random);

    /// A cube of size 2 or 3 with these colours. Its stickers' rotations mean nothing.
    CubeState toState(int size) const;

    int piece(int slot) const { return m_slots[slot] % twistUnit; }
    int twist(int slot) const { return m_slots[slot] / twistUnit; }

    void apply(Turn turn);

    /// Turns a cube of size 2 or 3. The edges that a 2×2×2 lacks stay solved.
    void apply(Turn turn, int size);

    /// The cube that this one's scramble would have made had the turn come first.
    Cubies precededBy(Turn turn) const;

    Cubies operator*(const Cubies& next) const;
    Cubies inverse() const;
    bool operator==(const Cubies&) const = default;

    /// Coordinates: each numbers one aspect of the cube, and is 0 when that is solved.
    int cornerTwists() const;
    int edgeFlips() const;
    /// The order of the pieces in `Count` neighbouring slots, which must all belong there.
    template <int Count>
    int order(int firstSlot) const;

    static constexpr int twistUnit = 32;

private:
    std::array<std::uint8_t, slotCount> m_slots;
};

template <int Count>
int Cubies::order(int firstSlot) const
{
    // Nibble n counts the unseen pieces below piece n.
    std::uint64_t smaller = 0x76543210;
    int rank = 0;
#pragma GCC unroll 8
    for (int index = 0; index < Count - 1; ++index) {
        const int shift = 4 * (piece(firstSlot + index) - firstSlot);
        rank = rank * (Count - index) + static_cast<int>((smaller >> shift) & 15);
        smaller -= 0x11111110ULL << shift;
    }
    return rank;
}

/// A number that describes an aspect of the cube, and what each of some turns makes of it.
class Coordinate {
public:
    Coordinate(int count, std::span<const Turn> turns, int (*valueOf)(const Cubies&));

    int count() const { return m_count; }
    int operator()(const Cubies& cube) const { return m_valueOf(cube); }

    /// The value after each of the turns.
    const std::uint16_t* after(int value) const { return &m_after[value * m_turnCount]; }

private:
    int m_count;
    std::size_t m_turnCount;
    int (*m_valueOf)(const Cubies&);
    std::vector<std::uint16_t> m_after;
};

} // namespace cubewright
