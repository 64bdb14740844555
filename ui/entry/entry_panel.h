#pragma once

#include "core/cube/facelets.h"
#include "core/picture/palette.h"
#include "ui/entry/draft.h"
#include "ui/viewport/overlay.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace cubewright {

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

    /// Reads six photos at once if it can, and else shows them for the user to complete.
    void dropPhotos(const QStringList& paths);

signals:
    /// The user wants the draft as the document's cube.
    void accepted(const cubewright::EnteredCube& cube);

private:
    QLayout* makeSourceRow();
    PhotoDialog& photoDialog();
    void paste();
    void startAt(int position);

    Palette colours() const;
    void refresh();
    void showDraft();
    void showFace();

    Workspace& m_workspace;
    Draft m_draft;
    Overlay m_overlay;
    bool m_open = false;
    int m_shownSize = 0;
    std::optional<Face> m_shownFace;

    QSpinBox* m_size;
    QLabel* m_guidance;
    PaintNet* m_net;
    Swatches* m_swatches;
    VerdictView* m_verdict;
    QPushButton* m_accept;
    PhotoDialog* m_photos = nullptr;
};

} // namespace cubewright
