#pragma once

#include "core/files/files.h"
#include "core/mesh/piece_model.h"

#include <QMatrix4x4>
#include <QQuaternion>
#include <QVector2D>

namespace cubewright {

enum class ModelFormat { Glb, Obj, Stl };

/// A 3D scene as plain values. Indices refer to its own lists.
struct Scene {
    struct Material {
        QString name;
        QRgb colour = 0;
        /// A JPEG that takes the colour's place, if it is not empty.
        QByteArray texture;
    };

    struct Surface {
        int material = 0;
        Mesh mesh;
        /// For each vertex, from the texture's bottom left. Empty without a texture.
        std::vector<QVector2D> texturePoints;
    };

    struct Instance {
        int surface = 0;
        QMatrix4x4 transform;
    };

    struct Key {
        double seconds = 0;
        QQuaternion rotation;
    };

    /// Things that move as one, about the origin.
    struct Body {
        std::vector<Instance> instances;
        std::vector<Key> keys;
    };

    std::vector<Material> materials;
    std::vector<Surface> surfaces;
    std::vector<Body> bodies;
};

/// The files beside an OBJ that hold its materials, and the textures of those that are named. No other OBJ
/// shares them.
QStringList objSideFiles(const QString& path, const QStringList& texturedMaterials);

/// The files of a model at `path`: any side files, and then the model itself. Throws std::bad_alloc.
std::vector<FileContents> encodeScene(const Scene& scene, ModelFormat format, const QString& path);

} // namespace cubewright
