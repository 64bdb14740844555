#pragma once

#include "core/document/record_json.h"

#include <QDir>
#include <QLockFile>

namespace cubewright {

/// A folder from which unsaved work can be rebuilt after a crash. One running program at a time holds it.
class Journal {
public:
    /// What has happened to a document since the last entry.
    struct Entry {
        /// Set in an entry that begins the journal anew.
        std::optional<CubeState> start;
        QString path;
        /// How many of the earlier records stay, and the size of the cube after them.
        int kept = 0;
        int size = 0;
        std::vector<Record> records;
        int cursor = 0;
    };

    struct Recovered {
        Puzzle puzzle;
        /// The file that the work belongs to, if it had one.
        QString path;
    };

    explicit Journal(const QString& folder);

    /// The journals under `root` that no running program holds, newest first. They are held from now on.
    static std::vector<std::unique_ptr<Journal>> abandoned(const QString& root);

    Result<void> append(const Entry& entry);

    /// The work as of the last entry that was written whole.
    Result<Recovered> recover() const;

    /// Deletes it from the disk.
    void discard();

private:
    bool hold();
    QString entriesPath() const { return m_folder.filePath("journal.jsonl"); }

    QDir m_folder;
    QLockFile m_lock;
};

} // namespace cubewright
