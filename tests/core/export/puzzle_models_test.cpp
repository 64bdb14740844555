#include "core/mesh/model_export.h"
#include "core/puzzle/catalogue.h"

#include <QTest>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

using namespace cubewright;

/// 3D models of the puzzles that are not cubes, read back as a viewer would.
class PuzzleModelsTest : public QObject {
    Q_OBJECT

    Assimp::Importer m_importer;

    static void addPuzzles()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : namedPuzzles() + QStringList{"2x3x4"})
            QTest::newRow(qPrintable(name)) << name;
    }

    static PuzzleToExport puzzleOfRow(std::size_t twistCount)
    {
        QFETCH(QString, name);
        const ShapePointer shape = shapeNamed(name).value();
        Random random(5);
        Twists twists = shape->randomTwists(random);
        twists.resize(std::min(twistCount, twists.size()));
        return {solvedAfter(*shape, twists),
                {Palette::usual(*shape), Artwork(*shape)},
                PieceStyle::Classic,
                twists};
    }

    const aiScene& read(const PuzzleToExport& puzzle, ModelFormat format, const char* ending, unsigned steps)
    {
        const QByteArray bytes =
            encodeModel(puzzle, 100, format, QString("model.") + ending).value().front().bytes;
        const aiScene* scene = m_importer.ReadFileFromMemory(bytes.data(), bytes.size(),
                                                             steps | aiProcess_ValidateDataStructure, ending);
        if (!scene)
            qFatal("%s", m_importer.GetErrorString());
        return *scene;
    }

    static QVector3D toQt(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }

private slots:
    void aBodyHasItsTrueSize_data() { addPuzzles(); }

    void aBodyHasItsTrueSize()
    {
        const PuzzleToExport puzzle = puzzleOfRow(0);
        const PuzzleShape& shape = puzzle.state.shape();
        const aiMesh& mesh = *read(puzzle, ModelFormat::Stl, "stl", 0).mMeshes[0];
        float excess = 0;
        for (const Polyhedron::Side& side : shape.solid.sides) {
            float reach = 0;
            for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
                reach = std::max(reach, QVector3D::dotProduct(toQt(vertex), side.normal));
            excess += reach - side.depth() * 100 / shape.edgeLength;
        }
        QCOMPARE_LT(std::abs(excess) / static_cast<float>(shape.solid.sides.size()), 0.1F);
    }

    void theAnimationLeadsFromSolvedToTheState_data() { addPuzzles(); }

    void theAnimationLeadsFromSolvedToTheState()
    {
        const PuzzleToExport puzzle = puzzleOfRow(12);
        const PuzzleShape& shape = puzzle.state.shape();
        const aiScene& scene = read(puzzle, ModelFormat::Glb, "glb", 0);
        const aiAnimation& animation = *scene.mAnimations[0];
        std::vector<int> unseen(shape.stickerCount());
        std::iota(unseen.begin(), unseen.end(), 0);
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const aiNode& piece = *scene.mRootNode->FindNode(channel->mNodeName);
            for (const aiNode* part : std::span(piece.mChildren, piece.mNumChildren)) {
                const QString material =
                    scene.mMaterials[scene.mMeshes[part->mMeshes[0]]->mMaterialIndex]->GetName().C_Str();
                if (material == "plastic")
                    continue;
                const aiVector3D atEnd = aiMatrix3x3(part->mTransformation) * aiVector3D(0, 0, 1);
                const aiVector3D atStart = channel->mRotationKeys[0].mValue.Rotate(atEnd);
                const auto position = std::ranges::find_if(unseen, [&](int each) {
                    const Facet& facet = shape.facets[shape.facetOf(puzzle.state.stickerAt(each))];
                    return facet.name == material && facet.normal().distanceToPoint(toQt(atStart)) < 0.01F &&
                           (puzzle.state.poseAt(each) * facet.normal()).distanceToPoint(toQt(atEnd)) < 0.01F;
                });
                QVERIFY(position != unseen.end());
                unseen.erase(position);
            }
        }
        QVERIFY(unseen.empty());
    }
};

QTEST_GUILESS_MAIN(PuzzleModelsTest)
#include "puzzle_models_test.moc"
