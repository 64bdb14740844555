#pragma once

#include "core/cube/state.h"

namespace cubewright::beginner {

inline constexpr int largestSize = 5;

/// All that a person sees of a cube: the colour at each position, numbered as its home face is.
using Colours = std::array<std::uint8_t, stickerCount(largestSize)>;

/// The rules call these two white and yellow.
inline constexpr std::uint8_t firstColour = indexOf(Face::U);
inline constexpr std::uint8_t lastColour = indexOf(Face::D);

/// Renumbered, if need be, so that the colour of `first` is firstColour.
Colours coloursOf(const CubeState& state, Face first = Face::U);

/// Some moves, and what they do to the positions.
class Sequence {
public:
    Sequence(int size, Moves moves);
    Sequence(int size, std::u16string_view notation);

    /// The 24 turns of the whole cube, the fewest moves first.
    static const std::vector<Sequence>& holds(int size);

    const Moves& moves() const { return m_moves; }
    int moveCount() const { return m_moveCount; }
    /// The position whose sticker ends at this one.
    int sourceOf(int position) const { return m_sources[position]; }
    Colours operator()(const Colours& before) const;

private:
    Moves m_moves;
    int m_moveCount;
    std::vector<std::uint8_t> m_sources;
};

/// A clockwise turn of some layers by 0 to 3 quarters, which may be no move at all.
Moves quarters(Move layers, int count);
Moves joined(Moves first, const Moves& second);

/// One of a thing for each size that is taught, made when it is first needed.
template <typename Thing>
const Thing& forSize(int size)
{
    const auto one = []<int Size>() -> const Thing& {
        static const Thing thing(Size);
        return thing;
    };
    return size == 2   ? one.template operator()<2>()
           : size == 3 ? one.template operator()<3>()
           : size == 4 ? one.template operator()<4>()
                       : one.template operator()<largestSize>();
}

} // namespace cubewright::beginner
