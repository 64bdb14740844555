#include "core/patterns/effect.h"
#include "core/patterns/library.h"
#include "tests/support/test_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace cubewright;

class PlayRulesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void effectsAreTheKnownOnes()
    {
        const auto effect = [](int size, const char* moves) {
            return effectOf(*cubeShape(size), test::twistsOf(size, moves));
        };
        QCOMPARE(effect(3, "").repeats, 1);
        QCOMPARE(effect(3, "R U R' U'").repeats, 6);
        QCOMPARE(effect(3, "R U R' U'").pieceCount, 7);
        QCOMPARE(effect(3, "R U").repeats, 105);
        QCOMPARE(effect(3, "R U").repeatsWithPictures, 420);
        QCOMPARE(effect(3, "R U2 D' B D'").repeats, 1260);
        QCOMPARE(effect(4, "R").pieceCount, 16);
        QCOMPARE(effect(3, "M").pieceCount, 8);
        QCOMPARE(effect(3, "x y").pieceCount, 0);
        QCOMPARE(effect(3, "y R U").repeatsWithPictures, 420);
        for (const auto& [size, moves] : {std::pair(3, "x R' U R' D2 R U' R' D2 R2"),
                                          {3, "l' U R' D2 R U' R' D2 R2"},
                                          {4, "y [R U R', D] z"}}) {
            QCOMPARE(effect(size, moves).pieceCount, 3);
            QCOMPARE(effect(size, moves).repeats, 3);
        }
    }

    void theLibraryHoldsDistinctPatterns()
    {
        QSet<QString> states;
        QSet<int> sizes;
        const QList<Pattern> patterns = PatternLibrary(m_folder.filePath("none")).patterns();
        for (const Pattern& pattern : patterns) {
            const CubeState state = test::cubeAfter(*pattern.shape->cubeSize(), pattern.moves);
            QVERIFY2(!isSolved(state), qPrintable(pattern.name));
            states << QString::fromStdString(state.facelets());
            sizes << *pattern.shape->cubeSize();
            const Effect effect =
                effectOf(*pattern.shape, test::twistsOf(*pattern.shape->cubeSize(), pattern.moves));
            if (pattern.name == "Superflip")
                QVERIFY(effect.pieceCount == 12 && effect.repeats == 2);
        }
        QVERIFY(patterns.size() >= 25 && states.size() == patterns.size());
        QCOMPARE(sizes, (QSet{2, 3, 4, 5, 6, 7}));
    }
};

QTEST_GUILESS_MAIN(PlayRulesTest)
#include "play_rules_test.moc"
