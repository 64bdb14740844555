#include "core/export/export.h"
#include "core/export/print/sticker_sheet.h"
#include "core/mesh/piece_model.h"
#include "core/picture/headless.h"
#include "core/picture/net.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QPainter>
#include <QProcess>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

using namespace cubewright;
using test::isNear;

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Assimp::Importer m_importer;

    /// The quadrants on the front face, and then some moves.
    static PuzzleToExport pictureCube(const QString& moves, int size = 3, int pixels = 600)
    {
        PuzzleToExport cube{test::cubeAfter(size, moves), {{}, Artwork(*cubeShape(size))}};
        const Picture picture{restoreImage(encodeImage(test::quadrants({pixels, pixels}), false))};
        cube.look.artwork.place(
            placementsFor(*cubeShape(size), cubeShape(size)->stickersOn(indexOf(Face::F)), picture, true)
                .front());
        return cube;
    }

    static PuzzleToExport animatedCube(const QString& moves)
    {
        PuzzleToExport cube = pictureCube(moves);
        cube.animation = test::twistsOf(3, moves);
        return cube;
    }

    static QStringList filesIn(const QTemporaryDir& folder)
    {
        return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

    QString exported(const PuzzleToExport& cube, const QString& name, ExportOptions options = {})
    {
        if (options.real.edgeLength == 0)
            options.real = SheetOptions::usual(cube.state.shape(), 57);
        if (const Result<void> written = exportPuzzle(cube, m_folder.filePath(name), options); !written)
            qFatal("%s", qPrintable(written.error()));
        return m_folder.filePath(name);
    }

    const aiScene& read(const QString& path, unsigned steps = aiProcess_PreTransformVertices)
    {
        const aiScene* scene =
            m_importer.ReadFile(path.toStdString(), steps | aiProcess_ValidateDataStructure);
        if (!scene)
            qFatal("%s", m_importer.GetErrorString());
        return *scene;
    }

    /// The colour of the outermost surface on a line towards the front face's point (x, y), from -1 to 1.
    QRgb frontColour(const aiScene& scene, float half, QPointF point) const
    {
        QRgb colour = 0;
        float outermost = 0;
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
            for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
                QPolygonF triangle;
                for (const unsigned index : std::span(face.mIndices, 3))
                    triangle << QPointF(mesh->mVertices[index].x, mesh->mVertices[index].y) / half;
                const float height = mesh->mVertices[face.mIndices[0]].z;
                if (height <= outermost || !triangle.containsPoint(point, Qt::OddEvenFill))
                    continue;
                outermost = height;
                colour = surfaceColour(scene, *mesh, face, triangle, point);
            }
        }
        return colour;
    }

    QRgb surfaceColour(const aiScene& scene, const aiMesh& mesh, const aiFace& face,
                       const QPolygonF& triangle, QPointF point) const
    {
        aiString name;
        const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS)
            return material.GetName().length > 1
                       ? plasticColour
                       : Palette()[allFaces.at(faceLetters.find(material.GetName().C_Str()))];
        const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str());
        const QImage texture = embedded ? QImage::fromData(reinterpret_cast<const uchar*>(embedded->pcData),
                                                           static_cast<int>(embedded->mWidth))
                                        : QImage(m_folder.filePath(name.C_Str()));
        QPolygonF pixels;
        for (const unsigned index : std::span(face.mIndices, 3))
            pixels << QPointF(mesh.mTextureCoords[0][index].x, 1 - mesh.mTextureCoords[0][index].y) *
                          texture.width();
        const auto basis = [](const QPolygonF& corners) {
            const QPointF first = corners[1] - corners[0];
            const QPointF second = corners[2] - corners[0];
            return QTransform(first.x(), first.y(), second.x(), second.y(), corners[0].x(), corners[0].y());
        };
        return texture.pixel((basis(triangle).inverted() * basis(pixels)).map(point).toPoint());
    }

public:
    static void initMain() { prepareHeadless(); }

