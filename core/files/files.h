#pragma once

#include <QByteArrayView>
#include <QString>
#include <expected>
#include <functional>
#include <initializer_list>
#include <vector>

class QIODevice;

namespace cubewright {

/// A value, or a translated sentence that says why there is none.
template <typename Value>
using Result = std::expected<Value, QString>;

inline std::unexpected<QString> failure(const QString& sentence)
{
    return std::unexpected(sentence);
}

/// The outcome of work that was told to stop.
std::unexpected<QString> cancelled();

/// Replaces a file with what `write` puts into the device, or leaves it as it was. `write` says if all went
/// well.
Result<void> writeFile(const QString& path, const std::function<bool(QIODevice&)>& write);

/// Replaces a file with these parts, one after another, or leaves it as it was.
Result<void> writeFile(const QString& path, std::initializer_list<QByteArrayView> parts);

struct FileContents {
    QString path;
    QByteArray bytes;
};

/// Replaces files that belong together, but none of them until all are written.
Result<void> writeFiles(const std::vector<FileContents>& files);

/// Runs `change` while no other instance changes this file. Makes its folder if need be.
Result<void> withFileLocked(const QString& path, const std::function<Result<void>()>& change);

/// Adds a line to a file, which is made if need be. A line that a crash cut short never spoils the next.
Result<void> appendLine(const QString& path, const QByteArray& line);

/// Where the program keeps a file or folder for the user.
QString userDataPath(const QString& name);

/// Where the program's own plug-ins are, in the build folder and when installed.
QString pluginFolder();

/// The whole of a file of at most `maxBytes`.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

} // namespace cubewright
