#pragma once

#include "core/solve/tables/fingerprint.h"

#include <QStringList>
#include <functional>
#include <span>
#include <vector>

namespace cubewright {

/// A folder of tables that take long to build. Whatever goes wrong with it costs only time.
class TableStore {
public:
    /// Whenever a table is saved, those that have not been used for longer than this are deleted.
    static constexpr int daysKept = 90;

    /// With an empty folder name, nothing is kept.
    explicit TableStore(QString folder) : m_folder(std::move(folder)) {}

    /// Fills `table` from its file. If that is missing, damaged or of another definition, calls `build` to
    /// fill it and saves the result in its place. False means that `build` gave up, which it says by
    /// returning false. The definition must cover all that the contents depend on: moves, goal, depths and
    /// hashes.
    bool fill(const QString& name, Fingerprint definition, std::span<std::byte> table,
              const std::function<bool()>& build) const;

    /// For several arrays that are built together, and share a file.
    using Arrays = std::vector<std::span<std::byte>>;
    bool fill(const QString& name, Fingerprint definition, const Arrays& table,
              const std::function<bool()>& build) const;

    /// Whether fill() is likely to need no building. It reads only the start of the file.
    bool holds(const QString& name) const;

    QString folder() const { return m_folder; }

    /// The file that a table has once it is cached.
    QString pathOf(const QString& name) const;
    QStringList cachedNames() const;

private:
    QString m_folder;
};

} // namespace cubewright
