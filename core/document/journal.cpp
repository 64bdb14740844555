#include "core/document/journal.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace cubewright {

Journal::Journal(const QString& folder) : m_folder(folder), m_lock(folder + ".lock")
{
    // A lock is stale when its process has gone, never because it is old.
    m_lock.setStaleLockTime(0);
}

std::vector<std::unique_ptr<Journal>> Journal::abandoned(const QString& root)
{
    std::vector<std::unique_ptr<Journal>> journals;
    for (const QFileInfo& folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto journal = std::make_unique<Journal>(folder.filePath());
        if (!journal->hold())
            continue;
        if (QFile::exists(journal->entriesPath()))
            journals.push_back(std::move(journal));
        else
            journal->discard();
    }
    return journals;
}

bool Journal::hold()
{
    return m_lock.isLocked() || m_lock.tryLock();
}

Result<void> Journal::append(const Entry& entry)
{
    if (!QDir().mkpath(QFileInfo(m_folder.path()).path()) || !hold() || !QDir().mkpath(m_folder.path())) {
        return failure(QCoreApplication::translate("Journal", "Cannot keep a recovery copy in “%1”: %2.")
                           .arg(QDir::toNativeSeparators(m_folder.path()), qt_error_string()));
    }

    ImageSet images;
    QJsonObject json{{"path", entry.path},
                     {"kept", entry.kept},
                     {"records", recordsToJson(entry.records, entry.size, images)},
                     {"cursor", entry.cursor}};
    if (entry.start)
        json["start"] = stateToJson(*entry.start);
    for (const ImagePointer& image : std::as_const(images)) {
        const QString path = m_folder.filePath(image->name);
        if (Result<void> written = QFile::exists(path) ? Result<void>() : writeFile(path, {image->bytes});
            !written)
            return written;
    }

    const QByteArray line = QJsonDocument(json).toJson(QJsonDocument::Compact);
    if (!entry.start && !QFile::exists(entriesPath()))
        return failure(
            QCoreApplication::translate("Journal", "The recovery copy was deleted, and will be made anew."));
    return entry.start ? writeFile(entriesPath(), {line}) : appendLine(entriesPath(), line);
}

Result<Journal::Recovered> Journal::recover() const
{
    constexpr qint64 anySize = std::numeric_limits<qint64>::max();
    const Result<QByteArray> lines = readFile(entriesPath(), anySize);
    if (!lines)
        return failure(lines.error());

    QJsonObject latest;
    QJsonArray records;
    for (const QByteArray& line : lines->split('\n')) {
        const QJsonObject entry = QJsonDocument::fromJson(line).object();
        if (entry.isEmpty())
            break;
        while (!records.isEmpty() && records.size() > entry["kept"].toInt())
            records.removeLast();
        for (const QJsonValue& record : entry["records"].toArray())
            records << record;
        for (auto field = entry.begin(); field != entry.end(); ++field)
            latest[field.key()] = field.value();
    }
    latest["records"] = records;

    ImageSet images;
    for (const QString& name : m_folder.entryList({"*.jpg", "*.png"})) {
        if (const ImagePointer image =
                restoreImage(readFile(m_folder.filePath(name), anySize).value_or(QByteArray())))
            images.insert(name, image);
    }
    return puzzleFromJson(latest, images).map([&](const Puzzle& puzzle) {
        return Recovered{puzzle, latest["path"].toString()};
    });
}

void Journal::discard()
{
    // The entries go first: a folder without them is never offered for recovery.
    QFile::remove(entriesPath());
    m_folder.removeRecursively();
    m_lock.unlock();
}

} // namespace cubewright
