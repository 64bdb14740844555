#include "core/camera/camera.h"
#include "core/camera/plugin/frame_image.h"

#include <QCamera>
#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QMediaCaptureSession>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QTimer>
#include <QUrl>
#include <QVideoSink>
#include <atomic>

namespace cubewright {
namespace {

using namespace std::chrono_literals;

/// Hands on what comes to its sink, and notices when nothing does.
class Source : public QObject {
protected:
    Source(FrameListener listener, const QString& silence) : m_listener(std::move(listener))
    {
        connect(&m_sink, &QVideoSink::videoFrameChanged, this, &Source::take, Qt::DirectConnection);
        connect(&m_watchdog, &QTimer::timeout, this, [this, silence] {
            m_silentSeconds = m_isAlive.exchange(false) ? 0 : m_silentSeconds + 1;
            if (m_silentSeconds == patience)
                end(silence);
        });
        m_watchdog.start(1s);
    }

    QVideoSink* sink() { return &m_sink; }
    bool hasHadFrames() const { return m_lastTime.load() >= 0; }

    void end(const QString& problem)
    {
        if (!m_watchdog.isActive())
            return;
        m_watchdog.stop();
        // Later, so that the listener may delete this.
        QTimer::singleShot(0, this, [onEnd = m_listener.onEnd, problem] { onEnd(problem); });
    }

private:
    static constexpr int patience = 6;
    /// In microseconds. More than about 30 frames a second show nothing new.
    static constexpr qint64 leastInterval = 25'000;

    void take(const QVideoFrame& frame)
    {
        if (!frame.isValid())
            return;
        m_isAlive = true;
        const qint64 time = std::max<qint64>(frame.startTime(), 0);
        if (hasHadFrames() && time > m_lastTime && time - m_lastTime < leastInterval)
            return;
        m_lastTime = time;
        m_listener.onFrame([frame](int length) { return imageOf(frame, length); });
    }

    FrameListener m_listener;
    QVideoSink m_sink;
    QTimer m_watchdog;
    std::atomic<bool> m_isAlive = false;
    std::atomic<qint64> m_lastTime = -1;
    int m_silentSeconds = 0;
};

class CameraSource final : public Source {
    Q_DECLARE_TR_FUNCTIONS(CameraSource)

public:
    CameraSource(const QByteArray& id, FrameListener listener)
        : Source(std::move(listener), tr("The camera sends no picture. Another program may be using it."))
    {
        const auto endIfGone = [this, id] {
            if (deviceOf(id).isNull())
                end(tr("The camera has been unplugged."));
        };
        connect(&m_devices, &QMediaDevices::videoInputsChanged, this, endIfGone);
        connect(&m_camera, &QCamera::errorOccurred, this,
                [this, endIfGone](QCamera::Error, const QString& cause) {
                    endIfGone();
                    end(tr("The camera cannot be used. Another program may be using it. (%1)").arg(cause));
                });
        endIfGone();
        const QCameraDevice device = deviceOf(id);
        if (device.isNull())
            return;
        m_camera.setCameraDevice(device);
        if (const QList<QCameraFormat> formats = device.videoFormats(); !formats.isEmpty()) {
            m_camera.setCameraFormat(std::ranges::min(formats, {}, [](const QCameraFormat& format) {
                return std::tuple(format.maxFrameRate() < 15, std::abs(format.resolution().width() - 1280),
                                  -format.maxFrameRate());
            }));
        }
        m_session.setCamera(&m_camera);
        m_session.setVideoSink(sink());
        m_camera.start();
    }

    ~CameraSource() override { m_camera.stop(); }

private:
    static QCameraDevice deviceOf(const QByteArray& id)
    {
        const QList<QCameraDevice> devices = QMediaDevices::videoInputs();
        const auto found = std::ranges::find(devices, id, &QCameraDevice::id);
        return found == devices.end() ? QCameraDevice() : *found;
    }

    QMediaDevices m_devices;
    QCamera m_camera;
    QMediaCaptureSession m_session;
};

class VideoSource final : public Source {
    Q_DECLARE_TR_FUNCTIONS(VideoSource)

public:
    VideoSource(const QString& path, Pace pace, FrameListener listener)
        : Source(std::move(listener), unreadable(path, tr("no picture comes from it")))
    {
        connect(&m_player, &QMediaPlayer::errorOccurred, this,
                [this, path] { end(unreadable(path, tr("it is damaged, or in no known video format"))); });
        connect(&m_player, &QMediaPlayer::mediaStatusChanged, this,
                [this, path](QMediaPlayer::MediaStatus status) {
                    if (status == QMediaPlayer::EndOfMedia)
                        end(hasHadFrames() ? QString() : unreadable(path, tr("no picture comes from it")));
                });
        // As a device, the file is never taken for an address to fetch.
        m_file.setFileName(path);
        if (!m_file.open(QIODevice::ReadOnly)) {
            end(unreadable(path, m_file.errorString()));
            return;
        }
        m_player.setVideoSink(sink());
        m_player.setSourceDevice(&m_file);
        m_player.setPlaybackRate(pace == Pace::Fastest ? 100 : 1);
        m_player.play();
    }

private:
    static QString unreadable(const QString& path, const QString& cause)
    {
        return tr("Cannot read the video “%1”: %2.").arg(QDir::toNativeSeparators(path), cause);
    }

    QFile m_file;
    QMediaPlayer m_player;
};

class Multimedia final : public CameraSystem {
    std::vector<Webcam> cameras() const override
    {
        std::vector<Webcam> found;
        for (const QCameraDevice& device : QMediaDevices::videoInputs())
            found.insert(device.isDefault() ? found.begin() : found.end(),
                         {device.id(), device.description()});
        return found;
    }

    FrameSource openCamera(const QByteArray& id, FrameListener listener) const override
    {
        return std::make_unique<CameraSource>(id, std::move(listener));
    }

    FrameSource openVideo(const QString& path, Pace pace, FrameListener listener) const override
    {
        return std::make_unique<VideoSource>(path, pace, std::move(listener));
    }
};

/// Qt 6.4 and FFmpeg tell standard error of every hardware decoder that they try.
void hushDecoder()
{
    QLoggingCategory::defaultCategory()->setEnabled(QtDebugMsg, false);
    constexpr int quiet = -8;
    QLibrary backend(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/multimedia/ffmpegmediaplugin");
    if (const auto setLevel = reinterpret_cast<void (*)(int)>(backend.resolve("av_log_set_level")))
        setLevel(quiet);
}

} // namespace

extern "C" Q_DECL_EXPORT const CameraSystem* cameraSystem()
{
    static const Multimedia multimedia;
    hushDecoder();
    return &multimedia;
}

} // namespace cubewright
