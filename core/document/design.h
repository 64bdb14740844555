#pragma once

#include "core/mesh/piece_style.h"
#include "core/picture/look.h"

#include <map>

namespace cubewright {

/// Who made a puzzle, for a gift or for coursework.
struct OwnerCard {
    static constexpr int maxFieldLength = 200;

    QString name;
    QString group;
    QString id;
    ImagePointer portrait;
    bool showOnOpen = false;

    bool isEmpty() const { return name.isEmpty() && group.isEmpty() && id.isEmpty() && !portrait; }
    bool operator==(const OwnerCard&) const = default;
};

/// Everything about a puzzle that its timeline leaves alone.
struct Design {
    PieceStyle style = PieceStyle::Classic;
    OwnerCard card;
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
