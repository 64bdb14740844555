#include "ui/viewport/decals.h"

#include <QPainter>
#include <QSvgRenderer>

namespace cubewright {
namespace {

/// A rectangle that floats just above a face and whose top points along `direction`.
Patch onFace(const View& view, Face face, QVector3D centre, Vector direction, float width, float height)
{
    const Vector normal = frameOf(face).normal;
    return {centre + toQt(normal) * 0.004F * static_cast<float>(view.cubeSize()),
            toQt(cross(direction, normal)) * width, toQt(direction) * height};
}

QVector3D faceCentre(const View& view, Face face)
{
    return view.pointOn(face, QPointF(1, 1) * view.cubeSize() / 2);
}

QFont boldFont(int pixels)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(true);
    return font;
}

} // namespace

QImage Decals::sprite(const QString& key, QSize size, const std::function<void(QPainter&)>& paint)
{
    QImage& image = m_sprites[key];
    if (image.isNull()) {
        image = QImage(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        paint(painter);
    }
    return image;
}

QImage Decals::drawing(const QString& name, QSize size)
{
    return sprite(name, size,
                  [&](QPainter& painter) { QSvgRenderer(":/decals/" + name + ".svg").render(&painter); });
}

Decal Decals::shadow(float strength)
{
    const QImage image = sprite("shadow", {128, 128}, [](QPainter& painter) {
        QRadialGradient gradient(64, 64, 63);
        for (int step = 0; step <= 16; ++step) {
            const float radius = static_cast<float>(step) / 16;
            gradient.setColorAt(radius,
                                QColor::fromRgbF(0.02F, 0.03F, 0.07F, std::pow(1 - radius * radius, 2.5F)));
        }
        painter.fillRect(painter.viewport(), gradient);
    });
    return {image, {{0, -1.68F, 0}, {3.1F, 0, 0}, {0, 0.62F, 0}}, strength};
}

Decal Decals::banner(const QString& text)
{
    const QFont font = boldFont(40);
    const QSize size(QFontMetrics(font).horizontalAdvance(text) + 90, 88);
    const QImage image = sprite("banner " + text, size, [&](QPainter& painter) {
        painter.setBrush(QColor(0x138a45));
        painter.drawRoundedRect(painter.viewport().adjusted(2, 2, -2, -2), 42, 42);
        painter.setPen(Qt::white);
        painter.setFont(font);
        painter.drawText(painter.viewport(), Qt::AlignCenter, text);
    });
    constexpr float height = 0.26F;
    return {image,
            {{0, 1.69F, 0},
             {height * static_cast<float>(size.width()) / static_cast<float>(size.height()), 0, 0},
             {0, height, 0}}};
}

void Decals::addOffer(std::vector<Decal>& decals, const View& view, const TurnOffer& offer)
{
    const Face face = offer.place.face;
    const auto radius = static_cast<float>(TurnOffer::radius(view));
    for (int heading = 0; heading < 4; ++heading) {
        const bool chosen = offer.heading == heading;
        const Vector direction = directionOn(face, heading);
        const QVector3D centre = view.pointOn(face, middleOf(offer.place)) + toQt(direction) * 0.56F * radius;
        const float length = (chosen ? 0.95F : 0.56F) * radius;
        decals.push_back({drawing("arrow-short", {128, 128}),
                          onFace(view, face, centre, direction, length, length), chosen ? 1 : 0.55F});
    }
}

void Decals::addTurnArrows(std::vector<Decal>& decals, const View& view, Move move)
{
    const auto size = static_cast<float>(view.cubeSize());
    const Vector axis = frameOf(move.face).normal;
    const float height = (size + 1 - static_cast<float>(move.first + move.last)) / 2;
    const QImage image = drawing(move.turns % 2 == 0 ? "arrow-half-turn" : "arrow-quarter-turn", {128, 512});
    for (const Face face : allFaces) {
        if (axisOf(face) == axisOf(move.face))
            continue;
        const Vector direction = cross(frameOf(face).normal, axis) * (move.turns > 0 ? 1 : -1);
        decals.push_back({image, onFace(view, face, faceCentre(view, face) + toQt(axis) * height, direction,
                                        0.22F * size, 0.88F * size)});
    }
}

void Decals::addFaceLetters(std::vector<Decal>& decals, const View& view)
{
    const float length = 0.2F * static_cast<float>(view.cubeSize());
    for (const Face face : allFaces) {
        const QString letter(faceLetters[indexOf(face)]);
        const QImage image = sprite(letter, {128, 128}, [&](QPainter& painter) {
            painter.setBrush(QColor(20, 22, 28, 215));
            painter.drawEllipse(4, 4, 120, 120);
            painter.setPen(Qt::white);
            painter.setFont(boldFont(76));
            painter.drawText(painter.viewport(), Qt::AlignCenter, letter);
        });
        decals.push_back(
            {image, onFace(view, face, faceCentre(view, face), frameOf(face).up, length, length)});
    }
}

} // namespace cubewright
