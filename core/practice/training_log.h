#pragma once

#include "core/practice/drills.h"

#include <chrono>
#include <map>

class QJsonObject;

namespace cubewright {

/// The user's times and own algorithms for each drill, in a file that only ever gains lines. Any number of
/// windows may add to it.
class TrainingLog {
public:
    /// Unset for a try that was missed.
    using Try = std::optional<std::chrono::milliseconds>;

    /// A line that cannot be read is passed over.
    explicit TrainingLog(QString path);

    std::span<const Try> triesOf(const Drill& drill) const;
    /// Of the last few that were not missed.
    std::optional<std::chrono::milliseconds> usualTimeOf(const Drill& drill) const;
    std::optional<Twists> algorithmFor(const Drill& drill) const;

    Result<void> add(const Drill& drill, Try result);
    /// Refuses one that does not solve the case. The usual one comes back if it is empty.
    Result<void> setAlgorithm(const Drill& drill, const Twists& twists);

    /// New, slow and lately missed drills come more often, and none comes twice running.
    Drill pick(std::span<const Drill> drills, const std::optional<Drill>& previous, Random& random) const;

private:
    void take(const QJsonObject& line);
    Result<void> append(const QJsonObject& line);

    QString m_path;
    std::map<QString, std::vector<Try>> m_tries;
    std::map<QString, QString> m_algorithms;
};

} // namespace cubewright
