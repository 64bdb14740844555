#pragma once

#include "core/solve/optimal/kernels.h"

namespace cubewright::optimal {

/// Stands for a last turn after which only its own face is ruled out. A node that stands for its images too
/// needs that, since opposite faces may come in the other order in those.
constexpr Turn looseTurn(Turn last)
{
    return last == noTurn ? noTurn : noTurn + 1 + indexOf(faceTurns[last].face);
}

/// Some turns, as branches of the node 0.
struct Fan {
    static constexpr int block = 8;
    static constexpr int most = 3 * block;
    /// Gives the turns to a parent, and returns their end. It writes whole blocks, which take few vector
    /// instructions, so there must be room for `most`.
    Branch* spread(Branch* target, Branch parent) const
    {
        const auto tag = std::bit_cast<std::uint32_t>(parent);
        for (int first = 0; first < count; first += block) {
            std::array<std::uint32_t, block> own;
            std::memcpy(own.data(), &branches[first], sizeof own);
#pragma GCC unroll 8
            for (std::uint32_t& branch : own)
                branch |= tag;
            std::memcpy(static_cast<void*>(target + first), own.data(), sizeof own);
        }
        return target + count;
    }

    constexpr void add(Turn turn) { branches[count++] = std::bit_cast<std::uint32_t>(Branch{.turn = turn}); }

    std::array<std::uint32_t, most> branches{};
    int count = 0;
};

/// By a node's last turn, some of the turns that may follow it.
using Fans = std::array<Fan, noTurn + 1 + allFaces.size()>;

/// Those that are by one of some amounts.
constexpr Fans fansOf(std::initializer_list<int> amounts)
{
    Fans fans{};
    for (Turn last = 0; last <= noTurn; ++last) {
        for (const Face face : allFaces) {
            for (const int amount : amounts) {
                const Turn next = turnOf(face, amount);
                if (mayFollow(last, next))
                    fans[last].add(next);
                if (last != noTurn && faceTurns[last].turns == 1 && face != faceTurns[last].face)
                    fans[looseTurn(last)].add(next);
            }
        }
    }
    return fans;
}

inline constexpr Fans everyTurn = fansOf({1, 2, -1});

/// The branches of up to 65,536 nodes. `room` is resized to suit.
inline std::span<Branch> branchesOf(std::span<const Node> nodes, std::vector<Branch>& room,
                                    const Fans& fans = everyTurn)
{
    room.resize(std::max(room.size(), nodes.size() * Fan::most));
    Branch* end = room.data();
    for (std::size_t index = 0; index < nodes.size(); ++index)
        end = fans[nodes[index].last].spread(end, {static_cast<std::uint16_t>(index)});
    return {room.data(), end};
}

/// The children of some nodes.
inline std::vector<Node> childrenOf(const Shuffles& shuffles, std::span<const Node> nodes, int left)
{
    std::vector<Branch> room;
    const std::span<Branch> branches = branchesOf(nodes, room);
    std::vector<Node> children(branches.size());
    follow(shuffles, nodes.data(), branches, left, children.data());
    return children;
}

} // namespace cubewright::optimal
