#pragma once

#include "core/progress/progress.h"

#include <QByteArray>
#include <QList>
#include <QString>
#include <memory>
#include <optional>

class QIODevice;
struct zip;

namespace cubewright {

struct ZipEntry {
    QString name;
    QByteArray bytes;
    bool compress = false;
};

/// Streams an archive into a device that can seek. False if a write fails, or it is stopped.
bool writeZip(QIODevice& device, const QList<ZipEntry>& entries, const Progress& progress = {});

class ZipReader {
public:
    struct Listing {
        QString name;
        quint64 size = 0;
        quint64 index = 0;
    };

    explicit ZipReader(const QString& path);

    bool isOpen() const { return m_archive != nullptr; }
    QList<Listing> list() const;

    /// Nothing if the entry's size or checksum is not what the archive says.
    std::optional<QByteArray> read(const Listing& entry) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
};

} // namespace cubewright
