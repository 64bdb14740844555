#include "core/timing/solve_log.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QtConcurrentMap>
#include <algorithm>
#include <map>
#include <ranges>

namespace cubewright {

using namespace Qt::StringLiterals;

namespace {

QJsonArray arrayOf(std::span<const Milliseconds> times)
{
    QJsonArray array;
    for (const Milliseconds time : times)
        array << static_cast<qint64>(time.count());
    return array;
}

Milliseconds timeIn(const QJsonValue& value)
{
    return std::clamp(Milliseconds(value.toInteger()), -longestTime, longestTime);
}

std::vector<Milliseconds> timesIn(const QJsonValue& array)
{
    return array.isArray() ? array.toArray() | std::views::transform(timeIn) | std::ranges::to<std::vector>()
                           : std::vector<Milliseconds>();
}

QDateTime dateIn(const QString& text)
{
    // Qt's parser would take as long as all the rest of a line, so the log's own form is read here.
    if (text.size() != "1970-01-01T00:00:00.000Z"_L1.size() || !text.endsWith('Z'))
        return QDateTime::fromString(text, Qt::ISODateWithMs);
    const auto number = [&](int first, int length) {
        int value = 0;
        for (const QChar digit : QStringView(text).sliced(first, length))
            value = 10 * value + digit.unicode() - '0';
        return value;
    };
    const QDate day(number(0, 4), number(5, 2), number(8, 2));
    return day.isValid()
               ? QDateTime(day, {number(11, 2), number(14, 2), number(17, 2), number(20, 3)}, Qt::UTC)
               : QDateTime();
}

QString puzzleIn(const QJsonObject& fields)
{
    static const QStringList usualCubes{"2x2x2", "3x3x3", "4x4x4", "5x5x5", "6x6x6", "7x7x7"};
    const int size = fields["size"_L1].toInt();
    if (size < minSize)
        return fields["puzzle"_L1].toString();
    return size - minSize < usualCubes.size() ? usualCubes[size - minSize] : QString("%1x%1x%1").arg(size);
}

struct Line {
    QByteArrayView bytes;
    /// Unset if the line cannot be read.
    std::optional<TimedSolve> solve;
    /// Whether it only says that the solve of its date is removed.
    bool isMark = false;

    QJsonObject fields() const
    {
        return QJsonDocument::fromJson(QByteArray::fromRawData(bytes.data(), bytes.size())).object();
    }

