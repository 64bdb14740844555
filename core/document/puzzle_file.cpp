#include "core/document/puzzle_file.h"

#include "core/document/puzzle_json.h"
#include "core/document/zip_archive.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QtConcurrentMap>

namespace cubewright {
namespace {

constexpr QLatin1StringView indexName("puzzle.json");
constexpr QLatin1StringView imageFolder("images/");

constexpr quint64 maxIndexBytes = 32 << 20;
constexpr quint64 maxImageBytes = 32 << 20;
constexpr quint64 maxUnpackedBytes = 4ULL << 30;

class PuzzleFile {
    Q_DECLARE_TR_FUNCTIONS(PuzzleFile)

public:
    PuzzleFile(const QString& path, const Progress& progress)
        : m_path(QFileInfo(path).absoluteFilePath()), m_name(QDir::toNativeSeparators(path)),
          m_progress(progress)
    {
    }

    Result<Origin> save(const Puzzle& puzzle, std::optional<FileStamp> replaced) const
    {
        ImageSet images;
        QJsonObject index = puzzleToJson(puzzle, images);
        index["format"] = puzzleSuffix;
        QList<ZipEntry> entries{{indexName, QJsonDocument(index).toJson(QJsonDocument::Compact), true}};
        for (const ImagePointer& image : std::as_const(images))
            entries.append({imageFolder + image->name, image->bytes});

        QList<ZipReader::Listing> listing;
        for (const ZipEntry& entry : entries)
            listing.append({entry.name, static_cast<quint64>(entry.bytes.size())});
        if (const Result<void> within = checkLimits(listing); !within)
            return failure(within.error());
        bool isOvertaken = false;
        const Result<void> written = writeFile(m_path, [&](QIODevice& device) {
            const bool isWhole = writeZip(device, entries, m_progress);
            isOvertaken = replaced && hasChangedOnDisk({m_path, *replaced});
            return isWhole && !isOvertaken;
        });
        if (isOvertaken)
            return failure(tr("“%1” was not saved, because something else has just changed it.").arg(m_name));
        return written.transform([this] { return Origin{m_path, stampOf(m_path)}; });
    }

    Result<LoadedPuzzle> load() const
    {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            return failure(tr("Cannot open “%1”: %2.").arg(m_name, file.errorString()));
        // Taken first, so that a change in the meantime counts as a change.
        const FileStamp stamp = stampOf(m_path);
        const ZipReader archive(m_path);
        if (!archive.isOpen())
            return file.read(2) == "PK" ? damaged(tr("its end is missing or unreadable")) : foreign();
        const QList<ZipReader::Listing> listing = partsOf(archive);
        const Result<QJsonObject> index = readIndex(archive, listing);
        if (!index)
            return failure(index.error());
        Result<LoadedPuzzle> puzzle =
            puzzleFromJson(*index, readImages(archive, listing), m_progress.part(0.5, 1));
        if (!puzzle)
            return damaged(puzzle.error());
        puzzle->origin = {m_path, stamp};
        return puzzle;
    }

private:
    /// The index and the images, by their usual names. Someone who has unpacked a puzzle and zipped it again
    /// may have left it inside its folder, and their system may have added files of its own.
    static QList<ZipReader::Listing> partsOf(const ZipReader& archive)
    {
        static const QRegularExpression part(
            R"(^(?!__MACOSX/)((?:[^/]*/)*?)(puzzle\.json|images/[^./][^/]*\.(?:jpg|png))$)");
        QMap<QString, QList<ZipReader::Listing>> folders;
        for (ZipReader::Listing entry : archive.list()) {
            if (const QRegularExpressionMatch match = part.match(entry.name.replace('\\', '/'));
                match.hasMatch()) {
                entry.name = match.captured(2);
                folders[match.captured(1)] << entry;
            }
        }
        QList<QList<ZipReader::Listing>> puzzles = folders.values();
        puzzles.removeIf([](const QList<ZipReader::Listing>& parts) {
            return !std::ranges::contains(parts, QString(indexName), &ZipReader::Listing::name);
        });
        return puzzles.size() == 1 || folders.contains({}) ? puzzles.value(0) : QList<ZipReader::Listing>();
    }

    std::unexpected<QString> foreign() const
    {
        return failure(tr("“%1” is not a Cubewright puzzle.").arg(m_name));
    }
    std::unexpected<QString> damaged(const QString& phrase) const
    {
        return failure(tr("“%1” is damaged: %2.").arg(m_name, phrase));
    }

    /// Also holds for saving, so that no file is written that could not be opened.
    Result<void> checkLimits(const QList<ZipReader::Listing>& listing) const
    {
        quint64 total = 0;
        for (const auto& [name, size, index] : listing) {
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

    /// Those that cannot be read are left out, which matters only if the puzzle names them.
    ImageSet readImages(const ZipReader& archive, const QList<ZipReader::Listing>& listing) const
    {
        QStringList names;
        QList<QByteArray> contents;
        for (const ZipReader::Listing& entry : listing) {
            if (!m_progress.proceed(0.5 * static_cast<double>(names.size()) /
                                    static_cast<double>(listing.size())))
                return {};
            if (entry.name.startsWith(imageFolder)) {
                names << entry.name.sliced(imageFolder.size());
                contents << archive.read(entry).value_or(QByteArray());
            }
        }
        const auto restored = QtConcurrent::blockingMapped<QList<ImagePointer>>(contents, restoreImage);
        ImageSet images;
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (restored[index])
                images.insert(names[index], restored[index]);
        }
        return images;
    }

    QString m_path;
    QString m_name;
    const Progress& m_progress;
};

} // namespace

FileStamp stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch()} : FileStamp();
}

bool hasChangedOnDisk(const Origin& origin)
{
    const FileStamp now = stampOf(origin.path);
    return now != FileStamp() && now != origin.stamp;
}

Result<Origin> savePuzzle(const Puzzle& puzzle, const QString& path, const Progress& progress,
                          std::optional<FileStamp> replaced)
{
    return PuzzleFile(path, progress).save(puzzle, replaced);
}

Result<LoadedPuzzle> loadPuzzle(const QString& path, const Progress& progress)
{
    return PuzzleFile(path, progress).load();
}

} // namespace cubewright
