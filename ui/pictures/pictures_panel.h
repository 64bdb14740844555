#pragma once

#include "core/picture/image.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;
class QTabWidget;

namespace cubewright {

class CropEditor;
class ImageTray;
class PictureTools;
class Workspace;

/// Picking stickers on the net, and choosing, cropping and captioning their pictures.
class PicturesPanel : public QWidget {
    Q_OBJECT

public:
    PicturesPanel(Workspace& workspace, PictureTools& tools);

private:
    QWidget* makePicking();
    QWidget* makeNet();
    QLayout* makePickingRow();
    QWidget* makeCropControls();
    void refresh();

    Workspace& m_workspace;
    PictureTools& m_tools;
    QLabel* m_guidance;
    QPushButton* m_choose;
    QPushButton* m_remove;
    QTabWidget* m_tabs;
    CropEditor* m_crop;
    QSlider* m_zoom;
    QSlider* m_tilt;
    QWidget* m_cropControls;
    ImageTray* m_tray;
    QLabel* m_hidden;
    QPushButton* m_removeHidden;
    /// Whether the slider drag that is going on has already made its command.
    bool m_gestureBegun = false;
    /// What the last refresh showed, to tell when an image has just been placed.
    std::vector<int> m_selection;
    ImagePointer m_image;
};

} // namespace cubewright
