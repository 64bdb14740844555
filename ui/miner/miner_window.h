#pragma once

#include "core/miner/game.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace cubewright {

class FieldView;

/// Gold Miner: runs its levels one after another in real time, and keeps the score.
class MinerWindow : public QWidget {
    Q_OBJECT

public:
    explicit MinerWindow(QWidget* parent = nullptr);

    const miner::Game& game() const { return m_game; }
    bool isRunning() const { return m_frames.isActive(); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void startLevel(int number);
    void trigger();
    void setRunning(bool running);
    void advance();
    void showScore();
    int score() const { return m_banked + m_game.money(); }

    int m_level = 1;
    /// The money from earlier levels.
    int m_banked = 0;
    int m_best;
    miner::Game m_game{{}};

    QTimer m_frames;
    QElapsedTimer m_clock;
    /// The game's steps when the clock was started.
    int m_stepsAtStart = 0;

    FieldView* m_field;
    QAction* m_pause;
    QLabel* m_money;
    QLabel* m_standing;
};

} // namespace cubewright
