#include "core/cube/random_moves.h"
#include "core/cube/reachability.h"
#include "core/document/document.h"
#include "core/document/puzzle_file.h"
#include "core/document/puzzle_json.h"
#include "core/document/zip_archive.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;

class PuzzleFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("퍼즐 one.cubewright");

    static ImagePointer image(int width)
    {
        return restoreImage(encodeImage(test::quadrants({width, 32}), false));
    }

    /// One entry of every kind, of which the last two are ahead, and every part of a design.
    static Puzzle everything()
    {
        Puzzle puzzle(test::cubeAfter(3, "R U"));
        puzzle.design = {PieceStyle::Rounded, {"이름 & name", "3B", "0042", image(48), true}};
        puzzle.design.setPalette(*cubeShape(3), colourBlindPalette);
        puzzle.design.place(*cubeShape(4),
                            placementsFor(*cubeShape(4), cubeShape(4)->stickersOn(indexOf(Face::F)),
                                          {image(48), {}, {1.5, {0.25, -0.125}, 100, true}, "<b>Hi</b>"},
                                          true));
        puzzle.design.place(*cubeShape(3),
                            placementsFor(*cubeShape(3), std::array{0, 5}, {image(48)}, false));
        puzzle.append(Reset());
        puzzle.append(SetState{test::cubeAfter(4, "Rw x")});
        puzzle.append(Scramble{test::twistsOf(4, "Rw U2 F'")});
        for (const Twist twist : test::twistsOf(4, "2R' y 2-3Uw2 D"))
            puzzle.append(twist);
        puzzle.playhead -= 2;
        return puzzle;
    }

    static QJsonObject contentsOf(const Puzzle& puzzle)
    {
        ImageSet images;
        return puzzleToJson(puzzle, images);
    }

    QString errorForIndex(const QByteArray& json, const QString& name = "puzzle.json")
    {
        QBuffer zip;
        zip.open(QIODevice::ReadWrite);
        writeZip(zip, {{name, json, true}});
        const Result<LoadedPuzzle> puzzle = loadPuzzle(test::writeBytes(m_path, zip.data()));
        return puzzle ? QString() : puzzle.error();
    }

