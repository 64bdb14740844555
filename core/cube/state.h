#pragma once

#include "core/cube/move.h"

#include <string>

namespace cubewright {

struct Sticker {
    /// The sticker's identity: its position on the solved cube.
    int home = 0;
    /// Clockwise quarter turns from upright, as drawn in the net.
    int rotation = 0;

    bool operator==(const Sticker&) const = default;
};

/// Which sticker is at each position, and which way up. Turning a layer takes time in proportion to the size.
class CubeState {
public:
    /// A solved cube.
    explicit CubeState(int size = 3);

    /// A cube with these stickers, by position. Nothing checks that turns can reach it.
    CubeState(int size, std::span<const Sticker> stickers);

    int size() const { return m_size; }
    Sticker at(Place place) const;
    Sticker at(int position) const { return at(placeOf(m_size, position)); }
    std::vector<Sticker> stickers() const;

    /// The face on which the sticker at a position began, which is what gives it its colour.
    Face colourAt(int position) const { return faceOf(m_size, at(position).home); }

    /// The state as text: the letter of each position's colour.
    std::string facelets() const;

    void apply(Move move);
    void apply(std::span<const Move> moves);

    bool operator==(const CubeState& other) const { return stickers() == other.stickers(); }

private:
    /// A row of a face that is seen turned, as a walk through m_cells.
    struct Row {
        int start;
        int step;
        int turns;
    };
    Row rowOf(Face face, int row, int extraTurns) const;
    void turnLayer(Axis axis, int layer, int turns);

    int m_size;
    /// 4 × home + rotation, each face stored as it was before its pending turns.
    std::vector<std::uint32_t> m_cells;
    std::array<int, 6> m_pendingTurns{};
};

/// By sticker identity, whether it carries a picture. Empty means that none does.
using PictureMask = std::vector<bool>;

/// Whether the cube looks solved, held any way: faces of one colour, and pictures at home and upright.
bool isSolved(const CubeState& state, const PictureMask& pictures = {});

} // namespace cubewright
