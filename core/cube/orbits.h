#pragma once

#include "core/cube/orientation.h"

#include <optional>
#include <span>
#include <vector>

namespace cubewright {

enum class PieceKind : std::uint8_t { Corner, MiddleEdge, Wing, Centre, FixedCentre };

/// Whatever its kind, a piece can sit in 24 ways: 8 slots × 3 twists, 12 × 2, 24 × 1 or 6 × 4. Such a
/// placement is numbered as the rotation in Orientation::all() that takes a model piece at U, F and R there.
inline constexpr int placementCount = 24;

/// The faces on which a placement has its first, second and third stickers.
const std::array<Face, 3>& facesOf(int placement);

/// The placement whose first two stickers are on these faces, if they are neighbours.
std::optional<int> placementOn(Face first, Face second);

/// How the placements of a kind of piece fall into slots.
struct PieceShape {
    int stickers = 1;
    int slotCount = 0;
    std::array<int, placementCount> slotOf{};
    /// For a corner, which of its stickers is on U or D. 0 for the placement that stands for its slot.
    std::array<int, placementCount> twistOf{};
    /// By slot, the placement that stands for it.
    std::array<int, placementCount> untwisted{};
};

const PieceShape& shapeOf(PieceKind kind);

/// The slots among which turns can carry a piece.
class Orbit {
public:
    /// The orbit of the piece under this place of the U face.
    Orbit(int size, PieceKind kind, int row, int column);

    PieceKind kind() const { return m_kind; }
    const PieceShape& shape() const { return *m_shape; }

    /// The layers, from 0 at a face, whose turns move this orbit's pieces to other faces.
    std::array<int, 2> depths() const { return m_depths; }

    /// The positions of a placement's stickers.
    std::span<const int> at(int placement) const
    {
        return std::span(m_positions[placement]).first(m_shape->stickers);
    }
    std::span<const int> inSlot(int slot) const { return at(m_shape->untwisted[slot]); }

    /// The positions of all of its stickers.
    std::vector<int> positions() const;

private:
    PieceKind m_kind;
    const PieceShape* m_shape;
    std::array<int, 2> m_depths;
    std::array<std::array<int, 3>, placementCount> m_positions{};
};

/// Corners; for an odd size, fixed centres and middle edges; wings, from the outside in; then centres.
std::vector<Orbit> orbitsOf(int size);

/// Whether a permutation of up to 32 things takes an odd number of swaps.
bool isOdd(std::span<const int> permutation);

} // namespace cubewright
