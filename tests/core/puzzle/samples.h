#pragma once

#include "core/puzzle/catalogue.h"
#include "core/puzzle/entry_rules.h"

#include <QTest>

namespace cubewright::test {

inline ShapePointer shapeOf(const QString& name)
{
    return shapeNamed(name).value();
}

inline PuzzleState stateAfter(const QString& name, const QString& moves)
{
    const ShapePointer shape = shapeOf(name);
    return solvedAfter(*shape, shape->parse(moves.toStdU16String()).value());
}

/// A row for each named puzzle, some cuboids and descriptions, and random ones of both. CUBEWRIGHT_SAMPLES
/// asks for more of those.
inline void addSampleRows()
{
    QStringList names = namedPuzzles();
    names << "3x3x2" << "3x3x1" << "1x1x2" << "2x3x4" << "4x4x6" << "c v 0.275" << "c v 0.577"
          << "c f 0.2 f 0.6" << "c e 0" << "t e 0"
          << "t f 0" << "o v 0.4" << "d v 0.937962370425399" << "d f 0" << "i v 0.73" << "c v 1.5";
    Random random(15);
    const qsizetype count = names.size() + std::max(12, qEnvironmentVariableIntValue("CUBEWRIGHT_SAMPLES"));
    while (names.size() < count) {
        Description description{static_cast<Description::Solid>(random() % 5)};
        for (auto cuts = 1 + random() % 3; cuts > 0; --cuts) {
            const auto kind = static_cast<Description::CutKind>(random() % 3);
            const auto hundredths = static_cast<int>(100 * outermostDepth(description.solid, kind));
            description.cuts.push_back({kind, static_cast<double>(random() % hundredths) / 100});
        }
        QStringList sizes;
        while (sizes.size() < 3)
            sizes << QString::number(1 + random() % 10);
        const QString name = names.size() % 4 == 0 ? sizes.join('x') : description.text();
        const auto shape = shapeNamed(name);
        if (shape && !names.contains(name) && (count > 100 || (*shape)->stickerCount() < 700))
            names << name;
    }
    QTest::addColumn<QString>("name");
    for (const QString& name : names)
        QTest::newRow(qPrintable(name)) << name;
}

} // namespace cubewright::test
