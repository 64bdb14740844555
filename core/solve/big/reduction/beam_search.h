#pragma once

#include "core/solve/big/reduction/perimeter_search.h"
#include "core/solve/search/beam.h"

namespace cubewright::big {

/// Keeps the patterns that a phase's heuristics like best after each move. Those that come within the
/// perimeter leave the beam for the search that finishes them.
class BeamSearch {
public:
    BeamSearch(const Phase& phase, const Roots& roots, std::size_t width, PerimeterSearch& finisher);

    /// Makes the level whose paths have this many moves in all, from the last level and from the roots of
    /// that length. False if it was stopped.
    bool advanceTo(int length, const Progress& progress);

    NodeCount nodes() const { return m_nodes; }

private:
    static constexpr int mostHeuristics = 8;
    static constexpr std::size_t batchSize = 32;

    /// By heuristic.
    using Values = std::array<std::uint8_t, mostHeuristics>;

    struct Node {
        search::Origin origin;
        /// Of the whole pattern.
        Hash hash = 0;
        Values values{};
        std::uint8_t score = 0;
    };

    /// Nodes whose hashes are taken together: the children of one parent, or some choices at one root.
    struct Family {
        /// The parent's index in the last level, or the root's number.
        std::uint32_t parent;
        bool isOfRoot;
        /// The least that each heuristic is expected to give any of them.
        Values floors;
        /// By heuristic and then for the whole pattern, and by member.
        std::array<Hashes, mostHeuristics + 1> hashes;
        std::array<Values, mostMoves> values;
        std::array<std::uint16_t, mostMoves> choices;
    };

    /// One of a family's nodes, which has a chance so far.
    struct Contender {
        std::uint8_t family;
        std::uint8_t member;
        /// The weighted sum of the values looked up so far, and of the floors of the rest.
        std::uint16_t bound;
    };

    /// What a level's nodes were made from. A node's own pattern is made only if it is needed.
    struct Sources {
        std::vector<Pattern> parents;
        std::uint32_t firstRoot = 0;
        std::vector<ChoicePatterns> roots;
    };

    int scoreOf(int weightedSum) const { return std::min(weightedSum * m_scale >> 8, 254); }
    int weightedSumOf(const Values& values) const;
    Pattern patternOf(const Node& node) const;

    Family& newFamily(std::uint32_t parent, bool isOfRoot, const Values& floors);
    /// False if no child of this or any later node has a chance.
    bool addChildren(std::uint32_t index, const Pattern& pattern);
    void addChoices(std::uint32_t root, const ChoicePatterns& patterns);
    std::size_t sift(std::span<Contender> contenders, std::size_t heuristic);
    void rateFamilies();
    void handOverNearNodes();

    const Phase& m_phase;
    const Roots& m_roots;
    PerimeterSearch& m_finisher;
    std::size_t m_heuristicCount;
    /// Each heuristic's, and then that of the whole pattern.
    std::vector<Projection> m_projections;
    Values m_weights{};
    int m_scale;
    NodeCount m_nodes = 0;

    search::Beam<Node> m_beam;
    Sources m_sources;
    /// By node of the last level, its value in the perimeter.
    std::vector<std::uint8_t> m_distances;
    /// The level in the making no longer admits a weighted sum as great as this.
    int m_limit = 0;
    /// By heuristic, 256 times the mean value of the roots that it has lately admitted.
    std::array<int, mostHeuristics> m_usualValues{};

    std::array<Family, batchSize> m_families{};
    std::size_t m_familyCount = 0;
    std::array<Contender, batchSize * mostMoves> m_contenders{};
    std::size_t m_contenderCount = 0;
};

} // namespace cubewright::big
