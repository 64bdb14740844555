#pragma once

#include "core/files/files.h"

#include <QImage>
#include <memory>

namespace cubewright {

struct Webcam {
    QByteArray id;
    QString name;
};

/// A frame as it came. The call makes an image of it, in any thread, with at least this longer side if it has
/// that many pixels. The image is null if the frame cannot be read.
using Frame = std::function<QImage(int length)>;

struct FrameListener {
    /// Called in any thread. A video waits while it runs.
    std::function<void(const Frame& frame)> onFrame;
    /// Called once, in the thread that opened the source: with a sentence, unless a video has simply ended.
    std::function<void(const QString& problem)> onEnd;
};

/// Frames come for as long as it lives. It needs an event loop.
using FrameSource = std::unique_ptr<QObject>;

enum class Pace { AsFilmed, Fastest };

/// What the plug-in's function "cameraSystem" returns.
class CameraSystem {
public:
    CameraSystem() = default;
    Q_DISABLE_COPY_MOVE(CameraSystem)
    virtual ~CameraSystem() = default;

    /// The usual one first.
    virtual std::vector<Webcam> cameras() const = 0;
    virtual FrameSource openCamera(const QByteArray& id, FrameListener listener) const = 0;
    virtual FrameSource openVideo(const QString& path, Pace pace, FrameListener listener) const = 0;
};

/// The first call loads Qt Multimedia.
Result<const CameraSystem*> loadCameraSystem();

/// Whether a file is a video, by its name and its contents.
bool isVideo(const QString& path);

} // namespace cubewright
