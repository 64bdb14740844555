#include "core/solve/big/reduction/patterns.h"

#include "core/solve/tables/distance_table.h"

#include <QtGlobal>
#include <bit>
#include <numeric>
#include <ranges>

namespace cubewright::big {
namespace {

constexpr int nibblesPerWord = 16;
constexpr int nibbleValues = 16;
/// A row of the tables stands for one value of one nibble.
constexpr int rowsPerWord = nibblesPerWord * nibbleValues;
constexpr int rowCount = sizeof(Pattern) * 2 * nibbleValues;

/// Visits the rows of a word's nibbles, but not of those that are 0, which add nothing.
template <typename Visit>
void forEachRow(std::size_t index, std::uint64_t word, const Visit& visit)
{
    const std::uint64_t pairs = word | word >> 2;
    for (std::uint64_t used = (pairs | pairs >> 1) & 0x1111'1111'1111'1111; used != 0; used &= used - 1) {
        const int bit = std::countr_zero(used);
        visit(index * rowsPerWord + bit / 4 * nibbleValues + (word >> bit & 15));
    }
}

template <typename Visit>
void forEachRow(const Pattern& pattern, const Projection& projection, const Visit& visit)
{
    for (std::size_t index = 0; index < pattern.words.size(); ++index)
        forEachRow(index, pattern.words[index] & projection.words[index], visit);
}

/// In whole nibbles.
int bitsOf(const Feature& feature)
{
    return (feature.cells * feature.bitsPerCell + 3) / 4 * 4;
}

Hash hashOfCell(int firstBit, int value)
{
    return value == 0 ? 0 : static_cast<Hash>(scrambled(firstBit * 16 + value));
}

std::vector<std::vector<std::uint8_t>> successorsAmong(const Moves& moves)
{
    std::vector<std::vector<std::uint8_t>> successors(moves.size() + 1);
    for (std::size_t previous = 0; previous <= moves.size(); ++previous) {
        for (std::size_t next = 0; next < moves.size(); ++next) {
            // Face turns come last, so that a phase which ends with one leaves it to the next.
            const auto order = [&](std::size_t move) {
                return std::pair(-moves[move].last, moves[move].face);
            };
            if (previous == moves.size() || axisOf(moves[next].face) != axisOf(moves[previous].face) ||
                order(next) > order(previous))
                successors[previous].push_back(static_cast<std::uint8_t>(next));
        }
    }
    return successors;
}

} // namespace

Pattern ChoicePatterns::with(EdgeSet choice) const
{
    Pattern pattern = unchosen;
    for (; choice != 0; choice &= choice - 1)
        pattern = pattern ^ changes[std::countr_zero(choice)];
    return pattern;
}

Patterns::Patterns(int size, std::vector<Feature> features, const Moves& moves)
    : m_features(std::move(features)), m_moveCount(static_cast<int>(moves.size())),
      m_blockCount(std::max(2, (m_moveCount + lanes - 1) / lanes)), m_successors(successorsAmong(moves))
{
    Q_ASSERT(m_moveCount <= mostMoves);
    // Each feature goes into the first word that has room for it.
    std::array<int, std::tuple_size_v<decltype(Pattern::words)>> used{};
    for (const Feature& feature : m_features) {
        const auto word =
            std::ranges::find_if(used, [&](int taken) { return taken + bitsOf(feature) <= 64; });
        Q_ASSERT(word != used.end());
        m_offsets.push_back(64 * static_cast<int>(word - used.begin()) + *word);
        *word += bitsOf(feature);
    }
    std::vector<int> everyFeature(m_features.size());
    std::iota(everyFeature.begin(), everyFeature.end(), 0);
    m_whole = projectionOf(everyFeature);

    m_hashes.resize(rowCount);
    m_turnedWords.resize(rowCount * m_moveCount);
    m_turnedHashes.resize(rowCount * m_blockCount * lanes);
    for (int move = 0; move < m_moveCount; ++move) {
        const Cube destinations = Cube(size, std::array{moves[move]}).inverse();
        for (std::size_t feature = 0; feature < m_features.size(); ++feature)
            tabulate(feature, move, destinations);
    }
}

void Patterns::tabulate(std::size_t feature, int move, const Cube& destinations)
{
    const int bitsPerCell = m_features[feature].bitsPerCell;
    const int values = 1 << bitsPerCell;
    for (int cell = 0; cell < m_features[feature].cells; ++cell) {
        const int from = m_offsets[feature] + cell * bitsPerCell;
        for (int value = 1; value < values; ++value) {
            const Feature::Cell turned = m_features[feature].after(destinations, {cell, value});
            Q_ASSERT_X(turned.index >= 0, "Patterns", "a move takes a piece out of a feature's placements");
            const int to = m_offsets[feature] + turned.index * bitsPerCell;
            const Hash turnedHash = hashOfCell(to, turned.value);
            for (int nibble = 0; nibble < nibbleValues; ++nibble) {
                if (((nibble >> (from % 4)) & (values - 1)) != value)
                    continue;
                const int row = from / 4 * nibbleValues + nibble;
                m_hashes[row] ^= move == 0 ? hashOfCell(from, value) : 0;
                m_turnedWords[move * rowCount + row] ^= static_cast<std::uint64_t>(turned.value) << (to % 64);
                m_turnedHashes[row * m_blockCount * lanes + move] ^= turnedHash;
            }
        }
    }
}

Pattern Patterns::read(const Cube& cube, EdgeSet choice) const
{
    Pattern pattern;
    Arrangement values;
    for (const auto& [feature, offset] : std::views::zip(m_features, m_offsets)) {
        feature.read(cube, choice, values);
        std::uint64_t packed = 0;
        for (int cell = feature.cells - 1; cell >= 0; --cell)
            packed = packed << feature.bitsPerCell | values[cell];
        pattern.words[offset / 64] |= packed << (offset % 64);
    }
    return pattern;
}

ChoicePatterns Patterns::readChoices(const Cube& cube) const
{
    const auto takesChoice = [](const Feature& feature) { return feature.edgesInCells != nullptr; };
    ChoicePatterns result{read(cube, 0), std::ranges::any_of(m_features, takesChoice)};
    if (!result.hasChoices)
        return result;
    const Pattern all = read(cube, everyEdge) ^ result.unchosen;
    for (const auto& [feature, offset] : std::views::zip(m_features, m_offsets)) {
        if (!feature.edgesInCells)
            continue;
        const Arrangement edges = feature.edgesInCells(cube);
        std::uint64_t cellBits = ((std::uint64_t{1} << feature.bitsPerCell) - 1) << (offset % 64);
        for (int cell = 0; cell < feature.cells; ++cell, cellBits <<= feature.bitsPerCell)
            result.changes[edges[cell]].words[offset / 64] |= all.words[offset / 64] & cellBits;
    }
    return result;
}

Projection Patterns::projectionOf(std::span<const int> features) const
{
    Projection projection;
    for (const int feature : features) {
        const int offset = m_offsets[feature];
        projection.words[offset / 64] |= ~std::uint64_t{0} >> (64 - bitsOf(m_features[feature]))
                                                                  << (offset % 64);
    }
    return projection;
}

Fingerprint Patterns::fingerprintOf(const Projection& projection) const
{
    Fingerprint fingerprint = Fingerprint::of(m_successors);
    const std::size_t rowSize = m_blockCount * lanes;
    // A mask's nibbles have the last value, so these are the last rows of each.
    forEachRow(projection, projection, [&](std::size_t last) {
        fingerprint.add(std::span(m_turnedHashes).first((last + 1) * rowSize).last(nibbleValues * rowSize));
    });
    return fingerprint;
}

Pattern Patterns::after(const Pattern& pattern, int move) const
{
    Pattern result;
    for (std::size_t index = 0; index < pattern.words.size(); ++index) {
        std::uint64_t word = 0;
        forEachRow(index, pattern.words[index],
                   [&](std::size_t row) { word ^= m_turnedWords[move * rowCount + row]; });
        result.words[index] = word;
    }
    return result;
}

Hash Patterns::hashOf(const Pattern& pattern, const Projection& projection) const
{
    Hash hash = 0;
    forEachRow(pattern, projection, [&](std::size_t row) { hash ^= m_hashes[row]; });
    return hash;
}

template <int blocks>
void Patterns::hashBlocks(const Pattern& pattern, const Projection& projection, Hashes& hashes) const
{
    std::array<Hash, blocks * lanes> sums{};
    forEachRow(pattern, projection, [&](std::size_t row) {
        const Hash* turned = &m_turnedHashes[row * sums.size()];
#pragma GCC unroll 40
        for (std::size_t move = 0; move < sums.size(); ++move)
            sums[move] ^= turned[move];
    });
    std::ranges::copy(sums, hashes.begin());
}

void Patterns::hashChildren(const Pattern& pattern, const Projection& projection, Hashes& hashes) const
{
    // With their number known, the sums stay in vector registers.
    switch (m_blockCount) {
    case 2: return hashBlocks<2>(pattern, projection, hashes);
    case 3: return hashBlocks<3>(pattern, projection, hashes);
    case 4: return hashBlocks<4>(pattern, projection, hashes);
    default: return hashBlocks<5>(pattern, projection, hashes);
    }
}

} // namespace cubewright::big
