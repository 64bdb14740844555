#pragma once

#include <QImage>
#include <sys/resource.h>

namespace cubewright::test {

QByteArray bytesOf(const QString& path);

/// Returns the path.
QString writeBytes(const QString& path, const QByteArray& bytes);

/// Red at the top left, then clockwise green, yellow and blue.
QImage quadrants(QSize size);

/// Whether two colours differ by no more than JPEG would make them.
bool isNear(QRgb first, QRgb second);

/// While it lives, a write that would make a file longer than this fails, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// How often a randomised test repeats: `usual`, unless CUBEWRIGHT_ROUNDS asks for a long run.
int rounds(int usual);

} // namespace cubewright::test
