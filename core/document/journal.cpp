#include "core/document/journal.h"

#include "core/document/puzzle_json.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace cubewright {
namespace {

constexpr QLatin1StringView batchesName("journal.jsonl");
constexpr qint64 anySize = std::numeric_limits<qint64>::max();

/// The batches up to the first that is not whole, as one puzzle.
QJsonObject merged(const QByteArray& lines)
{
    // Journals of version 1 do not name their version.
    QJsonObject latest{{"version", 1}};
    const auto listName = [&] { return latest["version"] == 1 ? "records" : "entries"; };
    QJsonArray list;
    for (const QByteArray& line : lines.split('\n')) {
        const QJsonObject batch = QJsonDocument::fromJson(line).object();
        if (batch.isEmpty())
            break;
        for (auto field = batch.begin(); field != batch.end(); ++field)
            latest[field.key()] = field.value();
        while (!list.isEmpty() && list.size() > batch["kept"].toInt())
            list.removeLast();
        for (const QJsonValue& item : batch[listName()].toArray())
            list << item;
    }
    latest[listName()] = list;
    return latest;
}

} // namespace

std::vector<Journal> Journal::abandoned(const QString& root)
{
    std::vector<Journal> journals;
    for (std::unique_ptr<HeldFolder>& folder : HeldFolder::abandoned(root, batchesName))
        journals.emplace_back(std::move(folder));
    return journals;
}

Result<void> Journal::append(const Batch& batch)
{
    Q_ASSERT(!batch.start || (batch.design && batch.kept == 0));
    if (Result<void> made = m_folder->make(); !made)
        return made;

    QJsonArray entries;
    for (ShapePointer shape = batch.shape; const Entry& entry : batch.entries) {
        entries << entryToJson(entry, *shape);
        if (const auto* entered = std::get_if<SetState>(&entry))
            shape = entered->state.shapePointer();
    }
    QJsonObject json{{"version", formatVersion},
                     {"path", batch.origin.path},
                     {"stamp", QJsonArray{batch.origin.stamp.bytes, batch.origin.stamp.modified}},
                     {"kept", batch.kept},
                     {"entries", entries},
                     {"playhead", batch.playhead}};
    ImageSet images;
    if (batch.start)
        json["start"] = stateToJson(*batch.start);
    if (batch.design)
        json["design"] = designToJson(*batch.design, images);
    for (const ImagePointer& image : std::as_const(images)) {
        const QString path = m_folder->folder().filePath(image->name);
        if (Result<void> written = QFile::exists(path) ? Result<void>() : writeFile(path, {image->bytes});
            !written)
            return written;
    }

    const QByteArray line = QJsonDocument(json).toJson(QJsonDocument::Compact);
    if (!batch.start && !QFile::exists(batchesPath()))
        return failure(
            QCoreApplication::translate("Journal", "The recovery copy was deleted, and will be made anew."));
    return batch.start ? writeFile(batchesPath(), {line}) : appendLine(batchesPath(), line);
}

Result<LoadedPuzzle> Journal::recover(const Progress& progress) const
{
    const Result<QJsonObject> json = readFile(batchesPath(), anySize).transform(merged);
    if (!json)
        return failure(json.error());
    ImageSet images;
    for (const QFileInfo& file : m_folder->folder().entryInfoList({"*.jpg", "*.png"})) {
        if (const ImagePointer image =
                restoreImage(readFile(file.filePath(), anySize).value_or(QByteArray())))
            images.insert(file.fileName(), image);
    }
    Result<LoadedPuzzle> puzzle = puzzleFromJson(*json, images, progress);
    if (puzzle) {
        // Without a stamp, any file that is there counts as changed.
        const QJsonValue stamp = (*json)["stamp"];
        puzzle->origin = {(*json)["path"].toString(), {stamp[0].toInteger(-1), stamp[1].toInteger()}};
    }
    return puzzle;
}

void Journal::discard()
{
    // The batches go first: a folder without them is never offered for recovery.
    QFile::remove(batchesPath());
    m_folder->discard();
}

QString Journal::batchesPath() const
{
    return m_folder->folder().filePath(batchesName);
}

} // namespace cubewright
