#pragma once

#include "core/solve/optimal/kernels.h"

#include <QtGlobal>

namespace cubewright::optimal {

/// Stands for a last turn after which only its own face is ruled out. A node that stands for its images too
/// needs that, since opposite faces may come in the other order in those.
constexpr Turn looseTurn(Turn last)
{
    return last == noTurn ? noTurn : noTurn + 1 + indexOf(faceTurns[last].face);
}

/// Some turns that may follow another, ready to be copied out as branches.
class Successors {
public:
    /// It writes whole blocks, which take few vector instructions, and so needs more room than it has turns.
    static constexpr int block = 8;
    static constexpr int room = 3 * block;
    static_assert(room >= turnCount);

    constexpr void add(Turn turn) { m_branches[m_count++] = std::bit_cast<Packed>(Branch{.turn = turn}); }

    /// Writes `stem` once with each of the turns, and returns their end.
    Branch* writeTo(Branch* target, Branch stem) const
    {
        // The stem has no turn and these have nothing else, so a bitwise or puts the two together.
        const auto packedStem = std::bit_cast<Packed>(stem);
        for (int first = 0; first < m_count; first += block) {
            std::array<Packed, block> branches;
            std::memcpy(branches.data(), &m_branches[first], sizeof branches);
#pragma GCC unroll 8
            for (Packed& branch : branches)
                branch |= packedStem;
            std::memcpy(static_cast<void*>(target + first), branches.data(), sizeof branches);
        }
        return target + m_count;
    }

private:
    using Packed = std::uint32_t;

    std::array<Packed, room> m_branches{};
    int m_count = 0;
};

/// By a node's last turn, which may be noTurn or a looseTurn().
using SuccessorTable = std::array<Successors, noTurn + 1 + allFaces.size()>;

/// The turns that are by one of some amounts.
constexpr SuccessorTable successorsBy(std::initializer_list<int> amounts)
{
    SuccessorTable table{};
    for (const Face face : allFaces) {
        for (const int amount : amounts) {
            const Turn next = turnOf(face, amount);
            for (Turn last = 0; last <= noTurn; ++last) {
                if (mayFollow(last, next))
                    table[last].add(next);
            }
            for (const Face lastFace : allFaces) {
                if (lastFace != face)
                    table[looseTurn(turnOf(lastFace, 1))].add(next);
            }
        }
    }
    return table;
}

inline constexpr SuccessorTable everyTurn = successorsBy({1, 2, -1});

/// The branches of some nodes, which are written into `buffer`. That is enlarged to suit.
inline std::span<Branch> branchesOf(std::span<const Node> nodes, std::vector<Branch>& buffer,
                                    const SuccessorTable& successors = everyTurn)
{
    Q_ASSERT(nodes.size() <= std::size_t{UINT16_MAX} + 1);
    buffer.resize(std::max(buffer.size(), nodes.size() * Successors::room));
    Branch* end = buffer.data();
    for (std::size_t index = 0; index < nodes.size(); ++index)
        end = successors[nodes[index].last].writeTo(end, {.parent = static_cast<std::uint16_t>(index)});
    return {buffer.data(), end};
}

/// All children of some nodes, with `left` turns to follow.
inline std::vector<Node> childrenOf(const Shuffles& shuffles, std::span<const Node> nodes, int left)
{
    std::vector<Branch> buffer;
    const std::span<Branch> branches = branchesOf(nodes, buffer);
    std::vector<Node> children(branches.size());
    follow(shuffles, nodes.data(), branches, left, children.data());
    return children;
}

} // namespace cubewright::optimal
