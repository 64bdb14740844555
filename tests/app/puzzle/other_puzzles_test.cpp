#include "core/document/puzzle_file.h"
#include "tests/core/puzzle/samples.h"
#include "tests/support/command_line.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace cubewright;
using namespace cubewright::test;

class OtherPuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(m_folder.filePath("red.png")));
    }

    void commandsAgree_data() { addSampleRows(); }
    void commandsAgree()
    {
        QFETCH(QString, name);
        const auto run = [&](const QStringList& arguments) {
            return runCli(arguments + QStringList{"--puzzle", name}).output.trimmed();
        };
        const ShapePointer shape = shapeOf(name);
        // A scramble needs a solver, whose tables take seconds for a large puzzle.
        const bool asksForScramble = shape->stickerCount() <= 100 || namedPuzzles().contains(name) ||
                                     qEnvironmentVariableIsSet("CUBEWRIGHT_SAMPLES");
        Random random(1);
        const QString scramble =
            asksForScramble ? run({"scramble", "--seed", "1"}) : shape->format(shape->randomTwists(random));
        const QString state = run({"apply", scramble});
        QCOMPARE(state, stateText(stateAfter(name, scramble)));
        QCOMPARE(run({"check", state}), "ok");

        const QString path = m_folder.filePath("a.cubewright");
        const QString picture = '=' + m_folder.filePath("red.png");
        run({"new", path, "--force", "--moves", scramble, "--picture", "f" + picture, "--picture",
             "D:1,1" + picture});
        QVERIFY(loadPuzzle(path).value().state() == stateAfter(name, scramble));
        const QJsonObject info = QJsonDocument::fromJson(run({"info", path}).toUtf8()).object();
        QCOMPARE(info["puzzle"].toString(), shape->name);
        QCOMPARE(info["pictures"].toInt(),
                 std::ranges::find(shape->facets, "F", &Facet::name)->stickerCount + 1);

        run({"new", path, "--force", "--from", state});
        QCOMPARE(stateText(loadPuzzle(path).value().state()), state);
    }

    void knownStatesArePrinted()
    {
        QCOMPARE(runCli({"apply", "--puzzle", "pyraminx", "u"}).output.trimmed(),
                 "RFFFFFFFFLRRRRRRRRFLLLLLLLLDDDDDDDDD");
        QCOMPARE(runCli({"apply", "--puzzle", "3x3x2", "U"}).output.trimmed(),
                 "UUUUUUUUUBBBRRRRRRFFFDDDDDDDDDFFFLLLLLLBBB");
        QCOMPARE(runCli({"apply", "--puzzle", "2x2x2", "R"}).output,
                 runCli({"apply", "--size", "2", "R"}).output);
    }

    void refusalsNameTheirCause()
    {
        const QString path = m_folder.filePath("skewb.cubewright");
        QCOMPARE(runCli({"new", path, "--puzzle", "skewb"}).status, 0);
        const QList<std::tuple<QStringList, int, QString>> cases{
            {{"apply", "--puzzle", "square1", "(2,0) /"}, 1, "Character 7"},
            {{"apply", "--puzzle", "c f 2", "R"}, 2, "misses"},
            {{"apply", "--puzzle", "skewb", "--size", "3", "R"}, 2, "different"},
            {{"check", "--puzzle", "pyraminx", "FRFFFFFFFRRRFRRRRRLLLLLLLLLDDDDDDDDF"}, 1, "counts"},
            {{"solve", path, "--method", "beginner"}, 1, "does not solve the Skewb"},
            {{"export", path, m_folder.filePath("net.png"), "--puzzle", "dino"}, 1, "holds a Skewb"},
            {{"new", m_folder.filePath("b.cubewright"), "--puzzle", "pyraminx", "--picture", "U=a.png"},
             1,
             "F R L D"},
            {{"train", "--puzzle", "skewb", "--minutes", "1", m_folder.filePath("network")},
             2,
             "only cubes"}};
        for (const auto& [arguments, status, cause] : cases) {
            const Outcome outcome = runCli(arguments);
            QVERIFY2(outcome.status == status && QString(outcome.output + outcome.errors).contains(cause),
                     qPrintable(arguments.join(' ') + outcome.errors));
        }
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(OtherPuzzlesTest)
#include "other_puzzles_test.moc"
