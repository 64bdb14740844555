#include "ui/lab/experiment.h"

#include <QRandomGenerator>
#include <QThread>
#include <numeric>

namespace cubewright {

using namespace learned;
using namespace std::chrono_literals;

Experiment::Experiment(Network network) : m_report{.network = std::make_shared<Network>(std::move(network))}
{
    connect(&m_job, &Job::failed, this, [this](const QString& sentence) {
        m_training.reset();
        emit changed();
        emit failed(sentence);
    });
}

void Experiment::train(std::chrono::minutes duration)
{
    if (m_job.isRunning())
        return;
    if (!m_training) {
        // One core is left to the window.
        m_training = std::make_shared<Training>(
            *m_report.network, TrainingPlan{.duration = duration,
                                            .seed = QRandomGenerator::global()->generate64(),
                                            .threads = std::max(QThread::idealThreadCount() - 1, 1),
                                            .reportInterval = std::clamp<std::chrono::duration<double>>(
                                                duration / 600.0, 0.5s, 5s)});
        m_report.fraction = 0;
    }
    const auto work = [this, training = m_training](const Job::Context& context) {
        TrainingReport last;
        training->run(context, [&](const TrainingReport& report) {
            last = report;
            context.post([this, report] { record(report); });
        });
        return last;
    };
    m_job.start(work, [this](const TrainingReport& last) {
        record(last);
        if (m_training->isFinished()) {
            m_training.reset();
            m_earlier += m_report.elapsed;
        }
        emit changed();
    });
    emit changed();
}

void Experiment::record(const TrainingReport& report)
{
    // A report that follows no work has no loss to show.
    if (report.valueLoss > 0) {
        const double seconds = (m_earlier + report.elapsed).count();
        const std::vector<double>& shares = report.solvedByDepth;
        m_solvedShares << QPointF(seconds, 100 * std::reduce(shares.begin(), shares.end()) /
                                               static_cast<double>(shares.size()));
        m_valueLosses << QPointF(seconds, report.valueLoss);
        m_undoLosses << QPointF(seconds, report.undoLoss);
    }
    m_report = report;
    emit changed();
}

} // namespace cubewright
