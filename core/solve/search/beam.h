#pragma once

#include <QtGlobal>
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cubewright::search {

/// How a node of a beam search came about.
struct Origin {
    static constexpr std::uint32_t noMove = UINT32_MAX;

    /// An index into the level before. For a root, its number.
    std::uint32_t parent = 0;
    /// For a root, noMove.
    std::uint32_t move = noMove;

    bool isRoot() const { return move == noMove; }
};

/// The nodes with the lowest scores at each depth of a search. A node has an `origin`, and a `score` below
/// `worstScore`.
template <typename Node>
class Beam {
public:
    static constexpr int worstScore = 255;

    explicit Beam(std::size_t width) : m_width(width), m_seen(std::bit_ceil(4 * width)) {}

    /// The last level, best first.
    std::span<const Node> nodes() const { return m_nodes; }
    std::size_t levelCount() const { return m_levels.size(); }

    /// Whether a node with this score may yet make the next level.
    bool admits(int score) const { return score < m_cutoff; }

    /// Takes a node that it admits, unless it has lately had one with the same hash.
    void offer(const Node& node, std::uint64_t hash)
    {
        Q_ASSERT(node.score >= 0 && admits(node.score));
        const auto mark = static_cast<std::uint32_t>(hash >> 8);
        if (std::exchange(m_seen[(hash >> 40) & (m_seen.size() - 1)], mark) == mark)
            return;
        m_pool.push_back(node);
        ++m_counts[node.score];
        for (++m_kept; m_kept >= m_width; m_kept -= m_counts[m_cutoff])
            --m_cutoff;
    }

    /// Makes the best of those that were offered the next level. They are sorted by counting.
    void advance()
    {
        std::exclusive_scan(m_counts.begin(), m_counts.end(), m_counts.begin(), std::size_t{0});
        m_nodes.resize(std::min(m_width, m_pool.size()));
        std::vector<Origin>& origins = m_levels.emplace_back(m_nodes.size());
        for (const Node& node : m_pool) {
            if (const std::size_t index = m_counts[node.score]++; index < m_nodes.size()) {
                m_nodes[index] = node;
                origins[index] = node.origin;
            }
        }
        m_pool.clear();
        m_counts.fill(0);
        m_kept = 0;
        m_cutoff = worstScore;
    }

    /// For a child of the last level: puts the moves that led to it before `path`, and returns its root.
    template <typename Move>
    std::uint32_t trace(Origin origin, std::vector<Move>& path) const
    {
        std::ranges::reverse(path);
        for (std::size_t level = m_levels.size(); !origin.isRoot(); origin = m_levels[--level][origin.parent])
            path.push_back(static_cast<Move>(origin.move));
        std::ranges::reverse(path);
        return origin.parent;
    }

private:
    std::size_t m_width;
    std::vector<Node> m_nodes;
    std::vector<std::vector<Origin>> m_levels;

    /// The nodes that may make the next level, and how many have each score. Fewer than the width, m_kept,
    /// score below the cutoff.
    std::vector<Node> m_pool;
    std::array<std::size_t, worstScore + 1> m_counts{};
    std::size_t m_kept = 0;
    int m_cutoff = worstScore;
    /// Parts of the hashes of recent nodes.
    std::vector<std::uint32_t> m_seen;
};

} // namespace cubewright::search
