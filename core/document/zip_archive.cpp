#include "core/document/zip_archive.h"

#include <QFile>
#include <zip.h>

namespace cubewright {
namespace {

/// Presents a device to libzip as an archive that does not exist yet and can be written.
zip_int64_t deviceSource(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command)
{
    QIODevice& device = *static_cast<QIODevice*>(state);
    const auto count = static_cast<qint64>(length);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT: zip_stat_init(static_cast<zip_stat_t*>(data)); return sizeof(zip_stat_t);
    case ZIP_SOURCE_WRITE: return device.write(static_cast<const char*>(data), count) == count ? count : -1;
    case ZIP_SOURCE_TELL_WRITE: return device.pos();
    case ZIP_SOURCE_SEEK_WRITE: {
        const zip_int64_t target =
            zip_source_seek_compute_offset(device.pos(), device.size(), data, length, nullptr);
        return target >= 0 && device.seek(target) ? 0 : -1;
    }
    case ZIP_SOURCE_ERROR: {
        zip_error_t error;
        zip_error_init_with_code(&error, ZIP_ER_WRITE);
        return zip_error_to_data(&error, data, length);
    }
    default: return 0;
    }
}

bool add(zip_t* archive, const ZipEntry& entry)
{
    zip_source_t* source = zip_source_buffer(archive, entry.bytes.constData(), entry.bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive, qUtf8Printable(entry.name), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    constexpr int quickLevel = 3;
    return zip_set_file_compression(archive, index, entry.compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                    quickLevel) == 0;
}

} // namespace

bool writeZip(QIODevice& device, const QList<ZipEntry>& entries, const Progress& progress)
{
    zip_source_t* target = zip_source_function_create(deviceSource, &device, nullptr);
    zip_t* archive = zip_open_from_source(target, ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    if (!archive) {
        zip_source_free(target);
        return false;
    }
    Progress watcher = progress;
    zip_register_progress_callback_with_state(
        archive, 0.01,
        [](zip_t*, double fraction, void* state) {
            static_cast<Progress*>(state)->report({.fraction = fraction});
        },
        nullptr, &watcher);
    zip_register_cancel_callback_with_state(
        archive, [](zip_t*, void* state) { return static_cast<Progress*>(state)->isStopped() ? 1 : 0; },
        nullptr, &watcher);
    if (std::ranges::all_of(entries, [&](const ZipEntry& entry) { return add(archive, entry); }) &&
        zip_close(archive) == 0)
        return true;
    zip_discard(archive);
    return false;
}

ZipReader::ZipReader(const QString& path)
    : m_archive(zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard)
{
}

QList<ZipReader::Listing> ZipReader::list() const
{
    QList<Listing> entries;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
        if (zip_stat_t status; zip_stat_index(m_archive.get(), index, 0, &status) == 0)
            entries.append({QString::fromUtf8(status.name), status.size, status.index});
    }
    return entries;
}

std::optional<QByteArray> ZipReader::read(const Listing& entry) const
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
    // libzip compares the checksum only when it is asked for more than there is.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
        zip_fread(file.get(), &beyond, 1) != 0)
        return std::nullopt;
    return bytes;
}

} // namespace cubewright
