#include "core/timing/backups.h"

#include "core/timing/backup_formats.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>
#include <ranges>
#include <set>

namespace cubewright {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

/// A spreadsheet takes a cell that begins with an apostrophe for text, and not for a formula, a number or a
/// date.
QString textCell(QString text)
{
    static const QRegularExpression formula(R"(^(\s*[=+\-@＝＋－＠]|[\t\r]))");
    static const QRegularExpression value(
        R"(^\s*([\d\s.,:/%()$€£-]*\d(e[+-]?\d+|\s*[ap]m)?[\s%)]*|true|false)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression special(R"([",;\t\r\n])");
    if (formula.match(text).hasMatch() || value.match(text).hasMatch())
        text.prepend('\'');
    return special.match(text).hasMatch() ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QDateTime backupDate(double milliseconds)
{
    constexpr double year9000 = 2.2e14;
    return milliseconds > 0 && milliseconds < year9000
               ? QDateTime::fromMSecsSinceEpoch(qRound64(milliseconds), Qt::UTC)
               : QDateTime();
}

Result<Solves> solvesInBackup(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    const QString text = QString(decoder(bytes)).trimmed();
    if (text.isEmpty())
        return failure(Backups::tr("it is empty"));
    if (text.startsWith('{'))
        return solvesOfCsTimer(text.toUtf8());
    if (text.startsWith("Puzzle,Category,"))
        return solvesOfTwistyTimer(text);
    if (text.startsWith("No.;") || text.left(100).contains("\";\""))
        return failure(Backups::tr("it is a list of one session’s times, which does not name the puzzle. Use "
                                   "Export to file in csTimer, or Export for backup in Twisty Timer"));
    return failure(Backups::tr("it is not a backup of csTimer or of Twisty Timer"));
}

Result<Solves> readBackup(const QString& path)
{
    constexpr qint64 mostBytes = 120 << 20;
    return readFile(path, mostBytes).and_then([&](const QByteArray& bytes) {
        return solvesInBackup(bytes).transform_error([&](const QString& cause) {
            return Backups::tr("Nothing was imported from “%1”: %2.")
                .arg(QDir::toNativeSeparators(path), cause);
        });
    });
}

QString importSummary(std::size_t found, std::span<const TimedSolve> added)
{
    const auto sessions = added | std::views::transform(&TimedSolve::session) | std::ranges::to<std::set>();
    QStringList sentences;
    if (added.empty())
        sentences << Backups::tr("No solve was added.");
    else
        sentences << Backups::tr("Added %Ln solve(s) to %1.", nullptr, static_cast<int>(added.size()))
                         .arg(Backups::tr("%Ln session(s)", nullptr, static_cast<int>(sessions.size())));
    if (found > added.size())
        sentences << Backups::tr("%Ln solve(s) were there already.", nullptr,
                                 static_cast<int>(found - added.size()));
    return sentences.join(' ');
}

QByteArray csvOf(std::span<const TimedSolve> solves)
{
    const auto seconds = [](Milliseconds time) {
        return time == unfinished ? timeText(time)
                                  : QString::number(std::chrono::duration<double>(time).count(), 'f', 3);
    };
    QString table = "date,size,result,seconds,moves,scramble,turns,session,note\r\n";
    for (const TimedSolve& solve : solves) {
        const std::optional<Recording> recording = recordingOf(solve);
        const QStringList layers = solve.session.puzzle.split('x');
        const bool isCube = layers.size() == 3 && layers.count(layers[0]) == 3 && layers[0].toInt() > 0;
        table += QStringList{solve.date.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"),
                             isCube ? layers[0] : textCell(solve.session.puzzle),
                             seconds(solve.result()),
                             seconds(solve.time),
                             recording ? QString::number(recording->shape->moveCount(recording->turns)) : "",
                             textCell(solve.scramble),
                             textCell(solve.turns),
                             textCell(solve.session.label()),
                             textCell(solve.note)}
                     .join(',') +
                 "\r\n";
    }
    // Without the byte-order mark, Excel does not take it for UTF-8.
    return "\xef\xbb\xbf" + table.toUtf8();
}

} // namespace cubewright
