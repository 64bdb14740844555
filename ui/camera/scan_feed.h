#pragma once

#include "core/camera/camera.h"
#include "core/scan/film_scan.h"
#include "ui/jobs/job.h"

#include <QElapsedTimer>

class QSemaphore;

namespace cubewright {

/// Leads the frames of a camera or a video through a FilmScan, off the GUI thread. A camera's frames are
/// dropped while one is being looked at, and a video waits.
class ScanFeed : public QObject {
    Q_OBJECT

public:
    explicit ScanFeed(QObject* parent = nullptr);
    ~ScanFeed() override;

    /// Both forget what has been seen.
    void openCamera(const CameraSystem& system, const QByteArray& id);
    void openVideo(const CameraSystem& system, const QString& path);
    /// Nothing more is heard.
    void close();
    bool isOpen() const { return m_film != nullptr; }

    void setOptions(const ScanOptions& options) { m_options = options; }

signals:
    void frameSeen(const QImage& frame, const cubewright::FilmScan::Glance& glance);
    void cubeRead(const cubewright::Reading& reading);
    /// With a sentence, unless a video has simply ended. The last reading has come before.
    void ended(const QString& problem);

private:
    FrameListener begin(bool waits);
    void look(const Frame& frame);
    void readIfDue();
    void end(const QString& problem);

    ScanOptions m_options;
    FrameSource m_source;
    /// Only the job that looks at a frame changes it.
    std::shared_ptr<FilmScan> m_film;
    /// Has room for one frame.
    std::shared_ptr<QSemaphore> m_room;
    std::optional<QString> m_ending;
    int m_framesRead = 0;
    QElapsedTimer m_sinceReading;
    Job m_looking;
    Job m_reading;
};

} // namespace cubewright
