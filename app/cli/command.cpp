#include "app/cli/command.h"

#include "app/cli/console.h"
#include "core/puzzle/catalogue.h"
#include "core/puzzle/cube_shape.h"

#include <QFileInfo>

namespace cubewright::cli {

std::optional<qint64> Arguments::number(const QString& option, qint64 least, qint64 most) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most) {
        exitWithBadUsage(
            QCoreApplication::translate("Cli", "--%1 takes a whole number from %2 to %3, not “%4”.")
                .arg(option, QString::number(least), QString::number(most), text(option)));
    }
    return value;
}

ShapePointer Arguments::puzzle() const
{
    const std::optional<int> size = number("size", minSize, maxSize);
    if (!has("puzzle"))
        return size ? cubeShape(*size) : nullptr;
    const Result<ShapePointer> shape = shapeNamed(text("puzzle"));
    if (!shape)
        exitWithBadUsage(shape.error());
    if (size && size != (*shape)->cubeSize())
        exitWithBadUsage(QCoreApplication::translate("Cli", "--size and --puzzle name different puzzles."));
    return *shape;
}

std::optional<int> Arguments::size(int most) const
{
    if (!has("puzzle"))
        return number("size", minSize, most);
    const std::optional<int> size = puzzle()->cubeSize();
    if (!size || size > most)
        exitWithBadUsage(
            QCoreApplication::translate("Cli", "This command takes only cubes of %1 to %2 layers.")
                .arg(minSize)
                .arg(most));
    return size;
}

Result<void> Arguments::mayWrite(const QString& path) const
{
    if (QFileInfo::exists(path) && !has("force"))
        return failure(
            QCoreApplication::translate("Cli", "“%1” exists. Add --force to replace it.").arg(path));
    return {};
}

std::optional<LowerCase> Arguments::lowerCase() const
{
    if (!has("lower-case"))
        return std::nullopt;
    const QString meaning = text("lower-case").toLower();
    if (meaning != "wide" && meaning != "slice")
        exitWithBadUsage(QCoreApplication::translate("Cli", "--lower-case takes wide or slice."));
    return meaning == "wide" ? LowerCase::Wide : LowerCase::Slice;
}

QCommandLineOption lowerCaseOption()
{
    return {"lower-case",
            QCoreApplication::translate(
                "Cli", "What r turns: the outer two layers (wide), or the second alone (slice)."),
            "wide|slice"};
}

QCommandLineOption sizeOption()
{
    return {"size", QCoreApplication::translate("Cli", "The cube is N×N×N."), "N"};
}

QCommandLineOption puzzleOption()
{
    return {
        "puzzle",
        QCoreApplication::translate(
            "Cli", "A size such as 3x3x2, a solid and its cuts such as \"c v 0.275\", or one of these: %1.")
            .arg(namedPuzzles().join(", ")),
        "NAME"};
}

} // namespace cubewright::cli
