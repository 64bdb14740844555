#include "core/timing/solve_log.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <ranges>
#include <set>

namespace cubewright {
namespace {

const QStringList penaltyKeys{"", "+2", "DNF"};

QDateTime dateOf(const QJsonObject& line)
{
    return QDateTime::fromString(line["date"].toString(), Qt::ISODateWithMs);
}

/// The field that says which puzzle a line is about: a cube's size, or any other's name.
std::pair<QString, QJsonValue> keyOf(const PuzzleShape& shape)
{
    if (const std::optional<int> size = shape.cubeSize())
        return {"size", *size};
    return {"puzzle", shape.name};
}

bool isAbout(const QJsonObject& line, const PuzzleShape& shape)
{
    const auto [field, value] = keyOf(shape);
    return line[field] == value;
}

struct Line {
    QByteArray bytes;
    /// Empty if the line cannot be read.
    QJsonObject fields;
};

struct Log {
    std::vector<Line> lines;
    /// Whether the file has more: lines that mark a solve as removed, and those solves.
    bool hasRemoved = false;
};

Result<Log> readLog(const QString& path)
{
    if (!QFile::exists(path))
        return {};
    return readFile(path, std::numeric_limits<int>::max()).transform([](const QByteArray& bytes) {
        Log log;
        std::set<std::pair<int, QDateTime>> removed;
        const QByteArrayList lines = bytes.split('\n');
        for (const QByteArray& line : std::views::reverse(lines)) {
            const QJsonObject fields = QJsonDocument::fromJson(line).object();
            const auto key = [&] { return std::pair(fields["size"].toInt(), dateOf(fields)); };
            if (fields["removed"].toBool() && dateOf(fields).isValid())
                removed.insert(key());
            else if (removed.empty() || !removed.contains(key()))
                log.lines.push_back({line, fields});
        }
        std::ranges::reverse(log.lines);
        log.hasRemoved = !removed.empty();
        return log;
    });
}

/// Writes the file again as it is by now, without the solves that it marks as removed, and without
/// `unwanted`.
Result<void> rewrite(const QString& path, std::optional<TimedSolve> unwanted)
{
    return withFileLocked(path, [&] {
        return readLog(path).and_then([&](const Log& log) {
            QByteArrayList kept;
            for (const auto& [bytes, fields] : log.lines) {
                if (unwanted && isAbout(fields, *unwanted->shape) &&
                    fields["milliseconds"].toInt() == unwanted->time.count() &&
                    dateOf(fields) == unwanted->date)
                    unwanted.reset();
                else
                    kept << bytes;
            }
            return writeFile(path, {kept.join('\n')});
        });
    });
}

} // namespace

std::vector<TimedSolve> SolveLog::solves(const PuzzleShape& shape) const
{
    const Log log = readLog(m_path).value_or(Log());
    // If this fails, the marks still hide them, and the next reading tries again.
    if (log.hasRemoved)
        std::ignore = rewrite(m_path, {});
    std::vector<TimedSolve> result;
    for (const Line& line : log.lines) {
        const QJsonObject& fields = line.fields;
        if (!isAbout(fields, shape) || fields["removed"].toBool())
            continue;
        const auto moves = [&](const char* field) {
            return shape.parse(fields[field].toString().toStdU16String()).value_or(Twists());
        };
        const auto penalty = std::max<qsizetype>(penaltyKeys.indexOf(fields["penalty"].toString()), 0);
        result.push_back({shape.shared_from_this(), dateOf(fields),
                          Milliseconds(fields["milliseconds"].toInt()), static_cast<Penalty>(penalty),
                          moves("scramble"), moves("turns")});
    }
    return result;
}

Result<void> SolveLog::add(const TimedSolve& solve) const
{
    const QJsonObject fields{keyOf(*solve.shape),
                             {"date", solve.date.toString(Qt::ISODateWithMs)},
                             {"milliseconds", static_cast<qint64>(solve.time.count())},
                             {"penalty", penaltyKeys[static_cast<int>(solve.penalty)]},
                             {"scramble", solve.shape->format(solve.scramble)},
                             {"turns", solve.shape->format(solve.turns)}};
    return withFileLocked(
        m_path, [&] { return appendLine(m_path, QJsonDocument(fields).toJson(QJsonDocument::Compact)); });
}

Result<void> SolveLog::remove(const TimedSolve& solve) const
{
    return rewrite(m_path, solve);
}

QByteArray csvOf(std::span<const TimedSolve> solves)
{
    const auto seconds = [](Milliseconds time) {
        return time == unfinished ? timeText(time)
                                  : QString::number(std::chrono::duration<double>(time).count(), 'f', 3);
    };
    QString table = "date,size,result,seconds,moves,scramble,turns\r\n";
    for (const TimedSolve& solve : solves) {
        const auto cellOf = [&](const Twists& twists) {
            const QString text = solve.shape->format(twists);
            return text.contains(',') ? '"' + text + '"' : text;
        };
        table += QStringList{solve.date.toString(Qt::ISODate),
                             keyOf(*solve.shape).second.toVariant().toString(),
                             seconds(solve.result()),
                             seconds(solve.time),
                             QString::number(solve.shape->moveCount(solve.turns)),
                             cellOf(solve.scramble),
                             cellOf(solve.turns)}
                     .join(',') +
                 "\r\n";
    }
    return table.toUtf8();
}

} // namespace cubewright
