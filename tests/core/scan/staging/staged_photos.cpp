#include "tests/core/scan/staging/staged_photos.h"

#include <QBuffer>
#include <QMatrix4x4>
#include <QPainter>

namespace cubewright::test {
namespace {

using Colours = std::array<QColor, colourCount>;

const std::array<Colours, 3> makes{{
    {0xf2f2ee, 0xc41e3a, 0x009e60, 0xffd500, 0xff5800, 0x0051ba},
    {0xffffff, 0xf03030, 0x30e050, 0xe8f840, 0xff8c28, 0x2890f0},
    {0xe8e4d8, 0xb02828, 0x187848, 0xe0c840, 0xe06830, 0x203890},
}};

constexpr QRect frame(0, 0, 800, 600);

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

    QImage photoOf(Face face)
    {
        QImage photo(frame.size(), QImage::Format_RGB32);
        QPainter painter(&photo);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        drawRoom(painter);
        drawCube(painter, face);
        painter.end();
        photo.convertTo(QImage::Format_RGB888);
        light(photo);
        return happens(0.5) ? smeared(photo) : photo;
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

    void drawRoom(QPainter& painter)
    {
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
    }

    void drawCube(QPainter& painter, Face front)
    {
        const double width = m_careless ? between(170, 430) : between(220, 400);
        const double slack = std::max(300 - 0.72 * width, 0.0);
        const QPointF middle{400 + between(-1, 1) * (slack + 100), 300 + between(-1, 1) * slack};
        const double tilt = m_careless ? 28 : 18;
        QMatrix4x4 hold;
        for (const QVector3D axis : {QVector3D(0, 0, 1), QVector3D(1, 0, 0), QVector3D(0, 1, 0)})
            hold.rotate(static_cast<float>(between(-tilt, tilt)), axis);
        const double distance = between(5, 12);
        const FaceFrame& towards = frameOf(front);
        const auto onScreen = [&](Vector corner) {
            const auto along = [&](Vector axis) { return static_cast<float>(dot(corner, axis)); };
            const QVector3D point =
                hold.map(QVector3D(along(towards.right), -along(towards.up), along(towards.normal) - 1));
            return middle + point.toPointF() * width / 2 * distance / (distance - point.z());
        };

        QTransform frontView;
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
            if (face == front)
                frontView = view;
            else
                painter.fillRect(QRectF(0, 0, 1, 1), QColor(0, 0, 0, qRound(between(0, 130))));
        }
        painter.setTransform(frontView);
        drawMishaps(painter);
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

    /// On a face that is one unit wide: a lamp's reflection, and fingers that hold the cube.
    void drawMishaps(QPainter& painter)
    {
        if (happens(0.4)) {
            QRadialGradient glare(QPointF{between(0, 1), between(0, 1)}, between(0.1, 0.5));
            glare.setStops(
                {{0, QColor(255, 255, 255, qRound(between(60, 170)))}, {1, QColor(255, 255, 255, 0)}});
            painter.fillRect(QRectF(0, 0, 1, 1), glare);
        }
        painter.setBrush(QColor(0xe0a888).darker(qRound(between(100, 200))));
        for (const double side : {-0.15, 1.15}) {
            for (int finger = happens(0.5) ? 2 : 0; finger > 0; --finger)
                painter.drawEllipse(QPointF(side, between(0.2, 0.9)),
                                    0.15 + between(0, 0.22) / m_painting.size, 0.14);
        }
    }

    void light(QImage& photo)
    {
        const double exposure = m_brightness * between(0.8, 1.2);
        const double tint = m_warmth + between(-0.06, 0.06);
        const std::array gains{exposure * (1 + tint), exposure, exposure * (1 - tint)};
        const QPointF slope{between(-0.4, 0.4) / photo.width(), between(-0.4, 0.4) / photo.height()};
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
        photos[indexOf(face)] = sitting.photoOf(face);
    return photos;
}

} // namespace cubewright::test
