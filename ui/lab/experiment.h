#pragma once

#include "core/solve/learned/training.h"
#include "ui/jobs/job.h"

#include <QPointF>

namespace cubewright {

/// A network, and its training on another thread.
class Experiment : public QObject {
    Q_OBJECT

public:
    explicit Experiment(learned::Network network);

    /// Goes on with the plan that was paused, or else begins one of this length.
    void train(std::chrono::minutes duration);
    /// Takes a moment, after which changed() comes.
    void pause() { m_job.stop(); }

    bool isTraining() const { return m_job.isRunning(); }
    bool isPaused() const { return m_training && !m_job.isRunning(); }

    /// The network as it stands, and how its training went up to there.
    const learned::TrainingReport& report() const { return m_report; }

    /// Against the seconds of all training so far.
    const QList<QPointF>& solvedShares() const { return m_solvedShares; }
    const QList<QPointF>& valueLosses() const { return m_valueLosses; }
    const QList<QPointF>& undoLosses() const { return m_undoLosses; }

signals:
    void changed();
    void failed(const QString& sentence);

private:
    void record(const learned::TrainingReport& report);

    learned::TrainingReport m_report;
    /// In per cent, of the tests at all lengths.
    QList<QPointF> m_solvedShares;
    QList<QPointF> m_valueLosses;
    QList<QPointF> m_undoLosses;
    /// The time of the plans that are finished.
    std::chrono::duration<double> m_earlier{};
    std::shared_ptr<learned::Training> m_training;

    Job m_job;
};

} // namespace cubewright
