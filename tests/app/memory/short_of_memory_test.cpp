#include "tests/support/command_line.h"
#include "tests/support/test_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;
using test::runCli;

class ShortOfMemoryTest : public QObject {
    Q_OBJECT

    static constexpr qint64 step = 20 << 20;

    QTemporaryDir m_folder;
    const QString m_puzzle = m_folder.filePath("photos.cubewright");
    /// About the least in which the program starts.
    qint64 m_least = step;

    static bool isRefusal(const test::Outcome& outcome)
    {
        return outcome.status == 1 && outcome.errors.endsWith("error: There is not enough memory.\n");
    }

private slots:
    void initTestCase()
    {
        // The order of a PDF's fonts goes by it.
        qputenv("QT_HASH_SEED", "0");
        while (runCli({"--version"}, {}, m_least).status != 0) {
            if (m_least += step; m_least > 50 * step)
                QSKIP("The sanitizers need all of the address space.");
        }
        const QString photo = m_folder.filePath("photo.jpg");
        QVERIFY(test::quadrants({2000, 1500}).save(photo));
        QCOMPARE(
            runCli({"new", m_puzzle, "--size", "12", "--picture", "F=" + photo, "--picture", "U=" + photo})
                .status,
            0);
    }

    void anExportIsWholeOrAbsent_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"png", "svg", "pdf", "glb", "obj", "stl"})
            QTest::newRow(ending) << ending;
    }

    void anExportIsWholeOrAbsent()
    {
        QFETCH(QString, ending);
        const QTemporaryDir folder;
        const QString path = folder.filePath("cube." + ending);
        const auto contents = [&] {
            const QRegularExpression changeable(R"(/CreationDate \(.*|/ID \[.*)");
            return QString::fromLatin1(test::bytesOf(path)).remove(changeable);
        };
        test::Outcome outcome;
        for (qint64 memory = m_least; isRefusal(outcome = runCli({"export", m_puzzle, path}, {}, memory));
             memory += step)
            QVERIFY(QDir(folder.path()).isEmpty() && memory < 100 * step);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        const QString barelyMade = contents();
        QCOMPARE(runCli({"export", m_puzzle, path, "--force"}).status, 0);
        QVERIFY(barelyMade == contents());
    }

    void aBatchEndsWithItsCause() const
    {
        QVERIFY(isRefusal(runCli({"solve", "--scrambles", "--threads", "2"},
                                 "R U F D L B R2 U2 F2 D2 L2 B2\nF\n", m_least)));
    }
};

QTEST_GUILESS_MAIN(ShortOfMemoryTest)
#include "short_of_memory_test.moc"
