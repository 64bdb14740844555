#include "tests/support/test_files.h"

#include <QFile>
#include <QPainter>
#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace cubewright::test {

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QImage quadrants(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::yellow);
    QPainter painter(&image);
    painter.fillRect(0, 0, size.width(), size.height() / 2, Qt::green);
    painter.fillRect(0, 0, size.width() / 2, size.height(), Qt::blue);
    painter.fillRect(QRect({}, size / 2), Qt::red);
    painter.end();
    return image;
}

bool isNear(QRgb first, QRgb second)
{
    return std::ranges::all_of(std::array{0, 8, 16}, [&](int shift) {
        return std::abs(qBlue(first >> shift) - qBlue(second >> shift)) < 24;
    });
}

namespace {

/// Returns the limit that it replaces.
quint64 limitFileSize([[maybe_unused]] quint64 bytes)
{
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return before;
#else
    qFatal("A test lacks SKIP_WITHOUT_FULL_DISK()");
#endif
}

} // namespace

FullDisk::FullDisk(qint64 bytes) : m_before(limitFileSize(bytes)) {}

FullDisk::~FullDisk()
{
    limitFileSize(m_before);
}

int rounds(int usual)
{
    return std::max(usual, qEnvironmentVariableIntValue("CUBEWRIGHT_ROUNDS"));
}

} // namespace cubewright::test
