#include "core/timing/solve_log.h"

#include "core/text/move_text.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace cubewright {
namespace {

const QStringList penaltyKeys{"", "+2", "DNF"};

QJsonObject keyOf(const TimedSolve& solve)
{
    return {{"size", solve.size}, {"date", solve.date.toString(Qt::ISODateWithMs)}};
}

Result<void> append(const QString& path, const QJsonObject& line)
{
    return appendLine(path, QJsonDocument(line).toJson(QJsonDocument::Compact));
}

} // namespace

std::vector<TimedSolve> SolveLog::solves(int size) const
{
    std::vector<TimedSolve> result;
    QFile file(m_path);
    for (file.open(QIODevice::ReadOnly); file.isOpen() && !file.atEnd();) {
        const QJsonDocument line = QJsonDocument::fromJson(file.readLine());
        if (!line.isObject() || line["size"] != size)
            continue;
        const auto date = QDateTime::fromString(line["date"].toString(), Qt::ISODateWithMs);
        const auto moves = [&](const char* field) {
            return readMoves(line[field].toString(), size).value_or(Moves());
        };
        if (line["removed"].toBool()) {
            std::erase_if(result, [&](const TimedSolve& solve) { return solve.date == date; });
        } else {
            const auto penalty = std::max<qsizetype>(penaltyKeys.indexOf(line["penalty"].toString()), 0);
            result.push_back({size, date, Milliseconds(line["milliseconds"].toInt()),
                              static_cast<Penalty>(penalty), moves("scramble"), moves("turns")});
        }
    }
    return result;
}

Result<void> SolveLog::add(const TimedSolve& solve) const
{
    QJsonObject line = keyOf(solve);
    line["milliseconds"] = static_cast<qint64>(solve.time.count());
    line["penalty"] = penaltyKeys[static_cast<int>(solve.penalty)];
    line["scramble"] = moveText(solve.size, solve.scramble);
    line["turns"] = moveText(solve.size, solve.turns);
    return append(m_path, line);
}

Result<void> SolveLog::remove(const TimedSolve& solve) const
{
    QJsonObject line = keyOf(solve);
    line["removed"] = true;
    return append(m_path, line);
}

QByteArray csvOf(std::span<const TimedSolve> solves)
{
    const auto seconds = [](Milliseconds time) {
        return time == unfinished ? timeText(time)
                                  : QString::number(std::chrono::duration<double>(time).count(), 'f', 3);
    };
    QString table = "date,size,result,seconds,moves,scramble,turns\r\n";
    for (const TimedSolve& solve : solves) {
        table += QStringList{solve.date.toString(Qt::ISODate),
                             QString::number(solve.size),
                             seconds(solve.result()),
                             seconds(solve.time),
                             QString::number(moveCount(solve.size, solve.turns)),
                             moveText(solve.size, solve.scramble),
                             moveText(solve.size, solve.turns)}
                     .join(',') +
                 "\r\n";
    }
    return table.toUtf8();
}

} // namespace cubewright
