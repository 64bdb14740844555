#include "ui/viewport/viewport.h"

#include "ui/viewport/face_atlas.h"
#include "ui/viewport/renderer.h"

namespace cubewright {
namespace {

QQuaternion rotationOf(const PuzzleShape& shape, std::span<const Twist> rotations)
{
    QQuaternion all;
    for (const Twist twist : rotations)
        all = shape.rotationOf(twist, shape.degreesOf(twist)) * all;
    return all;
}

} // namespace

Viewport::Viewport(const Document& document, FaceAtlas& atlas, QWidget* parent)
    : Canvas(parent), m_model(document.model()), m_atlas(atlas)
{
    setAccessibleName(tr("Puzzle"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);

    setMinimumSize(240, 240);

    m_animator.reset(m_model.state());
    connect(&document, &Document::changed, this, &Viewport::follow);
    connect(&atlas, &FaceAtlas::changed, this, &Viewport::redraw);

    m_glide.setStartValue(0.0F);
    m_glide.setEndValue(1.0F);
    m_glide.setDuration(320);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
}

void Viewport::setOptions(const ViewOptions& options)
{
    if (!options.trails || options.wireframe != m_options.wireframe)
        m_trail.clear();
    m_options = options;
    m_camera.perspective = options.perspective;
    redraw();
}

void Viewport::showHeld(const QQuaternion& seen)
{
    glideTo({.rotation = m_shape->homeView * seen.conjugated()});
}

void Viewport::flipView()
{
    Camera flipped = m_glide.state() == QAbstractAnimation::Running ? m_target : m_camera;
    flipped.rotation = QQuaternion::fromAxisAndAngle(1, 0, 0, 180) * flipped.rotation;
    glideTo(flipped);
    connect(&m_glide, &QVariantAnimation::finished, this, &Viewport::viewTurned);
}

bool Viewport::showsHold(std::span<const Twist> rotations, bool topAlone) const
{
    const QQuaternion difference = rotationOf(*m_shape, rotations) * m_camera.heldAs(*m_shape).conjugated();
    return topAlone ? (difference * QVector3D(0, 1, 0)).y() > 0.99F : std::abs(difference.scalar()) > 0.99F;
}

void Viewport::adoptHold(std::span<const Twist> rotations)
{
    const PuzzleState before = m_model.state();
    for (const Twist twist : rotations)
        emit turnRequested(twist);
    if (m_model.state() == before)
        return;
    m_animator.finish();
    m_camera.rotation *= rotationOf(*m_shape, rotations).conjugated();
    resetView();
}

void Viewport::glideTo(const Camera& target)
{
    m_target = target;
    m_glide.stop();
    m_glide.disconnect(this);
    m_glide.setCurrentTime(0);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this, from = m_camera](const QVariant& value) {
        const float share = value.toFloat();
        m_camera.rotation = QQuaternion::slerp(from.rotation, m_target.rotation, share);
        m_camera.zoom = std::lerp(from.zoom, m_target.zoom, share);
        m_camera.shift = from.shift + (m_target.shift - from.shift) * share;
        redraw();
    });
    m_glide.start();
}

void Viewport::settleView()
{
    if (!m_options.autoSpin)
        glideTo(m_camera.upright(*m_shape));
    emit viewTurned();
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
                    *m_shape);
    fitAtlas();
    redraw();
}

View Viewport::view() const
{
    return mainView(m_camera, *m_shape, m_options, rect());
}

bool Viewport::isAnimating() const
{
    return m_animator.isMoving() || m_glide.state() == QAbstractAnimation::Running;
}

Snapshot Viewport::plainSnapshot() const
{
    return snapshotOf(
        std::make_shared<const StickerColours>(StickerColours{m_model.state(), m_model.look().palette}),
        {m_camera});
}

Snapshot Viewport::markedSnapshot() const
{
    Snapshot marked = snapshotOf(std::make_shared<const StickerColours>(StickerColours{
                                     m_model.state(), m_model.look().palette, m_overlay.marks}),
                                 {m_camera});
    marked.arrow = m_overlay.arrow;
    return marked;
}

