#include "core/course/positions.h"

#include <algorithm>

namespace cubewright::course {

using namespace beginner;

namespace {

/// Follows the rules to a stage's goal, and tells `watch` of each choice before it is made.
template <typename Watch>
void finish(int stage, CubeState& state, Watch watch)
{
    const LayerMethod& method = LayerMethod::of(state.size());
    while (!method.goalOf(stage).isIn(coloursOf(state))) {
        const Choice choice = handiestOf(method.choices(stage, coloursOf(state)));
        watch(choice);
        state.apply(choice.moves());
    }
}

CubeState positionBefore(int size, int stage, Random& random)
{
    CubeState state = randomPosition(size, random);
    for (int earlier = 0; earlier < stage; ++earlier)
        finish(earlier, state, [](const Choice&) {});
    return state;
}

} // namespace

CubeState heldForSolving(int size)
{
    CubeState state(size);
    state.apply(Move::rotation(size, Face::F, 2));
    return state;
}

CubeState randomPosition(int size, Random& random)
{
    CubeState state(size);
    state.apply(randomMoves(size, random));
    state.apply(Sequence::holds(size)[random() % Sequence::holds(size).size()].moves());
    return state;
}

CubeState positionAfter(int size, int stage, Random& random)
{
    const LayerMethod& method = LayerMethod::of(size);
    for (;;) {
        CubeState state = positionBefore(size, stage + 1, random);
        if (stage + 1 == method.stageCount() || !method.goalOf(stage + 1).isIn(coloursOf(state)))
            return state;
    }
}

Case caseFor(int size, int stage, int rule, Random& random)
{
    const Rule* wanted = &LayerMethod::of(size).stage(stage).rules[rule];
    for (;;) {
        const CubeState start = positionBefore(size, stage, random);
        CubeState state = start;
        std::optional<Case> found;
        finish(stage, state, [&](const Choice& choice) {
            if (choice.rule == wanted && !found)
                found = {start, state, choice};
        });
        if (found)
            return *found;
    }
}

std::vector<int> subjectOf(const Choice& choice, const CubeState& state)
{
    std::vector<int> stickers;
    for (const int position : positionsAt(state.size(), choice.rule->subject))
        stickers.push_back(state.at(choice.setUp->sourceOf(position)).home);
    std::ranges::sort(stickers);
    return stickers;
}

Choice handiestOf(std::span<const Choice> choices)
{
    return std::ranges::min(choices, {}, [](const Choice& choice) {
        return std::pair(choice.setUp->moves().size(), choice.moveCount());
    });
}

} // namespace cubewright::course
