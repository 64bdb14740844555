#pragma once

#include "core/puzzle/cube_shape.h"

#include <QStringList>

namespace cubewright {

struct Pattern {
    static constexpr int maxNameLength = 80;

    ShapePointer shape = cubeShape(3);
    QString name;
    /// In notation, as it was written: with its brackets, comments and line breaks.
    QString moves;
    /// Whether the user saved it.
    bool isOwn = false;
    /// The line that it was read from, by which an edit finds it again. Empty for a new one.
    QByteArray line;
    QString notes;
    /// Empty for none.
    QString folder;
};

/// The patterns of resources/patterns.tsv, and the user's own algorithms in a file of the same form. An edit
/// changes one line of that file as it is by then, and no other byte.
class PatternLibrary {
public:
    explicit PatternLibrary(QString ownPath) : m_ownPath(std::move(ownPath)) {}

    const QString& path() const { return m_ownPath; }

    /// The user's own come first.
    QList<Pattern> patterns() const;

    /// A sentence for each line of the user's file that cannot be read, or for the whole file.
    QStringList faults() const;

    /// Puts the moves, the notes and the folder into the pattern's line. If the file has no such line, the
    /// pattern is added.
    Result<void> save(const Pattern& pattern) const { return saveAll({pattern}); }
    Result<void> saveAll(const QList<Pattern>& patterns) const;
    Result<void> remove(const Pattern& pattern) const;

private:
    QString m_ownPath;
};

} // namespace cubewright
