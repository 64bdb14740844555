#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <QPainter>
#include <QRandomGenerator>
#include <algorithm>
#include <ctime>

namespace cubewright::bench {

inline double cpuMilliseconds(qint64 process)
{
    clockid_t clock{};
    timespec time{};
    clock_getcpuclockid(static_cast<pid_t>(process), &clock);
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// `field` is VmRSS for the resident memory now, or VmHWM for its peak.
inline double memoryMib(qint64 process, const QByteArray& field)
{
    QFile status(QString("/proc/%1/status").arg(process));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll().simplified() : QByteArray();
    return text.mid(text.indexOf(field)).split(' ').value(1).toDouble() / 1024;
}

inline double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Gradients with grain, which JPEG compresses about as badly as a phone's photo.
inline QImage syntheticPhoto(QSize size, int seed)
{
    QRandomGenerator random(seed);
    QImage grain(251, 241, QImage::Format_ARGB32);
    for (int index = 0; index < grain.width() * grain.height(); ++index) {
        const int grey = random.bounded(256);
        grain.setPixel(index % grain.width(), index / grain.width(), qRgba(grey, grey, grey, 18));
    }
    QLinearGradient sky({}, QPointF(size.width(), size.height()));
    for (int stop = 0; stop <= 8; ++stop)
        sky.setColorAt(stop / 8.0, QColor::fromHsv(random.bounded(360), 200, 220));
    QImage photo(size, QImage::Format_RGB32);
    QPainter painter(&photo);
    painter.fillRect(photo.rect(), sky);
    painter.fillRect(photo.rect(), QBrush(grain));
    painter.end();
    return photo;
}

} // namespace cubewright::bench
