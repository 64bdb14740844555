#pragma once

#include "core/cube/geometry.h"
#include "core/mesh/piece_style.h"

#include <QRgb>
#include <QVector3D>
#include <vector>

namespace cubewright {

inline QVector3D toQt(Vector vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

struct Vertex {
    QVector3D position;
    QVector3D normal;
};

struct Mesh {
    std::vector<Vertex> vertices;
    /// Three for each triangle, anticlockwise as seen from outside.
    std::vector<std::uint32_t> indices;
};

/// What a cube is built from. Both meshes belong to a piece of length 1 around the origin; the tile is on +z.
struct PieceModel {
    Mesh piece;
    Mesh tile;
    QRgb plastic = 0;
    /// The tile's outline: a square with round corners.
    float tileHalfWidth = 0;
    float tileCornerRadius = 0;
};

PieceModel loadPieceModel(PieceStyle style);

/// A square around the z axis that faces +z.
Mesh square(float length, float z);

/// The triangles that face +z at all: one side of a piece, with its rounded rim.
Mesh frontOf(const Mesh& mesh);

} // namespace cubewright
