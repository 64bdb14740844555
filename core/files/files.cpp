#include "core/files/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QLockFile>
#include <QSaveFile>
#include <QSettings>
#include <QStandardPaths>
#include <algorithm>
#include <cerrno>
#include <csignal>
#include <deque>

namespace cubewright {
namespace {

#ifdef SIGXFSZ
/// Makes a write past the user's limit on file sizes fail like any other, where it would end the program.
void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}
Q_COREAPP_STARTUP_FUNCTION(surviveFileSizeLimit)
#endif

// Qt heeds XDG_CONFIG_HOME and XDG_DATA_HOME only on Linux. Here they move the user's files on any system.
#ifndef Q_OS_LINUX
void heedConfigHome()
{
    if (const QString home = qEnvironmentVariable("XDG_CONFIG_HOME"); !home.isEmpty()) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home);
    }
}
Q_CONSTRUCTOR_FUNCTION(heedConfigHome)
#endif

std::unexpected<QString> unwritable(const QString& path, const QString& cause)
{
    return failure(QCoreApplication::translate("Files", "Cannot write “%1”: %2.")
                       .arg(QDir::toNativeSeparators(path), cause));
}

Result<void> openAndWrite(QFileDevice& file, QIODevice::OpenMode mode,
                          const std::function<bool(QIODevice&)>& write)
{
    if (!file.open(mode))
        return unwritable(file.fileName(), file.errorString());
    errno = 0;
    // Without flush(), QSaveFile reports success after a short write, and replaces the good file with a cut
    // one.
    if (write(file) && file.flush())
        return {};
    // Qt keeps no cause for a write that got part of the way.
    const int cause = errno;
    return unwritable(file.fileName(), cause != 0 ? qt_error_string(cause) : file.errorString());
}

std::function<bool(QIODevice&)> writerOf(std::vector<QByteArrayView> parts)
{
    return [parts = std::move(parts)](QIODevice& file) {
        return std::ranges::all_of(
            parts, [&](QByteArrayView part) { return file.write(part.data(), part.size()) == part.size(); });
    };
}

Result<void> commit(QSaveFile& file)
{
    if (!file.commit())
        return unwritable(file.fileName(), file.errorString());
    return {};
}

} // namespace

std::unexpected<QString> cancelled()
{
    return failure(QCoreApplication::translate("Files", "Cancelled."));
}

Result<void> writeFile(const QString& path, const std::function<bool(QIODevice&)>& write)
{
    QSaveFile file(path);
    return openAndWrite(file, QIODevice::WriteOnly, write).and_then([&] { return commit(file); });
}

Result<void> writeFile(const QString& path, std::initializer_list<QByteArrayView> parts)
{
    return writeFile(path, writerOf(parts));
}

Result<void> writeFiles(const std::vector<FileContents>& files)
{
    std::deque<QSaveFile> staged;
    Result<void> result;
    for (const FileContents& file : files) {
        if (result)
            result =
                openAndWrite(staged.emplace_back(file.path), QIODevice::WriteOnly, writerOf({file.bytes}));
    }
    for (QSaveFile& file : staged) {
        if (result)
            result = commit(file);
    }
    return result;
}

Result<void> withFileLocked(const QString& path, const std::function<Result<void>()>& change)
{
    using namespace std::chrono_literals;
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    // For a lock that a crash left empty. One that a running program holds is never taken from it.
    lock.setStaleLockTime(1s);
    if (lock.tryLock(5s))
        return change();
    const int cause = errno;
    return unwritable(path, lock.error() == QLockFile::LockFailedError
                                ? QCoreApplication::translate("Files", "another window is writing it")
                                : qt_error_string(cause));
}

Result<void> appendLine(const QString& path, const QByteArray& line)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    const QByteArray bytes = '\n' + line;
    return openAndWrite(file, QIODevice::Append, writerOf({bytes}));
}

QString userDataPath(const QString& name)
{
#ifndef Q_OS_LINUX
    if (const QString home = qEnvironmentVariable("XDG_DATA_HOME"); !home.isEmpty())
        return QDir(home + '/' + QCoreApplication::applicationName()).filePath(name);
#endif
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath(name);
}

QString pluginFolder()
{
    return QCoreApplication::applicationDirPath() + "/" PLUGIN_FOLDER;
}

Result<QByteArray> readFile(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    const QString name = QDir::toNativeSeparators(path);
    if (file.open(QIODevice::ReadOnly)) {
        if (file.size() > maxBytes) {
            const QString limit = QLocale().formattedDataSize(maxBytes, 0);
            return failure(QCoreApplication::translate("Files", "“%1” is larger than the limit of %2.")
                               .arg(name, limit));
        }
        QByteArray bytes = file.read(file.size());
        if (file.error() == QFile::NoError)
            return bytes;
    }
    return failure(
        QCoreApplication::translate("Files", "Cannot read “%1”: %2.").arg(name, file.errorString()));
}

} // namespace cubewright
