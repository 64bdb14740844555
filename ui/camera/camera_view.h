#pragma once

#include "ui/camera/scan_feed.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace cubewright {

/// Shows what a camera or a video sees, with the faces outlined. The camera goes off when the view is hidden.
class CameraView : public QWidget {
    Q_OBJECT

public:
    explicit CameraView(QWidget* parent = nullptr);

    /// Takes cameras and videos from here, and not from Qt Multimedia.
    void setSystem(const CameraSystem& system) { m_system = &system; }
    void setOptions(const ScanOptions& options) { m_feed.setOptions(options); }

    void startCamera();
    void startVideo(const QString& path);
    bool isRunning() const { return m_feed.isOpen(); }

    /// What the user is to do next.
    void setAdvice(const QString& sentence);

signals:
    void started();
    /// Left and right in it are as the preview shows them.
    void cubeRead(const cubewright::Reading& reading);
    void videoEnded();
    /// The user has pressed Stop.
    void closeWanted();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    class Preview;

    /// Null after saying why.
    const CameraSystem* system();
    void openChosenCamera();
    void begin(bool isCamera);
    void showProblem(const QString& sentence);

    const CameraSystem* m_system = nullptr;
    bool m_isCamera = false;
    Preview* m_preview;
    QLabel* m_advice;
    QComboBox* m_cameras;
    QWidget* m_retry;
    ScanFeed m_feed;
};

} // namespace cubewright
