#pragma once

#include "core/mesh/puzzle_meshes.h"
#include "ui/viewport/patch.h"
#include "ui/viewport/snapshot.h"

namespace cubewright {

/// The sides of a puzzle's pieces where its state has them, from which each frame takes those that can be
/// seen.
class PieceScene {
public:
    struct Parts {
        /// By form.
        std::vector<Patches> tiles;
        std::vector<Patches> plastic;
        /// Triangles of the core.
        Patches walls;
    };

    PieceScene(const PuzzleMeshes& meshes, const StickerColours& stickers);

    Parts partsIn(const View& view, const std::optional<LayerTurn>& turn) const;

private:
    struct Side {
        Patch patch;
        QVector3D normal;
        /// The centre of its piece.
        QVector3D piece;
        int form = 0;
        bool hasSticker = false;
    };

    void addCore(const View& view, const std::optional<LayerTurn>& turn, Patches& walls) const;

    const PuzzleMeshes& m_meshes;
    ShapePointer m_shape;
    std::vector<Side> m_sides;
    Polyhedron m_core;
};

/// The edges of the solid, or the outlines of all stickers.
Patches edgesOf(const PuzzleState& state, const std::optional<LayerTurn>& turn, bool everyPiece);

} // namespace cubewright
