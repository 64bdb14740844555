#include "ui/viewport/renderer.h"

namespace cubewright {
namespace {

constexpr double hiddenFacesShare = 0.32;

} // namespace

View mainView(const Camera& camera, const PuzzleShape& shape, const ViewOptions& options, const QRectF& frame)
{
    return {camera, shape,
            frame.adjusted(0, 0, options.hiddenFaces ? -0.85 * hiddenFacesShare * frame.width() : 0, 0)};
}

void Renderer::render(const Snapshot& snapshot, const QRectF& frame, const QRectF& part, QSize pixels,
                      bool smooth)
{
    prepare(snapshot);
    m_painter.drawFrame(pixels, part, snapshot.background, smooth, [&] { draw(snapshot, frame); });
}

void Renderer::prepare(const Snapshot& snapshot)
{
    m_painter.textures().setFacets(snapshot.facets);
    const bool isRestyled = std::exchange(m_style, snapshot.style) != snapshot.style;
    if (!isRestyled && m_uploaded == snapshot.stickers)
        return;
    const bool isReshaped = !m_uploaded || m_uploaded->state.shape() != snapshot.shape();
    m_uploaded = snapshot.stickers;
    m_pieces.reset();
    if (isRestyled)
        m_model = loadPieceModel(snapshot.style);

    const int largestWithPieces = isSoftware() ? 7 : 17;
    if (const CubeState* cube = m_uploaded->state.cube(); cube && cube->size() > largestWithPieces) {
        m_meshes.reset();
        m_painter.textures().setStickers(*cube, m_uploaded->palette, m_uploaded->marks);
        return;
    }
    if (isRestyled || isReshaped)
        m_painter.setForms(m_meshes.emplace(snapshot.shape(), m_model).forms);
    m_pieces.emplace(*m_meshes, *m_uploaded);
}

void Renderer::drawWireframe(const Snapshot& snapshot, const View& view, const Stance& stance,
                             const QColor& colour)
{
    const PuzzleState& state = snapshot.stickers->state;
    const bool everyPiece = snapshot.options.wireframe == Wireframe::EveryPiece;
    m_painter.drawLines(view,
                        everyPiece && !m_pieces ? gridOf(state.cube()->size(), stance.turn)
                                                : edgesOf(state, stance.turn, everyPiece),
                        colour);
}

void Renderer::draw(const Snapshot& snapshot, const QRectF& frame)
{
    const Stance& stance = snapshot.stance;
    const ViewOptions& options = snapshot.options;
    for (float count = 0; const Stance& earlier : snapshot.trail) {
        const float age = 1 - ++count / static_cast<float>(snapshot.trail.size());
        drawWireframe(snapshot, mainView(earlier.camera, snapshot.shape(), options, frame), earlier,
                      QColor::fromHsvF(0.55F + 0.3F * age, 0.75F, snapshot.isDark ? 1 : 0.8F,
                                       0.05F + 0.3F * (1 - age)));
    }
    const View main = mainView(stance.camera, snapshot.shape(), options, frame);
    drawView(snapshot, main, snapshot.offer);
    if (options.hiddenFaces) {
        const QRectF corner = frame.adjusted((1 - hiddenFacesShare) * frame.width(), 0, 0, 0);
        drawView(snapshot, View(stance.camera.fromBehind(), snapshot.shape(), corner), {});
    }
    if (!snapshot.banner.isEmpty())
        m_painter.drawDecals(View({}, snapshot.shape(), main.rect()), View::stageToEye(),
                             std::array{m_decals.banner(snapshot.banner)});
}

void Renderer::drawView(const Snapshot& snapshot, const View& view, const std::optional<TurnOffer>& offer)
{
    const ViewOptions& options = snapshot.options;
    if (options.wireframe == Wireframe::Off) {
        m_painter.drawDecals(view, View::stageToEye(),
                             std::array{m_decals.shadow(snapshot.isDark ? 0.75F : 0.34F)});
        const bool hasMarks = !snapshot.stickers->marks.marks.empty();
        if (m_pieces)
            m_painter.drawPieces(view, m_pieces->partsIn(view, snapshot.stance.turn), m_model, hasMarks);
        else
            m_painter.drawBoxes(view, boxesOf(view, *snapshot.shape().cubeSize(), snapshot.stance.turn),
                                m_model, hasMarks);
    } else {
        drawWireframe(snapshot, view, snapshot.stance, snapshot.isDark ? QColor(0xe8f4ff) : QColor(0x10203c));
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
