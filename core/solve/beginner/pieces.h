#pragma once

#include "core/cube/orbits.h"
#include "core/cube/state.h"

/// The tutor thinks of a 2×2×2 or 3×3×3 as people do: piece by piece.
namespace cubewright::beginner {

/// Where a piece with this many stickers gets to, by placement, when a move is made.
int placementAfter(int size, Move move, int stickers, int placement);

struct Piece {
    /// 3 for a corner, 2 for an edge and 1 for a centre.
    int stickers = 3;
    /// The identities of its stickers.
    std::array<int, 3> identities{};
    /// Its placement on the solved cube in the usual hold, its placement now, and the one that it should
    /// have.
    int home = 0;
    int now = 0;
    int goal = 0;

    /// Turning the whole cube carries the goal along.
    void apply(int size, std::span<const Move> moves);

    bool isSeated() const { return now == goal; }
    bool isOn(Face face) const { return touches(now, face); }
    bool belongsOn(Face face) const { return touches(goal, face); }
    bool isInItsSlot() const { return sharesSlot(now, goal); }

    /// Whether the colour that belongs on top is on top.
    bool facesUp() const;

    bool touches(int placement, Face face) const;
    bool sharesSlot(int one, int other) const;
};

/// Every piece of a cube, with goals for the usual hold.
std::vector<Piece> piecesOf(const CubeState& state);

/// The placement that a rotation of the whole cube takes another to.
int carried(const Orientation& orientation, int placement);

/// The fewest face turns that bring one of some pieces to a placement it `accepts`, and leave others seated.
struct Route {
    std::size_t piece = 0;
    Moves moves;
};
Route shortestRoute(std::span<const Piece> candidates, std::span<const Piece> kept,
                    bool (*accepts)(const Piece& piece, int placement));

} // namespace cubewright::beginner
