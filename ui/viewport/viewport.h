#pragma once

#include "core/document/cube_model.h"
#include "core/picture/sticker_painting.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/stage.h"
#include "ui/viewport/sticker_marks.h"

#include <QVariantAnimation>

namespace cubewright {

class FaceAtlas;

/// A cube that is shown in place of the model's, such as one that is still being entered.
struct CubePreview {
    CubeState state;
    Palette palette;
};

/// The 3D cube. It follows the model, and asks for the turns that the user makes on it.
class Viewport : public Canvas {
    Q_OBJECT

public:
    Viewport(const CubeModel& model, FaceAtlas& atlas, QWidget* parent = nullptr);

    const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);

    const Camera& camera() const { return m_camera; }
    View view() const { return Stage::mainView(pose(), m_options, rect()); }
    /// Glides to the usual view of the cube as it would be if it were held so: `seen` is as
    /// Camera::seenFaces().
    void showFaces(const Orientation& seen);
    void resetView() { showFaces({}); }
    void spin(QPointF push);
    void zoomBy(float factor, QPointF anchor);

    void setMarks(const StickerMarks& marks);
    void setArrow(const std::optional<Move>& move);
    void setBanner(const QString& text);
    /// While there is a preview, nothing can be turned and clicks pick stickers.
    void setPreview(const std::optional<CubePreview>& preview);
    /// Makes clicks pick stickers. Drags still turn.
    void setPicking(bool picking);
    bool isPicking() const { return m_picking || m_preview; }

    bool isAnimating() const;

    /// The view without its overlays and marks, at any size. For `progress`, see renderOffScreen().
    QImage renderImage(QSize size, bool transparent, const std::function<bool(int)>& progress = {});

signals:
    void turnRequested(cubewright::Move move);
    /// The turn that a click would make now.
    void offerChanged(std::optional<cubewright::Move> move);
    void pickingChanged();
    void stickerClicked(int position, Qt::KeyboardModifiers modifiers);
    void stickerDoubleClicked(int position);
    void marksChanged(const cubewright::StickerMarks& marks);

protected:
    bool advance(float milliseconds) override;
    void draw(Renderer& renderer) override;
    void resizeGL(int width, int height) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A button that is down.
    struct Press {
        QPointF start;
        QPointF last;
        quint64 time = 0;
        std::optional<Place> place;
        bool hasMoved = false;
        std::optional<LayerDrag> drag;
    };

    Pose pose() const;
    bool isDark() const;

    void cancelDrag();
    void setOffer(const std::optional<TurnOffer>& offer);
    void fitAtlas();
    void upload(Renderer& renderer, const FaceImages& faces, const StickerMarks& marks);

    const CubeModel& m_model;
    FaceAtlas& m_atlas;
    ViewOptions m_options;
    Camera m_camera;
    QVariantAnimation m_glide;
    TurnAnimator m_animator;
    Stage m_stage;
    Overlays m_overlays;
    StickerMarks m_marks;
    std::optional<CubePreview> m_preview;
    bool m_picking = false;
    std::optional<Press> m_press;

    /// The animator's revision that the textures hold, unless something else has made them stale.
    std::optional<std::uint64_t> m_uploaded;
};

} // namespace cubewright
