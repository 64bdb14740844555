#include "core/film/encoder.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtMath>
#include <algorithm>

namespace cubewright {
namespace {

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

class Encoder {
    Q_DECLARE_TR_FUNCTIONS(Encoder)

public:
    Encoder(QString program, const Footage& footage) : m_program(std::move(program)), m_footage(footage) {}

    /// Returns the path of a file that lasts as long as this does.
    Result<QString> encode(const QString& ending, const Progress& progress) const
    {
        if (!m_folder.isValid())
            return failure(tr("Cannot make a temporary folder: %1.").arg(m_folder.errorString()));
        const QString name = "film." + ending;
        // Players take untagged video of this size for BT.709 or not, as they please.
        const QString video = "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 "
                              "-color_primaries bt709 -color_trc iec61966-2-1 ";
        Result<void> result;
        if (ending == "mp4") {
            result = run(30, video + "-c:v libx264 -preset superfast -crf 20 -movflags +faststart " + name,
                         progress);
        } else if (ending == "webm") {
            result = run(
                30, video + "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -b:v 0 -crf 26 " + name,
                progress);
        } else {
            // The colours come from a few frames, because ffmpeg would otherwise hold the whole film in
            // memory.
            result = run(12 / m_footage.seconds, "-vf palettegen=reserve_transparent=1 colours.png",
                         progress.part(0, 0.05))
                         .and_then([&] {
                             return run(25,
                                        "-i colours.png -lavfi "
                                        "paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle " +
                                            name,
                                        progress.part(0.05, 1));
                         });
        }
        return result.transform([&] { return m_folder.filePath(name); });
    }

private:
    /// Pipes the footage through ffmpeg, at this many frames a second.
    Result<void> run(double rate, const QString& options, const Progress& progress) const
    {
        constexpr int pollMilliseconds = 50;
        constexpr qsizetype partBytes = 1 << 16;
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setStandardOutputFile(QProcess::nullDevice());
        const QString input =
            QString(
                "-loglevel error -f rawvideo -pixel_format rgb32 -video_size %1x%2 -framerate %3 -i pipe:0 ")
                .arg(m_footage.size.width())
                .arg(m_footage.size.height())
                .arg(qCeil(rate));
        process.start(m_program, (input + options).split(' '));
        if (!process.waitForStarted())
            return failure(
                tr("Cannot start “%1”: %2.").arg(QDir::toNativeSeparators(m_program), process.errorString()));
        const QScopeGuard end([&] {
            process.kill();
            process.waitForFinished();
        });

        const auto isGoing = [&] { return process.state() == QProcess::Running && !progress.isStopped(); };
        const qint64 count = std::max<qint64>(qRound64(m_footage.seconds * rate), 1);
        for (qint64 index = 0; index < count && process.state() == QProcess::Running; ++index) {
            if (!progress.proceed(static_cast<double>(index) / static_cast<double>(count)))
                return cancelled();
            const QImage frame = m_footage.frameAt(static_cast<double>(index) / rate);
            Q_ASSERT(frame.size() == m_footage.size && frame.depth() == 32);
            // In parts, because QProcess would copy all of it into a new buffer.
            for (qsizetype done = 0; done < frame.sizeInBytes() && isGoing(); done += partBytes) {
                process.write(reinterpret_cast<const char*>(frame.constBits()) + done,
                              std::min(partBytes, frame.sizeInBytes() - done));
                while (process.bytesToWrite() > 0 && isGoing())
                    process.waitForBytesWritten(pollMilliseconds);
            }
        }
        process.closeWriteChannel();
        while (isGoing())
            process.waitForFinished(pollMilliseconds);
        if (progress.isStopped())
            return cancelled();
        if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
            return {};
        const QString said =
            QString::fromLocal8Bit(process.readAllStandardError()).trimmed().section('\n', 0, 0);
        return failure(
            tr("ffmpeg could not make the film: %1").arg(said.isEmpty() ? process.errorString() : said));
    }

    QString m_program;
    const Footage& m_footage;
    QTemporaryDir m_folder;
};

bool copyFile(const QString& path, QIODevice& target)
{
    QFile source(path);
    bool isWhole = source.open(QIODevice::ReadOnly);
    while (isWhole && !source.atEnd()) {
        const QByteArray part = source.read(1 << 20);
        isWhole = !part.isEmpty() && target.write(part) == part.size();
    }
    return isWhole;
}

} // namespace

bool isFilmPath(const QString& path)
{
    return std::find(filmEndings.begin(), filmEndings.end(), endingOf(path)) != filmEndings.end();
}

Result<QString> findEncoder()
{
    for (const QStringList& folders : {QStringList(), QStringList(QCoreApplication::applicationDirPath())}) {
        if (const QString path = QStandardPaths::findExecutable("ffmpeg", folders); !path.isEmpty())
            return path;
    }
    return failure(
        Encoder::tr("Films need the program ffmpeg, which was not found. On Debian or Ubuntu, install it "
                    "with “sudo apt install ffmpeg”. "
                    "Elsewhere, get it from ffmpeg.org and put it on the PATH or beside Cubewright."));
}

Result<void> writeFilm(const Footage& footage, const QString& path, const Progress& progress)
{
    Q_ASSERT(isFilmPath(path));
    return findEncoder().and_then([&](const QString& program) {
        const Encoder encoder(program, footage);
        // The target is opened first, so that nobody waits for a film that cannot be written.
        Result<QString> encoded;
        const Result<void> written = writeFile(path, [&](QIODevice& target) {
            encoded = encoder.encode(endingOf(path), progress);
            return encoded && copyFile(*encoded, target);
        });
        return encoded ? written : failure(encoded.error());
    });
}

} // namespace cubewright
