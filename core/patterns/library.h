#pragma once

#include "core/files/files.h"

#include <QList>

namespace cubewright {

struct Pattern {
    static constexpr int maxNameLength = 80;

    int size = 3;
    QString name;
    /// In notation, as it was written.
    QString moves;
    /// Whether the user saved it.
    bool isOwn = false;
};

/// The patterns of resources/patterns.tsv, and the user's own algorithms in a file of the same form.
class PatternLibrary {
public:
    explicit PatternLibrary(QString ownPath) : m_ownPath(std::move(ownPath)) {}

    /// The user's own come first.
    QList<Pattern> patterns() const;

    /// Replaces the user's algorithm of this name and size, if there is one.
    Result<void> save(const Pattern& pattern) const;
    Result<void> remove(const Pattern& pattern) const;

private:
    Result<void> replace(const Pattern& pattern, const QStringList& newLines) const;

    QString m_ownPath;
};

} // namespace cubewright
