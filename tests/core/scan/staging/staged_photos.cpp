#include "tests/core/scan/staging/staged_photos.h"

#include <QPainter>

namespace cubewright::test {
namespace {

using Colours = std::array<QColor, colourCount>;

const std::array<Colours, 3> makes{{
    {0xf2f2ee, 0xc41e3a, 0x009e60, 0xffd500, 0xff5800, 0x0051ba},
    {0xffffff, 0xf03030, 0x30e050, 0xe8f840, 0xff8c28, 0x2890f0},
    {0xe8e4d8, 0xb02828, 0x187848, 0xe0c840, 0xe06830, 0x203890},
}};

double between(Random& random, double low, double high)
{
    return low + (high - low) * static_cast<double>(random() >> 11) / (1ULL << 53);
}

void drawClutter(QPainter& painter, const QRect& area, Random& random)
{
    const auto anyColour = [&] {
        return QColor::fromHsv(static_cast<int>(random() % 360), static_cast<int>(random() % 150),
                               40 + static_cast<int>(random() % 200));
    };
    painter.fillRect(area, anyColour());
    for (auto count = random() % 30; count > 0; --count) {
        painter.save();
        painter.translate(QPointF{between(random, 0, area.width()), between(random, 0, area.height())});
        painter.rotate(between(random, 0, 180));
        painter.setBrush(anyColour());
        const QRectF shape({}, QSizeF{between(random, 8, 260), between(random, 8, 90)});
        const double rounding = between(random, 0, 30);
        painter.drawRoundedRect(shape, rounding, rounding);
        painter.restore();
    }
}

void drawFace(QPainter& painter, const Painting& painting, Face face, Build build, const Colours& colours)
{
    const int size = painting.size;
    if (build != Build::Stickerless) {
        painter.setBrush(build == Build::WhiteBody ? QColor(0xd0d0cc) : QColor(0x161616));
        painter.drawRoundedRect(QRectF(-0.04, -0.04, size + 0.08, size + 0.08), 0.15, 0.15);
    }
    for (const int position : positionsOn(size, face)) {
        const Place place = placeOf(size, position);
        const QColor colour = colours[painting.colours[position]];
        const QRectF cell(place.column, place.row, 1, 1);
        if (build == Build::Stickerless || build == Build::WhiteBody) {
            painter.fillRect(cell, build == Build::Stickerless ? colour.darker(150) : QColor(0x909090));
            painter.setBrush(build == Build::Stickerless ? colour : QColor(0xd0d0cc));
            painter.drawRoundedRect(cell.adjusted(0.02, 0.02, -0.02, -0.02), 0.12, 0.12);
        }
        painter.setBrush(colour);
        const double rounding = build == Build::RoundTiles ? 0.5 : 0.1;
        painter.drawRoundedRect(cell.adjusted(0.09, 0.09, -0.09, -0.09), rounding, rounding);
    }
}

void light(QImage& photo, const std::array<double, 3>& gains, Random& random)
{
    const QPointF slope{between(random, -0.4, 0.4) / photo.width(),
                        between(random, -0.4, 0.4) / photo.height()};
    for (int y = 0; y < photo.height(); ++y) {
        uchar* row = photo.scanLine(y);
        for (int x = 0; x < photo.width(); ++x) {
            const double shade = 1 + QPointF::dotProduct(slope, QPoint(x, y) - photo.rect().center());
            const auto noise = random();
            for (int channel = 0; channel < 3; ++channel, ++row) {
                const double level =
                    *row * shade * gains[channel] + static_cast<double>(noise >> 8 * channel & 7);
                *row = static_cast<uchar>(std::min(level, 255.0));
            }
        }
    }
}

} // namespace

std::array<QImage, 6> stagedPhotos(const Painting& painting, Build build, Random& random)
{
    const Colours& colours = makes[random() % makes.size()];
    const double brightness = between(random, 0.3, 1.05);
    const double warmth = between(random, -0.2, 0.25);
    std::array<QImage, 6> photos;
    for (const Face face : allFaces) {
        QImage& photo = photos[indexOf(face)] = QImage(800, 600, QImage::Format_RGB32);
        QPainter painter(&photo);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        drawClutter(painter, photo.rect(), random);

        const double width = between(random, 220, 400);
        const double slack = 300 - 0.7 * width;
        painter.translate(
            QPointF{400 + between(random, -1, 1) * (slack + 100), 300 + between(random, -1, 1) * slack});
        QTransform view;
        view.rotate(between(random, -25, 25));
        view.rotate(between(random, -25, 25), Qt::XAxis);
        view.rotate(between(random, -25, 25), Qt::YAxis);
        view.scale(width / painting.size, width / painting.size)
            .translate(-painting.size / 2.0, -painting.size / 2.0);
        painter.setTransform(view, true);
        drawFace(painter, painting, face, build, colours);
        painter.end();

        photo.convertTo(QImage::Format_RGB888);
        const double exposure = brightness * between(random, 0.8, 1.2);
        const double tint = warmth + between(random, -0.06, 0.06);
        light(photo, {exposure * (1 + tint), exposure, exposure * (1 - tint)}, random);
    }
    return photos;
}

} // namespace cubewright::test
