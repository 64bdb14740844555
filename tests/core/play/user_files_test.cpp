#include "core/patterns/library.h"
#include "core/timing/solve_log.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <future>

using namespace cubewright;
using namespace std::chrono_literals;

/// The algorithm library and the log of times, which users and other instances also write.
class UserFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath("file");
    const PatternLibrary m_library{m_path};
    const SolveLog m_log{m_path};

    static QByteArray sample(const QString& name)
    {
        return test::bytesOf(test::dataPath("algorithms/" + name + ".tsv"));
    }

    static TimedSolve solveAt(int second, int size = 3)
    {
        return {{cubeShape(size)->name}, QDateTime::fromSecsSinceEpoch(second, Qt::UTC), 1s + second * 1ms};
    }

    qsizetype loggedOf(int size) const
    {
        return std::ranges::count(m_log.read().value(), solveAt(0, size).session, &TimedSolve::session);
    }

    static void inTwoWindows(const std::function<void(int)>& work)
    {
        const auto other = std::async(std::launch::async, work, 1);
        work(0);
    }

    QStringList own() const
    {
        QStringList entries;
        for (const Pattern& pattern : m_library.patterns()) {
            if (pattern.isOwn)
                entries << pattern.name + '=' + pattern.moves;
        }
        return entries;
    }

