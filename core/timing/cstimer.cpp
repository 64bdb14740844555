#include "core/timing/backup_formats.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace cubewright {

using namespace std::chrono_literals;

namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

struct Event {
    const char* puzzle;
    /// csTimer's kinds of scramble for it: the usual one, and a pattern for all the others.
    const char* usual;
    const char* others;
};

constexpr std::array events{
    Event{"3x3x3", "333",
          "333.*|edges|corners|[opcez]?ll(x2)?|(zb|co|2g|zz|tt|cm|ls)ll.*|(zb|eo|wv|v)ls|f2l|eoline|eocross|"
          "easyx?c|sbrx|lse.*|mt[3-6ectl].*|2genl?|3gen_.|roux|half|nocache_333.*"},
    Event{"2x2x2", "222so", "222.*"},
    Event{"4x4x4", "444wca", "444.*|4edge"},
    Event{"5x5x5", "555wca", "555.*|5edge"},
    Event{"6x6x6", "666wca", "666.*|6edge"},
    Event{"7x7x7", "777wca", "777.*|7edge"},
    Event{"8x8x8", "888", ""},
    Event{"9x9x9", "999", ""},
    Event{"10x10x10", "101010", ""},
    Event{"11x11x11", "111111", ""},
    Event{"2x2x3", "223", ""},
    Event{"3x3x2", "233", ""},
    Event{"3x3x4", "334", ""},
    Event{"3x3x5", "335", ""},
    Event{"megaminx", "mgmp", "mgm.*|minx2g|mlsll"},
    Event{"pyraminx", "pyrso", "pyr.*"},
    Event{"skewb", "skbso", "skb.*"},
    Event{"square1", "sqrs", "sq1.*|sqrcsp"},
    Event{"fto", "ftoso", "fto.*"},
    Event{"master_pyraminx", "mpyrso", "mpyr"},
    Event{"gigaminx", "giga", ""},
    Event{"dino", "dinoso", "dinoo"},
    Event{"helicopter", "heli", ""},
    Event{"mirror", "mrbl", ""},
    Event{"clock", "clkwca", "clk.*"},
};

/// A kind of scramble that is for no known puzzle stands for a puzzle of its own.
QString puzzleOf(const QString& kind)
{
    const auto event = std::ranges::find_if(events, [&](const Event& each) {
        return kind == each.usual ||
               QRegularExpression(QRegularExpression::anchoredPattern(each.others)).match(kind).hasMatch();
    });
    return event == events.end() ? kind : event->puzzle;
}

QString kindOf(const TimedSolve& solve)
{
    const auto event = std::ranges::find(events, solve.session.puzzle, &Event::puzzle);
    // With "input", csTimer asks the user for scrambles.
    return !solve.event.isEmpty() ? solve.event : event != events.end() ? event->usual : "input";
}

/// Older versions of csTimer, and its settings to this day, hold JSON as text within JSON.
QJsonValue unwrapped(const QJsonValue& value)
{
    if (!value.isString())
        return value;
    const QJsonDocument inner = QJsonDocument::fromJson(value.toString().toUtf8());
    return inner.isArray() ? inner.array() : inner.isObject() ? inner.object() : QJsonValue();
}

QString textOf(const QJsonValue& value)
{
    return value.isDouble() ? value.toVariant().toString() : value.toString();
}

/// csTimer keeps a session's name as HTML.
QString nameFromHtml(QString html)
{
    return html.replace("&lt;", "<").replace("&gt;", ">").replace("&nbsp;", " ").replace("&amp;", "&");
}

QString htmlOfName(QString name)
{
    return name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
}

std::optional<Milliseconds> timeOf(double milliseconds)
{
    return std::abs(milliseconds) <= static_cast<double>(longestTime.count())
               ? std::optional(Milliseconds(qRound64(milliseconds)))
               : std::nullopt;
}

/// From "R@0 U'@120", as a virtual or a smart cube leaves it.
void readTurns(const QString& text, TimedSolve& solve)
{
    QStringList turns;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        turns << word.section('@', 0, 0);
        bool isTimed = false;
        if (const auto time = timeOf(word.section('@', 1).toDouble(&isTimed)); time && isTimed)
            solve.turnTimes.push_back(*time);
    }
    solve.turns = turns.join(' ');
    if (std::ssize(solve.turnTimes) != turns.size())
        solve.turnTimes.clear();
}

QString timedTurnsOf(const TimedSolve& solve)
{
    QStringList turns = solve.turns.split(' ', Qt::SkipEmptyParts);
    if (turns.size() != std::ssize(solve.turnTimes))
        return {};
    for (qsizetype index = 0; index < turns.size(); ++index)
        turns[index] += '@' + QString::number(std::max(solve.turnTimes[index], 0ms).count());
    return turns.join(' ');
}

