#include "core/puzzle/catalogue.h"

#include "core/puzzle/cube_shape.h"
#include "core/puzzle/families/cuboid.h"
#include "core/puzzle/families/cut_solid.h"
#include "core/puzzle/families/square1.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <map>
#include <mutex>

namespace cubewright {
namespace {

class Messages {
    Q_DECLARE_TR_FUNCTIONS(Catalogue)
};

struct NamedPuzzle {
    QString name;
    QString title;
    /// A description, or the name of a family that has none.
    QString recipe;
    double millimetres = 0;
};

const std::vector<NamedPuzzle>& table()
{
    static const auto puzzles = [] {
        std::vector<NamedPuzzle> result;
        for (const QString& line :
             QString::fromUtf8(readFile(":/puzzles.tsv", 1 << 16).value()).split('\n')) {
            if (const QStringList fields = line.split('\t'); fields.size() == 4 && !line.startsWith('#'))
                result.push_back({fields[0], fields[1], fields[2], fields[3].toDouble()});
        }
        return result;
    }();
    return puzzles;
}

/// The shape of this name that is still in use, or else a new one.
Result<ShapePointer> shared(const QString& name, const std::function<Result<NewShape>()>& make)
{
    static std::mutex mutex;
    static std::map<QString, std::weak_ptr<const PuzzleShape>> shapes;
    const std::scoped_lock lock(mutex);
    if (ShapePointer shape = shapes[name].lock())
        return shape;
    std::erase_if(shapes, [](const auto& entry) { return entry.second.expired(); });
    return make().transform([&](const NewShape& shape) {
        shape->name = name;
        shapes[name] = shape;
        return ShapePointer(shape);
    });
}

Result<ShapePointer> shapeOf(const NamedPuzzle& puzzle)
{
    return shared(puzzle.name, [&] {
        NewShape shape = puzzle.recipe == "square1" ? makeSquare1()
                         : puzzle.recipe == "mirror"
                             ? makeMirrorCube()
                             : Description::parse(puzzle.recipe).and_then(makeCutSolid).value();
        shape->title = QCoreApplication::translate("PuzzleNames", puzzle.title.toUtf8().constData());
        shape->usualMillimetres = puzzle.millimetres;
        return shape;
    });
}

Result<ShapePointer> boxOf(int width, int depth, int height)
{
    const auto [least, most] = std::minmax({width, depth, height});
    if (least == most && minSize <= least && most <= maxSize)
        return cubeShape(least);
    if (least == most)
        return failure(Messages::tr("A cube has from %1 to %2 layers.").arg(minSize).arg(maxSize));
    if (least < 1 || most > maxCuboidLayers)
        return failure(Messages::tr("A cuboid has from 1 to %1 layers a side.").arg(maxCuboidLayers));
    return shared(QString("%1x%2x%3").arg(width).arg(depth).arg(height),
                  [&] { return makeCuboid({width, height, depth}); });
}

Result<ShapePointer> shapeOf(const Description& typed)
{
    const Description description = typed.canonical();
    const QString text = description.text();
    if (const auto named = std::ranges::find(table(), text, &NamedPuzzle::recipe); named != table().end())
        return shapeOf(*named);
    return shared(text, [&] { return makeCutSolid(description); });
}

QString squeezed(const QString& name)
{
    static const QRegularExpression gaps(R"([\s_-])");
    return name.toLower().remove(gaps);
}

} // namespace

Result<ShapePointer> shapeNamed(const QString& name)
{
    const QString plain = name.normalized(QString::NormalizationForm_KC).simplified().toLower();
    const QString key = squeezed(plain);
    for (const NamedPuzzle& puzzle : table()) {
        if (key == squeezed(puzzle.name) || key == squeezed(puzzle.title))
            return shapeOf(puzzle);
    }
    static const QRegularExpression box(R"(^(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)$)");
    if (const QRegularExpressionMatch match = box.match(plain); match.hasMatch())
        return boxOf(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
    static const QRegularExpression described("^[a-z]( |$)");
    if (plain.contains(described))
        return Description::parse(plain).and_then(
            [](const Description& description) { return shapeOf(description); });
    return failure(
        Messages::tr("There is no puzzle called “%1”. Use a size such as 3x3x2, a solid and its cuts such as "
                     "“c v 0.275”, or one of these: %2.")
            .arg(name.left(80), namedPuzzles().join(", ")));
}

QString descriptionOf(const PuzzleShape& shape)
{
    const auto named = std::ranges::find(table(), shape.name, &NamedPuzzle::name);
    const QString& recipe = named == table().end() ? shape.name : named->recipe;
    return recipe.contains(' ') ? recipe : QString();
}

QStringList namedPuzzles()
{
    QStringList names;
    std::ranges::transform(table(), std::back_inserter(names), &NamedPuzzle::name);
    return names;
}

} // namespace cubewright
