#pragma once

#include "core/solve/beginner/rules.h"
#include "core/solve/beginner/sight.h"

namespace cubewright::beginner {

/// One way to follow a rule. It points into the method.
struct Choice {
    const Rule* rule = nullptr;
    /// The turns of the whole cube and of its top after which the rule's sight is seen.
    const Sequence* setUp = nullptr;
    const Sequence* algorithm = nullptr;

    Colours operator()(const Colours& before) const { return (*algorithm)((*setUp)(before)); }
    int moveCount() const { return setUp->moveCount() + algorithm->moveCount(); }
    Moves moves() const { return joined(setUp->moves(), algorithm->moves()); }
};

/// The rules for one size, ready to be tried on a cube. It sees nothing but colours. Stages go by their
/// index.
class LayerMethod {
public:
    explicit LayerMethod(int size);
    Q_DISABLE_COPY_MOVE(LayerMethod)
    ~LayerMethod() = default;

    static const LayerMethod& of(int size) { return forSize<LayerMethod>(size); }

    int size() const { return m_size; }
    int stageCount() const { return static_cast<int>(m_rules.size()); }
    const StageRules& stage(int index) const { return m_rules[index]; }
    const Rule& holdingRule() const { return m_rules.front().rules.front(); }

    /// A stage's own goal, and then those of the earlier stages that it keeps.
    const Sight& goalOf(int stage) const { return m_stages[stage].goal; }
    bool isHeldRight(const Colours& colours) const
    {
        return m_stages.front().rules.front().sight.isIn(colours);
    }

    /// All that the rules allow now, with the shortest set-up first for each rule.
    std::vector<Choice> choices(int stage, const Colours& colours) const;

    /// Whether the stage can begin or go on, with the cube held as it is.
    bool isReadyFor(int stage, const Colours& colours) const;
    /// The turns of the whole cube after which it is.
    std::vector<const Sequence*> holdsFor(int stage, const Colours& colours) const;
    /// The last stage that has any such hold.
    int stageOf(const Colours& colours) const;

private:
    struct Matcher {
        Sight sight;
        std::optional<Sight> unless;
        Sequence algorithm;
    };
    struct StageMatchers {
        Sight goal;
        std::optional<Sight> underWay;
        std::vector<Matcher> rules;
    };

    int m_size;
    std::vector<StageRules> m_rules;
    std::vector<StageMatchers> m_stages;
    /// By Freedom. Each begins with no move at all.
    std::array<std::vector<Sequence>, 5> m_setUps;
};

} // namespace cubewright::beginner
