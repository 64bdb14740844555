#include "tests/support/command_line.h"
#include "tests/support/test_data.h"
#include "tests/support/test_files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using test::runCli;

class TimesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void backupsAreImportedListedAndExported()
    {
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.filePath("one").toLocal8Bit());
        QCOMPARE(runCli({"times", "list"}).output, "");
        for (const char* name : {"cstimer", "twisty-timer", "cstimer"})
            QCOMPARE(runCli({"times", "import", test::dataPath("backups/") + name + ".txt"}).status, 0);
        const QString listed = runCli({"times", "list"}).output;
        QCOMPARE(listed.count('\n'), 9);
        const QJsonDocument second = QJsonDocument::fromJson(listed.section('\n', 1, 1).toUtf8());
        QCOMPARE(second["session"], "=main");
        QCOMPARE(second["milliseconds"], 9870);
        QCOMPARE(second["penalty"], "+2");
        QCOMPARE(second["scramble"], "F2 D L' U B2 R'");
        QCOMPARE(second["date"], "2023-11-14T22:14:20.000Z");

        const QString path = folder.filePath("backup.txt");
        test::writeBytes(path, R"({"session1":[[[0,1],"R"],[)");
        const auto refused = runCli({"times", "import", path});
        QVERIFY(refused.status == 1 && refused.errors.contains("cut off"));
        QCOMPARE(runCli({"times", "list"}).output, listed);
        QCOMPARE(runCli({"times", "import"}).status, 2);

        QCOMPARE(runCli({"times", "export", path}).status, 1);
        QCOMPARE(runCli({"times", "export", path, "--force"}).status, 0);
        qputenv("XDG_DATA_HOME", folder.filePath("other").toLocal8Bit());
        QVERIFY(runCli({"times", "import", path}).errors.contains("Added 9 solves to 6 sessions"));
    }
};

QTEST_GUILESS_MAIN(TimesCommandTest)
#include "times_command_test.moc"
