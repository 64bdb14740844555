#pragma once

#include "core/cube/orbits.h"
#include "core/cube/painting.h"

namespace cubewright {

/// Which face each colour belongs to.
struct Scheme {
    std::array<Face, colourCount> homes = allFaces;

    Face operator()(Colour colour) const { return homes[colour]; }
    Colour colourOf(Face face) const;

    /// The 30 schemes that differ however a cube is held, the usual one first. Each has its faces named so
    /// that as many colours as possible belong to their usual face.
    static const std::vector<Scheme>& all();

    bool operator==(const Scheme&) const = default;
};

/// The one scheme, if any, in which the eight corners of a painting are all there.
std::optional<Scheme> schemeOfCorners(const Painting& painting, const Orbit& corners);

/// The scheme in which the most pieces of a painting exist. Unpainted pieces are left out of account.
Scheme likeliestScheme(const Painting& painting, std::span<const Orbit> orbits);

/// The placement on the solved cube that shows the colours found at a corner's or an edge's positions, in
/// the same order. There is none for a piece that the scheme does not have, or that is not fully painted.
std::optional<int> homePlacement(const Painting& painting, const Scheme& scheme, std::span<const int> piece);

/// The rotation of the solved cube that agrees with the most stickers: only fixed centres count, if any.
Orientation heldAs(const Painting& painting, const Scheme& scheme);

} // namespace cubewright
