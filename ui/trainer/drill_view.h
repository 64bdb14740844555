#pragma once

#include "core/practice/training_log.h"
#include "ui/jobs/job.h"
#include "ui/workspace/activity.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cubewright {

class RealTimer;

/// Sets up one case after another, times each, and logs it.
class DrillView : public QWidget, private Activity {
    Q_OBJECT

public:
    DrillView(Workspace& workspace, TrainingLog& log);

    /// On the virtual cube, or else with a scramble for a real one and Space for the clock.
    void start(std::vector<Drill> drills, bool isReal);
    void stop();

signals:
    void stopped();

private:
    struct Problem {
        Drill drill;
        Twists scramble;
        Twists answer;
    };

    bool allows(Edit edit, Source source) const override;
    QString refusal() const override { return tr("Stop the drill first."); }
    void interrupt() override { stop(); }

    void setProblem(std::optional<Problem> problem);
    void prepareNext();
    void present(const Problem& problem);
    void follow(const Change& change);
    std::chrono::milliseconds timeAt(std::chrono::steady_clock::time_point moment) const;
    void finish(TrainingLog::Try result);
    void showAnswer();

    Workspace& m_workspace;
    TrainingLog& m_log;
    Random m_random;
    std::vector<Drill> m_drills;
    bool m_isReal = false;
    /// Unset between problems.
    std::optional<Problem> m_problem;
    std::optional<Drill> m_previous;
    /// The virtual cube, as if its cross were on D.
    Poses m_poses;
    std::chrono::steady_clock::time_point m_shownAt;
    bool m_hasPeeked = false;

    QLabel* m_advice;
    QLabel* m_scramble;
    QLabel* m_clock;
    QLabel* m_answer;
    QLabel* m_lastPicture;
    QLabel* m_last;
    QPushButton* m_peek;
    QPushButton* m_miss;
    RealTimer* m_timer;
    QTimer m_pause;
    /// Runs the clock of a case on the virtual cube.
    QTimer m_ticks;
    Job m_job;
};

} // namespace cubewright
