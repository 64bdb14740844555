#include "core/timing/solve_log.h"

#include "core/timing/log_line.h"

#include <QFile>
#include <QJsonDocument>
#include <QtConcurrentMap>
#include <algorithm>
#include <map>
#include <ranges>

namespace cubewright {

using namespace Qt::StringLiterals;

namespace {

struct Line {
    QByteArrayView bytes;
    /// Its place among the log's solves. Null once the line has turned out to be none.
    TimedSolve* solve = nullptr;
    /// Whether it only says that the solve of its date is removed.
    bool isMark = false;

    /// With those that only a later version knows.
    QJsonObject fields() const
    {
        const QJsonDocument json = QJsonDocument::fromJson(bytes.toByteArray());
        return json.isObject() ? json.object() : jsonOf(*solve);
    }
};

void parse(std::span<Line> lines)
{
    const TimedSolve none;
    for (const TimedSolve* earlier = &none; Line& line : lines) {
        const LineKind kind = readLine(line.bytes, *line.solve, *earlier);
        earlier = line.solve;
        line.isMark = kind == LineKind::Removal;
        line.solve = kind == LineKind::Unreadable ? nullptr : line.solve;
    }
}

/// The lines of the file, without the marks of removal and the solves that they mean.
struct Log {
    QByteArray bytes;
    std::vector<Line> lines;
    Solves solves;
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
            const auto mark = line.solve != nullptr
                                  ? lastMarks.find({line.solve->session.puzzle, line.solve->date})
                                  : lastMarks.end();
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
        for (qsizetype start = 0; start <= log.bytes.size();) {
            const qsizetype next = log.bytes.indexOf('\n', start);
            const qsizetype end = next < 0 ? log.bytes.size() : next;
            log.lines.push_back({QByteArrayView(log.bytes).sliced(start, end - start)});
            start = end + 1;
        }
        // With room to spare, so that the next solve does not have to move them all.
        log.solves.reserve(log.lines.size() + 1000);
        log.solves.resize(log.lines.size());
        for (const auto [line, solve] : std::views::zip(log.lines, log.solves))
            line.solve = &solve;
        std::vector<std::span<Line>> chunks;
        for (std::span rest(log.lines); !rest.empty(); rest = rest.subspan(chunks.back().size()))
            chunks.push_back(rest.first(std::min<std::size_t>(rest.size(), 1000)));
        QtConcurrent::blockingMap(chunks, parse);
        dropMarked(log);
        return log;
    });
}

QByteArray lineOf(const QJsonObject& fields)
{
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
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
                if (line.solve == nullptr || line.isMark || !isChosen(*line.solve))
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
        auto next = log.solves.begin();
        for (const Line& line : log.lines) {
            if (line.solve != nullptr && !line.isMark)
                std::swap(*next++, *line.solve);
        }
        log.solves.erase(next, log.solves.end());
        return std::move(log.solves);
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
            if (line.solve != nullptr && !line.isMark)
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

Sessions bySession(Solves solves)
{
    Sessions sessions;
    for (auto first = solves.begin(); first != solves.end();) {
        const auto last = std::find_if(
            first, solves.end(), [&](const TimedSolve& solve) { return solve.session != first->session; });
        Solves& session = sessions[first->session];
        if (last - first == std::ssize(solves)) {
            session = std::move(solves);
            break;
        }
        session.insert(session.end(), std::move_iterator(first), std::move_iterator(last));
        first = last;
    }
    return sessions;
}

} // namespace cubewright
