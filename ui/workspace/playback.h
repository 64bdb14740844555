#pragma once

#include <QAction>
#include <QTimer>

namespace cubewright {

class Viewport;

/// A Play and Pause action that takes steps at the pace at which the cube turns.
class Playback : public QAction {
    Q_OBJECT

public:
    /// `step` takes one step, and says whether there are more. `rest` is the time between turns, in turns.
    Playback(const Viewport& viewport, double rest, std::function<bool()> step, QObject* parent);

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);

signals:
    void started();

private:
    void takeStep();

    const Viewport& m_viewport;
    double m_rest;
    std::function<bool()> m_step;
    QTimer m_timer;
    bool m_playing = false;
};

} // namespace cubewright
