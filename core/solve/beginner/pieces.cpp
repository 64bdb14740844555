#include "core/solve/beginner/pieces.h"

#include "core/cube/rotations.h"

#include <algorithm>

namespace cubewright::beginner {
namespace {

using ByPlacement = std::array<std::uint8_t, placementCount>;

/// By face and by clockwise quarter turns about it.
const std::array<std::array<ByPlacement, 4>, 6> rotations = [] {
    std::array<std::array<ByPlacement, 4>, 6> table{};
    for (const Face about : allFaces) {
        for (int turns = 0; turns < 4; ++turns) {
            const Orientation rotation = rotationAbout(about, turns);
            for (int placement = 0; placement < placementCount; ++placement)
                table[indexOf(about)][turns][placement] =
                    static_cast<std::uint8_t>(carried(rotation, placement));
        }
    }
    return table;
}();

constexpr std::array<Move, 18> faceTurns = [] {
    // Faces that are easy to see and to reach come first.
    constexpr std::array faces{Face::U, Face::R, Face::F, Face::L, Face::D, Face::B};
    std::array<Move, 18> moves{};
    for (std::size_t index = 0; index < moves.size(); ++index)
        moves[index] = Move::outer(faces[index / 3], std::array{1, -1, 2}[index % 3]);
    return moves;
}();

/// By a piece's number of stickers less 2, and by face turn.
const std::array<std::array<ByPlacement, 18>, 2> turnTable = [] {
    std::array<std::array<ByPlacement, 18>, 2> table{};
    for (int stickers = 2; stickers <= 3; ++stickers) {
        for (std::size_t turn = 0; turn < faceTurns.size(); ++turn) {
            for (int placement = 0; placement < placementCount; ++placement)
                table[stickers - 2][turn][placement] =
                    static_cast<std::uint8_t>(placementAfter(3, faceTurns[turn], stickers, placement));
        }
    }
    return table;
}();

/// Iterative deepening over up to four pieces of one kind, pruned by how far each is on its own.
class RouteSearch {
public:
    void track(const Piece& piece, bool (*accepts)(const Piece&, int))
    {
        constexpr std::uint8_t far = 9;
        m_turns = &turnTable[piece.stickers - 2];
        ByPlacement& distances = m_distances[m_count];
        for (int placement = 0; placement < placementCount; ++placement)
            distances[placement] = accepts(piece, placement) ? 0 : far;
        for (std::uint8_t distance = 0; std::ranges::contains(distances, far); ++distance) {
            for (int placement = 0; placement < placementCount; ++placement) {
                if (distances[placement] != distance)
                    continue;
                for (const ByPlacement& turn : *m_turns)
                    distances[turn[placement]] =
                        std::min<std::uint8_t>(distances[turn[placement]], distance + 1);
            }
        }
        m_start[m_count++] = static_cast<std::uint8_t>(piece.now);
    }

    bool run(int depth, Moves& moves) const { return extend(m_start, depth, moves); }

private:
    using Placements = std::array<std::uint8_t, 4>;

    bool extend(const Placements& placements, int depth, Moves& moves) const
    {
        for (std::size_t index = 0; index < m_count; ++index) {
            if (m_distances[index][placements[index]] > depth)
                return false;
        }
        if (depth == 0)
            return true;
        for (std::size_t turn = 0; turn < faceTurns.size(); ++turn) {
            Placements next{};
            for (std::size_t index = 0; index < m_count; ++index)
                next[index] = (*m_turns)[turn][placements[index]];
            if (next == placements || (!moves.empty() && moves.back().face == faceTurns[turn].face))
                continue;
            moves.push_back(faceTurns[turn]);
            if (extend(next, depth - 1, moves))
                return true;
            moves.pop_back();
        }
        return false;
    }

    const std::array<ByPlacement, 18>* m_turns = nullptr;
    std::size_t m_count = 0;
    Placements m_start{};
    std::array<ByPlacement, 4> m_distances{};
};

} // namespace

int placementAfter(int size, Move move, int stickers, int placement)
{
    const auto& faces = facesOf(placement);
    int layer = 2;
    for (int sticker = 0; sticker < stickers; ++sticker)
        layer = faces[sticker] == move.face ? 1 : faces[sticker] == opposite(move.face) ? size : layer;
    return move.turnsLayer(layer) ? rotations[indexOf(move.face)][move.turns & 3][placement] : placement;
}

void Piece::apply(int size, std::span<const Move> moves)
{
    for (const Move move : moves) {
        now = placementAfter(size, move, stickers, now);
        if (move.isRotation(size))
            goal = placementAfter(size, move, stickers, goal);
    }
}

bool Piece::facesUp() const
{
    const auto& wanted = facesOf(goal);
    return facesOf(now)[std::ranges::find(wanted, Face::U) - wanted.begin()] == Face::U;
}

bool Piece::touches(int placement, Face face) const
{
    return std::ranges::contains(std::span(facesOf(placement)).first(stickers), face);
}

bool Piece::sharesSlot(int one, int other) const
{
    constexpr std::array kinds{PieceKind::FixedCentre, PieceKind::MiddleEdge, PieceKind::Corner};
    const PieceShape& shape = shapeOf(kinds[stickers - 1]);
    return shape.slotOf[one] == shape.slotOf[other];
}

std::vector<Piece> piecesOf(const CubeState& state)
{
    std::vector<Piece> pieces;
    for (const Orbit& orbit : orbitsOf(state.size())) {
        for (int slot = 0; slot < orbit.shape().slotCount; ++slot) {
            Piece piece{.stickers = orbit.shape().stickers, .now = orbit.shape().untwisted[slot]};
            const auto positions = orbit.inSlot(slot);
            std::ranges::transform(positions, piece.identities.begin(),
                                   [&](int position) { return state.at(position).home; });
            const Sticker first = state.at(positions[0]);
            const int twist = (Orientation::all()[piece.now].twist(Face::U) - first.rotation) & 3;
            while (piece.home + 1 < placementCount &&
                   (orbit.at(piece.home)[0] != first.home ||
                    Orientation::all()[piece.home].twist(Face::U) != twist))
                ++piece.home;
            piece.goal = piece.home;
            pieces.push_back(piece);
        }
    }
    return pieces;
}

int carried(const Orientation& orientation, int placement)
{
    return *placementOn(orientation(facesOf(placement)[0]), orientation(facesOf(placement)[1]));
}

Route shortestRoute(std::span<const Piece> candidates, std::span<const Piece> kept,
                    bool (*accepts)(const Piece& piece, int placement))
{
    RouteSearch base;
    for (const Piece& piece : kept)
        base.track(piece, [](const Piece& seated, int placement) { return placement == seated.goal; });
    std::vector<RouteSearch> searches(candidates.size(), base);
    for (std::size_t index = 0; index < candidates.size(); ++index)
        searches[index].track(candidates[index], accepts);
    Route route;
    for (int depth = 0;; ++depth) {
        for (route.piece = 0; route.piece < searches.size(); ++route.piece) {
            if (searches[route.piece].run(depth, route.moves))
                return route;
        }
    }
}

} // namespace cubewright::beginner
