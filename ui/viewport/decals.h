#pragma once

#include "ui/viewport/patch.h"
#include "ui/viewport/turn_gestures.h"

#include <QHash>
#include <QImage>

namespace cubewright {

/// A flat image in the scene.
struct Decal {
    QImage image;
    Patch patch;
    float opacity = 1;
    /// As addTriangles() places them. Otherwise it is a rectangle.
    bool isTriangle = false;
};

/// Makes the flat things that are drawn around and on the puzzle, and keeps their images.
class Decals {
public:
    /// In the stage's frame; see View::stageToEye().
    Decal shadow(float strength);
    Decal banner(const QString& text);

    /// In the model's frame.
    void addOffer(std::vector<Decal>& decals, const View& view, const TurnOffer& offer);
    /// Frames the block that turns, lays arrows along it, and veils the rest.
    void addTurnArrows(std::vector<Decal>& decals, const View& view, Twist twist);
    void addFaceLetters(std::vector<Decal>& decals, const View& view);

private:
    QImage sprite(const QString& key, QSize size, const std::function<void(QPainter&)>& paint);
    QImage plain(const QColor& colour);
    QImage drawing(const QString& name, QSize size);

    QHash<QString, QImage> m_sprites;
};

} // namespace cubewright
