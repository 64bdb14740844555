#include "core/files/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QSaveFile>
#include <algorithm>

namespace cubewright {

Result<void> writeFile(const QString& path, const std::function<bool(QIODevice&)>& write)
{
    QSaveFile file(path);
    // commit() alone reports success after a short write, and replaces the good file with a cut one.
    if (file.open(QIODevice::WriteOnly) && write(file) && file.flush() && file.commit())
        return {};
    return failure(QCoreApplication::translate("Files", "Cannot write “%1”: %2.")
                       .arg(QDir::toNativeSeparators(path), file.errorString()));
}

Result<void> writeFile(const QString& path, std::initializer_list<QByteArrayView> parts)
{
    return writeFile(path, [&](QIODevice& file) {
        return std::ranges::all_of(
            parts, [&](QByteArrayView part) { return file.write(part.data(), part.size()) == part.size(); });
    });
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
