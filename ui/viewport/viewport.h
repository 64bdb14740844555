#pragma once

#include "core/document/document.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/overlay.h"

#include <QVariantAnimation>

namespace cubewright {

class FaceAtlas;

/// The 3D puzzle. It follows a document, and asks for the turns that the user makes on it.
class Viewport : public Canvas {
    Q_OBJECT

public:
    Viewport(const Document& document, FaceAtlas& atlas, QWidget* parent = nullptr);

    const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);

    const Camera& camera() const { return m_camera; }
    View view() const;
    /// The position of the sticker under a point.
    std::optional<int> positionAt(QPointF point) const
    {
        return shown().positionOn(view().rayThrough(point));
    }
    /// Glides to the usual view of the puzzle as it would be if it were held so: `seen` is as
    /// Camera::seenAs().
    void showHeld(const QQuaternion& seen);
    void resetView() { showHeld({}); }
    /// Glides to the opposite corner, by turning the puzzle head over heels.
    void flipView();
    /// Whether the view has been turned so that the puzzle looks as it would after these turns of the whole
    /// of it. With `topAlone`, it is enough that the same side is up.
    bool showsHold(std::span<const Twist> rotations, bool topAlone = false) const;
    /// Makes such turns on the document, without a jump on screen, and brings the view home.
    void adoptHold(std::span<const Twist> rotations);
    void spin(QPointF push);
    void zoomBy(float factor, QPointF anchor);

    /// What the overlays show together.
    const Overlay::Contents& overlay() const { return m_overlay; }

    bool isAnimating() const;

    /// The document's puzzle at rest in this view, without overlays.
    Snapshot plainSnapshot() const;
    /// The same, with the overlays' marks and arrows.
    Snapshot markedSnapshot() const;

signals:
    void turnRequested(cubewright::Twist twist);
    /// The turn that a click would make now.
    void offerChanged(std::optional<cubewright::Twist> twist);
    void overlayChanged();
    /// The user has turned the view, and let go.
    void viewTurned();
    void stickerClicked(int position, Qt::KeyboardModifiers modifiers);
    void stickerDoubleClicked(int position);

protected:
    bool advance(float milliseconds) override;
    Snapshot snapshot() override;
    void resizeGL(int width, int height) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    friend Overlay;

    /// A button that is down.
    struct Press {
        QPointF start;
        QPointF last;
        quint64 time = 0;
        std::optional<int> position;
        bool hasMoved = false;
        bool isBlocked = false;
        bool pans = false;
        std::optional<LayerDrag> drag;
    };

    /// The preview, or the document's puzzle as far as the animation has got.
    const PuzzleState& shown() const
    {
        return m_overlay.preview ? m_overlay.preview->state : m_animator.shown();
    }
    Stance stance() const;
    /// Fits the camera to what is shown, if that has another shape than before.
    void fitShape();
    Snapshot snapshotOf(std::shared_ptr<const StickerColours> stickers, const Stance& stance) const;
    void follow(const Change& change);
    void composeOverlays();

    void glideTo(const Camera& target);
    void settleView();
    void beginDrag(QPointF point, bool isWide);
    void cancelDrag();
    void setOffer(const std::optional<TurnOffer>& offer);
    void fitAtlas();

    const PuzzleModel& m_model;
    FaceAtlas& m_atlas;
    ViewOptions m_options;
    Camera m_camera;
    QVariantAnimation m_glide;
    /// Where the glide leads.
    Camera m_target;
    ShapePointer m_shape = cubeShape(3);
    TurnAnimator m_animator;
    std::deque<Stance> m_trail;
    QList<const Overlay*> m_overlays;
    Overlay::Contents m_overlay;
    std::optional<TurnOffer> m_offer;
    std::optional<Press> m_press;
    /// Whether an arrow key is turning the view. The release of one that was a shortcut comes here too.
    bool m_isKeyDown = false;

    /// What the last frame showed, unless it is known to be stale, and the animator's revision then.
    std::shared_ptr<const StickerColours> m_stickers;
    std::uint64_t m_revision = 0;
};

} // namespace cubewright
