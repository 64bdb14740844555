#include "app/cli/console.h"

#include <QTextStream>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#endif

namespace cubewright::cli {
namespace {

constexpr int maxMillions = 64;
constexpr qint64 maxCharacters = maxMillions * 1'000'000LL;

QString tooLong()
{
    return QCoreApplication::translate("Cli", "The input is longer than the limit of %1 million characters.")
        .arg(maxMillions);
}

[[noreturn]] void exitWith(Status status, const QString& sentence)
{
    fail(sentence);
    std::_Exit(static_cast<int>(status));
}

bool writeLine(std::FILE* stream, const QString& line)
{
#ifdef Q_OS_WIN
    // A console would take UTF-8 for its own code page. This fails for a file or a pipe.
    const std::wstring text = (line + '\n').toStdWString();
    if (DWORD written = 0; WriteConsoleW(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))),
                                         text.data(), static_cast<DWORD>(text.size()), &written, nullptr))
        return true;
#endif
    const QByteArray bytes = line.toUtf8() + '\n';
    return std::fwrite(bytes.data(), bytes.size(), 1, stream) == 1 && std::fflush(stream) == 0;
}

} // namespace

void printResult(const QString& line)
{
    if (!writeLine(stdout, line))
        exitWith(Status::Failed,
                 QCoreApplication::translate("Cli", "Cannot write the result: %1.").arg(qt_error_string()));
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
    exitWith(Status::BadUsage, sentence);
}

Result<QString> readInput()
{
    QTextStream input(stdin);
    QString text = input.read(maxCharacters);
    if (!input.atEnd())
        return failure(tooLong());
    return text;
}

Status forEachInputLine(const std::function<void(const QString&)>& handle)
{
    QTextStream input(stdin);
    for (QString text; input.readLineInto(&text, maxCharacters);) {
        if (text.size() == maxCharacters)
            return fail(tooLong());
        // QTextStream does not take a bare carriage return for the end of a line.
        for (const QString& line : text.split(u'\r'))
            handle(line);
    }
    return Status::Done;
}

} // namespace cubewright::cli
