#include "core/cube/random_moves.h"
#include "core/document/autosave.h"
#include "core/document/puzzle_file.h"
#include "core/document/puzzle_json.h"
#include "tests/support/test_files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <cstdio>

using namespace cubewright;

namespace {

/// A victim's edits follow from their number alone: turns, and now and then a new image.
void makeEdit(Document& document, int index)
{
    if (index % 4 != 3) {
        document.turn(twistOf(Move::outer(allFaces[index * 5 % 6], 1)));
        return;
    }
    const ImagePointer image = restoreImage(encodeImage(test::quadrants({16 + index, 16}), false));
    Design design = document.puzzle().design;
    design.place(*cubeShape(3), placementsFor(*cubeShape(3), std::array{index % 54}, {image}, true));
    document.setDesign(design, {});
}

/// Edits, autosaves and saves until it is killed. It prints how many edits each has made safe.
[[noreturn]] void beVictim(const QString& path, const QString& journals)
{
    Document document;
    Autosave autosave(document, journals);
    for (int index = 0;; ++index) {
        makeEdit(document, index);
        if (autosave.flush() && savePuzzle(document.puzzle(), path))
            std::printf("%d\n", index + 1);
        std::fflush(stdout);
    }
}

/// Whether it is what this many edits make.
bool isAfter(const Puzzle& puzzle, int edits)
{
    Document expected;
    for (int index = 0; index < edits; ++index)
        makeEdit(expected, index);
    ImageSet images;
    return puzzleToJson(puzzle, images) == puzzleToJson(expected.puzzle(), images);
}

class Victim : public QProcess {
public:
    Victim(const QString& path, const QString& journals)
    {
        start(QCoreApplication::applicationFilePath(), {"victim", path, journals});
        waitForReadyRead();
    }

    /// How many edits it had made safe.
    int killNow()
    {
        kill();
        waitForFinished();
        return readAll().trimmed().split('\n').last().toInt();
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
            const int safe = victim.killNow();
            QVERIFY(safe > 0);
            const auto journals = Journal::abandoned(folder.filePath("journals"));
            QCOMPARE(journals.size(), 1U);
            for (const Puzzle& puzzle :
                 {loadPuzzle(folder.filePath("puzzle")).value(), journals[0].recover().value()})
                QVERIFY(isAfter(puzzle, safe) || isAfter(puzzle, safe + 1));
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
        QVERIFY(held[0].recover() && other[0].recover());
    }

    void aLockFileWithholdsNothingUnlessItIsHeld()
    {
        for (const QByteArray& contents :
             {QByteArray(), QByteArray("1\ninit\nanother-host\n"), QByteArray(40, '\0')}) {
            const QTemporaryDir folder;
            Victim(folder.filePath("puzzle"), folder.filePath("journals")).killNow();
            const QDir root(folder.filePath("journals"));
            test::writeBytes(root.filePath(root.entryList({"*.lock"}).at(0)), contents);
            QCOMPARE(Journal::abandoned(root.path()).size(), 1U);
        }
    }

    void autosaveFollowsUndoAndOutlivesAFullDisk()
    {
        SKIP_WITHOUT_FULL_DISK();
        const QTemporaryDir folder;
        Document document;
        {
            Autosave autosave(document, folder.path());
            for (int index = 0; index < 6; ++index)
                makeEdit(document, index);
            QVERIFY(autosave.flush());
            document.seek(2);
            makeEdit(document, 6);
            QVERIFY(![&] {
                const test::FullDisk disk(10);
                return autosave.flush();
            }());
            makeEdit(document, 8);
            document.undo();
        }
        const Puzzle puzzle = Journal::abandoned(folder.path()).at(0).recover().value();
        QCOMPARE(puzzle.timeline.length(), 4);
        ImageSet images;
        QCOMPARE(puzzleToJson(puzzle, images), puzzleToJson(document.puzzle(), images));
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
