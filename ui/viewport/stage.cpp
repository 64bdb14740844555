#include "ui/viewport/stage.h"

#include "ui/viewport/renderer.h"

namespace cubewright {
namespace {

constexpr double hiddenFacesShare = 0.32;

void drawWireframe(Renderer& renderer, const View& view, const Pose& pose, Wireframe kind,
                   const QColor& colour)
{
    renderer.drawLines(view, edgesOf(pose.size, pose.turn, kind == Wireframe::EveryPiece), colour);
}

} // namespace

View Stage::mainView(const Pose& pose, const ViewOptions& options, const QRectF& area)
{
    return {pose.camera, pose.size,
            area.adjusted(0, 0, options.hiddenFaces ? -0.85 * hiddenFacesShare * area.width() : 0, 0)};
}

void Stage::draw(Renderer& renderer, const QRectF& area, const Pose& pose, const ViewOptions& options,
                 const Overlays& overlays, bool dark)
{
    for (std::size_t index = 0; index < m_trail.size(); ++index) {
        const float age = 1 - static_cast<float>(index + 1) / static_cast<float>(m_trail.size());
        drawWireframe(renderer, mainView(m_trail[index], options, area), m_trail[index], options.wireframe,
                      QColor::fromHsvF(0.55F + 0.3F * age, 0.75F, dark ? 1 : 0.8F, 0.05F + 0.3F * (1 - age)));
    }
    const View main = mainView(pose, options, area);
    drawView(renderer, main, pose, options, overlays, dark);
    if (options.hiddenFaces) {
        const View behind(pose.camera.fromBehind(), pose.size,
                          area.adjusted((1 - hiddenFacesShare) * area.width(), 0, 0, 0));
        drawView(renderer, behind, pose, options, {.arrow = overlays.arrow}, dark);
    }
    if (!overlays.banner.isEmpty())
        renderer.drawDecals(View({}, pose.size, main.rect()), View::stageToEye(),
                            std::array{m_decals.banner(overlays.banner)});
}

void Stage::addToTrail(const Pose& pose)
{
    // Large cubes have many lines to a frame.
    const std::size_t longest = std::clamp(600 / pose.size, 4, 120);
    m_trail.push_back(pose);
    while (m_trail.size() > longest)
        m_trail.pop_front();
}

void Stage::drawView(Renderer& renderer, const View& view, const Pose& pose, const ViewOptions& options,
                     const Overlays& overlays, bool dark)
{
    if (options.wireframe == Wireframe::Off) {
        renderer.drawDecals(view, View::stageToEye(), std::array{m_decals.shadow(dark ? 0.75F : 0.34F)});
        renderer.drawCube(view, pose.turn);
    } else {
        drawWireframe(renderer, view, pose, options.wireframe, dark ? QColor(0xe8f4ff) : QColor(0x10203c));
    }
    std::vector<Decal> decals;
    if (options.faceLetters)
        m_decals.addFaceLetters(decals, view);
    if (overlays.arrow)
        m_decals.addTurnArrows(decals, view, *overlays.arrow);
    if (overlays.offer)
        m_decals.addOffer(decals, view, *overlays.offer);
    renderer.drawDecals(view, view.modelToEye(), decals);
}

} // namespace cubewright
