#pragma once

#include "core/mesh/side_form.h"
#include "core/puzzle/shape.h"

namespace cubewright {

/// The pieces of a solved puzzle in a style, side by side. Sides that are alike share their meshes.
struct PuzzleMeshes {
    struct Side {
        /// Polyhedron::inside for one without.
        int sticker = Polyhedron::inside;
        int form = 0;
        /// Where the form's origin, x and y are.
        QVector3D centre;
        QVector3D right;
        QVector3D up;

        QVector3D normal() const { return QVector3D::crossProduct(right, up); }
        QMatrix4x4 placing() const;
    };

    struct Piece {
        QVector3D centre;
        std::vector<Side> sides;
    };

    PuzzleMeshes(const PuzzleShape& shape, PieceModel pieceModel);

    /// The closed surface of a piece, without its tiles. That of a cubic piece is the model's.
    Mesh bodyOf(const Piece& piece) const;

    PieceModel model;
    std::vector<SideForm> forms;
    std::vector<Piece> pieces;
};

/// The bare plastic under the pieces of a puzzle that keeps its shape.
Polyhedron coreOf(const PuzzleShape& shape, float depth);

Mesh meshOf(const Polyhedron& solid);

} // namespace cubewright
