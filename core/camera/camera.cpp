#include "core/camera/camera.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QMimeDatabase>

namespace cubewright {

Result<const CameraSystem*> loadCameraSystem()
{
    // Qt 6.4's usual backend on Linux crashes where GStreamer's plug-ins are not installed.
    if (!qEnvironmentVariableIsSet("QT_MEDIA_BACKEND"))
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    QLibrary plugin(pluginFolder() + "/camera_plugin");
    const auto system = reinterpret_cast<const CameraSystem* (*)()>(plugin.resolve("cameraSystem"));
    if (system == nullptr)
        return failure(QCoreApplication::translate(
                           "Camera", "Cameras and videos need Qt Multimedia, which cannot be loaded: %1")
                           .arg(plugin.errorString()));
    return system();
}

bool isVideo(const QString& path)
{
    return QMimeDatabase().mimeTypeForFile(path).name().startsWith("video/");
}

} // namespace cubewright
