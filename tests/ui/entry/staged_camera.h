#pragma once

#include "core/camera/camera.h"

#include <QPointer>
#include <QTimer>

namespace cubewright::test {

/// A camera that shows whichever image it has been given.
class StagedCamera : public CameraSystem {
public:
    std::vector<Webcam> cameras() const override
    {
        return std::vector<Webcam>(isPlugged ? 1 : 0, {"0", "Staged"});
    }

    FrameSource openCamera(const QByteArray& /*id*/, FrameListener listener) const override
    {
        auto timer = std::make_unique<QTimer>();
        timer->callOnTimeout([this, listener] {
            isPlugged ? listener.onFrame([image = image](int) { return image; })
                      : listener.onEnd("Unplugged.");
        });
        timer->start(20);
        m_source = timer.get();
        return timer;
    }

    FrameSource openVideo(const QString& /*path*/, Pace /*pace*/, FrameListener /*listener*/) const override
    {
        return nullptr;
    }

    bool isOn() const { return !m_source.isNull(); }

    bool isPlugged = true;
    QImage image;

private:
    mutable QPointer<QObject> m_source;
};

} // namespace cubewright::test
