#include "core/mesh/cube_export.h"

#include "core/picture/sticker_painting.h"

#include <QCoreApplication>
#include <QPainter>
#include <QtConcurrentMap>
#include <map>
#include <numbers>
#include <ranges>

namespace cubewright {
namespace {

/// Above this, a box with flat tiles stands in for the pieces, as it does in the view.
constexpr int largestWithPieces = 17;
/// Turns × stickers, which is what an animation's size goes by.
constexpr std::size_t mostKeys = 2'000'000;
constexpr double secondsPerQuarter = 0.25;
/// The first six materials are the faces'.
constexpr int plasticMaterial = 6;

QMatrix4x4 frameAt(QVector3D origin, Face face = Face::F, int turns = 0)
{
    const auto [normal, right, up] = frameOf(face);
    QMatrix4x4 frame;
    frame.setColumn(0, QVector4D(toQt(rotated(right, face, turns))));
    frame.setColumn(1, QVector4D(toQt(rotated(up, face, turns))));
    frame.setColumn(2, QVector4D(toQt(normal)));
    frame.setColumn(3, QVector4D(origin, 1));
    return frame;
}

void append(Mesh& target, const Mesh& source, const QMatrix4x4& transform)
{
    const auto first = static_cast<std::uint32_t>(target.vertices.size());
    for (const Vertex& vertex : source.vertices)
        target.vertices.push_back({transform.map(vertex.position), transform.mapVector(vertex.normal)});
    for (const std::uint32_t index : source.indices)
        target.indices.push_back(first + index);
}

Mesh box(float length)
{
    Mesh mesh;
    for (const Face face : allFaces)
        append(mesh, square(length, length / 2), frameAt({}, face));
    return mesh;
}

QString materialName(Face face)
{
    return QChar::fromLatin1(faceLetters[indexOf(face)]);
}

std::vector<Scene::Material> materialsOf(const Look& look, QRgb plastic, bool withTextures)
{
    const int size = look.artwork.size();
    ImageCache cache;
    auto materials = QtConcurrent::blockingMapped<std::vector<Scene::Material>>(allFaces, [&](Face face) {
        Scene::Material material{materialName(face), look.palette[face]};
        QImage image = withTextures ? renderFace(look, face, std::max(1200 / size, 16), cache) : QImage();
        if (!image.isNull()) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
            painter.fillRect(image.rect(), QColor(material.colour));
            painter.end();
            material.texture = encodeImage(image, true);
        }
        return material;
    });
    materials.push_back({"plastic", plastic});
    return materials;
}

/// Goes backwards through the moves, so that the model at rest shows the state in which they end.
std::vector<Scene::Key> keysOf(int size, Vector centre, std::span<const Move> moves, double duration)
{
    std::vector<Scene::Key> keys{{duration, {}}};
    double now = duration;
    for (const Move move : std::views::reverse(moves)) {
        const int quarters = std::abs(move.turns);
        if (move.turnsLayer(layerOf(size, centre, move.face))) {
            if (keys.back().seconds != now)
                keys.push_back({now, keys.back().rotation});
            const auto back =
                QQuaternion::fromAxisAndAngle(toQt(frameOf(move.face).normal), move.turns > 0 ? 90 : -90);
            for (int quarter = 1; quarter <= quarters; ++quarter)
                keys.push_back({now - quarter * secondsPerQuarter, back * keys.back().rotation});
            centre = rotated(centre, move.face, -move.turns);
        }
        now -= quarters * secondsPerQuarter;
    }
    std::ranges::reverse(keys);
    return keys;
}

std::span<const Move> animationOf(const CubeToExport& cube, ModelFormat format)
{
    return format == ModelFormat::Glb ? std::span(cube.animation) : std::span<const Move>();
}

class CubeScene {
public:
    /// The scene is incomplete if it is stopped.
    CubeScene(const CubeToExport& cube, double millimetres, ModelFormat format, const Progress& progress)
        : m_animation(animationOf(cube, format)), m_size(cube.state.size()),
          m_model(loadPieceModel(cube.style))
    {
        const bool hasStickers = format != ModelFormat::Stl;
        const bool hasPieces = m_size <= largestWithPieces;
        const auto size = static_cast<float>(m_size);
        const auto reachOf = [](const Mesh& mesh) {
            return std::ranges::max(mesh.vertices, {},
                                    [](const Vertex& vertex) { return vertex.position.z(); })
                .position.z();
        };
        if (!hasPieces)
            m_model.tile = square(2 * m_model.tileHalfWidth, 0.52F);
        const float reach = hasStickers ? reachOf(m_model.tile) : hasPieces ? reachOf(m_model.piece) : 0.5F;
        m_scale = static_cast<float>(millimetres) / (size - 1 + 2 * reach) /
                  (format == ModelFormat::Glb ? 1000 : 1);
        m_scene.materials = materialsOf(cube.look, m_model.plastic, hasStickers);

        // The core joins the pieces and blocks the view between them. Turning layers must not uncover it.
        const float core = (size - 0.3F) / (m_animation.empty() ? 1 : std::numbers::sqrt2_v<float>);
        m_scene.bodies.emplace_back();
        add(0, {plasticMaterial, box(hasPieces ? core : size)}, {}, {});
        for (int position = 0; position < stickerCount(m_size); ++position) {
            if (position % (m_size * m_size) == 0 && !progress.proceed(1.0 * position / stickerCount(m_size)))
                return;
            const Place place = placeOf(m_size, position);
            const Vector centre = pieceCentre(m_size, place);
            const int body = hasPieces ? bodyOf(centre) : 0;
            if (hasStickers)
                addSticker(body, cube.state.at(position), place.face, centre);
        }
    }

