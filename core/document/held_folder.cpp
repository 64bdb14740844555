#include "core/document/held_folder.h"

#include <QCoreApplication>
#include <QUuid>

namespace cubewright {

std::unique_ptr<HeldFolder> HeldFolder::under(const QString& root)
{
    return std::make_unique<HeldFolder>(QDir(root).filePath(QUuid::createUuid().toString(QUuid::Id128)));
}

std::vector<std::unique_ptr<HeldFolder>> HeldFolder::abandoned(const QString& root, const QString& fileName)
{
    std::vector<std::unique_ptr<HeldFolder>> folders;
    for (const QFileInfo& found : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto folder = std::make_unique<HeldFolder>(found.filePath());
        if (!folder->hold())
            continue;
        if (folder->m_folder.exists(fileName))
            folders.push_back(std::move(folder));
        else
            folder->discard();
    }
    return folders;
}

HeldFolder::HeldFolder(const QString& path) : m_folder(path), m_lock(path + ".lock")
{
    // A lock is stale when its process has gone, never because it is old.
    m_lock.setStaleLockTime(0);
}

Result<void> HeldFolder::make()
{
    if (QDir().mkpath(QFileInfo(m_folder.path()).path()) && hold() && QDir().mkpath(m_folder.path()))
        return {};
    return failure(QCoreApplication::translate("Journal", "Cannot keep a recovery copy in “%1”: %2.")
                       .arg(QDir::toNativeSeparators(m_folder.path()), qt_error_string()));
}

void HeldFolder::discard()
{
    m_folder.removeRecursively();
    m_lock.unlock();
}

bool HeldFolder::hold()
{
    // What a lock file says may be lost in a power cut, or name another host or a number that is in use
    // again. The system's own lock on it still tells: a file that a running program holds cannot be removed.
    return m_lock.isLocked() || m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock());
}

} // namespace cubewright