private slots:
    void stickersPrintAtTrueSize()
    {
        SKIP_WITHOUT("pdftoppm");
        constexpr double pixelsPerMillimetre = 20;
        for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
            const SheetOptions real{60, 17.3, 2, 0.8, QPageSize(paper)};
            const QString pdf = exported(pictureCube("R"), "sheet.pdf", {real});
            QCOMPARE(
                QProcess::execute("pdftoppm", {"-r", "508", "-singlefile", pdf, m_folder.filePath("page")}),
                0);
            const QImage page(m_folder.filePath("page.ppm"));
            QVERIFY(std::abs(page.width() / pixelsPerMillimetre -
                             real.paper.size(QPageSize::Millimeter).width()) < 0.3);
            // From a point, how far it is to the middle of the next dark line.
            const auto distance = [&](QPointF millimetres, QPoint step) {
                const QPoint start = (millimetres * pixelsPerMillimetre).toPoint();
                const auto isDark = [&](int steps) {
                    return QColor(page.pixel(start + step * steps)).value() < 150;
                };
                int near = 0;
                while (near < 1000 && !isDark(near))
                    ++near;
                int far = near;
                while (far < 1000 && isDark(far))
                    ++far;
                return (near + far - 1) / 2.0 / pixelsPerMillimetre;
            };
            const SheetLayout layout = SheetLayout::of(*cubeShape(3), real).value();
            for (const SheetBlock& block : layout.pages[0]) {
                const QPointF middle = layout.toPage(block).map(QPointF(2.5, 0.5));
                for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)})
                    QVERIFY(std::abs(distance(middle, step) + distance(middle, -step) - 17.3) <= 0.1);
                const QPointF inBleed = middle + QPointF(17.3 / 2 + 0.5, 0);
                QVERIFY(isNear(page.pixel((inBleed * pixelsPerMillimetre).toPoint()),
                               block.facet == indexOf(Face::F) ? 0x00ff00 : Palette()[block.facet]));
            }
            const QPointF ruler = layout.ruler.bottomLeft() + QPointF(2, -8);
            QVERIFY(std::abs(104 - distance(ruler, {1, 0}) - distance(ruler + QPointF(104, 0), {-1, 0}) -
                             100) <= 0.1);
        }
    }

    void everyStickerHasOnePlaceOnThePaper()
    {
        for (const auto& [size, length] :
             {std::pair(2, 57.0), {3, 57}, {3, 400}, {7, 70}, {17, 300}, {128, 57}}) {
            const SheetLayout layout =
                SheetLayout::of(*cubeShape(size), SheetOptions::usual(*cubeShape(size), length)).value();
            const QRectF paper =
                layout.options.paper.rect(QPageSize::Millimeter).adjusted(9.9, 9.9, -9.9, -9.9);
            int count = 0;
            for (const std::vector<SheetBlock>& page : layout.pages) {
                QList<QRectF> taken{layout.heading, layout.ruler,
                                    &page == layout.pages.data() ? layout.map : QRectF()};
                for (const SheetBlock& block : page) {
                    const QRectF area = layout.area(block);
                    QVERIFY(paper.contains(area) && std::ranges::none_of(taken, [&](const QRectF& other) {
                                return area.intersects(other);
                            }));
                    taken << area;
                    count += static_cast<int>(block.stickers.size());
                }
            }
            QCOMPARE(count, stickerCount(size));
        }
        for (const auto& [size, length] :
             {std::pair(2, 50.0), {3, 57}, {4, 62}, {7, 69}, {11, 91}, {128, 500}})
            QCOMPARE(SheetOptions::usual(*cubeShape(size)).edgeLength, length);
        QVERIFY(SheetLayout::of(*cubeShape(3), {57, 20, 0, 0, QPageSize(QPageSize::A4)})
                    .error()
                    .contains("19.00 mm"));
        QVERIFY(SheetLayout::of(*cubeShape(2), SheetOptions::usual(*cubeShape(2), 500))
                    .error()
                    .contains("too large"));
    }

    void anImageBelow150DpiIsPointedOut()
    {
        const auto warning = [](int pixels) {
            return StickerSheet::of(pictureCube("", 3, pixels).look, SheetOptions::usual(*cubeShape(3)), {})
                ->blurWarning();
        };
        QCOMPARE(warning(337), "");
        QVERIFY(warning(336).contains("front (F) at 149 dpi"));
    }

    void netsShowTheTurnedPicture()
    {
        const QString title = "<a href=\"x\">&\x01";
        QSvgRenderer svg(exported(pictureCube("F"), "net.SVG", {.title = title}));
        QVERIFY(svg.isValid());
        QVERIFY(test::bytesOf(m_folder.filePath("net.SVG"))
                    .contains("<title>&lt;a href=&quot;x&quot;&gt;&amp; </title>"));
        const QImage png(exported(pictureCube("F"), "net.png"));
        QImage drawn(png.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        svg.render(&painter);
        const PuzzleState solved;
        const NetLayout layout(solved, png.rect().adjusted(24, 24, -24, -24));
        for (const QImage& net : {png, drawn}) {
            const auto at = [&](Place place) {
                return net.pixel(layout.middleAt(positionOf(3, place)).toPoint());
            };
            QVERIFY(isNear(at({Face::F, 0, 2}), 0xff0000) && isNear(at({Face::F, 0, 0}), 0x0000ff));
            QVERIFY(isNear(at({Face::U, 2, 1}), Palette()[Face::L]));
        }
    }

    void modelsShowTheTurnedPictureAtTrueSize_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("size");
        QTest::addColumn<float>("half");
        QTest::newRow("glb") << "cube.glb" << 3 << 0.0285F;
        QTest::newRow("animated") << "animated.glb" << 3 << 0.0285F;
        QTest::newRow("obj") << "my cube #1.obj" << 3 << 28.5F;
        QTest::newRow("large") << "large.glb" << 21 << 0.0285F;
    }

    void modelsShowTheTurnedPictureAtTrueSize()
    {
        QFETCH(QString, name);
        QFETCH(int, size);
        QFETCH(float, half);
        const aiScene& scene = read(
            exported(name.startsWith("animated") ? animatedCube("F D") : pictureCube("F D", size), name));
        const double edge = 1 - 1.0 / size;
        const double nudge = 0.31 / size;
        QVERIFY(isNear(frontColour(scene, half, {edge + nudge, edge}), 0xff0000));
        QVERIFY(isNear(frontColour(scene, half, {-nudge, nudge * 1.1}), 0x0000ff));
        QVERIFY(isNear(frontColour(scene, half, {nudge, -nudge * 1.1}), 0x00ff00));
        QCOMPARE(frontColour(scene, half, {nudge, -edge}), Palette()[Face::L]);
    }

    void anStlIsInMillimetresAndFollowsTheStyle()
    {
        QSet<unsigned> faceCounts;
        for (const PieceStyle style : {PieceStyle::Classic, PieceStyle::Rounded}) {
            PuzzleToExport cube = pictureCube("R");
            cube.style = style;
            const aiMesh& mesh = *read(exported(cube, "body.stl"), aiProcess_GenBoundingBoxes).mMeshes[0];
            QVERIFY((mesh.mAABB.mMax - mesh.mAABB.mMin).Equal({57, 57, 57}, 0.01F));
            faceCounts << mesh.mNumFaces;
        }
        QCOMPARE(faceCounts.size(), 2);
    }

    void theAnimationBeginsSolved()
    {
        const aiScene& scene = read(exported(animatedCube("R U2 M' x F"), "history.glb"), 0);
        const aiAnimation& animation = *scene.mAnimations[0];
        QCOMPARE(animation.mNumChannels, 26U);
        QCOMPARE(animation.mDuration / animation.mTicksPerSecond, 1.5);
        int stickers = 0;
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const aiNode& piece = *scene.mRootNode->FindNode(channel->mNodeName);
            for (const aiNode* part : std::span(piece.mChildren, piece.mNumChildren)) {
                const aiString name =
                    scene.mMaterials[scene.mMeshes[part->mMeshes[0]]->mMaterialIndex]->GetName();
                if (name.length > 1)
                    continue;
                const aiVector3D facing = channel->mRotationKeys[0].mValue.Rotate(
                    aiMatrix3x3(part->mTransformation) * aiVector3D(0, 0, 1));
                const QVector3D home = toQt(frameOf(allFaces.at(faceLetters.find(name.C_Str()))).normal);
                QVERIFY(facing.Equal({home.x(), home.y(), home.z()}, 1e-3F));
                ++stickers;
            }
        }
        QCOMPARE(stickers, 54);
    }

    void sideFilesAreForetoldAndNeverShared()
    {
        const QTemporaryDir folder;
        const PuzzleToExport cube = pictureCube("");
        QStringList foretold;
        for (const QString name : {"gift 1.obj", "gift_1.obj", "gift.1.obj", "gift_1.OBJ"}) {
            QVERIFY(exportPuzzle(cube, folder.filePath(name), {SheetOptions::usual(*cubeShape(3))}));
            const QStringList sideFiles = sideFilesOf(folder.filePath(name), cube.look);
            QCOMPARE(sideFiles.size(), 2);
            const QString materials = QFileInfo(sideFiles[0]).fileName();
            const QString texture = QFileInfo(sideFiles[1]).fileName();
            QVERIFY(test::bytesOf(folder.filePath(name)).contains("mtllib " + materials.toUtf8() + '\n'));
            QVERIFY(test::bytesOf(sideFiles[0]).contains("map_Kd " + texture.toUtf8()));
            foretold << name << materials << texture;
        }
        QVERIFY(foretold.contains("gift_1.mtl") && foretold.contains("gift_1-texture-F.jpg"));
        QCOMPARE(foretold.removeDuplicates(), 0);
        QVERIFY(std::ranges::is_permutation(filesIn(folder), foretold));
    }

    void aStoppedExportWritesNothing()
    {
        const QTemporaryDir folder;
        for (const QString ending : {"png", "svg", "pdf", "glb", "obj", "stl"}) {
            for (const double stopAt : {0.0, 0.3, 0.8}) {
                std::stop_source stop;
                std::vector<double> fractions;
                const Progress progress(stop.get_token(), [&](const ProgressReport& report) {
                    if (fractions.emplace_back(report.fraction.value()) >= stopAt)
                        stop.request_stop();
                });
                QVERIFY(!exportPuzzle(pictureCube(""), folder.filePath("cube." + ending),
                                      {SheetOptions::usual(*cubeShape(3))}, progress));
                QVERIFY(stop.stop_requested() && std::ranges::is_sorted(fractions));
                QCOMPARE(filesIn(folder), QStringList());
            }
        }
    }

    void aFailedObjLeavesNoSideFiles()
    {
        SKIP_WITHOUT_FULL_DISK();
        const QTemporaryDir folder;
        const QString materials = test::writeBytes(folder.filePath("cube.mtl"), "before");
        const PuzzleToExport cube = pictureCube("");
        const Result<void> written = [&] {
            // Room for the texture and the materials, but not for the model.
            const test::FullDisk disk(100'000);
            return exportPuzzle(cube, folder.filePath("cube.obj"), {SheetOptions::usual(*cubeShape(3))});
        }();
        QVERIFY(!written && written.error().contains("cube.obj"));
        QCOMPARE(filesIn(folder), QStringList("cube.mtl"));
        QCOMPARE(test::bytesOf(materials), "before");
    }

    void failuresAreReported()
    {
        SKIP_WITHOUT_FULL_DISK();
        const ExportOptions options{SheetOptions::usual(*cubeShape(3))};
        for (const QString ending : {"png", "svg", "pdf", "glb", "obj", "stl"}) {
            const QString path = m_folder.filePath("full." + ending);
            const Result<void> written = [&] {
                const test::FullDisk disk(1000);
                return exportPuzzle(pictureCube(""), path, options);
            }();
            QVERIFY(!written && written.error().contains("File too large") && !QFile::exists(path));
        }
        QVERIFY(
            exportPuzzle(pictureCube(""), m_folder.filePath("cube.fbx"), options).error().contains(".glb"));
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