private slots:
    void everythingSurvivesAndEachImageIsStoredOnce()
    {
        QVERIFY(savePuzzle(everything(), m_path));
        const Puzzle loaded = loadPuzzle(m_path).value();
        QCOMPARE(contentsOf(loaded), contentsOf(everything()));
        QCOMPARE(loaded.state(), PuzzleState(test::cubeAfter(4, "Rw U2 F' 2R' y")));
        QCOMPARE(loaded.design.card.name, "이름 & name");
        QCOMPARE(loaded.design.artworks.at("4x4x4").at(positionOf(4, {Face::F}))->crop,
                 (Crop{1.5, {0.25, -0.125}, 100, true}));
        QCOMPARE(std::ranges::count(loaded.design.artworks.at("3x3x3").mask(), true), 2);
        QCOMPARE(ZipReader(m_path).list().size(), 2);
    }

    void aFileHoldsTodaysDesignOnly()
    {
        Document document;
        for (int width = 20; width < 25; ++width) {
            Design design{.card = {QString("Owner %1").arg(width)}};
            design.place(*cubeShape(3),
                         placementsFor(*cubeShape(3), cubeShape(3)->stickersOn(indexOf(Face::F)),
                                       {image(width)}, true));
            document.setDesign(design, {});
        }
        document.undo();
        QVERIFY(savePuzzle(document.puzzle(), m_path));
        const ZipReader archive(m_path);
        QCOMPARE(archive.list().size(), 2);
        QCOMPARE(archive.list().last().name, "images/" + image(23)->name);
        QCOMPARE(archive.read(archive.list().first())->count("Owner"), 1);
        QCOMPARE(document.images().size(), 5U);
    }

    void aFileThatWasZippedAgainOpens()
    {
        QVERIFY(loadPuzzle(test::dataPath("rezipped-ds-store.cubewright")));
        QVERIFY(savePuzzle(everything(), m_path));
        const ZipReader archive(m_path);
        for (const QString folder : {"", "gift/", "a b\\c\\"}) {
            QList<ZipEntry> entries{{folder + "images/.DS_Store", "x"},
                                    {folder + "images/Thumbs.db", "x"},
                                    {folder + "images/stray.png", "x"},
                                    {"__MACOSX/" + folder + "._puzzle.json", "x"}};
            for (const ZipReader::Listing& entry : archive.list())
                entries.append({folder + entry.name, *archive.read(entry)});
            const QString path = m_folder.filePath("again.zip");
            QVERIFY(writeFile(path, [&](QIODevice& file) { return writeZip(file, entries); }));
            QCOMPARE(contentsOf(loadPuzzle(path).value()), contentsOf(everything()));
            QFile::remove(path);
        }
    }

    void anUnreachableStateIsRefusedWithItsCause()
    {
        QVERIFY(loadPuzzle(test::dataPath("twisted-centre.cubewright"))
                    .error()
                    .contains("one centre is twisted"));
        Random random(3);
        for (int round = 0; round < 120; ++round) {
            const int size = 2 + round % 8;
            CubeState state(size);
            state.apply(randomMoves(size, random));
            state.apply(test::movesOf(size, std::array{"", "x", "y z", "Rw"}[random() % (size > 2 ? 4 : 3)]));
            QVERIFY(!whyUnreachable(state));
            for (const Orbit& orbit : orbitsOf(size)) {
                // On the solved cube, a half turn of the top face brings each of its centres onto another.
                std::vector<Sticker> stickers = CubeState(size).stickers();
                const int one = orbit.at(0)[0];
                const int other = size * size - 1 - one;
                if (orbit.kind() == PieceKind::FixedCentre) {
                    stickers[one].rotation = 1;
                    QCOMPARE(whyUnreachable({size, stickers}).value().kind, Unreachable::Kind::TwistedCentre);
                    stickers[one].rotation = 2;
                    QVERIFY(!whyUnreachable({size, stickers}));
                } else {
                    stickers[one] = {other, 2};
                    stickers[other] = {one, 2};
                    QCOMPARE(whyUnreachable({size, stickers}).value().kind,
                             orbit.kind() == PieceKind::Centre ? Unreachable::Kind::SwappedCentres
                                                               : Unreachable::Kind::BrokenPiece);
                }
            }
        }
    }

    void aFileThatHasChangedIsNotReplaced()
    {
        const Origin origin = savePuzzle(everything(), m_path).value();
        QVERIFY(!hasChangedOnDisk(origin));
        QCOMPARE(loadPuzzle(m_path)->origin.stamp, origin.stamp);
        test::writeBytes(m_path, "another's");
        QVERIFY(hasChangedOnDisk(origin));
        QVERIFY(!savePuzzle(everything(), m_path, {}, origin.stamp));
        QCOMPARE(test::bytesOf(m_path), "another's");
    }

    void stoppingLeavesTheOldFile()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!loadPuzzle(test::dataPath("version-1.cubewright"), Progress(stop.get_token())));
        QVERIFY(!savePuzzle(everything(), test::writeBytes(m_path, "old"), Progress(stop.get_token())));
        QCOMPARE(test::bytesOf(m_path), "old");
    }

    void damageIsReportedOrHarmless()
    {
        const QByteArray whole = test::bytesOf(test::dataPath("version-1.cubewright"));
        const QJsonObject expected = contentsOf(loadPuzzle(test::writeBytes(m_path, whole)).value());
        for (qsizetype at = 2; at < whole.size(); at += 3) {
            QVERIFY(loadPuzzle(test::writeBytes(m_path, whole.first(at))).error().contains("damaged"));
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(whole[at] ^ 1 << at % 8);
            if (const Result<LoadedPuzzle> puzzle = loadPuzzle(test::writeBytes(m_path, flipped)))
                QCOMPARE(contentsOf(*puzzle), expected);
        }
    }

    void otherFilesGetTheirCause()
    {
        const QByteArray index =
            R"({"format":"cubewright","version":1,"start":{"size":2},"records":["R"],"cursor":1})";
        const auto with = [&](const char* from, const QByteArray& to) {
            return errorForIndex(QByteArray(index).replace(from, to));
        };
        QCOMPARE(errorForIndex(index), "");
        QVERIFY(errorForIndex(index, "word/document.xml").contains("not a Cubewright puzzle"));
        QVERIFY(loadPuzzle(test::writeBytes(m_path, "hello")).error().contains("not a Cubewright puzzle"));
        QVERIFY(loadPuzzle(m_folder.filePath("absent")).error().contains("No such file"));
        QVERIFY(with("\"version\":1", "\"version\":3").contains("newer"));
        QVERIFY(with("\"cursor\":1", "\"cursor\":2").contains("cursor"));
        QVERIFY(with("\"size\":2", "\"size\":129").contains("size"));
        QVERIFY(with("\"R\"", "\"(R)999999\"").contains("moves"));
        QVERIFY(with("\"R\"", QByteArray(100'000, '[')).contains("damaged"));
        QVERIFY(with(":2", ":2" + QByteArray(33 << 20, ' ')).contains("too large"));
    }

    void aFullDiskLeavesTheOldFile()
    {
        SKIP_WITHOUT_FULL_DISK();
        QVERIFY(savePuzzle(everything(), m_path));
        const qint64 length = QFileInfo(m_path).size();
        const QByteArray old = test::bytesOf(test::writeBytes(m_path, "old"));
        for (qint64 room = 0; room < length; room += 37) {
            const Result<Origin> saved = [&] {
                const test::FullDisk disk(room);
                return savePuzzle(everything(), m_path);
            }();
            QVERIFY(!saved && saved.error().contains("Cannot write"));
            QCOMPARE(test::bytesOf(m_path), old);
        }
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files).size(), 1);
    }
};

QTEST_GUILESS_MAIN(PuzzleFileTest)
#include "puzzle_file_test.moc"
