#include "core/mesh/scene_writer.h"

#include <QColor>
#include <QColorSpace>
#include <QColorTransform>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <assimp/Exporter.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <span>

namespace cubewright {
namespace {

/// Assimp's structures own arrays that were made with new[], and keep their lengths beside them.
template <typename Element, typename Range, typename Convert>
void fill(Element*& array, unsigned& count, const Range& range, Convert convert)
{
    count = static_cast<unsigned>(std::size(range));
    // Zeroed, so that an exception on the way leaves nothing wild for a destructor to delete.
    array = count > 0 ? new Element[count]() : nullptr;
    std::ranges::transform(range, array, convert);
}

aiString converted(const QString& text)
{
    return aiString(text.toStdString());
}

aiVector3D converted(QVector3D vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

aiMesh* converted(const Scene::Surface& surface)
{
    auto* mesh = new aiMesh;
    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mMaterialIndex = surface.material;
    const auto& [vertices, indices] = surface.mesh;
    fill(mesh->mTextureCoords[0], mesh->mNumVertices, surface.texturePoints,
         [](QVector2D point) { return converted(point.toVector3D()); });
    mesh->mNumUVComponents[0] = surface.texturePoints.empty() ? 0 : 2;
    fill(mesh->mVertices, mesh->mNumVertices, vertices,
         [](const Vertex& vertex) { return converted(vertex.position); });
    fill(mesh->mNormals, mesh->mNumVertices, vertices,
         [](const Vertex& vertex) { return converted(vertex.normal.normalized()); });
    mesh->mNumFaces = static_cast<unsigned>(indices.size() / 3);
    mesh->mFaces = new aiFace[mesh->mNumFaces];
    for (std::size_t face = 0; face < mesh->mNumFaces; ++face)
        fill(mesh->mFaces[face].mIndices, mesh->mFaces[face].mNumIndices,
             std::span(indices).subspan(3 * face, 3), std::identity());
    return mesh;
}

aiMaterial* converted(const Scene::Material& source, const QString& textureName)
{
    const QColor colour = source.texture.isEmpty() ? QColor(source.colour) : QColor(Qt::white);
    const QColor linear =
        QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(colour);
    const aiColor4D diffuse(colour.redF(), colour.greenF(), colour.blueF(), 1);
    const aiColor4D base(linear.redF(), linear.greenF(), linear.blueF(), 1);
    const aiString name = converted(source.name);
    const aiString path = converted(textureName);
    constexpr float metallic = 0;
    constexpr float roughness = 0.35F;

    auto* material = new aiMaterial;
    material->AddProperty(&name, AI_MATKEY_NAME);
    material->AddProperty(&diffuse, 1, AI_MATKEY_COLOR_DIFFUSE);
    material->AddProperty(&base, 1, AI_MATKEY_BASE_COLOR);
    material->AddProperty(&metallic, 1, AI_MATKEY_METALLIC_FACTOR);
    material->AddProperty(&roughness, 1, AI_MATKEY_ROUGHNESS_FACTOR);
    if (!source.texture.isEmpty())
        material->AddProperty(&path, AI_MATKEY_TEXTURE_DIFFUSE(0));
    return material;
}

aiTexture* embedded(const QByteArray& jpeg)
{
    auto* texture = new aiTexture;
    texture->mWidth = static_cast<unsigned>(jpeg.size());
    texture->pcData = new aiTexel[jpeg.size() / sizeof(aiTexel) + 1];
    std::ranges::copy(jpeg, reinterpret_cast<char*>(texture->pcData));
    qstrcpy(texture->achFormatHint, "jpg");
    return texture;
}

aiNodeAnim* channelOf(const Scene::Body& body, const aiString& node)
{
    auto* channel = new aiNodeAnim;
    channel->mNodeName = node;
    fill(channel->mRotationKeys, channel->mNumRotationKeys, body.keys, [](const Scene::Key& key) {
        const QQuaternion turn = key.rotation.normalized();
        return aiQuatKey(key.seconds, {turn.scalar(), turn.x(), turn.y(), turn.z()});
    });
    return channel;
}

void adopt(aiNode& parent, const std::vector<aiNode*>& children)
{
    fill(parent.mChildren, parent.mNumChildren, children, [&](aiNode* child) {
        child->mParent = &parent;
        return child;
    });
}

void addBodies(aiScene& target, const std::vector<Scene::Body>& bodies)
{
    std::vector<aiNode*> nodes;
    std::vector<aiNodeAnim*> channels;
    for (const Scene::Body& body : bodies) {
        const std::string name = bodies.size() == 1 ? "body" : "piece" + std::to_string(nodes.size());
        std::vector<aiNode*> parts;
        for (const Scene::Instance& instance : body.instances) {
            aiNode* part = parts.emplace_back(new aiNode(name + "-part" + std::to_string(parts.size())));
            instance.transform.copyDataTo(part->mTransformation[0]);
            fill(part->mMeshes, part->mNumMeshes, std::array{instance.surface}, std::identity());
        }
        adopt(*nodes.emplace_back(new aiNode(name)), parts);
        if (!body.keys.empty())
            channels.push_back(channelOf(body, nodes.back()->mName));
    }
    target.mRootNode = new aiNode("cube");
    adopt(*target.mRootNode, nodes);
    if (channels.empty())
        return;

    auto* animation = new aiAnimation;
    animation->mName = "history";
    animation->mTicksPerSecond = 1;
    fill(animation->mChannels, animation->mNumChannels, channels, std::identity());
    fill(target.mAnimations, target.mNumAnimations, std::array{animation}, std::identity());
}

/// OBJ has no way to quote the names of the files that it refers to. A name that must be changed for that
/// gains a hash, so that "gift 1" and "gift_1" stay apart.
QString sideFileStem(const QString& path)
{
    static const QRegularExpression unquotable(R"([^\w-])", QRegularExpression::UseUnicodePropertiesOption);
    const QFileInfo model(path);
    QString stem = model.completeBaseName().replace(unquotable, "_");
    if (model.fileName() != stem + ".obj")
        stem +=
            '.' +
            QCryptographicHash::hash(model.fileName().toUtf8(), QCryptographicHash::Sha256).first(4).toHex();
    return stem;
}

QString texturePath(const QString& path, const QString& material)
{
    return QFileInfo(path).dir().filePath(sideFileStem(path) + "-texture-" + material + ".jpg");
}

QString materialsPath(const QString& path)
{
    return QFileInfo(path).dir().filePath(sideFileStem(path) + ".mtl");
}

} // namespace

QStringList objSideFiles(const QString& path, const QStringList& texturedMaterials)
{
    QStringList paths{materialsPath(path)};
    for (const QString& material : texturedMaterials)
        paths << texturePath(path, material);
    return paths;
}

std::vector<FileContents> encodeScene(const Scene& scene, ModelFormat format, const QString& path)
{
    std::vector<FileContents> files;
    std::vector<QByteArray> textures;

    aiScene target;
    fill(target.mMaterials, target.mNumMaterials, scene.materials, [&](const Scene::Material& material) {
        if (material.texture.isEmpty())
            return converted(material, {});
        if (format == ModelFormat::Obj) {
            files.push_back({texturePath(path, material.name), material.texture});
            return converted(material, QFileInfo(files.back().path).fileName());
        }
        textures.push_back(material.texture);
        return converted(material, '*' + QString::number(textures.size() - 1));
    });
    fill(target.mTextures, target.mNumTextures, textures, embedded);
    fill(target.mMeshes, target.mNumMeshes, scene.surfaces,
         [](const Scene::Surface& surface) { return converted(surface); });
    addBodies(target, scene.bodies);
    target.mFlags = AI_SCENE_FLAGS_NON_VERBOSE_FORMAT;

    // Into memory, because Assimp reports success when it fails to write a file.
    Assimp::ExportProperties properties;
    properties.SetPropertyString(AI_CONFIG_EXPORT_BLOB_NAME, sideFileStem(path).toStdString() + ".obj");
    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(
        &target, std::array{"glb2", "obj", "stlb"}[static_cast<int>(format)], 0, &properties);
    // Assimp swallows std::bad_alloc, and hands over what it has so far. It writes a GLB's header last, and
    // any other file at one go.
    const auto bytesOf = [format](const aiExportDataBlob* part) {
        QByteArray bytes =
            part ? QByteArray(static_cast<const char*>(part->data), static_cast<qsizetype>(part->size))
                 : QByteArray();
        if (bytes.isEmpty() || (format == ModelFormat::Glb && !bytes.startsWith("glTF")))
            throw std::bad_alloc();
        return bytes;
    };
    const QByteArray model = bytesOf(blob);
    if (format == ModelFormat::Obj)
        files.push_back({materialsPath(path), bytesOf(blob->next)});
    files.push_back({path, model});
    return files;
}

} // namespace cubewright
