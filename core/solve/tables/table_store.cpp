#include "core/solve/tables/table_store.h"

#include "core/files/files.h"

#include <QDir>
#include <zlib.h>

namespace cubewright {
namespace {

/// In the machine's byte order, as the table is, so that a file from another kind of machine is rebuilt.
struct Header {
    quint64 magic = 0x454C'4241'5457'4243; // "CBWTABLE"
    quint64 size = 0;
    quint32 version = 0;
    quint32 checksum = 0;

    bool operator==(const Header&) const = default;
};

Header headerOf(std::span<const std::byte> table, quint32 version)
{
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(table.data()), table.size());
    return {.size = table.size(), .version = version, .checksum = static_cast<quint32>(checksum)};
}

bool load(const QString& path, quint32 version, std::span<std::byte> table)
{
    QFile file(path);
    const auto read = [&](void* target, qint64 size) {
        return file.read(static_cast<char*>(target), size) == size;
    };
    Header header;
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && read(&header, sizeof header) &&
           header.version == version && header.size == table.size() &&
           read(table.data(), std::ssize(table)) && header == headerOf(table, version);
}

} // namespace

QString TableStore::pathOf(const QString& name) const
{
    return m_folder.isEmpty() ? QString() : QDir(m_folder).filePath(name + ".table");
}

QStringList TableStore::cachedNames() const
{
    QStringList names;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.table"}, QDir::Files))
        names << file.completeBaseName();
    return names;
}

bool TableStore::fill(const QString& name, quint32 version, std::span<std::byte> table,
                      const std::function<bool()>& build) const
{
    if (m_folder.isEmpty())
        return build();
    const QString path = pathOf(name);
    if (load(path, version, table))
        return true;
    if (!build())
        return false;
    const Header header = headerOf(table, version);
    QDir().mkpath(m_folder);
    // A table that cannot be saved is built again next time.
    std::ignore = writeFile(
        path, {{reinterpret_cast<const char*>(&header), sizeof header}, {table.data(), std::ssize(table)}});
    return true;
}

} // namespace cubewright
