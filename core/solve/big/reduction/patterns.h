#pragma once

#include "core/solve/big/reduction/features.h"
#include "core/solve/tables/fingerprint.h"

namespace cubewright::big {

/// The cells of a phase's features, packed.
struct Pattern {
    std::array<std::uint64_t, 4> words{};

    Pattern operator^(const Pattern& other) const
    {
        return {{words[0] ^ other.words[0], words[1] ^ other.words[1], words[2] ^ other.words[2],
                 words[3] ^ other.words[3]}};
    }
    Pattern operator&(const Pattern& other) const
    {
        return {{words[0] & other.words[0], words[1] & other.words[1], words[2] & other.words[2],
                 words[3] & other.words[3]}};
    }
    auto operator<=>(const Pattern&) const = default;
};

/// Some of a pattern's features, as a mask of their bits.
using Projection = Pattern;

/// What one cube reads as, for every choice.
struct ChoicePatterns {
    Pattern with(EdgeSet choice) const;

    Pattern unchosen;
    bool hasChoices = false;
    /// By edge, the bits that choosing it flips.
    std::array<Pattern, edgeCount> changes;
};

/// Zobrist's hash of a projection: the exclusive or of a random number for each cell and value.
using Hash = std::uint32_t;

inline constexpr int mostMoves = 40;
/// By move.
using Hashes = std::array<Hash, mostMoves>;

/// Reads patterns from cubes, and turns them. A move acts on each nibble of a pattern by itself, so the
/// result and its hash are the exclusive or of one entry of a table for each nibble. A search can thus look
/// up all children of a pattern, and make only those that it keeps.
class Patterns {
public:
    Patterns(int size, std::vector<Feature> features, const Moves& moves);

    int moveCount() const { return m_moveCount; }
    /// Stands for the previous move where there was none.
    int noMove() const { return m_moveCount; }
    /// The moves that may follow one: parallel moves are made in one order only.
    std::span<const std::uint8_t> successorsOf(int move) const { return m_successors[move]; }

    Pattern read(const Cube& cube, EdgeSet choice) const;
    ChoicePatterns readChoices(const Cube& cube) const;

    /// Takes indices of features.
    Projection projectionOf(std::span<const int> features) const;
    const Projection& whole() const { return m_whole; }
    /// Differs if the moves do anything else to the projection.
    Fingerprint fingerprintOf(const Projection& projection) const;

    Pattern after(const Pattern& pattern, int move) const;
    Hash hashOf(const Pattern& pattern, const Projection& projection) const;
    void hashChildren(const Pattern& pattern, const Projection& projection, Hashes& hashes) const;

private:
    /// A row of hashes is padded to whole blocks of this many.
    static constexpr int lanes = 8;

    template <int blocks>
    void hashBlocks(const Pattern& pattern, const Projection& projection, Hashes& hashes) const;
    void tabulate(std::size_t feature, int move, const Cube& destinations);

    std::vector<Feature> m_features;
    /// Each feature's first bit. None shares a nibble with another, or lies in two words.
    std::vector<int> m_offsets;
    Projection m_whole;
    int m_moveCount;
    int m_blockCount;
    std::vector<std::vector<std::uint8_t>> m_successors;

    /// By nibble and value.
    std::vector<Hash> m_hashes;
    /// By nibble, value and move: what the nibble adds to its word after the move, and to the hash.
    std::vector<std::uint64_t> m_turnedWords;
    std::vector<Hash> m_turnedHashes;
};

} // namespace cubewright::big
