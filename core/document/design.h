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
    Palette palette;
    PieceStyle style = PieceStyle::Classic;
    OwnerCard card;
    /// By size, for those that have a picture. A timeline may pass through several sizes.
    std::map<int, Artwork> artworks;

    Look lookOf(int size) const;
    void place(int size, const Placements& placements);

    /// The images that are on stickers. One that is on several sizes comes once for each.
    std::vector<ImagePointer> images() const;

    bool operator==(const Design&) const = default;
};

} // namespace cubewright
