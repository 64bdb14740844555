#include "core/solve/tables/table_store.h"

#include <QDateTime>
#include <QDir>
#include <algorithm>

namespace cubewright {
namespace {

/// In the machine's byte order, as the table is, so that a file from another kind of machine is rebuilt.
struct Header {
    /// Every format begins with "CBWTABL".
    static constexpr quint64 family = 0x004C'4241'5457'4243;
    static constexpr quint64 formatBits = 0xFFULL << 56;

    quint64 magic = family | quint64{'2'} << 56;
    quint64 size = 0;
    Fingerprint definition;
    Fingerprint contents;
};

/// A part is checked as soon as it is read, while it is still in the processor's cache.
constexpr std::size_t partSize = 256 << 10;

quint64 sizeOf(const TableStore::Arrays& table)
{
    quint64 size = 0;
    for (const std::span<std::byte> array : table)
        size += array.size();
    return size;
}

/// Calls `prepare` with each part of a table before that is added. Unset if it returned false.
template <typename Prepare>
std::optional<Fingerprint> contentsOf(const TableStore::Arrays& table, const Prepare& prepare)
{
    Fingerprint contents;
    for (const std::span<std::byte> array : table) {
        for (std::size_t first = 0; first < array.size(); first += partSize) {
            const std::span part = array.subspan(first, std::min(partSize, array.size() - first));
            if (!prepare(part))
                return std::nullopt;
            contents.add(part);
        }
    }
    return contents;
}

bool write(QFile& file, std::span<const std::byte> source)
{
    return file.write(reinterpret_cast<const char*>(source.data()), std::ssize(source)) == std::ssize(source);
}

bool readInto(QFile& file, std::span<std::byte> target)
{
    return file.read(reinterpret_cast<char*>(target.data()), std::ssize(target)) == std::ssize(target);
}

/// Opens the file. Unset if it is too short.
std::optional<Header> headerOf(QFile& file)
{
    Header header;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) &&
        readInto(file, std::as_writable_bytes(std::span(&header, 1))))
        return header;
    return std::nullopt;
}

qint64 daysUnused(const QFile& file)
{
    return file.fileTime(QFile::FileModificationTime).toUTC().daysTo(QDateTime::currentDateTimeUtc());
}

/// Not every file system keeps the time of the last reading.
void markAsUsed(const QString& path)
{
    if (QFile file(path); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

bool load(const QString& path, Fingerprint definition, const TableStore::Arrays& table)
{
    QFile file(path);
    const std::optional<Header> header = headerOf(file);
    if (!header || header->magic != Header().magic || header->definition != definition ||
        header->size != sizeOf(table) || contentsOf(table, [&](std::span<std::byte> part) {
                                             return readInto(file, part);
                                         }) != header->contents)
        return false;
    if (daysUnused(file) > 0)
        markAsUsed(path);
    return true;
}

/// In place, and without waiting for the disk, which can take longer than building did: a file that is cut
/// short or mixed up fails its check. One that cannot be saved is built again next time.
void save(const QString& path, Fingerprint definition, const TableStore::Arrays& table)
{
    const Header header{.size = sizeOf(table),
                        .definition = definition,
                        .contents = contentsOf(table, [](auto) { return true; }).value()};
    // A new file, so that whoever is reading or writing the old one is not disturbed.
    QFile::remove(path);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return;
    if (!write(file, std::as_bytes(std::span(&header, 1))) ||
        !std::ranges::all_of(table, [&](std::span<std::byte> array) { return write(file, array); }))
        file.remove();
}

/// A file that is no table of ours is never stale.
bool isStale(const QString& path)
{
    QFile file(path);
    const std::optional<Header> header = headerOf(file);
    return header && (header->magic & ~Header::formatBits) == Header::family &&
           (header->magic != Header().magic || daysUnused(file) > TableStore::daysKept);
}

} // namespace

QString TableStore::pathOf(const QString& name) const
{
    return m_folder.isEmpty() ? QString() : QDir(m_folder).filePath(name + ".table");
}

QStringList TableStore::cachedNames() const
{
    QStringList names;
    if (m_folder.isEmpty())
        return names;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.table"}, QDir::Files))
        names << file.completeBaseName();
    return names;
}

bool TableStore::holds(const QString& name) const
{
    QFile file(pathOf(name));
    const std::optional<Header> header = m_folder.isEmpty() ? std::nullopt : headerOf(file);
    return header && header->magic == Header().magic &&
           static_cast<quint64>(file.size()) == sizeof(Header) + header->size;
}

bool TableStore::fill(const QString& name, Fingerprint definition, std::span<std::byte> table,
                      const std::function<bool()>& build) const
{
    return fill(name, definition, Arrays{table}, build);
}

bool TableStore::fill(const QString& name, Fingerprint definition, const Arrays& table,
                      const std::function<bool()>& build) const
{
    if (m_folder.isEmpty())
        return build();
    const QString path = pathOf(name);
    if (load(path, definition, table))
        return true;
    if (!build())
        return false;
    for (const QString& other : cachedNames()) {
        if (isStale(pathOf(other)))
            QFile::remove(pathOf(other));
    }
    QDir().mkpath(m_folder);
    save(path, definition, table);
    return true;
}

} // namespace cubewright
