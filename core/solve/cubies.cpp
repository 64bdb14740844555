#include "core/solve/cubies.h"

#include <QtGlobal>
#include <algorithm>
#include <numeric>

namespace cubewright {
namespace {

/// Each slot's faces, clockwise from the one against which twist is measured.
constexpr std::array<std::string_view, Cubies::slotCount> slotNames{
    "URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DRB", "DBL", "UR", "UF",
    "UL",  "UB",  "DR",  "DF",  "DL",  "DB",  "FR",  "FL",  "BL", "BR"};

constexpr int sidesOf(int slot)
{
    return slot < Cubies::cornerCount ? 3 : 2;
}

/// Where each slot's stickers are on a 3×3×3.
constexpr auto slotPlaces = [] {
    std::array<std::array<Place, 3>, Cubies::slotCount> result{};
    for (int slot = 0; slot < Cubies::slotCount; ++slot) {
        const auto faceNamed = [](char letter) { return allFaces[faceLetters.find(letter)]; };
        Vector centre;
        for (const char letter : slotNames[slot])
            centre = centre + frameOf(faceNamed(letter)).normal * 2;
        std::ranges::transform(slotNames[slot], result[slot].begin(),
                               [&](char letter) { return placeOver(3, centre, faceNamed(letter)); });
    }
    return result;
}();

constexpr Place placeOfSlot(int size, int slot, int side)
{
    const Place place = slotPlaces[slot][side];
    return {place.face, place.row * (size - 1) / 2, place.column * (size - 1) / 2};
}

constexpr int positionOfSlot(int size, int slot, int side)
{
    return positionOf(size, placeOfSlot(size, slot, side));
}

constexpr std::uint8_t packed(int piece, int twist)
{
    return static_cast<std::uint8_t>(piece + Cubies::twistUnit * (twist % sidesOf(piece)));
}

constexpr int packedCount = 3 * Cubies::twistUnit;

/// By amount, each packed piece with that much more twist.
constexpr auto twisted = [] {
    std::array<std::array<std::uint8_t, packedCount>, 3> result{};
    for (int amount = 0; amount < 3; ++amount) {
        for (int value = 0; value < packedCount; ++value)
            result[amount][value] = packed(value % Cubies::twistUnit, value / Cubies::twistUnit + amount);
    }
    return result;
}();

struct TurnEffect {
    struct Transfer {
        std::uint8_t from;
        std::uint8_t to;
        std::uint8_t twist;
    };
    std::array<Transfer, 8> transfers;
    /// What each packed piece is called once the turn precedes the scramble.
    std::array<std::uint8_t, packedCount> renamed;
};

const std::array<TurnEffect, turnCount> turnEffects = [] {
    std::array<TurnEffect, turnCount> result{};
    for (int turn = 0; turn < turnCount; ++turn) {
        CubeState state(3);
        state.apply(faceTurns[turn]);
        const Cubies cube(state);
        auto transfer = result[turn].transfers.begin();
        for (std::uint8_t slot = 0; slot < Cubies::slotCount; ++slot) {
            const auto piece = static_cast<std::uint8_t>(cube.piece(slot));
            if (piece != slot)
                *transfer++ = {piece, slot, static_cast<std::uint8_t>(cube.twist(slot))};
            for (int twist = 0; twist < sidesOf(slot); ++twist)
                result[turn].renamed[packed(slot, twist)] = packed(piece, cube.twist(slot) + twist);
        }
    }
    return result;
}();

/// Shuffles and twists pieces so that the twists cancel; tells whether the order is odd.
bool mix(std::span<std::uint8_t> pieces, Random& random)
{
    bool odd = false;
    for (std::size_t index = 1; index < pieces.size(); ++index) {
        const std::size_t other = random() % (index + 1);
        std::swap(pieces[index], pieces[other]);
        odd ^= other != index;
    }
    const int sides = sidesOf(pieces.front());
    int owed = 0;
    for (std::uint8_t& piece : pieces.subspan(1)) {
        const auto twist = static_cast<int>(random() % sides);
        piece = packed(piece, twist);
        owed += sides - twist;
    }
    pieces.front() = packed(pieces.front(), owed);
    return odd;
}

} // namespace

Cubies::Cubies()
{
    std::iota(m_slots.begin(), m_slots.end(), 0);
}

Cubies::Cubies(const CubeState& state) : Cubies()
{
    const int size = state.size();
    const int used = size % 2 == 0 ? cornerCount : slotCount;
    std::array<int, slotCount> references{};
    for (int slot = 0; slot < used; ++slot)
        references[slot] = positionOfSlot(size, slot, 0);
    for (int slot = 0; slot < used; ++slot) {
        for (int side = 0; side < sidesOf(slot); ++side) {
            const int home = state.at(placeOfSlot(size, slot, side)).home;
            const auto piece =
                std::find(references.begin(), references.begin() + used, home) - references.begin();
            if (piece < used) {
                m_slots[slot] = packed(static_cast<int>(piece), side);
                break;
            }
        }
    }
}

Cubies Cubies::random(int size, Random& random)
{
    Cubies cube;
    const std::span all(cube.m_slots);
    if (size == 2)
        mix(all.first(cornerCount - 1), random);
    else if (const bool odd = mix(all.first(cornerCount), random); odd != mix(all.last(edgeCount), random))
        std::swap(all[0], all[1]);
    return cube;
}

CubeState Cubies::toState(int size) const
{
    std::vector<Sticker> stickers = CubeState(size).stickers();
    for (int slot = 0; slot < (size == 2 ? cornerCount : slotCount); ++slot) {
        for (int side = 0; side < sidesOf(slot); ++side) {
            const int position = positionOfSlot(size, slot, (side + twist(slot)) % sidesOf(slot));
            stickers[position].home = positionOfSlot(size, piece(slot), side);
        }
    }
    return {size, stickers};
}

void Cubies::apply(Turn turn)
{
    const auto& transfers = turnEffects[turn].transfers;
    std::array<std::uint8_t, 8> lifted{};
#pragma GCC unroll 8
    for (int index = 0; index < 8; ++index)
        lifted[index] = twisted[transfers[index].twist][m_slots[transfers[index].from]];
#pragma GCC unroll 8
    for (int index = 0; index < 8; ++index)
        m_slots[transfers[index].to] = lifted[index];
}

void Cubies::apply(Turn turn, int size)
{
    apply(turn);
    if (size == 2)
        std::iota(m_slots.begin() + cornerCount, m_slots.end(), cornerCount);
}

Cubies Cubies::precededBy(Turn turn) const
{
    Cubies result = *this;
#pragma GCC unroll 20
    for (std::uint8_t& value : result.m_slots)
        value = turnEffects[turn].renamed[value];
    return result;
}

Cubies Cubies::operator*(const Cubies& next) const
{
    Cubies result;
    for (int slot = 0; slot < slotCount; ++slot)
        result.m_slots[slot] = twisted[next.twist(slot)][m_slots[next.piece(slot)]];
    return result;
}

Cubies Cubies::inverse() const
{
    Cubies result;
    for (int slot = 0; slot < slotCount; ++slot)
        result.m_slots[piece(slot)] = packed(slot, sidesOf(slot) - twist(slot));
    return result;
}

int Cubies::cornerTwists() const
{
    // The first corner's twist follows from the others'; DBL's comes first so that a 2×2×2 needs only 3⁶
    // values.
    int value = 0;
#pragma GCC unroll 8
    for (int slot = cornerCount - 1; slot > 0; --slot)
        value = 3 * value + twist(slot);
    return value;
}

int Cubies::edgeFlips() const
{
    int value = 0;
#pragma GCC unroll 12
    for (int edge = 0; edge < edgeCount - 1; ++edge)
        value |= twist(cornerCount + edge) << edge;
    return value;
}

Coordinate::Coordinate(int count, std::span<const Turn> turns, int (*valueOf)(const Cubies&))
    : m_count(count), m_turnCount(turns.size()), m_valueOf(valueOf), m_after(count * turns.size())
{
    // Where a face's clockwise turn is among the turns, its others are that one repeated, and need no cube.
    const auto baseOf = [&](std::size_t column) {
        const auto clockwise = std::ranges::find(turns, turnOf(faceTurns[turns[column]].face, 1));
        return clockwise == turns.end() ? column : static_cast<std::size_t>(clockwise - turns.begin());
    };
    std::vector<std::size_t> bases;
    for (std::size_t column = 0; column < turns.size(); ++column) {
        if (baseOf(column) == column)
            bases.push_back(column);
    }

    std::vector<bool> seen(count);
    seen[0] = true;
    std::vector<Cubies> examples(1);
    examples.reserve(count);
    for (std::size_t next = 0; next < examples.size(); ++next) {
        const std::size_t row = valueOf(examples[next]) * turns.size();
        for (const std::size_t column : bases) {
            Cubies cube = examples[next];
            cube.apply(turns[column]);
            const int value = valueOf(cube);
            m_after[row + column] = static_cast<std::uint16_t>(value);
            if (!seen[value]) {
                seen[value] = true;
                examples.push_back(cube);
            }
        }
    }
    Q_ASSERT(std::ssize(examples) == count);

    for (std::size_t column = 0; column < turns.size(); ++column) {
        const std::size_t base = baseOf(column);
        const int repeats = faceTurns[turns[column]].turns & 3;
        for (int value = 0; value < count && base != column; ++value) {
            int result = value;
            for (int made = 0; made < repeats; ++made)
                result = after(result)[base];
            m_after[value * turns.size() + column] = static_cast<std::uint16_t>(result);
        }
    }
}

} // namespace cubewright
