#include "core/solve/big/reduction/plan.h"

#include <algorithm>
#include <bit>

namespace cubewright::big {

Moves movesAbout(int size, const MoveAxes& axes)
{
    Moves moves;
    for (const Face face : allFaces) {
        const Axis axis = axisOf(face);
        for (const int amount : {1, 2, -1}) {
            if (amount == 2 || std::ranges::contains(axes.faceQuarters, axis))
                moves.push_back(Move::outer(face, amount));
            // The two halves of a 4×4×4 turn against each other, so one of them is enough.
            if (std::ranges::contains(amount == 2 ? axes.wideHalves : axes.wideQuarters, axis) &&
                (size == 5 || face == positiveFace(axis)))
                moves.push_back(Move::block(face, 1, 2, amount));
        }
    }
    return moves;
}

std::array<Moves, 3> axisChanges(int size)
{
    return {Moves(), Moves{Move::rotation(size, Face::U, 1)}, Moves{Move::rotation(size, Face::F, 1)}};
}

std::vector<Symmetry> everyAxis(int size)
{
    std::vector<Symmetry> symmetries;
    for (const Moves& rotation : axisChanges(size))
        symmetries.push_back({rotation, rotation});
    return symmetries;
}

std::vector<EdgeSet> edgeSetsWhere(bool (*holds)(EdgeSet))
{
    std::vector<EdgeSet> sets;
    for (EdgeSet set = 0; set <= everyEdge; ++set) {
        if (holds(set))
            sets.push_back(set);
    }
    return sets;
}

std::vector<EdgeSet> flipChoices()
{
    return edgeSetsWhere([](EdgeSet set) { return set % 2 == 0 && std::popcount(set) % 2 == 0; });
}

bool wingsAreOdd(const Cube& cube)
{
    return hasOddOrder(cube.homes[Wings]);
}

} // namespace cubewright::big
