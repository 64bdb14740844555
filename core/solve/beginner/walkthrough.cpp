#include "core/solve/beginner/walkthrough.h"

#include <QStringList>
#include <algorithm>
#include <ranges>

namespace cubewright::beginner {

void Walkthrough::beginStage(Stage stage, Selection settled)
{
    m_stage = stage;
    m_settled = std::move(settled);
}

void Walkthrough::play(const Round& round)
{
    PuzzleState ready = m_state;
    ready.apply(round.setUp);
    Step step{.stage = m_stage, .explanation = paragraphOf({round.see, round.hold})};
    for (const int position : round.subject)
        step.piece.push_back(ready.stickerAt(position));
    addStep(step, round.setUp, round.algorithm);
    step.algorithmName = round.algorithmName;
    addStep(std::move(step), round.algorithm, {});
}

void Walkthrough::addStep(Step step, const Twists& twists, const Twists& following)
{
    if (twists.empty())
        return;
    // A destination is a place, so only turns of the whole puzzle move it.
    PuzzleState places = m_state;
    m_state.apply(twists);
    PuzzleState end = m_state;
    end.apply(following);
    for (const Twists* part : {&twists, &following}) {
        for (const Twist twist : *part) {
            if (places.shape().isRotation(twist))
                places.apply(twist);
        }
    }
    for (int position = 0; position < end.shape().stickerCount(); ++position) {
        if (std::ranges::contains(step.piece, end.stickerAt(position)))
            step.destination.push_back(places.stickerAt(position));
    }
    for (const int position : m_settled(m_state))
        step.settled.push_back(m_state.stickerAt(position));
    step.length = twists.size();
    step.explanation = paragraphOf({std::exchange(m_introduction, {}), step.explanation});
    m_solution.moves.append_range(twists);
    m_solution.steps.push_back(std::move(step));
}

std::vector<int> everySticker(const PuzzleState& state)
{
    return std::views::iota(0, state.shape().stickerCount()) | std::ranges::to<std::vector>();
}

QString colourMark(int facet)
{
    return QString("{%1}").arg(facet);
}

QString paragraphOf(QStringList sentences)
{
    sentences.removeAll(QString());
    // Chinese puts no space after its own full stop.
    return sentences.join(u' ').replace("。 ", "。");
}

} // namespace cubewright::beginner
