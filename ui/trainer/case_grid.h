#pragma once

#include "core/picture/palette.h"
#include "core/practice/training_log.h"

#include <QListWidget>

namespace cubewright {

struct Diagram;

/// A cube for a drill is held with yellow on top, so that the cross is white.
Twists drillHolding();

/// What a drill looks like before its algorithm, with all that does not matter grey.
Diagram diagramOf(const Drill& drill, const Palette& palette);

/// The drills of a set as diagrams with their usual times. A click picks one or drops it.
class CaseGrid : public QListWidget {
    Q_OBJECT

public:
    explicit CaseGrid(const TrainingLog& log);

    /// Picks those that were picked when the set was last shown, and else all.
    void showSet(const DrillSet& set, const Palette& palette);
    void refreshTimes();

    std::vector<Drill> picked() const;
    std::optional<Drill> current() const;

private:
    void remember();

    const TrainingLog& m_log;
    DrillSet m_set;
    bool m_isFilling = false;
};

} // namespace cubewright
