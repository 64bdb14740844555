#include "ui/lab/experiment.h"

#include <QRandomGenerator>
#include <QThread>

namespace cubewright {

using namespace learned;
using namespace std::chrono_literals;

Experiment::Experiment(Network network) : m_report{.network = std::make_shared<Network>(std::move(network))}
{
}

void Experiment::train(std::chrono::minutes duration)
{
    if (std::exchange(m_running, true))
        return;
    if (!m_training) {
        // One core is left to the window.
        m_training = std::make_unique<Training>(
            *m_report.network, TrainingPlan{.duration = duration,
                                            .seed = QRandomGenerator::global()->generate64(),
                                            .threads = std::max(QThread::idealThreadCount() - 1, 1),
                                            .reportInterval = std::clamp<std::chrono::duration<double>>(
                                                duration / 600.0, 0.5s, 5s)});
        m_report.fraction = 0;
    }
    m_thread = std::jthread([this](const std::stop_token& stop) {
        m_training->run(stop, [this](const TrainingReport& report) {
            QMetaObject::invokeMethod(this, [this, report] { record(report); });
        });
        QMetaObject::invokeMethod(this, [this] {
            m_running = false;
            if (m_training->isFinished()) {
                m_training.reset();
                m_earlier += m_report.elapsed;
            }
            emit changed();
        });
    });
    emit changed();
}

void Experiment::record(const TrainingReport& report)
{
    // A report that follows no work has no loss to show.
    if (report.valueLoss > 0) {
        const double seconds = (m_earlier + report.elapsed).count();
        m_valueLosses << QPointF(seconds, report.valueLoss);
        m_undoLosses << QPointF(seconds, report.undoLoss);
    }
    m_report = report;
    emit changed();
}

} // namespace cubewright
