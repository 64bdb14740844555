#include "ui/viewport/decals.h"

#include "core/diagram/turn_arrows.h"
#include "core/puzzle/outline.h"
#include "ui/viewport/sticker_marks.h"

#include <QPainter>
#include <QSvgRenderer>

namespace cubewright {
namespace {

/// A rectangle that floats just above a plane and whose top points along `direction`.
Patch above(const View& view, QVector3D centre, QVector3D normal, QVector3D direction, float width,
            float height)
{
    const QVector3D up = direction.normalized();
    return {centre + normal * 0.004F * view.extent(), QVector3D::crossProduct(up, normal) * width,
            up * height};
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
    const Grip& grip = offer.grip;
    const float radius = TurnOffer::radius(view);
    for (int index = 0; const Grip::Push& push : grip.pushes) {
        const bool chosen = offer.chosen == index++;
        const QVector3D centre = grip.middle + push.velocity.normalized() * 0.56F * radius;
        const float length = (chosen ? 0.95F : grip.pushes.size() > 4 ? 0.44F : 0.56F) * radius;
        decals.push_back({drawing("arrow-short", {128, 128}),
                          above(view, centre, grip.normal, push.velocity, length, length),
                          chosen ? 1 : 0.55F});
    }
}

void Decals::addTurnArrows(std::vector<Decal>& decals, const View& view, Twist twist)
{
    const PuzzleShape& shape = view.shape();
    const QVector3D axis = shape.axes[twist.axis].direction;
    const auto [top, bottom] = shape.boundsOf(twist);
    const float beyond = shape.radius();
    const float line = 0.011F * view.extent();
    const QImage arrow = drawing(
        std::abs(shape.degreesOf(twist)) == 180 ? "arrow-half-turn" : "arrow-quarter-turn", {128, 512});

    for (const Facet& facet : shape.facets) {
        const auto cover = [&](float from, float to, QRgb colour, float opacity) {
            // The facets of a puzzle that changes shape are not where its pieces are.
            if (shape.changesShape)
                return;
            std::vector<QVector3D> corners;
            for (const QPointF corner : stripOf(facet, axis, from, to))
                corners.insert(corners.begin(), facet.toSpace(corner));
            Patches triangles;
            addTriangles(triangles, corners);
            for (const Patch& triangle : triangles)
                decals.push_back({plain(QColor(colour)), triangle, opacity, true});
        };
        for (const auto& [from, to] : {std::pair(beyond, top), std::pair(bottom, -beyond)}) {
            if (from > to)
                cover(from, to, 0xff14161c, 0.42F);
        }
        const std::vector<TurnArrow> places = turnArrowsOn(shape, facet, twist);
        if (places.empty())
            continue;
        cover(top + line, top, ringColours[1], 1);
        cover(bottom, bottom - line, ringColours[1], 1);
        for (const TurnArrow& place : places)
            decals.push_back({arrow, above(view, place.middle, facet.normal(), place.along, place.width,
                                           TurnArrow::proportion * place.width)});
    }
}

void Decals::addFaceLetters(std::vector<Decal>& decals, const View& view)
{
    const float length = 0.2F * view.extent();
    for (const Facet& facet : view.shape().facets) {
        const QImage image = sprite("letter " + facet.name, {128, 128}, [&](QPainter& painter) {
            painter.setBrush(QColor(20, 22, 28, 215));
            painter.drawEllipse(4, 4, 120, 120);
            painter.setPen(Qt::white);
            painter.setFont(boldFont(facet.name.size() == 1 ? 76 : facet.name.size() == 2 ? 56 : 42));
            painter.drawText(painter.viewport(), Qt::AlignCenter, facet.name);
        });
        decals.push_back({image, above(view, facet.toSpace(middleOf(facet.outline)), facet.normal(),
                                       -facet.down, length, length)});
    }
}

} // namespace cubewright
