#include "core/cube/random_moves.h"
#include "core/document/document.h"
#include "core/document/puzzle_file.h"
#include "core/document/record_json.h"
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

    /// One record of every kind, of which the last two are undone.
    static Puzzle everything()
    {
        const ImagePointer image = restoreImage(encodeImage(test::quadrants({48, 32}), false));
        Puzzle puzzle{test::cubeAfter(3, "R U")};
        puzzle.append(Reset());
        puzzle.append(SetState{test::cubeAfter(4, "Rw x"), colourBlindPalette});
        puzzle.append(Palette());
        puzzle.append(placementsFor(4, stickersOf(4, Face::F),
                                    {image, {}, {1.5, {0.25, -0.125}, 100, true}, "<b>Hi</b>"}, true));
        puzzle.append(placementsFor(4, std::array{0, 5}, {image}, false));
        puzzle.append(PieceStyle::Rounded);
        puzzle.append(OwnerCard{"이름 & name", "3B", "0042", image, true});
        puzzle.append(Scramble{test::movesOf(4, "Rw U2 F'")});
        for (const Move move : test::movesOf(4, "2R' y 2-3Uw2 D"))
            puzzle.append(move);
        puzzle.cursor -= 2;
        return puzzle;
    }

    static QJsonArray contentsOf(const Puzzle& puzzle)
    {
        ImageSet images;
        return {stateToJson(puzzle.start), recordsToJson(puzzle.records, puzzle.start.size(), images),
                static_cast<int>(puzzle.cursor)};
    }

    QString errorForIndex(const QByteArray& json, const QString& name = "puzzle.json")
    {
        QBuffer zip;
        zip.open(QIODevice::ReadWrite);
        writeZip(zip, {{name, json, true}});
        const Result<Puzzle> puzzle = loadPuzzle(test::writeBytes(m_path, zip.data()));
        return puzzle ? QString() : puzzle.error();
    }

private slots:
    void everyRecordSurvivesAndEachImageIsStoredOnce()
    {
        QVERIFY(savePuzzle(everything(), m_path));
        const Puzzle loaded = loadPuzzle(m_path).value();
        QCOMPARE(contentsOf(loaded), contentsOf(everything()));
        QCOMPARE(loaded.current().state, test::cubeAfter(4, "Rw U2 F' 2R' y"));
        QCOMPARE(ZipReader(m_path).list().size(), 2);
    }

    void theSampleOfVersion1OpensWhole()
    {
        const Puzzle puzzle = loadPuzzle(test::dataPath("version-1.cubewright")).value();
        QCOMPARE(puzzle.start, test::cubeAfter(3, "R U"));
        QCOMPARE(puzzle.records.size(), 12U);
        const auto [state, design] = puzzle.current();
        QCOMPARE(state, test::cubeAfter(4, "Rw U2 F' 2R' y"));
        QCOMPARE(design.style, PieceStyle::Rounded);
        QCOMPARE(design.card.name, "이름 & name");
        QCOMPARE(std::ranges::count(design.look.artwork.mask(), true), 18);
        const Picture& front = *design.look.artwork.at(positionOf(4, {Face::F, 1, 1}));
        QCOMPARE(front.crop, (Crop{1.5, {0.25, -0.125}, 100, true}));
        QCOMPARE(front.caption, "<b>Hi</b>");
        QCOMPARE(front.image->decode().pixel(0, 0), 0xffff0000);
    }

    void damageIsReportedOrHarmless()
    {
        const QByteArray whole = test::bytesOf(test::dataPath("version-1.cubewright"));
        const QJsonArray expected = contentsOf(loadPuzzle(test::writeBytes(m_path, whole)).value());
        for (qsizetype at = 2; at < whole.size(); at += 3) {
            QVERIFY(loadPuzzle(test::writeBytes(m_path, whole.first(at))).error().contains("damaged"));
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(whole[at] ^ 1 << at % 8);
            if (const Result<Puzzle> puzzle = loadPuzzle(test::writeBytes(m_path, flipped)))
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
        QVERIFY(with("\"version\":1", "\"version\":2").contains("newer"));
        QVERIFY(with("\"cursor\":1", "\"cursor\":2").contains("cursor"));
        QVERIFY(with("\"size\":2", "\"size\":129").contains("size"));
        QVERIFY(with("\"R\"", "\"(R)999999\"").contains("moves"));
        QVERIFY(with("\"R\"", QByteArray(100'000, '[')).contains("damaged"));
        QVERIFY(with(":2", ":2" + QByteArray(33 << 20, ' ')).contains("too large"));
    }

    void aFullDiskLeavesTheOldFile()
    {
        QVERIFY(savePuzzle(everything(), m_path));
        const qint64 length = QFileInfo(m_path).size();
        const QByteArray old = test::bytesOf(test::writeBytes(m_path, "old"));
        for (qint64 room = 0; room < length; room += 37) {
            const Result<void> saved = [&] {
                const test::FullDisk disk(room);
                return savePuzzle(everything(), m_path);
            }();
            QVERIFY(!saved && saved.error().contains("Cannot write"));
            QCOMPARE(test::bytesOf(m_path), old);
        }
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files).size(), 1);
    }

    void everyPointOfAHistoryCanBeReachedFromAnyOther()
    {
        Puzzle puzzle = everything();
        Document document;
        document.open(puzzle);
        Random random(1);
        for (int jump = 0; jump < 300; ++jump) {
            puzzle.cursor = random() % (puzzle.records.size() + 1);
            document.jumpTo(static_cast<int>(puzzle.cursor));
            const auto [state, design] = puzzle.current();
            const Design& shown = document.model().design();
            QCOMPARE(document.model().state(), state);
            QVERIFY(shown.look.palette == design.look.palette && shown.style == design.style &&
                    shown.card == design.card);
            QCOMPARE(document.model().pictures(), design.look.artwork.mask());
            QCOMPARE(document.isModified(), puzzle.cursor != everything().cursor);
        }
    }
};

QTEST_GUILESS_MAIN(PuzzleFileTest)
#include "puzzle_file_test.moc"
