#include "core/solve/reduction/patterns.h"

#include <bit>

namespace cubewright::reduction {
namespace {

/// Moves are taken in groups that stay in registers.
constexpr int group = 6;

void flip(Pattern& pattern, int bit, std::uint64_t value)
{
    pattern.words[bit / 64] ^= value << (bit % 64);
}

std::vector<MoveSet> successorsAmong(const Moves& moves)
{
    std::vector<MoveSet> successors;
    for (const Move previous : moves) {
        MoveSet& allowed = successors.emplace_back();
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Move next = moves[index];
            if (axisOf(next.face) != axisOf(previous.face) ||
                std::pair(next.face, next.last) > std::pair(previous.face, previous.last))
                allowed |= MoveSet{1} << index;
        }
    }
    successors.push_back((MoveSet{1} << moves.size()) - 1);
    return successors;
}

} // namespace

Patterns::Patterns(int size, std::vector<Field> fields, const Moves& moves)
    : m_fields(std::move(fields)), m_moveCount(static_cast<int>(moves.size())),
      m_successors(successorsAmong(moves))
{
    int bits = 0;
    for (const Field& field : m_fields) {
        // No cell may lie in two bytes.
        m_offsets.push_back((bits + field.bitsPerCell - 1) / field.bitsPerCell * field.bitsPerCell);
        bits = m_offsets.back() + field.cells * field.bitsPerCell;
    }
    m_byteCount = (bits + 7) / 8;
    m_rows.resize(m_byteCount * 256 * m_moveCount + group);

    for (int move = 0; move < m_moveCount; ++move) {
        const Cube destinations = Cube(size, std::array{moves[move]}).inverse();
        for (std::size_t index = 0; index < m_fields.size(); ++index) {
            const Field& field = m_fields[index];
            const int values = 1 << field.bitsPerCell;
            for (int each = 0; each < field.cells * values; ++each) {
                const Field::Cell from{each / values, each % values};
                const Field::Cell to = field.after(destinations, from);
                const int bit = m_offsets[index] + from.index * field.bitsPerCell;
                for (int byte = 0; byte < 256; ++byte) {
                    if (((byte >> (bit % 8)) & (values - 1)) == from.value) {
                        flip(m_rows[(bit / 8 * 256 + byte) * m_moveCount + move],
                             m_offsets[index] + to.index * field.bitsPerCell, to.value);
                    }
                }
            }
        }
    }
}

std::optional<Pattern> Patterns::read(const Cube& cube, EdgeSet choice) const
{
    Pattern pattern;
    Arrangement values{};
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        const Field& field = m_fields[index];
        if (!field.read(cube, choice, values))
            return std::nullopt;
        for (int cell = 0; cell < field.cells; ++cell)
            flip(pattern, m_offsets[index] + cell * field.bitsPerCell, values[cell]);
    }
    return pattern;
}

Pattern Patterns::maskOf(std::span<const int> fields) const
{
    Pattern mask;
    for (const int index : fields) {
        for (int bit = 0; bit < m_fields[index].cells * m_fields[index].bitsPerCell; ++bit)
            flip(mask, m_offsets[index] + bit, 1);
    }
    return mask;
}

void Patterns::turn(const Pattern& pattern, Neighbours& neighbours) const
{
    std::array<const Pattern*, sizeof(Pattern)> rows;
    for (int byte = 0; byte < m_byteCount; ++byte) {
        const auto value = static_cast<std::uint8_t>(pattern.words[byte / 8] >> (byte % 8 * 8));
        rows[byte] = &m_rows[(byte * 256 + value) * m_moveCount];
    }
    using Lanes [[gnu::vector_size(sizeof(Pattern))]] = std::uint64_t;
    for (int first = 0; first < m_moveCount; first += group) {
        Lanes sums[group]{};
        for (int byte = 0; byte < m_byteCount; ++byte) {
#pragma GCC unroll 6
            for (int move = 0; move < group; ++move)
                sums[move] ^= std::bit_cast<Lanes>(rows[byte][first + move]);
        }
#pragma GCC unroll 6
        for (int move = 0; move < group; ++move)
            neighbours[first + move] = std::bit_cast<Pattern>(sums[move]);
    }
}

} // namespace cubewright::reduction
