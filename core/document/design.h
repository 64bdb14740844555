#pragma once

#include "core/document/card.h"
#include "core/mesh/piece_style.h"
#include "core/picture/look.h"

#include <map>

namespace cubewright {

/// Everything about a puzzle that its timeline leaves alone.
struct Design {
    PieceStyle style = PieceStyle::Classic;
    Card card;
    /// By colour scheme, where they are not the usual ones.
    std::map<QString, Palette> palettes;
    /// By the shape's name, for those that have a picture. A timeline may pass through several shapes.
    std::map<QString, Artwork> artworks;

    Look lookOf(const PuzzleShape& shape) const;
    void setPalette(const PuzzleShape& shape, const Palette& palette);
    void place(const PuzzleShape& shape, const Placements& placements);

    /// The images that are on stickers. One that is on several shapes comes once for each.
    std::vector<ImagePointer> images() const;

    bool operator==(const Design&) const = default;
};

} // namespace cubewright
