#include "core/puzzle/twin.h"

#include "core/puzzle/cube_types.h"
#include "core/puzzle/families/cuboid.h"

#include <mutex>

namespace cubewright {

bool isBox(const PuzzleShape& shape)
{
    return shape.axes.size() == allFaces.size();
}

std::optional<int> layersOfTwins(const PuzzleShape& shape)
{
    return shape.changesShape && isBox(shape) ? 3 : shape.cubeSize();
}

std::optional<CubeState> asCube(const PuzzleState& state)
{
    if (const CubeState* cube = state.cube())
        return *cube;
    const std::optional<int> size = layersOfTwins(state.shape());
    if (!size)
        return std::nullopt;
    std::vector<Sticker> stickers(stickerCount(*size));
    for (int home = 0; home < std::ssize(stickers); ++home) {
        const auto carried = [pose = state.poseAt(home)](Face face) {
            const QVector3D image = pose * toQt(frameOf(face).normal);
            return faceTowards({qRound(image.x()), qRound(image.y()), qRound(image.z())});
        };
        const Orientation turn(carried(Face::U), carried(Face::F));
        const Place place = placeOf(*size, home);
        stickers[positionOf(*size, turn(*size, place))] = {home, turn.twist(place.face)};
    }
    return CubeState(*size, stickers);
}

std::shared_ptr<const PosedShape> posedTwinOf(const PuzzleShape& shape)
{
    const std::optional<int> size = layersOfTwins(shape);
    if (!size)
        return std::static_pointer_cast<const PosedShape>(shape.shared_from_this());
    if (*size > maxTwinLayers)
        return nullptr;
    static std::array<std::pair<std::once_flag, NewShape>, maxTwinLayers + 1> twins;
    auto& [made, twin] = twins[*size];
    std::call_once(made, [&, &twin = twin] { twin = makeCuboid({*size, *size, *size}); });
    return std::static_pointer_cast<const PosedShape>(twin);
}

Poses posesIn(const PosedShape& twin, const PuzzleState& state)
{
    if (&state.shape() == &twin)
        return PosedShape::posesOf(state);
    Poses poses(twin.pieceCount());
    for (int position = 0; position < twin.stickerCount(); ++position) {
        const int sticker = state.stickerAt(position);
        if (const int piece = twin.pieceOf(sticker); twin.stickersOf(piece).front() == sticker)
            poses[piece] = twin.group().indexOf(state.poseAt(position));
    }
    return poses;
}

} // namespace cubewright
