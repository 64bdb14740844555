#include "core/timing/log_line.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <algorithm>

// QJsonDocument and QDateTime::fromString() would make a long log take several times as long to open. So a
// line is cut into its fields here, and only texts with escapes and dates of other forms are left to them.

namespace cubewright {

using namespace Qt::StringLiterals;

namespace {

using Bytes = std::string_view;

Bytes trimmed(Bytes bytes)
{
    const QByteArrayView inner = QByteArrayView(bytes).trimmed();
    return {inner.data(), static_cast<std::size_t>(inner.size())};
}

/// Takes a JSON value, and the separator after it, off the front. Nothing if it is cut off.
std::optional<Bytes> takeValue(Bytes& rest)
{
    int depth = 0;
    for (std::size_t at = 0; at < rest.size(); ++at) {
        const char sign = rest[at];
        if (sign == '"') {
            // A quote ends the text unless an odd number of backslashes stand before it.
            do {
                at = rest.find('"', at + 1);
                if (at == Bytes::npos)
                    return std::nullopt;
            } while ((at - rest.find_last_not_of('\\', at - 1)) % 2 == 0);
        } else if (sign == '[' || sign == '{') {
            ++depth;
        } else if (depth > 0) {
            depth -= sign == ']' || sign == '}' ? 1 : 0;
        } else if (sign == ',' || sign == ':' || sign == ']' || sign == '}') {
            return trimmed(std::exchange(rest, rest.substr(at + 1)).substr(0, at));
        }
    }
    return std::nullopt;
}

QString textIn(Bytes value, const QString& likely = {})
{
    if (value.size() <= 2 || value.front() != '"')
        return {};
    if (value.contains('\\'))
        return QJsonDocument::fromJson('[' + QByteArrayView(value).toByteArray() + ']')[0].toString();
    const QByteArrayView inner(value.substr(1, value.size() - 2));
    const bool isLikely = std::ranges::equal(inner, likely, [](char byte, QChar letter) {
        return letter.unicode() < 0x80 && byte == letter.unicode();
    });
    return isLikely ? likely : QString::fromUtf8(inner);
}

Milliseconds timeIn(Bytes value)
{
    return std::clamp(Milliseconds(QByteArrayView(value).toLongLong()), -longestTime, longestTime);
}

std::vector<Milliseconds> timesIn(Bytes array)
{
    std::vector<Milliseconds> times;
    array.remove_prefix(array.starts_with('[') ? 1 : array.size());
    while (const std::optional<Bytes> value = takeValue(array)) {
        if (!value->empty())
            times.push_back(timeIn(*value));
    }
    return times;
}

QDateTime dateIn(Bytes value)
{
    if (value.size() != Bytes("\"1970-01-01T00:00:00.000Z\"").size() || !value.ends_with("Z\""))
        return QDateTime::fromString(textIn(value), Qt::ISODateWithMs);
    const auto number = [&](int first, int length) {
        return std::ranges::fold_left(value.substr(first, length), 0,
                                      [](int sum, char digit) { return 10 * sum + digit - '0'; });
    };
    const QDate day(number(1, 4), number(6, 2), number(9, 2));
    const QTime time(number(12, 2), number(15, 2), number(18, 2), number(21, 3));
    return day.isValid() ? QDateTime(day, time, Qt::UTC) : QDateTime();
}

QString cubeOfSize(int size)
{
    static const QStringList usual{"2x2x2", "3x3x3", "4x4x4", "5x5x5", "6x6x6", "7x7x7"};
    return size < minSize                  ? QString()
           : size - minSize < usual.size() ? usual[size - minSize]
                                           : QString("%1x%1x%1").arg(size);
}

void readField(Bytes key, Bytes value, TimedSolve& solve, const TimedSolve& earlier)
{
    if (key == "date")
        solve.date = dateIn(value);
    else if (key == "milliseconds")
        solve.time = std::max(timeIn(value), Milliseconds());
    else if (key == "penalty")
        solve.penalty = value == "\"+2\""    ? Penalty::PlusTwo
                        : value == "\"DNF\"" ? Penalty::Unfinished
                                             : Penalty::None;
    else if (key == "scramble")
        solve.scramble = textIn(value);
    else if (key == "size")
        solve.session.puzzle = cubeOfSize(QByteArrayView(value).toInt());
    else if (key == "puzzle")
        solve.session.puzzle = textIn(value, earlier.session.puzzle);
    else if (key == "session")
        solve.session.name = textIn(value, earlier.session.name);
    else if (key == "turns")
        solve.turns = textIn(value);
    else if (key == "turnTimes")
        solve.turnTimes = timesIn(value);
    else if (key == "note")
        solve.note = textIn(value);
    else if (key == "splits")
        solve.splits = timesIn(value);
    else if (key == "event")
        solve.event = textIn(value, earlier.event);
}

QJsonArray arrayOf(std::span<const Milliseconds> times)
{
    QJsonArray array;
    for (const Milliseconds time : times)
        array << static_cast<qint64>(time.count());
    return array;
}

} // namespace

LineKind readLine(QByteArrayView line, TimedSolve& solve, const TimedSolve& earlier)
{
    Bytes rest = trimmed({line.data(), static_cast<std::size_t>(line.size())});
    if (!rest.starts_with('{') || !rest.ends_with('}'))
        return LineKind::Unreadable;
    rest.remove_prefix(1);
    solve.session.puzzle = QString();
    LineKind kind = LineKind::Solve;
    while (!rest.empty()) {
        const std::optional<Bytes> key = takeValue(rest);
        const std::optional<Bytes> value = takeValue(rest);
        if (!key || !value || key->size() < 2)
            return LineKind::Unreadable;
        readField(key->substr(1, key->size() - 2), *value, solve, earlier);
        if (key == "\"removed\"" && value == "true")
            kind = LineKind::Removal;
    }
    return solve.session.puzzle.isEmpty() ? LineKind::Unreadable : kind;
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

void setText(QJsonObject& fields, QLatin1StringView key, const QString& text)
{
    text.isEmpty() ? fields.remove(key) : void(fields.insert(key, text));
}

} // namespace cubewright
