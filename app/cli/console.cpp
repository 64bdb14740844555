#include "app/cli/console.h"

#include <QTextStream>
#include <cstdio>

namespace cubewright::cli {
namespace {

bool writeLine(std::FILE* stream, const QString& line)
{
    const QByteArray bytes = line.toUtf8() + '\n';
    return std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0;
}

} // namespace

void printResult(const QString& line)
{
    if (!writeLine(stdout, line)) {
        fail(QCoreApplication::translate("Cli", "Cannot write the result: %1.").arg(qt_error_string()));
        std::_Exit(static_cast<int>(Status::Failed));
    }
}

void printMessage(const QString& line)
{
    writeLine(stderr, line);
}

Status fail(const QString& sentence)
{
    printMessage("error: " + sentence);
    return Status::Failed;
}

void exitWithBadUsage(const QString& sentence)
{
    fail(sentence);
    std::_Exit(static_cast<int>(Status::BadUsage));
}

Result<QString> readInput()
{
    constexpr int maxMillions = 64;
    QTextStream input(stdin);
    QString text = input.read(maxMillions * 1'000'000LL);
    if (!input.atEnd()) {
        return failure(
            QCoreApplication::translate("Cli", "The input is longer than the limit of %1 million characters.")
                .arg(maxMillions));
    }
    return text;
}

void forEachInputLine(const std::function<void(const QString&)>& handle)
{
    QTextStream input(stdin);
    for (QString line; input.readLineInto(&line);)
        handle(line);
}

} // namespace cubewright::cli
