#pragma once

#include "core/solve/methods/milestones.h"

namespace cubewright::methods {

struct Case;

/// All that can stand between two milestones, with an algorithm for each case.
struct CaseSet {
    /// As cubers call it in every language: "OLL".
    QString name;
    Milestone from;
    Milestone to;
    std::vector<Case> cases;

    /// A turn of the top, an algorithm, and another turn where the set ends with the cube solved.
    struct Answer {
        /// Null if there is nothing to do but the last turn.
        const Case* recognised = nullptr;
        Twists twists;
    };
    /// The cube must be at `from`.
    Answer answerFor(const Poses& poses) const;

    /// Whether a cube is at `to` but for a turn of the top, however it is held.
    bool isDone(const Poses& poses) const;
};

struct Case {
    const CaseSet* set = nullptr;
    /// Within its set: "27", "T".
    QString name;
    Twists algorithm;
    /// By place, what the algorithm does to the piece that is there.
    Poses effect;

    /// "OLL 27".
    QString fullName() const { return set->name + ' ' + name; }
    /// Whether another algorithm solves it, perhaps after a turn of the top.
    bool isSolvedBy(std::span<const Twist> twists) const;
};

/// F2L, OLL, PLL, CMLL, and the first looks EOLL and CPLL.
std::span<const CaseSet> caseSets();
const CaseSet& caseSet(QAnyStringView name);

} // namespace cubewright::methods
