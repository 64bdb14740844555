#pragma once

#include "core/progress/progress.h"
#include "core/solve/methods/cases.h"

namespace cubewright {

class Solvers;

/// Something to practise: a case, or a cross of some length.
struct Drill {
    const methods::Case* known = nullptr;
    int crossLength = 0;

    /// The same in every language, for files: "OLL 27", "cross 5".
    QString key() const;
    /// Translated.
    QString name() const;
    /// Whether a cube that began with a scramble for it is done, however it is held.
    bool isDone(const Poses& poses) const;

    bool operator==(const Drill&) const = default;
};

struct DrillSet {
    QString key;
    /// Translated.
    QString title;
    std::vector<Drill> drills;
};

std::vector<DrillSet> drillSets();

/// Face turns that set a drill up with the cross at the bottom, from any angle and with all else mixed. They
/// show nothing of its algorithm. Empty if it was stopped.
Twists scrambleFor(const Drill& drill, const Solvers& solvers, Random& random, const Progress& progress = {});

/// A way through a drill from its scramble: with the user's own algorithm, if there is one.
Twists answerFor(const Drill& drill, std::span<const Twist> scramble, const std::optional<Twists>& own,
                 const Solvers& solvers);

} // namespace cubewright