Snapshot Viewport::snapshotOf(std::shared_ptr<const StickerColours> stickers, const Stance& stance) const
{
    return {.stickers = std::move(stickers),
            .facets = m_atlas.images(),
            .style = m_model.design().style,
            .stance = stance,
            .trail = m_trail,
            .options = m_options,
            .background = palette().color(QPalette::Dark),
            .isDark = palette().color(QPalette::Window).lightness() < 128};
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
    if (m_options.trails && m_options.wireframe != Wireframe::Off) {
        // Large cubes have many lines to a frame.
        const std::size_t longest = std::clamp(static_cast<int>(600 / view().extent()), 4, 120);
        m_trail.push_back(stance());
        while (m_trail.size() > longest)
            m_trail.pop_front();
    }
    return m_animator.isMoving() || m_options.autoSpin;
}

Snapshot Viewport::snapshot()
{
    const std::optional<Preview>& preview = m_overlay.preview;
    if (std::exchange(m_revision, m_animator.revision()) != m_animator.revision() || !m_stickers) {
        m_stickers = std::make_shared<const StickerColours>(
            StickerColours{shown(), preview ? preview->palette : m_model.look().palette, m_overlay.marks});
    }
    Snapshot frame = snapshotOf(m_stickers, stance());
    if (preview)
        frame.facets = {};
    if (!frame.stance.turn) {
        frame.offer = m_offer;
        frame.arrow = m_overlay.arrow;
        frame.banner = m_overlay.isPicking ? QString() : m_overlay.banner;
    }
    return frame;
}

void Viewport::resizeGL(int width, int height)
{
    Canvas::resizeGL(width, height);

    fitAtlas();
}

Stance Viewport::stance() const
{
    return {m_camera, m_overlay.preview ? std::nullopt : m_animator.turn()};
}

void Viewport::fitShape()
{
    const ShapePointer before = std::exchange(m_shape, shown().shapePointer());
    if (*before == *m_shape)
        return;
    if (before->homeView != m_shape->homeView) {
        m_glide.stop();
        m_camera.rotation = m_shape->homeView;
    }
    m_camera.zoomBy(1, {}, *m_shape);
    m_trail.clear();
    m_press.reset();
    setOffer({});
    fitAtlas();
}

void Viewport::follow(const Change& change)
{
    if (change.design)
        m_stickers.reset();
    if (change.jumped) {
        m_animator.reset(m_model.state());
        fitShape();
    }
    if (change.opened) {
        m_glide.stop();
        m_camera = {.rotation = m_shape->homeView, .perspective = m_options.perspective};
    }
    for (const Twist twist : change.turns)
        m_animator.enqueue(twist);
    if (change.movesPuzzle())
        cancelDrag();
    else if (change.design)
        redraw();
}

void Viewport::composeOverlays()
{
    Overlay::Contents seen;
    for (const Overlay* overlay : std::as_const(m_overlays)) {
        const Overlay::Contents& each = overlay->contents();
        if (each.preview) {
            seen = each;
            break;
        }
        seen.banner = each.banner.isEmpty() ? seen.banner : each.banner;
        seen.arrow = each.arrow ? each.arrow : seen.arrow;
        seen.isPicking = seen.isPicking || each.isPicking;
        if (!each.marks.marks.empty())
            seen.marks = each.marks;
    }
    if (seen.preview || m_overlay.preview) {
        m_press.reset();
        cancelDrag();
    }
    if (seen.preview || m_overlay.preview || seen.marks != m_overlay.marks)
        m_stickers.reset();
    m_overlay = std::move(seen);
    fitShape();
    if (m_overlay.isPicking)
        setOffer({});
    redraw();
    emit overlayChanged();
}

void Viewport::fitAtlas()
{
    m_atlas.requireFacetPixels(qRound(view().stickerPixels() * m_shape->facetSpan() * devicePixelRatioF()));
}

} // namespace cubewright
