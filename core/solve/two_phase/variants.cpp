#include "core/solve/two_phase/variants.h"

#include <algorithm>

namespace cubewright::two_phase {

std::vector<Variant> variantsOf(const Start& start)
{
    static const Cubies thirdOfATurn = [] {
        CubeState state(3);
        state.apply(Moves{Move::rotation(3, Face::R, 1), Move::rotation(3, Face::U, 1)});
        return Cubies(state);
    }();
    const std::array rotations{Orientation(), Orientation(Face::F, Face::R), Orientation(Face::R, Face::U)};

    std::vector<Variant> variants;
    Cubies rotated = start.cube;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const bool inverted : {false, true}) {
            Variant variant{rotations[axis], inverted, inverted ? rotated.inverse() : rotated};
            for (const Face face : allFaces) {
                if (const std::optional<int> twist = start.centres[indexOf(variant.rotation(face))]) {
                    variant.twists += twistOf(face, inverted ? -*twist : *twist);
                    variant.shown |= twistOf(face, 3);
                }
            }
            const auto isSame = [&](const Variant& other) {
                return other.cube == variant.cube && other.twists == variant.twists &&
                       other.shown == variant.shown;
            };
            if (std::ranges::none_of(variants, isSame))
                variants.push_back(variant);
        }
        rotated = thirdOfATurn.inverse() * rotated * thirdOfATurn;
    }
    return variants;
}

} // namespace cubewright::two_phase