    const Scene& scene() const { return m_scene; }

private:
    /// Adds the piece when it is first asked for.
    int bodyOf(Vector centre)
    {
        const auto [entry, isNew] = m_bodies.try_emplace({centre.x, centre.y, centre.z}, 0);
        if (isNew && !m_animation.empty()) {
            const double duration =
                std::accumulate(m_animation.begin(), m_animation.end(), 0.0, [](double sum, Move move) {
                    return sum + std::abs(move.turns) * secondsPerQuarter;
                });
            entry->second = static_cast<int>(m_scene.bodies.size());
            m_scene.bodies.push_back({.keys = keysOf(m_size, centre, m_animation, duration)});
        }
        if (isNew)
            add(entry->second, {plasticMaterial, m_model.piece}, frameAt(toQt(centre) / 2), plasticMaterial);
        return entry->second;
    }

    void addSticker(int body, Sticker sticker, Face face, Vector centre)
    {
        const Place home = placeOf(m_size, sticker.home);
        Scene::Surface tile{indexOf(home.face), m_model.tile};
        const bool isTextured = !m_scene.materials[tile.material].texture.isEmpty();
        const QVector2D middle(static_cast<float>(home.column) + 0.5F,
                               static_cast<float>(m_size - home.row) - 0.5F);
        for (std::size_t index = 0; isTextured && index < tile.mesh.vertices.size(); ++index)
            tile.texturePoints.push_back((middle + tile.mesh.vertices[index].position.toVector2D()) /
                                         static_cast<float>(m_size));
        add(body, tile, frameAt(toQt(centre) / 2, face, sticker.rotation),
            isTextured ? std::nullopt : std::optional(tile.material));
    }

    /// Assimp's time grows with the square of the surfaces. So a cube at rest has one for each material, and
    /// moving pieces share those that have the same `kind`.
    void add(int body, const Scene::Surface& surface, const QMatrix4x4& placing, std::optional<int> kind)
    {
        QMatrix4x4 scale;
        scale.scale(m_scale);
        const bool merges = m_animation.empty();
        if (merges)
            kind = surface.material;
        const int next = static_cast<int>(m_scene.surfaces.size());
        const int index = kind ? m_surfaces.try_emplace(*kind, next).first->second : next;
        if (index == next)
            m_scene.surfaces.push_back({surface.material});
        if (index == next || merges) {
            Scene::Surface& target = m_scene.surfaces[index];
            append(target.mesh, surface.mesh, merges ? scale * placing : scale);
            std::ranges::copy(surface.texturePoints, std::back_inserter(target.texturePoints));
        }
        if (index == next || !merges) {
            QMatrix4x4 transform = merges ? QMatrix4x4() : placing;
            transform.setColumn(3, scale * transform.column(3));
            m_scene.bodies[body].instances.push_back({index, transform});
        }
    }

    std::span<const Move> m_animation;
    int m_size;
    PieceModel m_model;
    float m_scale = 1;
    Scene m_scene;
    std::map<std::array<int, 3>, int> m_bodies;
    std::map<int, int> m_surfaces;
};

} // namespace

QStringList objSideFiles(const QString& path, const Look& look)
{
    QStringList textured;
    for (const Face face : allFaces) {
        if (!look.isPlain(face))
            textured << materialName(face);
    }
    return objSideFiles(path, textured);
}

Result<std::vector<FileContents>> encodeModel(const CubeToExport& cube, double millimetres,
                                              ModelFormat format, const QString& path,
                                              const Progress& progress)
{
    const std::size_t moves = animationOf(cube, format).size();
    const int size = cube.state.size();
    const std::size_t mostMoves = mostKeys / stickerCount(size);
    if (moves > 0 && size > largestWithPieces) {
        return failure(QCoreApplication::translate("Export", "Only cubes up to size %1 can be animated.")
                           .arg(largestWithPieces));
    }
    if (moves > mostMoves) {
        return failure(
            QCoreApplication::translate("Export", "An animation of this cube can hold at most %L1 turns.")
                .arg(mostMoves));
    }
    const CubeScene built(cube, millimetres, format, progress.part(0, 0.4));
    if (!progress.proceed(0.4))
        return cancelled();
    return encodeScene(built.scene(), format, path);
}

} // namespace cubewright
