#pragma once

#include "core/picture/palette.h"
#include "ui/entry/draft.h"
#include "ui/viewport/overlay.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace cubewright {

class CameraEntry;
class PaintNet;
class PhotoDialog;
class Swatches;
class VerdictView;
class Workspace;

/// My Cube: the painter. Its draft is kept while the panel is closed.
class EntryPanel : public QWidget {
    Q_OBJECT

public:
    EntryPanel(Workspace& workspace, Draft::Sheet sheet);

    /// While the panel is open, the 3D view shows the draft.
    void setOpen(bool open);

    Draft& draft() { return m_draft; }
    /// Whether the draft, as it is, has become the document's puzzle.
    bool isUsed() const { return m_isUsed; }

    /// Reads a video, or photos at once if it can, and else shows them for the user to complete.
    void dropFiles(const QStringList& paths);

signals:
    /// The user wants the draft as the document's puzzle, in these colours if it has a scheme of its own.
    void accepted(const cubewright::PuzzleState& state, const std::optional<cubewright::Palette>& palette);

private:
    QWidget* makeShapeRow();
    /// The place of a shape in the list of puzzles, to which it is added if need be.
    int indexFor(const PuzzleShape& shape);
    QPushButton* makeStartButton();
    QWidget* makeScanRow();
    void connectCamera();
    /// The camera takes the place of the tools for painting.
    void setScanning(bool scanning);
    void scanVideo(const QString& path);
    void showScanned(const QStringList& remarks);
    PhotoDialog& photoDialog();
    void paste();
    void startAt(int position);
    int firstPosition() const;
    void accept();

    /// A colour for each swatch.
    Palette colours() const;
    void refresh();
    void showShape();
    void showDraft();
    void showFacet();

    Workspace& m_workspace;
    Draft m_draft;
    Overlay m_overlay;
    bool m_open = false;
    bool m_isUsed = false;
    ShapePointer m_shownShape;
    std::optional<int> m_shownFacet;

    QComboBox* m_puzzle;
    QSpinBox* m_size;
    QWidget* m_shapeRow;
    QWidget* m_scanRow;
    CameraEntry* m_camera;
    QLabel* m_advice;
    QLabel* m_guidance;
    PaintNet* m_net;
    Swatches* m_swatches;
    /// On how the draft was scanned, until it changes.
    QLabel* m_remarks;
    VerdictView* m_verdict;
    QPushButton* m_accept;
    PhotoDialog* m_photos = nullptr;
};

} // namespace cubewright
