#include "core/files/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <QStandardPaths>
#include <algorithm>

namespace cubewright {
namespace {

tl::unexpected<QString> unwritable(const QString& path, const QIODevice& file)
{
    return failure(QCoreApplication::translate("Files", "Cannot write “%1”: %2.")
                       .arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace

Result<void> writeFile(const QString& path, const std::function<bool(QIODevice&)>& write)
{
    QSaveFile file(path);
    // commit() alone reports success after a short write, and replaces the good file with a cut one.
    if (file.open(QIODevice::WriteOnly) && write(file) && file.flush() && file.commit())
        return {};
    return unwritable(path, file);
}

Result<void> writeFile(const QString& path, std::initializer_list<QByteArrayView> parts)
{
    return writeFile(path, [&](QIODevice& file) {
        return std::ranges::all_of(
            parts, [&](QByteArrayView part) { return file.write(part.data(), part.size()) == part.size(); });
    });
}

Result<void> appendLine(const QString& path, const QByteArray& line)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (file.open(QIODevice::Append) && file.write('\n' + line) == line.size() + 1 && file.flush())
        return {};
    return unwritable(path, file);
}

QString userDataPath(const QString& name)
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath(name);
}

QString pluginFolder()
{
    return QCoreApplication::applicationDirPath() + "/../lib/cubewright";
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
