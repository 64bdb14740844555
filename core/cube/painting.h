#pragma once

#include "core/cube/state.h"

namespace cubewright {

/// One of six labels, 0 to 5. Which face it belongs to is for a Scheme to say.
using Colour = std::uint8_t;
inline constexpr Colour colourCount = 6;
inline constexpr Colour unpainted = colourCount;

/// The two ways to write colours. Both list them in the order of the faces that they usually belong to.
enum class Alphabet : std::uint8_t { Faces, Initials };

constexpr std::string_view lettersOf(Alphabet alphabet)
{
    return alphabet == Alphabet::Faces ? faceLetters : "WRGYOB";
}

/// What can be seen of a cube: a colour at each position, which need not add up to a cube that exists.
struct Painting {
    int size = 3;
    std::vector<Colour> colours;
    Alphabet alphabet = Alphabet::Initials;

    static Painting blank(int size);

    /// A state's colours, each numbered as its home face is.
    static Painting of(const CubeState& state);

    /// How many stickers have each colour, and lastly how many are unpainted.
    std::array<int, colourCount + 1> counts() const;

    /// Turns the colours of one face clockwise, and leaves its neighbours as they are.
    void turnFace(Face face, int turns);

    /// A letter for each position, with '?' for an unpainted one.
    std::string text() const;

    bool operator==(const Painting&) const = default;
};

/// Where a place gets to when its face is turned clockwise.
constexpr Place turnedPlace(int size, Place place, int turns)
{
    for (int turn = 0; turn < (turns & 3); ++turn)
        place = {place.face, place.column, size - 1 - place.row};
    return place;
}

/// Every position of a face, in order.
std::vector<int> positionsOn(int size, Face face);

} // namespace cubewright
