#include "core/cube/random_moves.h"
#include "core/document/autosave.h"
#include "core/document/puzzle_file.h"
#include "tests/support/test_files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <cstdio>

using namespace cubewright;

namespace {

/// A victim's records follow from their number alone: turns, and now and then a new image.
Record recordAt(int index)
{
    if (index % 4 != 3)
        return Move::outer(allFaces[index * 5 % 6], 1);
    const ImagePointer image = restoreImage(encodeImage(test::quadrants({16 + index, 16}), false));
    return placementsFor(3, std::array{index % 54}, {image}, true);
}

/// Edits, autosaves and saves until it is killed. It prints how many records each has made safe.
[[noreturn]] void beVictim(const QString& path, const QString& journals)
{
    Document document;
    Autosave autosave(document, journals);
    while (true) {
        document.edit(recordAt(document.cursor()));
        if (autosave.flush() && savePuzzle(document.puzzle(), path))
            std::printf("%d\n", document.cursor());
        std::fflush(stdout);
    }
}

bool isWhole(const Puzzle& puzzle)
{
    Puzzle expected{CubeState()};
    for (int index = 0; index < std::ssize(puzzle.records); ++index)
        expected.append(recordAt(index));
    const auto images = [](const Puzzle& of) {
        QByteArray bytes;
        for (const ImagePointer& image : of.current().design.look.artwork.images())
            bytes += image->bytes;
        return bytes;
    };
    return puzzle.current().state == expected.current().state && images(puzzle) == images(expected);
}

class Victim : public QProcess {
public:
    Victim(const QString& path, const QString& journals)
    {
        start(QCoreApplication::applicationFilePath(), {"victim", path, journals});
        waitForReadyRead();
    }

    /// How many records it had made safe.
    std::size_t killNow()
    {
        kill();
        waitForFinished();
        return readAll().trimmed().split('\n').last().toUInt();
    }
};

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

private slots:
    void aKillLeavesTheOldOrTheNewWhole()
    {
        Random random(7);
        for (int round = 0; round < test::rounds(25); ++round) {
            const QTemporaryDir folder;
            Victim victim(folder.filePath("puzzle"), folder.filePath("journals"));
            QThread::usleep(random() % 30'000);
            const std::size_t safe = victim.killNow();
            QVERIFY(safe > 0);
            const auto journals = Journal::abandoned(folder.filePath("journals"));
            QCOMPARE(journals.size(), 1U);
            for (const Puzzle& puzzle :
                 {loadPuzzle(folder.filePath("puzzle")).value(), journals[0]->recover().value().puzzle}) {
                QVERIFY(puzzle.records.size() == safe || puzzle.records.size() == safe + 1);
                QVERIFY(isWhole(puzzle));
            }
        }
    }

    void aRunningInstancesWorkIsLeftToIt()
    {
        const QTemporaryDir folder;
        const QString root = folder.filePath("journals");
        Victim first(folder.filePath("first"), root);
        Victim second(folder.filePath("second"), root);
        QVERIFY(Journal::abandoned(root).empty());
        first.killNow();
        const auto held = Journal::abandoned(root);
        QCOMPARE(held.size(), 1U);
        second.killNow();
        const auto other = Journal::abandoned(root);
        QCOMPARE(other.size(), 1U);
        QVERIFY(isWhole(held[0]->recover().value().puzzle) && isWhole(other[0]->recover().value().puzzle));
    }

    void autosaveFollowsUndoAndOutlivesAFullDisk()
    {
        const QTemporaryDir folder;
        Document document;
        {
            Autosave autosave(document, folder.path());
            for (int index = 0; index < 6; ++index)
                document.edit(recordAt(index));
            QVERIFY(autosave.flush());
            document.jumpTo(2);
            document.edit(recordAt(2));
            QVERIFY(![&] {
                const test::FullDisk disk(10);
                return autosave.flush();
            }());
            document.edit(recordAt(3));
            document.undo();
        }
        const Puzzle puzzle = Journal::abandoned(folder.path()).at(0)->recover().value().puzzle;
        QCOMPARE(puzzle.records.size(), 4U);
        QCOMPARE(puzzle.current().state, document.model().state());
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "victim")
        beVictim(arguments.at(2), arguments.at(3));
    CrashTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "crash_test.moc"
