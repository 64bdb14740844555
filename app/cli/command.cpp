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

QCommandLineOption sizeOption()
{
    return {"size", QCoreApplication::translate("Cli", "The cube is N×N×N."), "N"};
}

} // namespace cubewright::cli
