#include "tests/support/command_line.h"

#include <QDir>
#include <QProcess>

namespace cubewright::test {

QString programPath(const QString& name)
{
    return QDir(PROGRAM_FOLDER).filePath(name);
}

Outcome runCli(const QStringList& arguments, const QByteArray& input, rlim_t memory)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("XDG_RUNTIME_DIR");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([limit = rlimit{memory, memory}] { setrlimit(RLIMIT_AS, &limit); });
    process.start(programPath("cubewright-cli"), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace cubewright::test
