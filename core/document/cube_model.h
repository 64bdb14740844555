#pragma once

#include "core/document/record.h"

#include <QObject>

namespace cubewright {

/// The cube as it is now. Only a Document's commands change it; views listen.
class CubeModel : public QObject {
    Q_OBJECT

public:
    int size() const { return state().size(); }
    const CubeState& state() const { return m_now.state; }
    const Design& design() const { return m_now.design; }
    const Look& look() const { return design().look; }
    const PictureMask& pictures() const;

    /// Whether it looks solved, pictures included.
    bool isSolved() const { return cubewright::isSolved(state(), pictures()); }

    void apply(const Record& record);
    void restore(const CubeState* state, const Design* design);

    /// Runs `changes` without signals, and then reports them as one reset.
    void changeAtOnce(const std::function<void()>& changes);

signals:
    /// The state has changed by this turn, which a view may animate.
    void turned(cubewright::Move move);
    /// The state, and perhaps the size, is another one.
    void stateReset();
    /// Comes before stateReset() where both change.
    void designChanged();

private:
    Snapshot m_now{CubeState()};
    mutable std::optional<PictureMask> m_pictures;
};

} // namespace cubewright
