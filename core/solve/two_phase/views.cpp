#include "core/solve/two_phase/views.h"

#include <algorithm>

namespace cubewright::two_phase {

std::vector<View> viewsOf(const Start& start)
{
    static const Cubies thirdOfATurn = [] {
        CubeState state(3);
        state.apply(Moves{Move::rotation(3, Face::R, 1), Move::rotation(3, Face::U, 1)});
        return Cubies(state);
    }();
    const std::array rotations{Orientation(), Orientation(Face::F, Face::R), Orientation(Face::R, Face::U)};

    std::vector<View> views;
    Cubies rotated = start.cube;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const bool inverted : {false, true}) {
            View view{rotations[axis], inverted, inverted ? rotated.inverse() : rotated};
            for (const Face face : allFaces) {
                if (const std::optional<int> twist = start.centres[indexOf(view.rotation(face))]) {
                    view.twists += twistOf(face, inverted ? -*twist : *twist);
                    view.shown |= twistOf(face, 3);
                }
            }
            const auto isSame = [&](const View& other) {
                return other.cube == view.cube && other.twists == view.twists && other.shown == view.shown;
            };
            if (std::ranges::none_of(views, isSame))
                views.push_back(view);
        }
        rotated = thirdOfATurn.inverse() * rotated * thirdOfATurn;
    }
    return views;
}

} // namespace cubewright::two_phase
