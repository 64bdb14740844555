#pragma once

#include <QImage>
#include <QStandardPaths>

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
    quint64 m_before = 0;
};

/// How often a randomised test repeats: `usual`, unless CUBEWRIGHT_ROUNDS asks for a long run.
int rounds(int usual);

} // namespace cubewright::test

/// Comes before a FullDisk in a test.
#ifdef Q_OS_UNIX
#define SKIP_WITHOUT_FULL_DISK() static_cast<void>(0)
#else
#define SKIP_WITHOUT_FULL_DISK() QSKIP("This system cannot limit the size of files.")
#endif

/// Skips the rest of a test that needs another program.
#define SKIP_WITHOUT(program)                                                                                \
    if (QStandardPaths::findExecutable(program).isEmpty())                                                   \
    QSKIP(program " is not installed.")
