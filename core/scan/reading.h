#pragma once

#include "core/cube/painting.h"

#include <algorithm>
#include <optional>

namespace cubewright {

/// What photos or a film say of a cube.
struct Reading {
    /// Why it cannot be taken for the cube, the most basic first.
    enum class Flaw {
        None,
        NoCube,
        SizeInDoubt,
        FacesMissing,
        /// The faces are not those of one cube, or a grid is off its face.
        Misfit,
        /// The faces can be put together as different cubes.
        SeveralFit,
        /// All of the pieces are there, but turns cannot solve them.
        Impossible,
    };

    /// A face in a photo, or in a moment of a film.
    struct Shown {
        int source = 0;
        /// Its place among the photo's grids.
        int grid = 0;
        Face face = Face::F;
        /// The faces that it meets above its grid, to the right, below and to the left.
        std::array<Face, 4> neighbours{};
    };

    Flaw flaw = Flaw::NoCube;
    /// Unpainted on the faces that were not seen.
    Painting painting = Painting::blank(3);
    /// The positions whose colour is not sure, in order.
    std::vector<int> doubtful;
    /// Whether the photos were taken for mirror images. The painting is the real cube.
    bool isMirrored = false;
    /// The one photo, if any, that was taken for a mirror image where the others are not.
    std::optional<int> oddMirror;
    /// Whether each photo shows the face that it was said to.
    bool isAsClaimed = false;
    std::vector<Shown> shown;
    /// The face that a film showed last.
    std::optional<Shown> newest;
    /// The size that is nearly as likely, for SizeInDoubt.
    int rivalSize = 0;
    /// For SeveralFit, a face whose neighbours would decide it. For Misfit, the one that fits worst.
    Face suspect = Face::F;

    bool isSeen(Face face) const { return painting.colours[positionOf(painting.size, {face})] != unpainted; }
    bool hasAllPieces() const { return flaw == Flaw::None || flaw == Flaw::Impossible; }
    bool shows(int source) const { return std::ranges::contains(shown, source, &Shown::source); }
    bool isCertain() const { return flaw == Flaw::None && doubtful.empty(); }

    void doubtSize(int rival)
    {
        flaw = Flaw::SizeInDoubt;
        rivalSize = rival;
        doubtful.clear();
        for (int position = 0; position < stickerCount(painting.size); ++position) {
            if (painting.colours[position] != unpainted)
                doubtful.push_back(position);
        }
    }
};

} // namespace cubewright
