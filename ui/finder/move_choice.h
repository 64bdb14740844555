#pragma once

#include "core/puzzle/shape.h"

#include <QGroupBox>

class QCheckBox;

namespace cubewright {

/// A box to tick for each move of a puzzle: faces, slices and wide turns.
class MoveChoice : public QGroupBox {
    Q_OBJECT

public:
    MoveChoice();

    /// Ticks the usual moves.
    void reset(const PuzzleShape& shape);
    Twists moves() const;

signals:
    void changed();

private:
    std::vector<std::pair<QCheckBox*, Twist>> m_boxes;
};

} // namespace cubewright
