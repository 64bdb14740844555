#pragma once

#include "core/course/exercise.h"
#include "core/solve/beginner/layer_method.h"

#include <QCoreApplication>

namespace cubewright::course {

/// One stage, or the whole solve. Any turns count that lose no ground, and so do those on the way through a
/// rule, however the cube is held.
class RuleExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    /// Without a stage, nothing is astray: hints go on from wherever the cube is.
    RuleExercise(CubeState start, std::optional<int> stage);

    std::vector<Hint> hints() const override;
    bool isMeantHold(const CubeState& asSeen) const override;

protected:
    Verdict judgeTurn() override;

private:
    /// A position that is not astray.
    struct Standing {
        beginner::Colours colours{};
        int stage = 0;
        /// The last position at which no algorithm was under way.
        CubeState checkpoint;
        /// What to do next, and what is left of it.
        const beginner::Rule* rule = nullptr;
        std::vector<int> subject;
        Moves remaining;
    };

    Standing checkpointAt(int stage) const;
    std::optional<Standing> withinAlgorithm(const Standing& last) const;
    /// How many of the stage's four pieces are done, in each hold in which it can go on, the nearest first.
    std::vector<int> progressByHold(int stage, const beginner::Colours& colours) const;

    const beginner::LayerMethod& m_method;
    std::optional<int> m_stage;
    /// The present one last.
    std::vector<Standing> m_standings;
};

} // namespace cubewright::course
