#include "app/cli/command.h"

#include "app/cli/console.h"
#include "core/cube/geometry.h"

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

std::optional<int> Arguments::size() const
{
    return number("size", minSize, maxSize);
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

} // namespace cubewright::cli
