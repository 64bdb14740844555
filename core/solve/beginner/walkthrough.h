#pragma once

#include "core/solve/solver.h"

namespace cubewright::beginner {

/// The puzzle in the learner's hands, and the steps that have brought it there.
class Walkthrough {
public:
    /// Picks positions out of a puzzle.
    using Selection = std::function<std::vector<int>(const PuzzleState&)>;

    /// A set-up and an algorithm, of which each becomes a step unless it has no moves.
    struct Round {
        Twists setUp;
        Twists algorithm;
        /// The positions of the pieces that it is about, after the set-up.
        std::vector<int> subject;
        QString algorithmName;
        /// What there is to see, and then how to set it up.
        QString see;
        QString hold;
    };

    explicit Walkthrough(PuzzleState start) : m_state(std::move(start)) {}

    const PuzzleState& state() const { return m_state; }
    const CubeState& cube() const { return *m_state.cube(); }

    /// `settled` picks the stickers that are done, and so matter.
    void beginStage(Stage stage, Selection settled);
    /// Says this before the next step's own words.
    void introduce(const QString& sentence) { m_introduction = sentence; }
    void play(const Round& round);

    Solution solution() && { return std::move(m_solution); }

private:
    void addStep(Step step, const Twists& twists, const Twists& following);

    PuzzleState m_state;
    Stage m_stage{};
    Selection m_settled;
    QString m_introduction;
    Solution m_solution;
};

/// A selection for a stage in which all of the puzzle matters.
std::vector<int> everySticker(const PuzzleState& state);

/// Stands for a facet's colour in a step's words, until the palette is known.
QString colourMark(int facet);

/// Sentences one after another.
QString paragraphOf(QStringList sentences);

} // namespace cubewright::beginner
