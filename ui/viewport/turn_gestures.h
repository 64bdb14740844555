#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/turn_animator.h"

namespace cubewright {

/// A sticker where it is now, as a hand takes hold of it.
struct Grip {
    Grip(const PuzzleState& state, int stickerPosition);

    /// A way to push it, and the twist of one step that this makes.
    struct Push {
        /// Along the sticker, and as long as the way that it goes in a radian.
        QVector3D velocity;
        Twist twist;
    };

    /// Where a line of sight meets its plane, from its middle.
    std::optional<QVector3D> offsetOf(const Ray& ray) const;

    int position;
    QVector3D middle;
    QVector3D normal;
    /// Each twist both ways. No two are so alike that a hand could not choose between them.
    std::vector<Push> pushes;
};

/// The same turn of a block: from the nearer end down to these layers, and at least two. Unchanged where the
/// puzzle has no such block.
Twist widened(const PuzzleShape& shape, Twist twist);

/// The arrows that the pointer is offered around a sticker.
struct TurnOffer {
    Grip grip;
    /// The push whose arrow the pointer is on.
    std::optional<int> chosen;

    /// The offer under a point. It stays with `previous` while the pointer is among that one's arrows.
    static std::optional<TurnOffer> at(const View& view, const PuzzleState& state, QPointF point,
                                       const std::optional<TurnOffer>& previous);

    /// How far the arrows reach: further than a sticker where stickers are tiny.
    static float radius(const View& view);

    std::optional<Twist> twist() const
    {
        return chosen ? std::optional(grip.pushes[*chosen].twist) : std::nullopt;
    }

    bool operator==(const TurnOffer& other) const
    {
        return grip.middle == other.grip.middle && twist() == other.twist();
    }
};

/// A layer that follows the pointer. Times are in milliseconds.
class LayerDrag {
public:
    /// Takes the layer of a grip with pushes that moves most nearly from `start` towards `point`.
    LayerDrag(const View& view, const Grip& grip, QPointF start, QPointF point, quint64 time);

    void moveTo(QPointF point, quint64 time);
    LayerTurn turn() const { return {m_layers, m_trail.back().degrees}; }

    /// The nearest step, or after a flick the next one. Nothing if that is where the layer began.
    std::optional<Twist> release(const PuzzleShape& shape, quint64 time) const;

private:
    struct Sample {
        quint64 time;
        float degrees;
    };

    Twist m_layers;
    QPointF m_start;
    /// Its dot product with the pointer's travel is the angle.
    QPointF m_degreesPerPixel;
    std::deque<Sample> m_trail;
};

} // namespace cubewright
