#include "ui/viewport/viewport.h"

#include "ui/pictures/face_atlas.h"
#include "ui/viewport/renderer.h"

namespace cubewright {

Viewport::Viewport(const CubeModel& model, FaceAtlas& atlas, QWidget* parent)
    : Canvas(parent), m_model(model), m_atlas(atlas)
{
    setAccessibleName(tr("Cube"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);

    setMinimumSize(240, 240);

    m_animator.reset(model.state());
    connect(&model, &CubeModel::turned, this, [this](Move move) {
        m_animator.enqueue(move);
        cancelDrag();
    });
    connect(&model, &CubeModel::stateReset, this, [this] {
        if (m_model.size() != m_animator.shown().size()) {
            m_camera.zoomBy(1, {}, m_model.size());
            setOffer({});
            m_press.reset();
        }
        m_animator.reset(m_model.state());
        cancelDrag();
    });
    connect(&model, &CubeModel::designChanged, this, [this] {
        m_uploaded.reset();
        redraw();
    });
    connect(&atlas, &FaceAtlas::changed, this, &Viewport::redraw);

    m_glide.setStartValue(0.0F);
    m_glide.setEndValue(1.0F);
    m_glide.setDuration(320);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
}

void Viewport::setOptions(const ViewOptions& options)
{
    if (!options.trails || options.wireframe != m_options.wireframe)
        m_stage.clearTrail();
    m_options = options;
    m_camera.perspective = options.perspective;
    redraw();
}

void Viewport::showFaces(const Orientation& seen)
{
    const QQuaternion held =
        QQuaternion::fromAxes(toQt(seen({1, 0, 0})), toQt(seen({0, 1, 0})), toQt(seen({0, 0, 1})));
    const QQuaternion target = Camera::homeRotation() * held.conjugated();
    m_glide.stop();
    m_glide.disconnect(this);
    connect(&m_glide, &QVariantAnimation::valueChanged, this,
            [this, from = m_camera, target](const QVariant& value) {
                const float share = value.toFloat();
                m_camera.rotation = QQuaternion::slerp(from.rotation, target, share);
                m_camera.zoom = std::lerp(from.zoom, 1.0F, share);
                m_camera.shift = from.shift * (1 - share);
                redraw();
            });
    m_glide.start();
}

void Viewport::spin(QPointF push)
{
    m_glide.stop();
    m_camera.spin(push);
    redraw();
}

void Viewport::zoomBy(float factor, QPointF anchor)
{
    const QRectF area = view().rect();
    m_glide.stop();
    m_camera.zoomBy(factor, QVector2D(2 * (anchor - area.center()) / std::min(area.width(), area.height())),
                    pose().size);
    fitAtlas();
    redraw();
}

void Viewport::setMarks(const StickerMarks& marks)
{
    m_marks = marks;
    m_uploaded.reset();
    redraw();
    emit marksChanged(marks);
}

void Viewport::setArrow(const std::optional<Move>& move)
{
    if (std::exchange(m_overlays.arrow, move) != move)
        redraw();
}

void Viewport::setBanner(const QString& text)
{
    if (std::exchange(m_overlays.banner, text) != text)
        redraw();
}

void Viewport::setPreview(const std::optional<CubePreview>& preview)
{
    m_preview = preview;
    m_uploaded.reset();
    m_press.reset();
    setOffer({});
    cancelDrag();
    emit pickingChanged();
}

void Viewport::setPicking(bool picking)
{
    m_picking = picking;
    setOffer({});
    emit pickingChanged();
}

bool Viewport::isAnimating() const
{
    return m_animator.isMoving() || m_glide.state() == QAbstractAnimation::Running;
}

QImage Viewport::renderImage(QSize size, bool transparent, const std::function<bool(int)>& progress)
{
    m_animator.finish();
    const QRectF whole({}, size.toSizeF());
    const double needed = Stage::mainView(pose(), m_options, whole).stickerPixels() * 1.2;
    const FaceImages faces = renderFaces(
        m_model.look(), std::clamp(qRound(needed), 2, maxImageLength / m_model.size()), m_atlas.cache());
    const auto draw = [&, still = pose()](Renderer& renderer) {
        m_uploaded.reset();
        upload(renderer, faces, {});
        m_uploaded.reset();
        m_stage.draw(renderer, whole, still, m_options, {}, isDark());
    };
    return renderOffScreen(size, transparent ? QColor(0, 0, 0, 0) : background(), draw, progress);
}

bool Viewport::advance(float milliseconds)
{
    if (m_options.turnMilliseconds == 0)
        m_animator.finish();
    else
        m_animator.advance(milliseconds / static_cast<float>(m_options.turnMilliseconds));
    if (m_options.autoSpin && !m_press) {
        constexpr float degreesPerMillisecond = 0.03F;
        m_camera.rotation =
            QQuaternion::fromAxisAndAngle({0.35F, 1, 0.2F}, milliseconds * degreesPerMillisecond) *
            m_camera.rotation;
    }
    if (m_options.trails && m_options.wireframe != Wireframe::Off)
        m_stage.addToTrail(pose());
    return m_animator.isMoving() || m_options.autoSpin;
}

void Viewport::draw(Renderer& renderer)
{
    upload(renderer, m_atlas.images(), m_marks);
    const Pose now = pose();
    Overlays overlays = now.turn || m_preview ? Overlays() : m_overlays;
    if (m_picking)
        overlays.banner.clear();
    m_stage.draw(renderer, rect(), now, m_options, overlays, isDark());
}

void Viewport::resizeGL(int width, int height)
{
    Canvas::resizeGL(width, height);
    // Qt also calls this for a new context, whose textures are empty.
    m_uploaded.reset();
    fitAtlas();
}

Pose Viewport::pose() const
{
    if (m_preview)
        return {m_camera, m_preview->state.size()};
    return {m_camera, m_animator.shown().size(), m_animator.turn()};
}

bool Viewport::isDark() const
{
    return palette().color(QPalette::Window).lightness() < 128;
}

void Viewport::fitAtlas()
{
    m_atlas.requireFacePixels(qRound(view().stickerPixels() * pose().size * devicePixelRatioF()));
}

void Viewport::upload(Renderer& renderer, const FaceImages& faces, const StickerMarks& marks)
{
    StickerTextures& textures = renderer.textures();
    if (std::exchange(m_uploaded, m_animator.revision()) != m_animator.revision())
        textures.setStickers(m_preview ? m_preview->state : m_animator.shown(),
                             m_preview ? m_preview->palette : m_model.look().palette, marks);
    textures.setFaces(m_preview ? FaceImages() : faces);
    renderer.setStyle(m_model.design().style);
}

} // namespace cubewright
