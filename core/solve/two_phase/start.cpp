#include "core/solve/two_phase/start.h"

#include "core/solve/goal.h"

#include <QtGlobal>
#include <algorithm>

namespace cubewright::two_phase {

Start Start::of(const CubeState& state, const PictureMask& pictures, int spent)
{
    const Goal goal = Goal::aroundFixedPieces(state, pictures);
    const int size = state.size();
    Q_ASSERT(size % 2 == 1);
    Start start{.cube = Cubies(goal.state), .spent = spent};
    for (const Face face : allFaces) {
        const Sticker centre = goal.state.at({face, size / 2, size / 2});
        if (hasPicture(goal.pictures, centre.home))
            start.centres[indexOf(face)] = centre.rotation;
    }
    return start;
}

bool Start::centresMatter() const
{
    return std::ranges::any_of(centres, [](std::optional<int> twist) { return twist.has_value(); });
}

bool Start::isSolvable() const
{
    int parity = 0;
    for (const std::optional<int> twist : centres) {
        if (!twist)
            return true;
        parity += *twist;
    }
    for (int slot = 0; slot < Cubies::cornerCount; ++slot) {
        for (int earlier = 0; earlier < slot; ++earlier)
            parity += cube.piece(earlier) > cube.piece(slot);
    }
    return parity % 2 == 0;
}

void Start::spend(Move move)
{
    cube.apply(turnOf(move.face, move.turns));
    if (std::optional<int>& twist = centres[indexOf(move.face)])
        *twist += move.turns;
    ++spent;
}

} // namespace cubewright::two_phase
