#include "core/mesh/model_export.h"

#include "core/mesh/puzzle_meshes.h"
#include "core/picture/sticker_painting.h"
#include "core/puzzle/outline.h"

#include <QCoreApplication>
#include <QPainter>
#include <QtConcurrentMap>
#include <map>
#include <ranges>

namespace cubewright {
namespace {

/// With more, the solid with flat tiles stands in for the pieces.
constexpr int mostStickersWithPieces = 2000;
/// Turns × stickers, which is what an animation's size goes by.
constexpr std::size_t mostKeys = 2'000'000;
constexpr double secondsPerKey = 0.25;
constexpr float flatTileHeight = 0.02F;

/// One for each facet, and lastly the plastic.
std::vector<Scene::Material> materialsOf(const Look& look, QRgb plastic, bool withTextures)
{
    const PuzzleShape& shape = look.artwork.shape();
    ImageCache cache;
    const int unitPixels =
        std::max(static_cast<int>((shape.facets.size() > 6 ? 800 : 1200) / shape.facetSpan()), 16);
    auto materials =
        QtConcurrent::blockingMapped<std::vector<Scene::Material>>(shape.facets, [&](const Facet& facet) {
            const int index = shape.facetOf(facet.firstSticker);
            Scene::Material material{facet.name, look.palette[index]};
            QImage image = withTextures ? renderFacet(look, index, unitPixels, cache) : QImage();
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

/// A key for each quarter turn or part of one, between which a viewer takes the shorter way.
int keyCountOf(const PuzzleShape& shape, Twist twist)
{
    return static_cast<int>(std::ceil(std::abs(shape.degreesOf(twist)) / 90 - 0.01F));
}

/// Goes backwards through the twists, so that the model at rest shows the state in which they end.
std::vector<Scene::Key> keysOf(const PuzzleShape& shape, QVector3D centre, std::span<const Twist> twists)
{
    double now = 0;
    for (const Twist twist : twists)
        now += keyCountOf(shape, twist) * secondsPerKey;
    std::vector<Scene::Key> keys{{now, {}}};
    for (const Twist twist : std::views::reverse(twists)) {
        const int count = keyCountOf(shape, twist);
        if (shape.turns(twist, keys.back().rotation * centre)) {
            if (keys.back().seconds != now)
                keys.push_back({now, keys.back().rotation});
            const QQuaternion back =
                shape.rotationOf(twist, -shape.degreesOf(twist) / static_cast<float>(count));
            for (int key = 1; key <= count; ++key)
                keys.push_back({now - key * secondsPerKey, (back * keys.back().rotation).normalized()});
        }
        now -= count * secondsPerKey;
    }
    std::ranges::reverse(keys);
    return keys;
}

std::span<const Twist> animationOf(const PuzzleToExport& puzzle, ModelFormat format)
{
    return format == ModelFormat::Glb ? std::span(puzzle.animation) : std::span<const Twist>();
}

QMatrix4x4 matrixOf(const QQuaternion& pose)
{
    QMatrix4x4 matrix;
    matrix.rotate(pose);
    return matrix;
}

float reachOf(const Mesh& mesh)
{
    return std::ranges::max(mesh.vertices, {}, [](const Vertex& vertex) { return vertex.position.z(); })
        .position.z();
}

class PuzzleScene {
public:
    /// The scene is incomplete if it is stopped.
    PuzzleScene(const PuzzleToExport& puzzle, double millimetres, ModelFormat format,
                const Progress& progress)
        : m_state(puzzle.state), m_shape(puzzle.state.shape()), m_animation(animationOf(puzzle, format)),
          m_hasStickers(format != ModelFormat::Stl),
          m_length(static_cast<float>(millimetres) / (format == ModelFormat::Glb ? 1000 : 1)),
          m_plastic(static_cast<int>(m_shape.facets.size()))
    {
        const PieceModel model = loadPieceModel(puzzle.style);
        m_scene.materials = materialsOf(puzzle.look, model.plastic, m_hasStickers);
        m_scene.bodies.emplace_back();
        if (m_shape.stickerCount() <= mostStickersWithPieces)
            addPieces(PuzzleMeshes(m_shape, model), progress);
        else
            addFlatTiles(0.5 - model.tileHalfWidth, progress);
    }

    const Scene& scene() const { return m_scene; }

private:
    /// `reach` is how far the surface stands out from the solid, which counts in the length asked for.
    void setScale(float reach)
    {
        float depth = 0;
        for (const Polyhedron::Side& side : m_shape.solid.sides)
            depth += side.depth() / static_cast<float>(m_shape.solid.sides.size());
        m_scale = m_length / m_shape.edgeLength * depth / (depth + reach);
    }

    void addPieces(const PuzzleMeshes& meshes, const Progress& progress)
    {
        float reach = std::numeric_limits<float>::lowest();
        for (const PuzzleMeshes::Piece& piece : meshes.pieces) {
            for (const PuzzleMeshes::Side& side : piece.sides) {
                const SideForm& form = meshes.forms[side.form];
                if (side.sticker != Polyhedron::inside)
                    reach = std::max(reach, reachOf(m_hasStickers ? form.tile : form.plastic));
            }
        }
        setScale(reach);
        // The core joins the pieces and blocks the view between them. Turning layers must not uncover it.
        if (!m_shape.changesShape) {
            const Polyhedron core = coreOf(m_shape, 0.15F);
            const float nearest = std::ranges::min(core.sides, {}, &Polyhedron::Side::depth).depth();
            QMatrix4x4 shrinking;
            shrinking.scale(m_animation.empty() ? 1 : nearest / m_shape.radius() * 1.2F);
            add(0, {m_plastic, meshOf(core)}, shrinking, {});
        }
        const std::vector<QQuaternion> poses = m_state.poses();
        for (std::size_t index = 0; index < poses.size() && progress.proceed(1.0 * index / poses.size());
             ++index) {
            const PuzzleMeshes::Piece& piece = meshes.pieces[index];
            const QMatrix4x4 pose = matrixOf(poses[index]);
            const int body = m_animation.empty() ? 0 : static_cast<int>(m_scene.bodies.size());
            if (body > 0)
                m_scene.bodies.push_back({.keys = keysOf(m_shape, pose.map(piece.centre), m_animation)});
            // Cubic pieces are all alike, and others are few.
            const bool isCubic = meshes.forms[piece.sides.front().form].isModelled;
            QMatrix4x4 placing = pose;
            placing.translate(isCubic ? piece.centre : QVector3D());
            add(body, {m_plastic, isCubic ? meshes.model.piece : meshes.bodyOf(piece)}, placing,
                isCubic ? std::optional(Kind{m_plastic, 0}) : std::nullopt);
            for (const PuzzleMeshes::Side& side : piece.sides) {
                if (m_hasStickers && side.sticker != Polyhedron::inside)
                    addTile(body, side.sticker, meshes.forms[side.form].tile, side.placing(), pose,
                            side.form);
            }
        }
    }

    void addFlatTiles(double gap, const Progress& progress)
    {
        setScale(m_hasStickers ? flatTileHeight : 0);
        add(0, {m_plastic, meshOf(m_shape.solid)}, {}, {});
        for (int position = 0; m_hasStickers && position < m_shape.stickerCount(); ++position) {
            if (position % 1024 == 0 && !progress.proceed(1.0 * position / m_shape.stickerCount()))
                return;
            const int identity = m_state.stickerAt(position);
            const StickerShape sticker = m_shape.sticker(identity);
            const Facet& facet = m_shape.facets[sticker.facet];
            Polyhedron::Side tile{{}, facet.normal()};
            for (const QPointF corner : insetOutline(sticker.outline, gap))
                tile.corners.insert(tile.corners.begin(),
                                    facet.toSpace(corner) + facet.normal() * flatTileHeight);
            addTile(0, identity, meshOf({{tile}}), {}, matrixOf(m_state.poseAt(position)), 0);
        }
    }

    /// `placing` takes the mesh to the sticker's place on the solved puzzle.
    void addTile(int body, int sticker, const Mesh& mesh, const QMatrix4x4& placing, const QMatrix4x4& pose,
                 int form)
    {
        Scene::Surface tile{m_shape.facetOf(sticker), mesh};
        const bool isTextured = !m_scene.materials[tile.material].texture.isEmpty();
        for (std::size_t index = 0; isTextured && index < mesh.vertices.size(); ++index) {
            const QPointF point =
                m_shape.facets[tile.material].fromSpace(placing.map(mesh.vertices[index].position)) / m_span;
            tile.texturePoints.emplace_back(QPointF(point.x(), 1 - point.y()));
        }
        add(body, tile, pose * placing, isTextured ? std::nullopt : std::optional(Kind{tile.material, form}));
    }

    /// A material and a form.
    using Kind = std::pair<int, int>;

    /// Assimp's time grows with the square of the surfaces. So a puzzle at rest has one for each material,
    /// and moving pieces share those that have the same `kind`.
    void add(int body, const Scene::Surface& surface, const QMatrix4x4& placing, std::optional<Kind> kind)
    {
        QMatrix4x4 scale;
        scale.scale(m_scale);
        const bool merges = m_animation.empty();
        if (merges)
            kind = {surface.material, 0};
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

    const PuzzleState& m_state;
    const PuzzleShape& m_shape;
    std::span<const Twist> m_animation;
    bool m_hasStickers;
    /// Of the edge, in the format's unit.
    float m_length;
    int m_plastic;
    double m_span = m_shape.facetSpan();
    float m_scale = 1;
    Scene m_scene;
    std::map<Kind, int> m_surfaces;
};

} // namespace

QStringList objSideFiles(const QString& path, const Look& look)
{
    QStringList textured;
    for (int index = 0; const Facet& facet : look.artwork.shape().facets) {
        if (!look.isPlain(index++))
            textured << facet.name;
    }
    return objSideFiles(path, textured);
}

Result<std::vector<FileContents>> encodeModel(const PuzzleToExport& puzzle, double millimetres,
                                              ModelFormat format, const QString& path,
                                              const Progress& progress)
{
    const std::size_t twists = animationOf(puzzle, format).size();
    const int stickers = puzzle.state.shape().stickerCount();
    if (twists > 0 && stickers > mostStickersWithPieces) {
        return failure(
            QCoreApplication::translate("Export", "Only puzzles of up to %L1 stickers can be animated.")
                .arg(mostStickersWithPieces));
    }
    if (const std::size_t most = mostKeys / stickers; twists > most) {
        return failure(
            QCoreApplication::translate("Export", "An animation of this puzzle can hold at most %L1 turns.")
                .arg(most));
    }
    const PuzzleScene built(puzzle, millimetres, format, progress.part(0, 0.4));
    if (!progress.proceed(0.4))
        return cancelled();
    return encodeScene(built.scene(), format, path);
}

} // namespace cubewright
