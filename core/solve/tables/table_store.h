#pragma once

#include <QStringList>
#include <functional>
#include <span>

namespace cubewright {

/// A folder of tables that take long to build. Whatever goes wrong with it costs only time.
class TableStore {
public:
    /// With an empty folder name, nothing is kept.
    explicit TableStore(QString folder) : m_folder(std::move(folder)) {}

    /// Fills `table` from its file. If that is missing, damaged or of another version, calls `build` to
    /// fill it and saves the result. False means that `build` gave up, which it says by returning false.
    bool fill(const QString& name, quint32 version, std::span<std::byte> table,
              const std::function<bool()>& build) const;

    QString folder() const { return m_folder; }

    /// The file that a table has once it is cached.
    QString pathOf(const QString& name) const;
    QStringList cachedNames() const;

private:
    QString m_folder;
};

} // namespace cubewright
