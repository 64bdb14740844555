#pragma once

#include "core/puzzle/shape.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace cubewright {

class ShapeEditor;

/// File > New: pictures of the puzzles to choose from, and the means to make others.
class Gallery : public QDialog {
    Q_OBJECT

public:
    /// Begins at this shape, if it is among the pictures.
    Gallery(const PuzzleShape& current, QWidget* parent);

    /// Set once the dialog is accepted.
    const ShapePointer& shape() const { return m_shape; }

private:
    /// A tile whose puzzle an editor makes, and that shows this one.
    void addEditor(const QString& title, const QString& example, ShapeEditor* editor);
    void addTile(const QString& title, const QString& name, int page);
    void drawNextTile(int row);
    void follow();
    void preview(const QString& name);

    QListWidget* m_tiles;
    QLabel* m_preview;
    QLabel* m_title;
    QLabel* m_facts;
    QStackedWidget* m_editors;
    QPushButton* m_create;
    ShapePointer m_shape;
    /// The user has accepted a shape that is still being made.
    bool m_isWanted = false;
    Job m_tileJob;
    Job m_previewJob;
};

} // namespace cubewright
