#include "tests/support/test_data.h"

#include "core/cube/notation.h"

#include <QDir>
#include <QFile>

namespace cubewright::test {

QString dataPath(const QString& name)
{
    return QDir(DATA_FOLDER).filePath(name);
}

QString publicDataPath(const QString& name)
{
    const QString folder = PUBLIC_DATA_FOLDER;
    return folder.isEmpty() ? QString() : QDir(folder).filePath(name);
}

QList<QStringList> readTable(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith('#'))
            continue;
        QStringList fields = line.split('\t');
        for (QString& field : fields)
            field.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t").replace("\\\\", "\\");
        rows << fields;
    }
    return rows;
}

Moves movesOf(int size, const QString& text)
{
    return parseMoves(text.toStdU16String(), size).value();
}

Twists twistsOf(int size, const QString& text)
{
    return cubewright::twistsOf(movesOf(size, text));
}

CubeState cubeAfter(int size, const QString& moves)
{
    CubeState state(size);
    state.apply(movesOf(size, moves));
    return state;
}

} // namespace cubewright::test
