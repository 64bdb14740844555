#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QSlider;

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
    QWidget* makeNet();
    QLayout* makePickingRow();
    QWidget* makeCropControls();
    void refresh();

    Workspace& m_workspace;
    PictureTools& m_tools;
    QLabel* m_guidance;
    QPushButton* m_choose;
    QPushButton* m_remove;
    QLineEdit* m_caption;
    CropEditor* m_crop;
    QSlider* m_zoom;
    QSlider* m_tilt;
    QWidget* m_cropControls;
    ImageTray* m_tray;
    QLabel* m_hidden;
    QPushButton* m_removeHidden;
    /// Whether the slider drag or the typing that is going on has already made its command.
    bool m_gestureBegun = false;
};

} // namespace cubewright
