#include "core/solve/beginner/layer_method.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace cubewright::beginner {

LayerMethod::LayerMethod(int size) : m_size(size), m_rules(rulesFor(size))
{
    const auto optional = [size](const char* terms) {
        return terms ? std::optional(Sight(size, terms)) : std::nullopt;
    };
    std::string kept;
    for (const StageRules& stage : m_rules) {
        const std::string goal = stage.goal + (' ' + kept);
        StageMatchers& matchers = m_stages.emplace_back(Sight(size, goal), optional(stage.underWay));
        for (const Rule& rule : stage.rules)
            matchers.rules.emplace_back(Sight(size, rule.sight), optional(rule.unless),
                                        Sequence(size, rule.moves));
        kept = stage.isKept ? goal : kept;
    }

    for (const int top : {0, 1, 3, 2}) {
        for (const int cube : {0, 1, 3, 2}) {
            const Sequence setUp(size, joined(quarters(Move::rotation(size, Face::U, 1), cube),
                                              quarters(Move::outer(Face::U, 1), top)));
            for (const auto& [freedom, isAllowed] : {std::pair(Freedom::None, top + cube == 0),
                                                     {Freedom::Top, cube == 0},
                                                     {Freedom::Cube, top == 0},
                                                     {Freedom::CubeAndTop, true}}) {
                if (isAllowed)
                    m_setUps[std::to_underlying(freedom)].push_back(setUp);
            }
        }
    }
    m_setUps[std::to_underlying(Freedom::AnyHold)] = Sequence::holds(size);
}

std::vector<Choice> LayerMethod::choices(int stage, const Colours& colours) const
{
    std::vector<Choice> found;
    for (const Rank rank : {Rank::First, Rank::Usual, Rank::Otherwise}) {
        for (const auto& [rule, matcher] : std::views::zip(m_rules[stage].rules, m_stages[stage].rules)) {
            if (rule.rank != rank || (matcher.algorithm.moves().empty() && matcher.sight.isIn(colours)))
                continue;
            for (const Sequence& setUp : m_setUps[std::to_underlying(rule.freedom)]) {
                if (matcher.sight.isIn(colours, setUp) &&
                    !(matcher.unless && matcher.unless->isIn(colours, setUp)))
                    found.push_back({&rule, &setUp, &matcher.algorithm});
            }
        }
        if (!found.empty())
            break;
    }
    return found;
}

bool LayerMethod::isReadyFor(int stage, const Colours& colours) const
{
    if (stage == 0)
        return isHeldRight(colours);
    if (goalOf(stage - 1).isIn(colours))
        return true;
    if (const std::optional<Sight>& underWay = m_stages[stage].underWay;
        !underWay || !underWay->isIn(colours))
        return false;
    // One rule for each of four pieces, and one to line them up.
    constexpr int mostRules = 5;
    Colours next = colours;
    for (int count = 0; count < mostRules && !goalOf(stage).isIn(next); ++count) {
        const std::vector<Choice> ways = choices(stage, next);
        if (ways.empty())
            break;
        next = ways.front()(next);
    }
    return goalOf(stage).isIn(next);
}

std::vector<const Sequence*> LayerMethod::holdsFor(int stage, const Colours& colours) const
{
    std::vector<const Sequence*> holds;
    for (const Sequence& hold : Sequence::holds(m_size)) {
        if (m_stages.front().rules.front().sight.isIn(colours, hold) && isReadyFor(stage, hold(colours)))
            holds.push_back(&hold);
    }
    return holds;
}

int LayerMethod::stageOf(const Colours& colours) const
{
    int stage = stageCount() - 1;
    while (stage > 0 && holdsFor(stage, colours).empty())
        --stage;
    return stage;
}

} // namespace cubewright::beginner
