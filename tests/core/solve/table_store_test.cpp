#include "core/solve/tables/table_store.h"

#include "core/solve/parallel.h"
#include "core/solve/tables/lazy.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;

class TableStoreTest : public QObject {
    Q_OBJECT

    enum class Source { File, Built, Wrong };

    static Source fill(const QString& folder, quint32 version = 1, std::size_t size = 100'000)
    {
        const std::vector right(size, std::byte{7});
        std::vector<std::byte> table(size);
        Source source = Source::File;
        const bool filled = TableStore(folder).fill("test", version, table, [&] {
            std::ranges::copy(right, table.begin());
            source = Source::Built;
            return true;
        });
        return filled && table == right ? source : Source::Wrong;
    }

private slots:
    void buildsOnceForEachVersionAndSize()
    {
        const QTemporaryDir home;
        const QString folder = home.filePath("new/folder");
        QCOMPARE(fill(folder), Source::Built);
        QCOMPARE(fill(folder), Source::File);
        QCOMPARE(fill(folder, 2), Source::Built);
        QCOMPARE(fill(folder, 2, 50), Source::Built);
        QCOMPARE(fill(folder, 2, 50), Source::File);
    }

    void rebuildsADamagedFile()
    {
        const QTemporaryDir folder;
        QCOMPARE(fill(folder.path()), Source::Built);
        QFile file(folder.filePath("test.table"));
        for (const qint64 offset : {0, 20, 50'000}) {
            QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(offset) && file.write("damage") == 6);
            file.close();
            QCOMPARE(fill(folder.path()), Source::Built);
        }
        QVERIFY(file.resize(999));
        QCOMPARE(fill(folder.path()), Source::Built);
        QCOMPARE(fill(folder.path()), Source::File);
    }

    void anUnwritableFolderCostsOnlyTime()
    {
        const QTemporaryDir home;
        QFile obstacle(home.filePath("file"));
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        QCOMPARE(fill(home.filePath("file/folder")), Source::Built);
        QCOMPARE(fill(home.filePath("file/folder")), Source::Built);
    }

    void anAbandonedBuildLeavesNothing()
    {
        const QTemporaryDir folder;
        std::array<std::byte, 8> table{};
        QVERIFY(!TableStore(folder.path()).fill("test", 1, table, [] { return false; }));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void buildersMayStartTogether()
    {
        const QTemporaryDir folder;
        std::atomic wrong = 0;
        parallelFor(40, 4, [&](int index) { wrong += fill(folder.path(), index / 4) == Source::Wrong; });
        QCOMPARE(wrong, 0);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), {"test.table"});
    }

    void aLazyValueIsMadeOnceUnlessAbandoned()
    {
        const Lazy<int> lazy;
        QVERIFY(!lazy.get({}, [] { return nullptr; }));
        std::atomic made = 0;
        parallelFor(8, 4, [&](int) { lazy.get({}, [&] { return std::make_unique<int>(++made); }); });
        QCOMPARE(made, 1);
        QCOMPARE(lazy.get(), 1);
    }
};

QTEST_GUILESS_MAIN(TableStoreTest)
#include "table_store_test.moc"
