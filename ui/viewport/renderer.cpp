#include "ui/viewport/renderer.h"

namespace cubewright {
namespace {

constexpr double hiddenFacesShare = 0.32;

void drawWireframe(GlPainter& painter, const View& view, const Pose& pose, Wireframe kind,
                   const QColor& colour)
{
    painter.drawLines(view, edgesOf(pose.size, pose.turn, kind == Wireframe::EveryPiece), colour);
}

} // namespace

View mainView(const Pose& pose, const ViewOptions& options, const QRectF& frame)
{
    return {pose.camera, pose.size,
            frame.adjusted(0, 0, options.hiddenFaces ? -0.85 * hiddenFacesShare * frame.width() : 0, 0)};
}

void Renderer::render(const Snapshot& snapshot, const QRectF& frame, const QRectF& part, QSize pixels,
                      bool smooth)
{
    Q_ASSERT(snapshot.stickers->state.size() == snapshot.pose.size);
    if (std::exchange(m_uploaded, snapshot.stickers) != snapshot.stickers)
        m_painter.textures().setStickers(m_uploaded->state, m_uploaded->palette, m_uploaded->marks);
    m_painter.textures().setFaces(snapshot.faces);
    m_painter.setStyle(snapshot.style);
    m_painter.drawFrame(pixels, part, snapshot.background, smooth, [&] { draw(snapshot, frame); });
}

void Renderer::draw(const Snapshot& snapshot, const QRectF& frame)
{
    const Pose& pose = snapshot.pose;
    const ViewOptions& options = snapshot.options;
    for (float count = 0; const Pose& earlier : snapshot.trail) {
        const float age = 1 - ++count / static_cast<float>(snapshot.trail.size());
        drawWireframe(m_painter, mainView(earlier, options, frame), earlier, options.wireframe,
                      QColor::fromHsvF(0.55F + 0.3F * age, 0.75F, snapshot.isDark ? 1 : 0.8F,
                                       0.05F + 0.3F * (1 - age)));
    }
    const View main = mainView(pose, options, frame);
    drawView(snapshot, main, snapshot.offer);
    if (options.hiddenFaces) {
        const QRectF corner = frame.adjusted((1 - hiddenFacesShare) * frame.width(), 0, 0, 0);
        drawView(snapshot, View(pose.camera.fromBehind(), pose.size, corner), {});
    }
    if (!snapshot.banner.isEmpty())
        m_painter.drawDecals(View({}, pose.size, main.rect()), View::stageToEye(),
                             std::array{m_decals.banner(snapshot.banner)});
}

void Renderer::drawView(const Snapshot& snapshot, const View& view, const std::optional<TurnOffer>& offer)
{
    const ViewOptions& options = snapshot.options;
    if (options.wireframe == Wireframe::Off) {
        m_painter.drawDecals(view, View::stageToEye(),
                             std::array{m_decals.shadow(snapshot.isDark ? 0.75F : 0.34F)});
        m_painter.drawCube(view, snapshot.pose.turn);
    } else {
        drawWireframe(m_painter, view, snapshot.pose, options.wireframe,
                      snapshot.isDark ? QColor(0xe8f4ff) : QColor(0x10203c));
    }
    std::vector<Decal> decals;
    if (snapshot.arrow)
        m_decals.addTurnArrows(decals, view, *snapshot.arrow);
    if (options.faceLetters)
        m_decals.addFaceLetters(decals, view);
    if (offer)
        m_decals.addOffer(decals, view, *offer);
    m_painter.drawDecals(view, view.modelToEye(), decals);
}

} // namespace cubewright
