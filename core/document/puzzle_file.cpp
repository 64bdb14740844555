#include "core/document/puzzle_file.h"

#include "core/document/record_json.h"
#include "core/document/zip_archive.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QtConcurrentMap>

namespace cubewright {
namespace {

constexpr int formatVersion = 1;
constexpr QLatin1StringView indexName("puzzle.json");
constexpr QLatin1StringView imageFolder("images/");

constexpr quint64 maxIndexBytes = 32 << 20;
constexpr quint64 maxImageBytes = 32 << 20;
constexpr quint64 maxUnpackedBytes = 4ULL << 30;

class PuzzleFile {
    Q_DECLARE_TR_FUNCTIONS(PuzzleFile)

public:
    explicit PuzzleFile(const QString& path) : m_path(path), m_name(QDir::toNativeSeparators(path)) {}

    Result<void> save(const Puzzle& puzzle) const
    {
        ImageSet images;
        const QJsonObject index{{"format", puzzleSuffix},
                                {"version", formatVersion},
                                {"start", stateToJson(puzzle.start)},
                                {"records", recordsToJson(puzzle.records, puzzle.start.size(), images)},
                                {"cursor", static_cast<qint64>(puzzle.cursor)}};
        QList<ZipEntry> entries{{indexName, QJsonDocument(index).toJson(QJsonDocument::Compact), true}};
        for (const ImagePointer& image : std::as_const(images))
            entries.append({imageFolder + image->name, image->bytes});

        QList<ZipReader::Listing> listing;
        for (const ZipEntry& entry : entries)
            listing.append({entry.name, static_cast<quint64>(entry.bytes.size())});
        return checkLimits(listing).and_then(
            [&] { return writeFile(m_path, [&](QIODevice& device) { return writeZip(device, entries); }); });
    }

    Result<Puzzle> load() const
    {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            return failure(tr("Cannot open “%1”: %2.").arg(m_name, file.errorString()));
        const ZipReader archive(m_path);
        if (!archive.isOpen())
            return file.read(2) == "PK" ? damaged(tr("its end is missing or unreadable")) : foreign();
        const QList<ZipReader::Listing> listing = archive.list();
        const Result<QJsonObject> index = readIndex(archive, listing);
        if (!index)
            return failure(index.error());
        const Result<ImageSet> images = readImages(archive, listing);
        if (!images)
            return failure(images.error());
        return puzzleFromJson(*index, *images).map_error([&](const QString& phrase) {
            return damaged(phrase).value();
        });
    }

private:
    tl::unexpected<QString> foreign() const
    {
        return failure(tr("“%1” is not a Cubewright puzzle.").arg(m_name));
    }
    tl::unexpected<QString> damaged(const QString& phrase) const
    {
        return failure(tr("“%1” is damaged: %2.").arg(m_name, phrase));
    }

    /// Also holds for saving, so that no file is written that could not be opened.
    Result<void> checkLimits(const QList<ZipReader::Listing>& listing) const
    {
        quint64 total = 0;
        for (const auto& [name, size] : listing) {
            total += size;
            if (size > (name == indexName ? maxIndexBytes : maxImageBytes) || total > maxUnpackedBytes) {
                return failure(
                    tr("“%1” is too large. Unpacked, a puzzle’s history and each image may take %2 MiB, "
                       "and all of it %3 GiB.")
                        .arg(m_name, QString::number(maxIndexBytes >> 20),
                             QString::number(maxUnpackedBytes >> 30)));
            }
        }
        return {};
    }

    Result<QJsonObject> readIndex(const ZipReader& archive, const QList<ZipReader::Listing>& listing) const
    {
        const auto entry = std::ranges::find(listing, QString(indexName), &ZipReader::Listing::name);
        if (entry == listing.end())
            return foreign();
        if (const Result<void> within = checkLimits(listing); !within)
            return failure(within.error());
        const QJsonDocument json = QJsonDocument::fromJson(archive.read(*entry).value_or(QByteArray()));
        if (!json.isObject())
            return damaged(tr("its history cannot be read"));
        if (json["format"] != puzzleSuffix || json["version"].toInteger() < 1)
            return foreign();
        if (json["version"].toInteger() > formatVersion)
            return failure(
                tr("“%1” was saved by a newer Cubewright. Update this one to open it.").arg(m_name));
        return json.object();
    }

    Result<ImageSet> readImages(const ZipReader& archive, const QList<ZipReader::Listing>& listing) const
    {
        QStringList names;
        QList<QByteArray> contents;
        for (const ZipReader::Listing& entry : listing) {
            if (entry.name.startsWith(imageFolder) && entry.name != imageFolder) {
                names << entry.name.sliced(imageFolder.size());
                contents << archive.read(entry).value_or(QByteArray());
                if (contents.last().isEmpty())
                    break;
            }
        }
        const auto restored = QtConcurrent::blockingMapped<QList<ImagePointer>>(contents, restoreImage);
        if (restored.contains(nullptr))
            return damaged(tr("an image cannot be read"));
        ImageSet images;
        for (qsizetype index = 0; index < names.size(); ++index)
            images.insert(names[index], restored[index]);
        return images;
    }

    QString m_path;
    QString m_name;
};

} // namespace

Result<void> savePuzzle(const Puzzle& puzzle, const QString& path)
{
    return PuzzleFile(path).save(puzzle);
}

Result<Puzzle> loadPuzzle(const QString& path)
{
    return PuzzleFile(path).load();
}

} // namespace cubewright