/// From [[penalty, time, splits…], scramble, comment, date, [turns, puzzle]], of which the last two may be
/// missing.
std::optional<TimedSolve> solveOf(const QJsonArray& fields)
{
    std::vector<Milliseconds> times;
    for (const QJsonValue& value : fields.at(0).toArray()) {
        if (const auto time = value.isDouble() ? timeOf(value.toDouble()) : std::nullopt)
            times.push_back(*time);
        else if (times.size() < 2)
            return std::nullopt;
    }
    if (times.size() < 2 || times[0] < -1ms || times[1] < 0ms)
        return std::nullopt;
    const Milliseconds added = times[0];
    const Penalty penalty = added < 0ms   ? Penalty::Unfinished
                            : added >= 2s ? Penalty::PlusTwo
                                          : Penalty::None;
    // What is added beyond two seconds joins the time, so that the result stays the same.
    const Milliseconds further = added >= 2s ? added - 2s : std::max(added, 0ms);
    TimedSolve solve{.date = backupDate(1000 * fields.at(3).toDouble()),
                     .time = std::min(times[1] + further, longestTime),
                     .penalty = penalty,
                     .scramble = textOf(fields.at(1)),
                     .note = textOf(fields.at(2)),
                     .splits = {times.rbegin(), times.rend() - 2}};
    readTurns(fields.at(4).toArray().at(0).toString(), solve);
    return solve;
}

QJsonArray fieldsOf(const TimedSolve& solve)
{
    QJsonArray times{std::array{0, 2000, -1}[std::to_underlying(solve.penalty)],
                     static_cast<qint64>(solve.time.count())};
    for (const Milliseconds split : std::views::reverse(solve.splits))
        times << static_cast<qint64>(split.count());
    QJsonArray fields{times, solve.scramble, solve.note};
    fields << (solve.date.isValid() ? solve.date.toSecsSinceEpoch() : 0);
    if (const QString turns = timedTurnsOf(solve); !turns.isEmpty())
        fields << QJsonValue(QJsonArray{turns});
    return fields;
}

/// Two sessions of a backup that have one name stay two.
Session sessionOf(int number, const QJsonObject& about, const QString& puzzle, std::set<Session>& taken)
{
    QString name = nameFromHtml(textOf(about["name"]));
    name = name.trimmed().isEmpty() ? QString::number(number) : name;
    Session session{puzzle, name == puzzle ? QString() : name};
    for (int copy = number; !taken.insert(session).second; ++copy)
        session.name = QString("%1 (%2)").arg(name, QString::number(copy));
    return session;
}

} // namespace

Result<Solves> solvesOfCsTimer(const QByteArray& json)
{
    QJsonParseError error;
    const QJsonObject backup = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        return failure(Backups::tr("it is cut off or damaged near byte %L1").arg(error.offset));
    static const QRegularExpression sessionKey(R"(^session(\d{1,8})$)");
    std::map<int, QJsonValue> sessions;
    for (auto entry = backup.begin(); entry != backup.end(); ++entry) {
        if (const QRegularExpressionMatch match = sessionKey.match(entry.key()); match.hasMatch())
            sessions[match.captured(1).toInt()] = unwrapped(entry.value());
    }
    if (sessions.empty())
        return failure(Backups::tr("it is not a backup of csTimer or of Twisty Timer"));

    const QJsonValue sessionData = unwrapped(unwrapped(backup["properties"])["sessionData"]);
    Solves solves;
    std::set<Session> taken;
    for (const auto& [number, list] : sessions) {
        const QJsonObject about = sessionData[QString::number(number)].toObject();
        QString kind = about["opt"]["scrType"].toString(about["scr"].toString());
        kind = kind.isEmpty() ? "333" : kind;
        if (!list.isArray())
            return failure(Backups::tr("session %1 is damaged").arg(number));
        if (list.toArray().isEmpty())
            continue;
        const Session session = sessionOf(number, about, puzzleOf(kind), taken);
        for (int index = 1; const QJsonValue& fields : list.toArray()) {
            std::optional<TimedSolve> solve = solveOf(fields.toArray());
            if (!solve)
                return failure(Backups::tr("solve %1 of session %2 is damaged").arg(index).arg(number));
            solve->session = session;
            solve->event = kind;
            solves.push_back(std::move(*solve));
            ++index;
        }
    }
    return solves;
}

QByteArray csTimerBackupOf(std::span<const TimedSolve> solves)
{
    std::map<Session, std::size_t> indices;
    std::vector<QJsonArray> lists;
    QJsonObject sessionData;
    for (const TimedSolve& solve : solves) {
        const auto [entry, isNew] = indices.try_emplace(solve.session, lists.size());
        if (isNew) {
            lists.emplace_back();
            sessionData[QString::number(lists.size())] =
                QJsonObject{{"name", htmlOfName(solve.session.label())},
                            {"opt", QJsonObject{{"scrType", kindOf(solve)}}},
                            {"rank", static_cast<int>(lists.size())}};
        }
        lists[entry->second] << QJsonValue(fieldsOf(solve));
    }
    lists.resize(std::max<std::size_t>(lists.size(), 1));
    QJsonObject backup;
    for (int number = 1; const QJsonArray& list : lists)
        backup[QString("session%1").arg(number++)] = list;
    backup["properties"] = QJsonObject{
        {"sessionData", QString::fromUtf8(QJsonDocument(sessionData).toJson(QJsonDocument::Compact))},
        {"sessionN", static_cast<int>(lists.size())}};
    return QJsonDocument(backup).toJson(QJsonDocument::Compact);
}

} // namespace cubewright
