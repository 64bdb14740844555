#include "ui/viewport/decals.h"

#include "ui/viewport/sticker_marks.h"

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

QImage Decals::plain(const QColor& colour)
{
    return sprite(colour.name(), {1, 1},
                  [&](QPainter& painter) { painter.fillRect(painter.viewport(), colour); });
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
    const auto thickness = static_cast<float>(move.last - move.first + 1);
    // Depths count from the move's face.
    const auto top = static_cast<float>(move.first - 1);
    const float bottom = top + thickness;
    const float line = 0.011F * size;
    const QImage veil = plain(QColor(20, 22, 28));
    constexpr float veiled = 0.42F;
    const QImage arrow = drawing(move.turns % 2 == 0 ? "arrow-half-turn" : "arrow-quarter-turn", {128, 512});
    const int arrowCount = std::clamp(qRound(3 * thickness / size), 1, move.last - move.first + 1);

    for (const Face face : allFaces) {
        if (axisOf(face) == axisOf(move.face)) {
            if (!move.turnsLayer(face == move.face ? 1 : view.cubeSize()))
                decals.push_back(
                    {veil, onFace(view, face, faceCentre(view, face), frameOf(face).up, size, size), veiled});
            continue;
        }
        const Vector direction = cross(frameOf(face).normal, axis) * (move.turns > 0 ? 1 : -1);
        const auto strip = [&](float depth, float width, float length) {
            return onFace(view, face, faceCentre(view, face) + toQt(axis) * (size / 2 - depth), direction,
                          width, length);
        };
        for (const auto& [from, to] : {std::pair(0.0F, top), std::pair(bottom, size)}) {
            if (from < to)
                decals.push_back({veil, strip((from + to) / 2, to - from, size), veiled});
        }
        for (const float depth : {top - line / 2, bottom + line / 2})
            decals.push_back({plain(QColor(ringColours[1])),
                              strip(std::clamp(depth, line / 2, size - line / 2), line, size)});
        const float width = std::clamp(thickness, 0.13F * size, 0.22F * size);
        for (int index = 0; index < arrowCount; ++index) {
            const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(arrowCount);
            decals.push_back({arrow, strip(top + share * thickness, width, 4 * width)});
        }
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
