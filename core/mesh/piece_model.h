#pragma once

#include "core/mesh/piece_style.h"

#include <QMatrix4x4>
#include <QRgb>
#include <QVector3D>
#include <vector>

namespace cubewright {

struct Vertex {
    QVector3D position;
    QVector3D normal;
    /// On a tile that was made for its outline, the distance from its edge.
    float inside = 0;
};

struct Mesh {
    std::vector<Vertex> vertices;
    /// Three for each triangle, anticlockwise as seen from outside.
    std::vector<std::uint32_t> indices;
};

/// What a cubic piece is built from, and the pattern for all others. Both meshes belong to a piece of length
/// 1 around the origin; the tile is on +z.
struct PieceModel {
    Mesh piece;
    Mesh tile;
    QRgb plastic = 0;
    /// The tile's outline: a square with round corners.
    float tileHalfWidth = 0;
    float tileCornerRadius = 0;
    /// How far the piece's edges are rounded.
    float bevel = 0;
};

PieceModel loadPieceModel(PieceStyle style);

/// Adds a mesh to another, moved.
void append(Mesh& target, const Mesh& source, const QMatrix4x4& transform = {});

/// A square around the z axis that faces +z.
Mesh square(float length, float z);

/// The triangles that face +z at all: one side of a piece, with its rounded rim.
Mesh frontOf(const Mesh& mesh);

} // namespace cubewright