private slots:
    void init() { QFile::remove(m_path); }

    void anEditTouchesOnlyItsOwnLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("entries");
        QTest::addColumn<QStringList>("faults");
        QTest::newRow("cp1252") << sample("cp1252")
                                << QStringList{"<b>bold</b> &amp; <img src=x>=R U", "Say \"hi\", ok=F R",
                                               "with note=R U R'"}
                                << QStringList{"Line 2", "Line 3"};
        QTest::newRow("gbk") << sample("gbk") << QStringList()
                             << QStringList{"Line 1", "Line 2", "Line 3", "Line 4"};
        QTest::newRow("cr") << sample("cr")
                            << QStringList{"Sune=R U R' U R U2 R'", "Sexy move=R U R' U'",
                                           "Parity=2R2 U2 2R2 Uw2 2R2 2U2", "Headlights=F R U R' U' F'"}
                            << QStringList();
        QTest::newRow("same name") << sample("same-name")
                                   << QStringList{"T-perm=R U R' U' R' F R2 U' R' U' R U R' F'",
                                                  "T-perm=R2 U R2 U' R2 U' D R2 U' R2 U R2 D'", "Other=R U"}
                                   << QStringList();
        QTest::newRow("spaces") << sample("spaces") << QStringList{"Two spaces=F U"} << QStringList();
        QTest::newRow("marked") << QByteArray(
                                       "\xef\xbb\xbf"
                                       "2\t\"Old\"\tR U\r\n\r\n\t\t\n# a note\n3,Commas,R\n999\tVast\tR")
                                << QStringList{"\"Old\"=R U"} << QStringList{"Line 5", "Line 6"};
        QTest::newRow("all quoted") << QByteArray("\"3\"\t\"Sune\"\t\"R U\"\n") << QStringList{"Sune=R U"}
                                    << QStringList();
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QTest::newRow(QStringEncoder::nameForEncoding(encoding))
                << QByteArray(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"3\t小鱼\tR U\r\n"))
                << QStringList{"小鱼=R U"} << QStringList();
        }
    }

    void anEditTouchesOnlyItsOwnLine()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, entries);
        QFETCH(QStringList, faults);
        test::writeBytes(m_path, bytes);
        QCOMPARE(own(), entries);
        QCOMPARE(m_library.faults().replaceInStrings(QRegularExpression(":.*"), ""), faults);

        QVERIFY(m_library.save({cubeShape(3), "새 공식", "F2"}));
        QCOMPARE(own(), QStringList{"새 공식=F2"} + entries);
        QVERIFY(m_library.remove(m_library.patterns()[0]));
        QCOMPARE(test::bytesOf(m_path), bytes);

        for (qsizetype index = 0; index < entries.size(); ++index) {
            const QString before = m_library.patterns()[index].moves;
            for (const QString& moves : {QString("D"), before}) {
                Pattern pattern = m_library.patterns()[index];
                pattern.moves = moves;
                QVERIFY(m_library.save(pattern));
                QCOMPARE(m_library.patterns()[index].moves, moves);
            }
            QCOMPARE(test::bytesOf(m_path), bytes);
            QVERIFY(m_library.remove(m_library.patterns()[index]));
            QCOMPARE(own(), entries.first(index) + entries.sliced(index + 1));
            test::writeBytes(m_path, bytes);
        }
    }

    void anAlgorithmKeepsItsText()
    {
        const QString moves = "[R, U]2 // \"sexy\" \\n twice\n(F\tB')  // then this\\";
        for (const QString name : {"Plain", "\"Quoted\"", "\"a, b\"", "# 1", "\""}) {
            QVERIFY(m_library.save({cubeShape(3), name, moves}));
            QCOMPARE(own().first(), name + '=' + moves);
        }
        QCOMPARE(m_library.faults(), QStringList());
    }

    void twoWindowsKeepEachOthersAlgorithms()
    {
        QVERIFY(m_library.save({cubeShape(3), "Shared", "R"}));
        const Pattern seenByBoth = m_library.patterns()[0];
        inTwoWindows([&](int window) {
            Pattern edited = seenByBoth;
            edited.moves = window == 0 ? "U" : "F";
            std::ignore = m_library.save(edited);
            for (int count = 0; count < 10; ++count)
                std::ignore = m_library.save({cubeShape(3), QString("%1-%2").arg(window).arg(count), "D"});
        });
        QVERIFY(m_library.remove(seenByBoth));
        QCOMPARE(own().size(), 22);
        QVERIFY(own().contains("Shared=U") && own().contains("Shared=F"));
    }

    void aFileThatCannotBeReadIsPointedOutAndKept()
    {
        const PatternLibrary library(m_folder.path());
        QVERIFY(library.faults().value(0).contains("Cannot read"));
        QVERIFY(!library.save({cubeShape(3), "New", "R"}));
    }

    void aDeletedSolveLeavesNoTrace()
    {
        QVERIFY(m_log.add(solveAt(1)) && m_log.add(solveAt(2, 4)));
        QVERIFY(appendLine(m_path, "{\"size\":3,\"da\xff\r") && appendLine(m_path, R"({"later": "kind"})"));
        const QByteArray others = test::bytesOf(m_path);
        QVERIFY(m_log.add(solveAt(2)) && m_log.remove(solveAt(2)));
        QCOMPARE(test::bytesOf(m_path), others);

        QVERIFY(m_log.add(solveAt(2)));
        QVERIFY(appendLine(m_path, R"({"date":"1970-01-01T00:00:02.000Z","removed":true,"size":3})"));
        QCOMPARE(loggedOf(3), 1);
        QCOMPARE(test::bytesOf(m_path), others);

        SKIP_WITHOUT_FULL_DISK();
        const Result<void> removed = [&] {
            const test::FullDisk disk(100);
            return m_log.remove(solveAt(1));
        }();
        QVERIFY(!removed);
        QCOMPARE(test::bytesOf(m_path), others);
    }

    void deletingLosesNothingThatAnotherWindowAdds()
    {
        constexpr int count = 30;
        for (int second = 0; second < count; ++second)
            QVERIFY(m_log.add(solveAt(second)));
        // As a crash can leave it.
        test::writeBytes(m_path + ".lock", {});
        inTwoWindows([&](int window) {
            for (int second = 0; second < count; ++second)
                std::ignore = window == 0 ? m_log.remove(solveAt(second)) : m_log.add(solveAt(second, 2));
        });
        QCOMPARE(loggedOf(3), 0);
        QCOMPARE(loggedOf(2), count);
    }
};

QTEST_GUILESS_MAIN(UserFilesTest)
#include "user_files_test.moc"
