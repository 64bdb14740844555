#include "core/solve/tables/table_store.h"

#include "core/solve/parallel.h"
#include "core/solve/tables/lazy.h"

#include <QTemporaryDir>
#include <QTest>
#include <set>

using namespace cubewright;

class TableStoreTest : public QObject {
    Q_OBJECT

    enum class Source { File, Built, Wrong };

    static Source fill(const QString& folder, int depth = 1, std::size_t size = 100'000)
    {
        const std::vector right(size, std::byte{7});
        std::vector<std::byte> table(size);
        Source source = Source::File;
        const bool filled = TableStore(folder).fill("test", Fingerprint::of(depth), table, [&] {
            std::ranges::copy(right, table.begin());
            source = Source::Built;
            return true;
        });
        return filled && table == right ? source : Source::Wrong;
    }

private slots:
    void buildsOnceForEachDefinitionAndSize()
    {
        const QTemporaryDir home;
        const QString folder = home.filePath("new/folder");
        QCOMPARE(fill(folder), Source::Built);
        QCOMPARE(fill(folder), Source::File);
        QCOMPARE(fill(folder, 2), Source::Built);
        QCOMPARE(fill(folder, 2, 50), Source::Built);
        QCOMPARE(fill(folder, 2, 50), Source::File);
        QCOMPARE(QDir(folder).entryList(QDir::Files), {"test.table"});
    }

    void aFingerprintSeesValuesOrderAndGrouping()
    {
        using Lists = std::vector<std::vector<int>>;
        std::set<std::uint64_t> values;
        for (const Fingerprint each :
             {Fingerprint(), Fingerprint::of(0), Fingerprint::of(0, 0), Fingerprint::of(1, 2),
              Fingerprint::of(2, 1), Fingerprint::of(Lists{{1, 2}, {3}}), Fingerprint::of(Lists{{1}, {2, 3}}),
              Fingerprint::of(Lists{{1}}, Lists{{2, 3}}), Fingerprint::of(std::pair(1, 'a'))})
            QVERIFY(values.insert(each.value()).second);
        for (std::size_t bit = 0; bit < std::size_t{200} * 8; ++bit) {
            std::array<std::uint8_t, 200> bytes{};
            bytes[bit / 8] = static_cast<std::uint8_t>(1U << bit % 8);
            QVERIFY(values.insert(Fingerprint::of(bytes).value()).second);
        }
        QVERIFY(Fingerprint::of(1, 2) == Fingerprint::of(1).add(2));
    }

    void savingATableClearsAwayStaleOnes()
    {
        const QTemporaryDir folder;
        const TableStore store(folder.path());
        std::array<std::byte, 8> table{};
        const auto use = [&](const QString& name) {
            return store.fill(name, {}, table, [] { return true; });
        };
        const auto age = [&](const QString& name, int days) {
            QFile file(store.pathOf(name));
            return file.open(QIODevice::ReadWrite) &&
                   file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime);
        };
        const auto write = [&](const QString& name, const QByteArray& start) {
            QFile file(store.pathOf(name));
            return file.open(QIODevice::WriteOnly) && file.write(start.leftJustified(100)) == 100;
        };
        QVERIFY(use("recent") && use("forgotten") && use("used-again"));
        QVERIFY(write("old-format", "CBWTABLE") && write("foreign", "A user's own"));
        QVERIFY(age("recent", TableStore::daysKept - 2));
        for (const char* name : {"forgotten", "used-again", "foreign"})
            QVERIFY(age(name, TableStore::daysKept + 2));
        QVERIFY(store.holds("recent") && !store.holds("old-format") && !store.holds("new"));
        QVERIFY(use("used-again") && use("new"));
        QCOMPARE(store.cachedNames(), QStringList({"foreign", "new", "recent", "used-again"}));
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
        QVERIFY(file.resize(999) && !TableStore(folder.path()).holds("test"));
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
        QVERIFY(!TableStore(folder.path()).fill("test", {}, table, [] { return false; }));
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
