#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/turn_animator.h"

namespace cubewright {

/// The direction in a face that lies this many clockwise quarter turns from its "up".
Vector directionOn(Face face, int heading);

/// The four arrows that the pointer is offered around a sticker.
struct TurnOffer {
    Place place;
    /// The arrow that the pointer is on.
    std::optional<int> heading;

    /// The offer under a point. It stays with `previous` while the pointer is among that one's arrows.
    static std::optional<TurnOffer> at(const View& view, QPointF point,
                                       const std::optional<TurnOffer>& previous);

    /// How far the arrows reach, in stickers: further than one where stickers are tiny.
    static double radius(const View& view);

    std::optional<Move> move(int size) const;

    bool operator==(const TurnOffer&) const = default;
};

/// A layer that follows the pointer. Times are in milliseconds.
class LayerDrag {
public:
    /// Takes the layer through `place` that moves most nearly from `start` towards `point`.
    LayerDrag(const View& view, Place place, QPointF start, QPointF point, quint64 time);

    void moveTo(QPointF point, quint64 time);
    LayerTurn turn() const { return {m_layers, m_trail.back().degrees}; }

    /// The nearest quarter turn, or after a flick the next one. Nothing if that is where the layer began.
    std::optional<Move> release(quint64 time) const;

private:
    struct Sample {
        quint64 time;
        float degrees;
    };

    Move m_layers;
    QPointF m_start;
    /// Its dot product with the pointer's travel is the angle.
    QPointF m_degreesPerPixel;
    std::deque<Sample> m_trail;
};

} // namespace cubewright
