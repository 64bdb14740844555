#include "core/timing/backup_formats.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <algorithm>

namespace cubewright {

using namespace std::chrono_literals;

namespace {

/// Twisty Timer keeps a category alive with a solve that has this penalty, and never shows it.
constexpr int hiddenPenalty = 10;

QString puzzleCalled(const QString& name)
{
    static const QHash<QString, QString> names{
        {"222", "2x2x2"}, {"333", "3x3x3"},     {"444", "4x4x4"},     {"555", "5x5x5"},   {"666", "6x6x6"},
        {"777", "7x7x7"}, {"mega", "megaminx"}, {"pyra", "pyraminx"}, {"sq1", "square1"},
    };
    return names.value(name, name);
}

/// Adds the solve of a record, and says whether it could be read. Quotes in its fields are not escaped.
bool addRecord(QStringView record, Solves& solves)
{
    record = record.trimmed();
    if (record.size() < 2 || !record.startsWith('"') || !record.endsWith('"'))
        return false;
    const QStringList fields = record.sliced(1).chopped(1).toString().split("\";\"");
    if (fields.size() < 7 || fields[0].isEmpty())
        return false;
    std::array<bool, 3> areNumbers{};
    const Milliseconds time(fields[2].toLongLong(areNumbers.data()));
    const double date = fields[3].toDouble(&areNumbers[1]);
    const int penalty = fields[5].toInt(&areNumbers[2]);
    if (penalty == hiddenPenalty)
        return true;
    if (std::ranges::contains(areNumbers, false) || time < 0ms || time > longestTime || penalty < 0 ||
        penalty >= std::ssize(penaltyKeys))
        return false;
    const QString puzzle = puzzleCalled(fields[0]);
    solves.push_back({.session = {puzzle, (puzzle + ' ' + fields[1]).trimmed()},
                      .date = backupDate(date),
                      .time = penalty == 1 ? std::max(time - 2s, 0ms) : time,
                      .penalty = static_cast<Penalty>(penalty),
                      .scramble = fields[4],
                      .note = fields.mid(6).join("\";\"")});
    return true;
}

} // namespace

Result<Solves> solvesOfTwistyTimer(const QString& text)
{
    // A Megaminx's scramble, or a comment, runs over several lines.
    static const QRegularExpression recordStart(R"(\n(?="\w+";"))");
    const QString lines = QString(text).replace("\r\n", "\n");
    const qsizetype headingEnd = lines.indexOf('\n');
    Solves solves;
    if (headingEnd < 0)
        return solves;
    for (qsizetype number = 2; const QString& record : lines.sliced(headingEnd + 1).split(recordStart)) {
        if (!record.trimmed().isEmpty() && !addRecord(record, solves))
            return failure(
                QCoreApplication::translate("Backups", "line %1 is cut off, or is not a solve").arg(number));
        number += record.count('\n') + 1;
    }
    std::ranges::stable_sort(solves, std::less(), &TimedSolve::date);
    return solves;
}

} // namespace cubewright
