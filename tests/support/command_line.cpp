#include "tests/support/command_line.h"

#include <QDir>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace cubewright::test {

QString programPath(const QString& name)
{
    return QDir(PROGRAM_FOLDER).filePath(name);
}

Outcome runCli(const QStringList& arguments, const QByteArray& input, [[maybe_unused]] qint64 memory)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("XDG_RUNTIME_DIR");
    QProcess process;
    process.setProcessEnvironment(environment);
#ifdef Q_OS_LINUX
    if (const auto bytes = static_cast<rlim_t>(memory); bytes > 0)
        process.setChildProcessModifier([limit = rlimit{bytes, bytes}] { setrlimit(RLIMIT_AS, &limit); });
#endif
    process.start(programPath("cubewright-cli"), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    const auto textOf = [](const QByteArray& bytes) {
        return QString::fromUtf8(bytes).replace("\r\n", "\n");
    };
    return {ended ? process.exitCode() : -1, textOf(process.readAllStandardOutput()),
            textOf(process.readAllStandardError())};
}

} // namespace cubewright::test
