#pragma once

#include "core/files/files.h"

#include <QDir>
#include <QLockFile>
#include <memory>
#include <vector>

namespace cubewright {

/// A folder of unsaved work, which one running program at a time holds.
class HeldFolder {
public:
    /// A new folder under `root`. It is made by the first call of make().
    static std::unique_ptr<HeldFolder> under(const QString& root);

    /// The folders under `root` that no running program holds and that have this file, newest first. They are
    /// held from now on.
    static std::vector<std::unique_ptr<HeldFolder>> abandoned(const QString& root, const QString& fileName);

    explicit HeldFolder(const QString& path);

    const QDir& folder() const { return m_folder; }
    Result<void> make();

    /// Deletes it from the disk.
    void discard();

private:
    bool hold();

    QDir m_folder;
    QLockFile m_lock;
};

} // namespace cubewright
