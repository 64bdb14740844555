#include "core/mesh/piece_model.h"

#include <QResource>
#include <algorithm>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <numbers>
#include <span>

namespace cubewright {
namespace {

const aiMesh& meshNamed(const aiScene& scene, const char* name)
{
    return *scene.mMeshes[scene.mRootNode->FindNode(name)->mMeshes[0]];
}

Mesh converted(const aiMesh& source)
{
    const auto vector = [](const aiVector3D& from) { return QVector3D(from.x, from.y, from.z); };
    Mesh mesh;
    for (unsigned index = 0; index < source.mNumVertices; ++index)
        mesh.vertices.push_back({vector(source.mVertices[index]), vector(source.mNormals[index])});
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + face.mNumIndices);
    return mesh;
}

} // namespace

void append(Mesh& target, const Mesh& source, const QMatrix4x4& transform)
{
    const auto first = static_cast<std::uint32_t>(target.vertices.size());
    for (const Vertex& vertex : source.vertices)
        target.vertices.push_back(
            {transform.map(vertex.position), transform.mapVector(vertex.normal), vertex.inside});
    for (const std::uint32_t index : source.indices)
        target.indices.push_back(first + index);
}

Mesh square(float length, float z)
{
    const float half = length / 2;
    const QVector3D out(0, 0, 1);
    return {
        {{{-half, -half, z}, out}, {{half, -half, z}, out}, {{half, half, z}, out}, {{-half, half, z}, out}},
        {0, 1, 2, 0, 2, 3}};
}

Mesh frontOf(const Mesh& mesh)
{
    Mesh front{mesh.vertices};
    for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3) {
        if (std::any_of(corner, corner + 3,
                        [&](std::uint32_t index) { return mesh.vertices[index].normal.z() > 0.01F; }))
            front.indices.insert(front.indices.end(), corner, corner + 3);
    }
    return front;
}

PieceModel loadPieceModel(PieceStyle style)
{
    const QString path = QString(":/models/%1.obj").arg(pieceStyleKeys[static_cast<int>(style)]);
    const QByteArray bytes = QResource(path).uncompressedData();
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(
        bytes.data(), bytes.size(), aiProcess_Triangulate | aiProcess_JoinIdenticalVertices, "obj");
    // The models are built in, so nothing but memory can be wanting.
    if (!scene)
        throw std::bad_alloc();

    const aiMesh& piece = meshNamed(*scene, "piece");
    const aiColor4D plastic = piece.mColors[0][0] * 255.0F;
    PieceModel model{converted(piece), converted(meshNamed(*scene, "tile")),
                     qRgb(qRound(plastic.r), qRound(plastic.g), qRound(plastic.b))};
    float diagonalReach = 0;
    for (const Vertex& vertex : model.tile.vertices) {
        model.tileHalfWidth = std::max(model.tileHalfWidth, vertex.position.x());
        diagonalReach = std::max(diagonalReach, vertex.position.x() + vertex.position.y());
    }
    model.bevel = 0.5F;
    for (const Vertex& vertex : model.piece.vertices) {
        if (vertex.normal.z() > 0.999F)
            model.bevel = std::min(model.bevel, 0.5F - vertex.position.x());
    }
    // Rounding a corner with radius r takes (2 - √2) r off the largest x + y.
    model.tileCornerRadius = (2 * model.tileHalfWidth - diagonalReach) / (2 - std::numbers::sqrt2_v<float>);
    return model;
}

} // namespace cubewright
