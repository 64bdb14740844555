#include "ui/camera/scan_feed.h"

#include <QSemaphore>
#include <QThread>

namespace cubewright {

ScanFeed::ScanFeed(QObject* parent) : QObject(parent)
{
    for (const Job* job : {&m_looking, &m_reading})
        connect(job, &Job::failed, this, &ScanFeed::end);
}

ScanFeed::~ScanFeed()
{
    close();
}

void ScanFeed::openCamera(const CameraSystem& system, const QByteArray& id)
{
    m_source = system.openCamera(id, begin(false));
}

void ScanFeed::openVideo(const CameraSystem& system, const QString& path)
{
    m_source = system.openVideo(path, Pace::AsFilmed, begin(true));
}

FrameListener ScanFeed::begin(bool waits)
{
    close();
    m_film = std::make_shared<FilmScan>();
    m_room = std::make_shared<QSemaphore>(1);
    m_framesRead = 0;
    m_sinceReading.start();
    const auto onFrame = [this, waits, room = m_room](const Frame& frame) {
        const bool mayWait = waits && QThread::currentThread() != thread();
        if (room->tryAcquire(1, mayWait ? -1 : 0))
            QMetaObject::invokeMethod(
                this, [this, room, frame] { room == m_room ? look(frame) : void(); }, Qt::QueuedConnection);
    };
    return {onFrame, [this](const QString& problem) {
                m_ending = problem;
                readIfDue();
            }};
}

void ScanFeed::close()
{
    // A source waits for its thread, which may be waiting for room.
    if (const auto room = std::exchange(m_room, nullptr))
        room->release(std::numeric_limits<int>::max() / 2);
    m_source.reset();
    m_film.reset();
    m_ending.reset();
    m_looking.abandon();
    m_reading.abandon();
}

void ScanFeed::look(const Frame& frame)
{
    m_film->setOptions(m_options);
    m_looking.start(
        [film = m_film, frame](const Progress&) {
            const QImage image = frame(workingSide);
            return std::pair(image, image.isNull() ? FilmScan::Glance() : film->add(image));
        },
        [this](const std::pair<QImage, Result<FilmScan::Glance>>& seen) {
            if (!seen.second) {
                end(seen.second.error());
                return;
            }
            m_room->release();
            readIfDue();
            emit frameSeen(seen.first, *seen.second);
        });
}

void ScanFeed::readIfDue()
{
    constexpr int leastMilliseconds = 200;
    if (!isOpen() || m_looking.isRunning() || m_reading.isRunning())
        return;
    if (!m_ending && (m_film->usedFrames() == m_framesRead || !m_sinceReading.hasExpired(leastMilliseconds)))
        return;
    m_framesRead = m_film->usedFrames();
    m_reading.start([film = *m_film](const Progress&) { return film.read(); },
                    [this, ending = m_ending](const Reading& reading) {
                        m_sinceReading.start();
                        emit cubeRead(reading);
                        ending&& isOpen() ? end(*ending) : readIfDue();
                    });
}

void ScanFeed::end(const QString& problem)
{
    close();
    emit ended(problem);
}

} // namespace cubewright
