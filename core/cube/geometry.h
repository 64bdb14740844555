#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cubewright {

inline constexpr int minSize = 2;
inline constexpr int maxSize = 128;

enum class Face : std::uint8_t { U, R, F, D, L, B };
inline constexpr std::array allFaces{Face::U, Face::R, Face::F, Face::D, Face::L, Face::B};
inline constexpr std::string_view faceLetters = "URFDLB";

/// X points at R, Y at U and Z at F.
enum class Axis : std::uint8_t { X, Y, Z };
inline constexpr std::array allAxes{Axis::X, Axis::Y, Axis::Z};

struct Vector {
    int x = 0;
    int y = 0;
    int z = 0;

    constexpr int operator[](Axis axis) const { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }
    constexpr Vector operator+(Vector other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vector operator*(int factor) const { return {x * factor, y * factor, z * factor}; }
    constexpr Vector operator-() const { return *this * -1; }
    bool operator==(const Vector&) const = default;
};

constexpr int dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vector cross(Vector a, Vector b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// A face's outward normal, and the directions that are right and up when it is seen in the net.
struct FaceFrame {
    Vector normal;
    Vector right;
    Vector up;
};

constexpr int indexOf(Face face)
{
    return static_cast<int>(face);
}

constexpr Face opposite(Face face)
{
    return allFaces[(indexOf(face) + 3) % 6];
}

constexpr Axis axisOf(Face face)
{
    return std::array{Axis::Y, Axis::X, Axis::Z}[indexOf(face) % 3];
}

/// R, U or F: the face that an axis points at.
constexpr Face positiveFace(Axis axis)
{
    return std::array{Face::R, Face::U, Face::F}[static_cast<int>(axis)];
}

inline constexpr std::array<FaceFrame, 6> faceFrames{{
    {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
    {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
    {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
    {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
}};

constexpr const FaceFrame& frameOf(Face face)
{
    return faceFrames[indexOf(face)];
}

/// The face with this unit normal.
constexpr Face faceTowards(Vector normal)
{
    const Face face = normal.x != 0 ? Face::R : normal.y != 0 ? Face::U : Face::F;
    return normal.x + normal.y + normal.z > 0 ? face : opposite(face);
}

/// Clockwise quarter turns from a face's "up" to a unit direction that lies in the face.
constexpr int headingOn(Face face, Vector direction)
{
    const int up = dot(direction, frameOf(face).up);
    return up != 0 ? 1 - up : 2 - dot(direction, frameOf(face).right);
}

/// A vector after quarter turns that are clockwise as seen from outside a face.
constexpr Vector rotated(Vector vector, Face about, int turns)
{
    const Vector normal = frameOf(about).normal;
    for (int turn = 0; turn < (turns & 3); ++turn)
        vector = cross(vector, normal) + normal * dot(vector, normal);
    return vector;
}

/// Where a sticker can be. Rows and columns count from 0, as the face is seen in the net.
struct Place {
    Face face = Face::U;
    int row = 0;
    int column = 0;

    bool operator==(const Place&) const = default;
};

constexpr int stickerCount(int size)
{
    return 6 * size * size;
}

/// A position numbers the places as a state's text does: face by face, row by row.
constexpr int positionOf(int size, Place place)
{
    return (indexOf(place.face) * size + place.row) * size + place.column;
}

constexpr Face faceOf(int size, int position)
{
    return allFaces[position / (size * size)];
}

constexpr Place placeOf(int size, int position)
{
    return {faceOf(size, position), position / size % size, position % size};
}

/// The centre of the piece under a place, on a cube that spans -size..size, so that pieces are 2 apart.
constexpr Vector pieceCentre(int size, Place place)
{
    const FaceFrame& frame = frameOf(place.face);
    return frame.normal * (size - 1) + frame.right * (2 * place.column + 1 - size) +
           frame.up * (size - 1 - 2 * place.row);
}

/// The place on a face that lies over a piece's centre.
constexpr Place placeOver(int size, Vector centre, Face face)
{
    const FaceFrame& frame = frameOf(face);
    return {face, (size - 1 - dot(centre, frame.up)) / 2, (size - 1 + dot(centre, frame.right)) / 2};
}

/// The layer of a piece, counted from 1 at a face.
constexpr int layerOf(int size, Vector centre, Face from)
{
    return (size + 1 - dot(centre, frameOf(from).normal)) / 2;
}

} // namespace cubewright
