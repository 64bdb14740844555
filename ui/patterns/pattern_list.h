#pragma once

#include "core/patterns/library.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;

namespace cubewright {

class PuzzleModel;

/// The library's patterns with their thumbnails, narrowed by a search and a folder.
class PatternList : public QWidget {
    Q_OBJECT

public:
    explicit PatternList(const PuzzleModel& model);

    /// Those for the puzzle on screen come first.
    void fill(const QList<Pattern>& patterns);
    /// Shows and chooses the user's own of this name and these moves.
    void choose(const Pattern& pattern);
    /// Takes over the chosen one's notes, folder and line.
    void amend(const Pattern& pattern);

    const Pattern* chosen() const;
    /// Those that the search and the folder leave, folder by folder.
    QList<Pattern> shown() const;
    QStringList folders() const;

signals:
    void chosenChanged();
    void activated();

private:
    void listFolders();
    void filter();

    const PuzzleModel& m_model;
    QList<Pattern> m_patterns;
    QLineEdit* m_search;
    QComboBox* m_folders;
    QListWidget* m_list;
};

} // namespace cubewright
