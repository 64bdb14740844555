#pragma once

#include "core/document/held_folder.h"
#include "core/document/puzzle.h"
#include "core/progress/progress.h"

#include <QDateTime>

namespace cubewright {

/// A folder from which an unsaved puzzle can be rebuilt after a crash.
class Journal {
public:
    /// What has happened to a document since the last batch.
    struct Batch {
        /// Set in a batch that begins the journal anew.
        std::optional<PuzzleState> start;
        /// Set where it has changed, and with `start`.
        std::optional<Design> design;
        Origin origin;
        /// How many of the earlier entries stay, and the shape of the puzzle after them.
        int kept = 0;
        ShapePointer shape;
        std::vector<Entry> entries;
        int playhead = 0;
    };

    explicit Journal(std::unique_ptr<HeldFolder> folder) : m_folder(std::move(folder)) {}

    /// The journals under `root` that no running program holds, newest first. They are held from now on.
    static std::vector<Journal> abandoned(const QString& root);

    Result<void> append(const Batch& batch);

    /// When the last batch was written.
    QDateTime date() const { return QFileInfo(batchesPath()).lastModified(); }

    /// The work as of the last batch that was written whole.
    Result<LoadedPuzzle> recover(const Progress& progress = {}) const;

    /// Deletes it from the disk.
    void discard();

private:
    QString batchesPath() const;

    std::unique_ptr<HeldFolder> m_folder;
};

} // namespace cubewright
