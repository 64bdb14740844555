#include "tests/core/scan/staging/staged_photos.h"

#include <QBuffer>
#include <QPainter>
#include <QProcess>
#include <QQuaternion>

namespace cubewright::test {
namespace {

using Colours = std::array<QColor, colourCount>;

const std::array<Colours, 3> makes{{
    {0xf2f2ee, 0xc41e3a, 0x009e60, 0xffd500, 0xff5800, 0x0051ba},
    {0xffffff, 0xf03030, 0x30e050, 0xe8f840, 0xff8c28, 0x2890f0},
    {0xe8e4d8, 0xb02828, 0x187848, 0xe0c840, 0xe06830, 0x203890},
}};

constexpr QRect frame(0, 0, 800, 600);

QVector3D inSpace(Vector vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

/// Brings a face to the front, as it lies in the net.
QQuaternion facing(Face face)
{
    const auto& [normal, right, up] = frameOf(face);
    return QQuaternion::fromAxes(inSpace(right), inSpace(up), inSpace(normal)).conjugated();
}

/// Where a cube is before the camera.
struct Stance {
    QQuaternion hold;
    QPointF middle;
    double width = 0;
    /// In half widths.
    double distance = 0;
};

struct Lighting {
    std::array<double, 3> gains{};
    /// The change in brightness from one pixel to the next.
    QPointF slope;
};

/// One cube, one room and one camera.
class Sitting {
public:
    Sitting(const Painting& painting, Build build, Random& random, Care care)
        : m_painting(painting), m_build(build), m_random(random), m_careless(care == Care::Careless),
          m_colours(makes[random() % makes.size()]), m_brightness(between(0.3, 1.05)),
          m_warmth(between(-0.2, 0.25)),
          m_outerWidth(painting.size > 4 && happens(0.7) ? between(1.1, 1.5) : 1), m_hasLogo(happens(0.6)),
          m_hasTiles(happens(0.25))
    {
    }

    QImage photoOf(const QQuaternion& hold, double tilt)
    {
        QImage photo = room();
        Stance stance = anyStance();
        stance.hold = anyTilt(tilt) * hold;
        {
            QPainter painter(&photo);
            painter.setTransform(drawCube(painter, stance));
            drawMishaps(painter);
        }
        light(photo, anyLighting());
        return happens(0.5) ? smeared(photo) : photo;
    }

    void film(std::span<const Face> tour, const std::function<void(const QImage&)>& take)
    {
        constexpr int restFrames = 7;
        constexpr int turnFrames = 9;
        const QImage backdrop = room();
        const Lighting lighting = anyLighting();
        Stance stance{{}, {between(340, 460), between(270, 330)}, between(230, 290), between(6, 10)};
        QQuaternion straight = facing(tour.front());
        QQuaternion to = anyTilt(12) * straight;
        for (const Face face : tour) {
            straight =
                QQuaternion::rotationTo(straight * inSpace(frameOf(face).normal), {0, 0, 1}) * straight;
            const QQuaternion from = std::exchange(to, anyTilt(12) * straight);
            const QPointF glare =
                stance.middle + QPointF(between(-0.5, 0.5), between(-0.5, 0.5)) * stance.width;
            const double grip = between(0, 360);
            for (int step = 0; step < turnFrames + restFrames; ++step) {
                QImage image =
                    blurred(backdrop, step < turnFrames ? 5 : 1, [&](QPainter& painter, double moment) {
                        const double done = std::min((step + 0.7 * moment) / turnFrames, 1.0);
                        stance.hold =
                            QQuaternion::slerp(from, to, static_cast<float>(done * done * (3 - 2 * done)));
                        drawCube(painter, stance);
                    });
                stance.middle += QPointF(between(-3, 3), between(-3, 3));
                QPainter painter(&image);
                drawGlare(painter, glare + QPointF(9, 4) * step, 0.25 * stance.width, 130);
                // The thumb turns the cube, and then draws back to its rim.
                drawFingers(painter, stance, grip, step < turnFrames + 2 ? 0.15 : 0.47);
                painter.end();
                light(image, lighting);
                take(image);
            }
        }
    }

private:
    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(m_random() >> 11) / (1ULL << 53);
    }
    bool happens(double chance) { return m_careless && between(0, 1) < chance; }
    QColor anyColour()
    {
        return QColor::fromHsv(qRound(between(0, 359)), qRound(between(0, 150)), qRound(between(40, 240)));
    }

    QQuaternion anyTilt(double most)
    {
        QQuaternion tilt;
        for (const QVector3D axis : {QVector3D(0, 0, 1), QVector3D(1, 0, 0), QVector3D(0, 1, 0)})
            tilt *= QQuaternion::fromAxisAndAngle(axis, static_cast<float>(between(-most, most)));
        return tilt;
    }

    Stance anyStance()
    {
        const double width = m_careless ? between(170, 400) : between(220, 380);
        const double slack = std::max(300 - 0.78 * width, 0.0);
        return {
            {}, {400 + between(-1, 1) * (slack + 100), 300 + between(-1, 1) * slack}, width, between(5, 12)};
    }

    Lighting anyLighting()
    {
        const double exposure = m_brightness * between(0.8, 1.2);
        const double tint = m_warmth + between(-0.06, 0.06);
        return {{exposure * (1 + tint), exposure, exposure * (1 - tint)},
                {between(-0.4, 0.4) / frame.width(), between(-0.4, 0.4) / frame.height()}};
    }

    /// The mean of some moments, from 0 to 1, while the shutter is open.
    static QImage blurred(const QImage& backdrop, int moments,
                          const std::function<void(QPainter&, double)>& draw)
    {
        QImage mean = backdrop;
        for (int moment = 0; moment < moments; ++moment) {
            QImage still = backdrop;
            QPainter stillPainter(&still);
            draw(stillPainter, static_cast<double>(moment) / moments);
            stillPainter.end();
            QPainter painter(&mean);
            painter.setOpacity(1.0 / (moment + 1));
            painter.drawImage(0, 0, still);
        }
        return mean;
    }

    QImage room()
    {
        QImage image(frame.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.fillRect(frame, anyColour());
        if (m_hasTiles) {
            const double pitch = between(40, 130);
            painter.rotate(between(-20, 20));
            painter.setBrush(anyColour());
            for (int index = 0; index < 30 * 30; ++index)
                painter.drawRect(
                    QRectF(QPoint(index % 30 - 5, index / 30 - 5) * pitch, QSizeF(0.88, 0.88) * pitch));
        }
        for (auto count = m_random() % 30; count > 0; --count) {
            painter.setTransform(QTransform::fromTranslate(between(0, 1) * frame.width(), 0));
            painter.translate(0, between(0, frame.height()));
            painter.rotate(between(0, 180));
            painter.setBrush(anyColour());
            const QRectF shape({}, QSizeF{between(8, 260), between(8, 90)});
            const double rounding = between(0, 30);
            painter.drawRoundedRect(shape, rounding, rounding);
        }
        return image;
    }

    /// Returns where the face lies that is most nearly in front.
    QTransform drawCube(QPainter& painter, const Stance& stance) const
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto onScreen = [&](Vector corner) {
            const QVector3D point = stance.hold * inSpace(corner);
            return stance.middle + QPointF(point.x(), -point.y()) * stance.width / 2 * stance.distance /
                                       (stance.distance + 1 - point.z());
        };
        std::pair front{0.0F, QTransform()};
        for (const Face face : allFaces) {
            const auto& [normal, right, up] = frameOf(face);
            const QList corners{onScreen(normal + up + -right), onScreen(normal + up + right),
                                onScreen(normal + -up + right), onScreen(normal + -up + -right)};
            if (const double turn = QLineF(corners[0], corners[1]).angleTo({corners[1], corners[2]});
                turn < 180)
                continue;
            QTransform view;
            QTransform::squareToQuad(corners, view);
            painter.setTransform(view);
            drawFace(painter, face);
            const QVector3D outward = stance.hold * inSpace(normal);
            const float lit = std::clamp(QVector3D::dotProduct(outward, {0.25F, 0.35F, 1}), 0.0F, 1.0F);
            painter.fillRect(QRectF(0, 0, 1, 1), QColor(0, 0, 0, qRound(150 * (1 - lit))));
            if (outward.z() > front.first)
                front = {outward.z(), view};
        }
        return front.second;
    }

    void drawFace(QPainter& painter, Face face) const
    {
        const int size = m_painting.size;
        const double total = size - 2 + 2 * m_outerWidth;
        const auto line = [&](int index) { return std::clamp(index - 1 + m_outerWidth, 0.0, total); };
        const auto edge = [&](int index) { return index == 0 ? 0 : index == size ? total : line(index); };
        painter.save();
        painter.scale(1 / total, 1 / total);
        if (m_build != Build::Stickerless) {
            painter.setBrush(m_build == Build::WhiteBody ? QColor(0xd0d0cc) : QColor(0x161616));
            painter.drawRoundedRect(QRectF(-0.04, -0.04, total + 0.08, total + 0.08), 0.15, 0.15);
        }
        for (const int position : positionsOn(size, face)) {
            const Place place = placeOf(size, position);
            const QColor colour = m_colours[m_painting.colours[position]];
            const QRectF cell(QPointF(edge(place.column), edge(place.row)),
                              QPointF(edge(place.column + 1), edge(place.row + 1)));
            if (m_build == Build::Stickerless || m_build == Build::WhiteBody) {
                painter.fillRect(cell, m_build == Build::Stickerless ? colour.darker(150) : QColor(0x909090));
                painter.setBrush(m_build == Build::Stickerless ? colour : QColor(0xd0d0cc));
                painter.drawRoundedRect(cell.adjusted(0.02, 0.02, -0.02, -0.02), 0.12, 0.12);
            }
            painter.setBrush(colour);
            const double rounding = m_build == Build::RoundTiles ? 0.5 : 0.1;
            painter.drawRoundedRect(cell.adjusted(0.09, 0.09, -0.09, -0.09), rounding, rounding);
            if (m_hasLogo && m_painting.colours[position] == 0 && place.row == size / 2 &&
                place.column == size / 2) {
                for (const double down : {-0.24, -0.05, 0.14})
                    painter.fillRect(QRectF(cell.center() + QPointF(-0.26, down), QSizeF(0.52, 0.1)),
                                     QColor(0x2040a0));
            }
        }
        painter.restore();
    }

    static void drawGlare(QPainter& painter, QPointF middle, double radius, int strength)
    {
        QRadialGradient glare(middle, radius);
        glare.setStops({{0, QColor(255, 255, 255, strength)}, {1, QColor(255, 255, 255, 0)}});
        painter.fillRect(QRectF(middle - QPointF(radius, radius), 2 * QSizeF(radius, radius)), glare);
    }

    /// A thumb whose tip is `reach` widths from the middle, and a finger opposite.
    static void drawFingers(QPainter& painter, const Stance& stance, double angle, double reach)
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(stance.middle);
        painter.rotate(angle);
        painter.scale(stance.width, stance.width);
        painter.setPen(QPen(QColor(0xc88c6c), 0.27, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(reach + 0.135, 0, 2, 0.4));
        painter.drawLine(QLineF(-0.64, 0.1, -2, 0.7));
    }

    /// On a face that is one unit wide: a lamp's reflection, and fingers that hold the cube.
    void drawMishaps(QPainter& painter)
    {
        if (happens(0.4)) {
            const QPointF middle{between(0, 1), between(0, 1)};
            const double radius = between(0.1, 0.5);
            drawGlare(painter, middle, radius, qRound(between(60, 170)));
        }
        painter.setBrush(QColor(0xe0a888).darker(qRound(between(100, 200))));
        for (const double side : {-0.15, 1.15}) {
            for (int finger = happens(0.5) ? 2 : 0; finger > 0; --finger)
                painter.drawEllipse(QPointF(side, between(0.2, 0.9)),
                                    0.15 + between(0, 0.22) / m_painting.size, 0.14);
        }
    }

    void light(QImage& photo, const Lighting& lighting)
    {
        const auto& [gains, slope] = lighting;
        photo.convertTo(QImage::Format_RGB888);
        for (int y = 0; y < photo.height(); ++y) {
            uchar* row = photo.scanLine(y);
            for (int x = 0; x < photo.width(); ++x) {
                const double shade = 1 + QPointF::dotProduct(slope, QPoint(x, y) - photo.rect().center());
                const auto noise = m_random();
                for (int channel = 0; channel < 3; ++channel, ++row) {
                    const double level =
                        *row * shade * gains[channel] + static_cast<double>(noise >> 8 * channel & 7);
                    *row = static_cast<uchar>(std::min(level, 255.0));
                }
            }
        }
    }

    /// As a poor webcam would take it.
    QImage smeared(const QImage& photo)
    {
        QBuffer file;
        photo.scaledToWidth(qRound(between(320, 640)), Qt::SmoothTransformation).save(&file, "jpg", 60);
        return QImage::fromData(file.data());
    }

    const Painting& m_painting;
    Build m_build;
    Random& m_random;
    bool m_careless;
    const Colours& m_colours;
    double m_brightness;
    double m_warmth;
    /// Large cubes have outer layers that are wider than the others.
    double m_outerWidth;
    bool m_hasLogo;
    bool m_hasTiles;
};

} // namespace

std::array<QImage, 6> stagedPhotos(const Painting& painting, Build build, Random& random, Care care)
{
    Sitting sitting(painting, build, random, care);
    std::array<QImage, 6> photos;
    for (const Face face : allFaces)
        photos[indexOf(face)] = sitting.photoOf(facing(face), care == Care::Careless ? 28 : 18);
    return photos;
}

std::array<QImage, 2> stagedCorners(const Painting& painting, Build build, Random& random, Care care)
{
    Sitting sitting(painting, build, random, care);
    const auto photoFrom = [&](QVector3D corner) {
        const QQuaternion roll = QQuaternion::fromAxisAndAngle(0, 0, 1, static_cast<float>(random() % 360));
        return sitting.photoOf(roll * QQuaternion::rotationTo(corner, {0, 0, 1}),
                               care == Care::Careless ? 9 : 6);
    };
    return {photoFrom({1, 1, 1}), photoFrom({-1, -1, -1})};
}

void stageFilm(const Painting& painting, Build build, Random& random, std::span<const Face> tour,
               const std::function<void(const QImage&)>& take)
{
    Sitting(painting, build, random, Care::Careful).film(tour, take);
}

bool writeFilm(const QString& path, const Painting& painting, Random& random, std::span<const Face> tour)
{
    QProcess encoder;
    encoder.start(
        "ffmpeg",
        QProcess::splitCommand(u"-v error -f rawvideo -pix_fmt rgb24 -s 800x600 -r 30 -i - -c:v mpeg4 -q:v 4")
            << path);
    if (!encoder.waitForStarted())
        return false;
    stageFilm(painting, Build::BlackBody, random, tour, [&](const QImage& image) {
        encoder.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
        while (encoder.bytesToWrite() > 0 && encoder.waitForBytesWritten()) {
        }
    });
    encoder.closeWriteChannel();
    return encoder.waitForFinished() && encoder.exitCode() == 0;
}

} // namespace cubewright::test
