#include "core/practice/training_log.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>

namespace cubewright {

using std::chrono::milliseconds;

namespace {

std::span<const TrainingLog::Try> latest(std::span<const TrainingLog::Try> tries)
{
    constexpr std::size_t few = 5;
    return tries.last(std::min(few, tries.size()));
}

} // namespace

TrainingLog::TrainingLog(QString path) : m_path(std::move(path))
{
    constexpr qint64 mostBytes = 1 << 30;
    for (const QByteArray& line : readFile(m_path, mostBytes).value_or(QByteArray()).split('\n'))
        take(QJsonDocument::fromJson(line).object());
}

void TrainingLog::take(const QJsonObject& line)
{
    const QString key = line["case"].toString();
    if (line["algorithm"].isString())
        m_algorithms[key] = line["algorithm"].toString();
    else if (line["missed"].toBool() || line["milliseconds"].toInteger() > 0)
        m_tries[key].push_back(line["missed"].toBool() ? Try()
                                                       : milliseconds(line["milliseconds"].toInteger()));
}

Result<void> TrainingLog::append(const QJsonObject& line)
{
    take(line);
    return appendLine(m_path, QJsonDocument(line).toJson(QJsonDocument::Compact));
}

std::span<const TrainingLog::Try> TrainingLog::triesOf(const Drill& drill) const
{
    const auto found = m_tries.find(drill.key());
    return found == m_tries.end() ? std::span<const Try>() : found->second;
}

std::optional<milliseconds> TrainingLog::usualTimeOf(const Drill& drill) const
{
    milliseconds sum{};
    int count = 0;
    for (const Try& each : latest(triesOf(drill))) {
        sum += each.value_or(milliseconds());
        count += each ? 1 : 0;
    }
    return count == 0 ? std::nullopt : std::optional(sum / count);
}

std::optional<Twists> TrainingLog::algorithmFor(const Drill& drill) const
{
    const auto found = m_algorithms.find(drill.key());
    if (found == m_algorithms.end() || !drill.known)
        return std::nullopt;
    const auto twists = methods::cube()->parse(found->second.toStdU16String());
    return twists && drill.known->isSolvedBy(*twists) ? std::optional(*twists) : std::nullopt;
}

Result<void> TrainingLog::add(const Drill& drill, Try result)
{
    QJsonObject line{{"case", drill.key()}, {"date", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    result ? line["milliseconds"] = static_cast<qint64>(std::max(result->count(), milliseconds::rep{1}))
           : line["missed"] = true;
    return append(line);
}

Result<void> TrainingLog::setAlgorithm(const Drill& drill, const Twists& twists)
{
    Q_ASSERT(drill.known);
    if (!twists.empty() && !drill.known->isSolvedBy(twists))
        return failure(
            QCoreApplication::translate("Drills", "That algorithm does not solve %1, from any side.")
                .arg(drill.name()));
    return append({{"case", drill.key()}, {"algorithm", methods::cube()->format(twists)}});
}

Drill TrainingLog::pick(std::span<const Drill> drills, const std::optional<Drill>& previous,
                        Random& random) const
{
    Q_ASSERT(!drills.empty());
    double sum = 0;
    int timed = 0;
    for (const Drill& drill : drills) {
        sum += static_cast<double>(usualTimeOf(drill).value_or(milliseconds()).count());
        timed += usualTimeOf(drill) ? 1 : 0;
    }
    std::vector<double> weights;
    for (const Drill& drill : drills) {
        constexpr double ofAMiss = 2;
        const std::optional<milliseconds> usual = usualTimeOf(drill);
        const double slowness =
            usual ? std::clamp(static_cast<double>(usual->count()) * timed / sum, 0.5, 2.0) : 2;
        const auto misses = static_cast<double>(std::ranges::count(latest(triesOf(drill)), Try()));
        weights.push_back(drill == previous && drills.size() > 1 ? 0
                                                                 : slowness * slowness + ofAMiss * misses);
    }
    return drills[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)];
}

} // namespace cubewright