    void parse()
    {
        const QJsonObject read = fields();
        const QString puzzle = puzzleIn(read);
        if (puzzle.isEmpty())
            return;
        const auto penalty = std::ranges::find(penaltyKeys, read["penalty"_L1].toString(),
                                               [](const char* key) { return QLatin1StringView(key); });
        solve = {.session = {puzzle, read["session"_L1].toString()},
                 .date = dateIn(read["date"_L1].toString()),
                 .time = std::max(timeIn(read["milliseconds"_L1]), Milliseconds()),
                 .penalty = penalty == penaltyKeys.end()
                                ? Penalty::None
                                : static_cast<Penalty>(penalty - penaltyKeys.begin()),
                 .scramble = read["scramble"_L1].toString(),
                 .turns = read["turns"_L1].toString(),
                 .turnTimes = timesIn(read["turnTimes"_L1]),
                 .note = read["note"_L1].toString(),
                 .splits = timesIn(read["splits"_L1]),
                 .event = read["event"_L1].toString()};
        isMark = read["removed"_L1].toBool();
    }
};

/// The lines of the file, without the marks of removal and the solves that they mean.
struct Log {
    QByteArray bytes;
    std::vector<Line> lines;
    bool hadMarks = false;
};

void dropMarked(Log& log)
{
    std::map<std::pair<QString, QDateTime>, const Line*> lastMarks;
    for (const Line& line : log.lines) {
        if (line.isMark && line.solve->date.isValid())
            lastMarks[{line.solve->session.puzzle, line.solve->date}] = &line;
    }
    log.hadMarks = !lastMarks.empty();
    if (log.hadMarks) {
        std::erase_if(log.lines, [&](const Line& line) {
            const auto mark =
                line.solve ? lastMarks.find({line.solve->session.puzzle, line.solve->date}) : lastMarks.end();
            return mark != lastMarks.end() && &line <= mark->second;
        });
    }
}

Result<Log> readLog(const QString& path)
{
    if (!QFile::exists(path))
        return {};
    return readFile(path, std::numeric_limits<int>::max()).transform([](QByteArray bytes) {
        Log log{std::move(bytes)};
        log.lines.reserve(log.bytes.count('\n') + 1);
        for (qsizetype start = 0; start <= log.bytes.size();) {
            const qsizetype next = log.bytes.indexOf('\n', start);
            const qsizetype end = next < 0 ? log.bytes.size() : next;
            log.lines.push_back({QByteArrayView(log.bytes).sliced(start, end - start)});
            start = end + 1;
        }
        auto chunks = log.lines | std::views::chunk(1000) | std::ranges::to<std::vector>();
        QtConcurrent::blockingMap(chunks,
                                  [](const auto& chunk) { std::ranges::for_each(chunk, &Line::parse); });
        dropMarked(log);
        return log;
    });
}

QByteArray lineOf(const QJsonObject& fields)
{
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

/// Leaves out a field that is empty.
void setText(QJsonObject& fields, QLatin1StringView key, const QString& text)
{
    text.isEmpty() ? fields.remove(key) : void(fields.insert(key, text));
}

/// Gives a line's new fields, or none to remove it.
using Edit = std::function<std::optional<QJsonObject>(QJsonObject)>;
using Choice = std::function<bool(const TimedSolve&)>;

/// Writes the file again as it is by now, with the chosen solves edited.
Result<void> rewrite(const QString& path, const Choice& isChosen, const Edit& edit = {})
{
    return withFileLocked(path, [&] {
        return readLog(path).and_then([&](const Log& log) {
            QByteArray kept;
            kept.reserve(log.bytes.size());
            for (const Line& line : log.lines) {
                if (!line.solve || line.isMark || !isChosen(*line.solve))
                    kept.append(line.bytes).append('\n');
                else if (const std::optional<QJsonObject> fields = edit ? edit(line.fields()) : std::nullopt)
                    kept.append(lineOf(*fields)).append('\n');
            }
            kept.chop(1);
            return writeFile(path, {kept});
        });
    });
}

Choice only(const TimedSolve& solve)
{
    return [&solve, isFound = false](const TimedSolve& other) mutable {
        return other.time == solve.time && other.date == solve.date && other.scramble == solve.scramble &&
               other.session.puzzle == solve.session.puzzle && !std::exchange(isFound, true);
    };
}

Choice allOf(const Session& session)
{
    return [&session](const TimedSolve& solve) { return solve.session == session; };
}

} // namespace

Result<Solves> SolveLog::read() const
{
    return readLog(m_path).transform([this](Log log) {
        // If this fails, the marks still hide them, and the next reading tries again.
        if (log.hadMarks)
            std::ignore = rewrite(m_path, [](const TimedSolve&) { return false; });
        Solves solves;
        solves.reserve(log.lines.size());
        for (Line& line : log.lines) {
            if (line.solve && !line.isMark)
                solves.push_back(std::move(*line.solve));
        }
        return solves;
    });
}

Result<void> SolveLog::add(const TimedSolve& solve) const
{
    return withFileLocked(m_path, [&] { return appendLine(m_path, lineOf(jsonOf(solve))); });
}

Result<Solves> SolveLog::merge(std::span<const TimedSolve> solves) const
{
    const auto keyOf = [](const TimedSolve& solve) {
        return std::tuple(solve.date.isValid() ? solve.date.toSecsSinceEpoch() : 0, solve.time,
                          qHash(solve.scramble.simplified()));
    };
    Solves added;
    const auto addTo = [&](const Log& log) -> Result<void> {
        // Counted, because times that were typed in, without dates, may be alike.
        std::map<decltype(keyOf({})), int> known;
        for (const Line& line : log.lines) {
            if (line.solve && !line.isMark)
                ++known[keyOf(*line.solve)];
        }
        QByteArray lines;
        for (const TimedSolve& solve : solves) {
            if (--known[keyOf(solve)] >= 0)
                continue;
            added.push_back(solve);
            lines += '\n' + lineOf(jsonOf(solve));
        }
        return added.empty() ? Result<void>() : writeFile(m_path, {log.bytes, lines});
    };
    return withFileLocked(m_path, [&] { return readLog(m_path).and_then(addTo); }).transform([&] {
        return std::move(added);
    });
}

Result<void> SolveLog::amend(const TimedSolve& solve) const
{
    return rewrite(m_path, only(solve), [&](QJsonObject fields) {
        fields["penalty"_L1] = penaltyKeys[std::to_underlying(solve.penalty)];
        setText(fields, "note"_L1, solve.note);
        return fields;
    });
}

Result<void> SolveLog::remove(const TimedSolve& solve) const
{
    return rewrite(m_path, only(solve));
}

Result<void> SolveLog::remove(const Session& session) const
{
    return rewrite(m_path, allOf(session));
}

Result<void> SolveLog::rename(const Session& session, const QString& name) const
{
    return rewrite(m_path, allOf(session), [&](QJsonObject fields) {
        setText(fields, "session"_L1, name);
        return fields;
    });
}

QJsonObject jsonOf(const TimedSolve& solve)
{
    static const QRegularExpression cube(R"(^(\d+)x\1x\1$)");
    QJsonObject fields{{"date", solve.date.toUTC().toString(Qt::ISODateWithMs)},
                       {"milliseconds", static_cast<qint64>(solve.time.count())},
                       {"penalty", penaltyKeys[std::to_underlying(solve.penalty)]},
                       {"scramble", solve.scramble},
                       {"turns", solve.turns}};
    if (const int size = cube.match(solve.session.puzzle).captured(1).toInt(); size >= minSize)
        fields["size"_L1] = size;
    else
        fields["puzzle"_L1] = solve.session.puzzle;
    setText(fields, "session"_L1, solve.session.name);
    setText(fields, "note"_L1, solve.note);
    setText(fields, "event"_L1, solve.event);
    if (!solve.turnTimes.empty())
        fields["turnTimes"_L1] = arrayOf(solve.turnTimes);
    if (!solve.splits.empty())
        fields["splits"_L1] = arrayOf(solve.splits);
    return fields;
}

} // namespace cubewright
