#include "core/course/rule_exercise.h"

#include "core/course/positions.h"

#include <ranges>

namespace cubewright::course {

using namespace beginner;

namespace {

/// Calls `visit` with each position inside an algorithm and at its end, and with the moves that are then
/// left.
template <typename Visit>
void walkThrough(CubeState state, std::span<const Move> moves, Visit visit)
{
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move move = moves[index];
        const Moves rest(std::from_range, moves.subspan(index + 1));
        for (const int half : {1, -1}) {
            if (move.turns % 2 != 0)
                break;
            const Move quarter = Move::block(move.face, move.first, move.last, half);
            CubeState halfWay = state;
            halfWay.apply(quarter);
            visit(halfWay, joined({quarter}, rest));
        }
        state.apply(move);
        visit(state, rest);
    }
}

} // namespace

RuleExercise::RuleExercise(CubeState start, std::optional<int> stage)
    : Exercise(std::move(start)), m_method(LayerMethod::of(state().size())), m_stage(stage)
{
    m_standings.push_back(checkpointAt(stage ? *stage : m_method.stageOf(coloursOf(state()))));
}

RuleExercise::Standing RuleExercise::checkpointAt(int stage) const
{
    Standing standing{coloursOf(state()), stage, state()};
    if (stage > 0 && !m_method.isReadyFor(stage, standing.colours)) {
        standing.remaining = m_method.holdsFor(stage, standing.colours).front()->moves();
        return standing;
    }
    std::vector<Choice> choices = m_method.choices(stage, standing.colours);
    // Hints stay with the piece that they were about.
    const auto isAsBefore = [&](const Choice& choice) {
        return !m_standings.empty() && subjectOf(choice, state()) == m_standings.back().subject;
    };
    if (std::ranges::any_of(choices, isAsBefore))
        std::erase_if(choices, std::not_fn(isAsBefore));
    const Choice choice = handiestOf(choices);
    standing.rule = choice.rule;
    standing.subject = subjectOf(choice, state());
    standing.remaining = choice.moves();
    return standing;
}

std::optional<RuleExercise::Standing> RuleExercise::withinAlgorithm(const Standing& last) const
{
    const Colours colours = coloursOf(state());
    const std::vector<Sequence>& holds = Sequence::holds(state().size());
    const std::vector<Colours> asHeld(
        std::from_range, holds | std::views::transform([&](const Sequence& hold) { return hold(colours); }));
    std::optional<Standing> best;
    for (const Sequence* hold : m_method.holdsFor(last.stage, coloursOf(last.checkpoint))) {
        // A 2×2×2 may have several first corners, and a turn of the top is not the start of another one's
        // rule.
        if (m_method.isReadyFor(last.stage, coloursOf(last.checkpoint)) &&
            faceOf(state().size(), hold->sourceOf(0)) != Face::U)
            continue;
        CubeState start = last.checkpoint;
        start.apply(hold->moves());
        for (const Choice& choice : m_method.choices(last.stage, coloursOf(start))) {
            if (choice.algorithm->moveCount() == 0)
                continue;
            CubeState ready = start;
            ready.apply(choice.setUp->moves());
            walkThrough(ready, choice.algorithm->moves(), [&](const CubeState& passed, const Moves& rest) {
                const auto match = std::ranges::find(asHeld, coloursOf(passed));
                if (match == asHeld.end())
                    return;
                const Moves remaining =
                    rest.empty() ? rest : joined(holds[match - asHeld.begin()].moves(), rest);
                const Standing standing{
                    colours, last.stage, last.checkpoint, choice.rule, subjectOf(choice, start), remaining};
                best = best ? std::ranges::min(*best, standing, {},
                                               [&](const Standing& each) {
                                                   return std::pair(each.subject != last.subject,
                                                                    each.remaining.size());
                                               })
                            : standing;
            });
        }
    }
    return best;
}

std::vector<int> RuleExercise::progressByHold(int stage, const Colours& colours) const
{
    const Sequence top(state().size(), u"U");
    std::vector<int> counts;
    for (const Sequence* hold : m_method.holdsFor(stage, colours)) {
        int& most = counts.emplace_back();
        Colours turned = (*hold)(colours);
        for (int turns = 0; turns < 4; ++turns, turned = top(turned))
            most = std::max(most, m_method.goalOf(stage).progressIn(turned));
    }
    return counts;
}

Exercise::Verdict RuleExercise::judgeTurn()
{
    const Colours colours = coloursOf(state());
    const auto meetsGoal = [&](const Sequence& hold) {
        return m_method.goalOf(*m_stage).isIn(colours, hold);
    };
    if (m_stage ? std::ranges::any_of(Sequence::holds(state().size()), meetsGoal) : isSolved(state()))
        return Verdict::Done;

    const Standing& last = m_standings.back();
    const std::optional<Standing> within = withinAlgorithm(last);
    if (within && !within->remaining.empty()) {
        m_standings.push_back(*within);
        return Verdict::None;
    }
    if (const auto earlier = std::ranges::find(m_standings, colours, &Standing::colours);
        earlier != m_standings.end()) {
        m_standings.erase(earlier + 1, m_standings.end());
        return Verdict::None;
    }

    const int stage = m_stage ? *m_stage : m_method.stageOf(colours);
    const std::vector<int> before = progressByHold(last.stage, coloursOf(last.checkpoint));
    const std::vector<int> now = progressByHold(stage, colours);
    if (now.empty() || (m_stage && !within && std::ranges::max(now) < before.front()))
        return Verdict::Astray;
    const bool hasGained =
        within || std::pair(stage, std::ranges::max(now)) > std::pair(last.stage, std::ranges::max(before));
    m_standings.push_back(checkpointAt(stage));
    return hasGained ? Verdict::Good : Verdict::None;
}

std::vector<Hint> RuleExercise::hints() const
{
    const Standing& standing = m_standings.back();
    const Twist next = twistOf(standing.remaining.front());
    if (!standing.rule)
        return {{.words = tr("Turn the whole cube back to how you were holding it."), .move = next}};
    const int card = static_cast<int>(standing.rule - m_method.stage(standing.stage).rules.data());
    return {{tr("Look at what has a pink ring. Which rule fits?"), standing.subject},
            {tr("This is the rule to use."), standing.subject, standing.stage, card},
            {{}, standing.subject, standing.stage, card, next}};
}

bool RuleExercise::isMeantHold(const CubeState& asSeen) const
{
    return m_method.isHeldRight(coloursOf(asSeen));
}

} // namespace cubewright::course
