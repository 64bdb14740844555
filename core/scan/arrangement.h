#pragma once

#include "core/cube/scheme.h"
#include "core/scan/colour_model.h"

namespace cubewright::scan {

/// Where a seen face is on the cube.
struct Pose {
    Face face = Face::U;
    /// The clockwise quarter turns that make it lie as in the net.
    int turns = 0;

    bool operator==(const Pose&) const = default;
};

/// By seen face.
using Poses = std::array<Pose, 6>;

/// The same faces on a cube that is turned as a whole.
Poses carried(const Poses& poses, const Orientation& rotation);

/// By position in the net, that sticker's position among the six faces as they were seen.
std::vector<int> sourcesOf(int size, const Poses& poses);

/// What is known of how six faces fit together, apart from their colours.
struct Clues {
    /// By two sides, each numbered 4 × face + heading, what speaks for their meeting.
    std::array<std::array<float, 24>, 24> seams{};
    /// The face that each is said to be.
    std::array<std::optional<Face>, 6> claims;
    /// Whether the photos are mirror images, if that is known.
    std::optional<bool> mirrored;
    /// Faces from this one on were not seen, so their order and turns make no difference.
    int seenCount = 6;
};

/// A way to put six faces together, in a colour scheme.
struct Arrangement {
    Poses poses;
    const Scheme* scheme = nullptr;
    /// Whether it is likelier that the photos are mirror images of the cube. The poses take them as they are.
    bool isMirrored = false;
    /// Whether each face is where it is said to be. The poses then hold the cube that way.
    bool isAsClaimed = false;
    /// What speaks against it before any colour is looked at.
    double prior = 0;
    /// That, and the cost of its corners and edges if each may be any piece, even one that is taken.
    double leastCost = 0;
};

/// The arrangements in which the corners and edges come nearest to pieces that exist, the best first.
std::vector<Arrangement> likeliestArrangements(int size, const Costs& costs, const Clues& clues);

/// The face on which another appears in a mirror that stands behind the cube's front, left for right.
Face mirrorOf(Face face);

} // namespace cubewright::scan
