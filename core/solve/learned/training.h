#pragma once

#include "core/progress/progress.h"
#include "core/solve/learned/network.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace cubewright::learned {

struct TrainingPlan {
    /// The steps shrink as the end nears, which is when the network gains most.
    std::chrono::duration<double> duration = std::chrono::minutes(1);
    /// Measures the plan in steps instead, so that the same seed and threads give the same network.
    std::optional<qint64> steps;
    quint64 seed = 0;
    int threads = 1;
    std::chrono::duration<double> reportInterval = std::chrono::seconds(1);
};

struct TrainingReport {
    /// Time spent training, without pauses.
    std::chrono::duration<double> elapsed{};
    /// Of the plan, from 0 to 1.
    double fraction = 0;
    qint64 steps = 0;
    /// The length of the scrambles that it is learning from.
    int depth = 0;
    /// Means for a position since the last report: see Losses.
    double valueLoss = 0;
    double undoLoss = 0;
    /// Entry n is the share of fresh scrambles of n + 1 moves that it solves with no search at all.
    std::vector<double> solvedByDepth;
    /// The network as it stands. It never changes, so any thread may solve with it, rate moves or save it.
    std::shared_ptr<const Network> network;
};

/// A training run. It belongs to one thread at a time; others learn of it through the reports.
class Training {
public:
    /// Starts from an untrained network, or goes on with a loaded one.
    Training(Network network, const TrainingPlan& plan);
    ~Training();

    /// Trains until the plan is fulfilled or a stop is requested, which takes a few hundredths of a second.
    /// Call it again to resume. It reports at the plan's interval, and once more before it returns.
    void run(const Progress& progress, const std::function<void(const TrainingReport&)>& report);

    bool isFinished() const;

private:
    class Run;
    std::unique_ptr<Run> m_run;
};

} // namespace cubewright::learned
