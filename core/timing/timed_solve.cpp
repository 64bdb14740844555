#include "core/timing/timed_solve.h"

#include "core/puzzle/catalogue.h"
#include "core/puzzle/state.h"

#include <QRegularExpression>

namespace cubewright {

using namespace std::chrono_literals;

namespace {

std::optional<Milliseconds> timeTyped(const QString& text)
{
    static const QRegularExpression digitsOnly(R"(^\d{3,8}$)");
    static const QRegularExpression clock(R"(^(?:(?:(\d{1,3}):)?(\d{1,3}):)?(\d{1,5})(?:[.,](\d{1,3}))?$)");
    if (digitsOnly.match(text).hasMatch()) {
        const int digits = text.toInt();
        return digits % 10'000 * 10ms + digits / 10'000 % 100 * 1min + digits / 1'000'000 * 1h;
    }
    const QRegularExpressionMatch match = clock.match(text);
    if (!match.hasMatch() || (match.hasCaptured(2) && match.captured(3).toInt() >= 60))
        return std::nullopt;
    return match.captured(1).toInt() * 1h + match.captured(2).toInt() * 1min +
           match.captured(3).toInt() * 1s + match.captured(4).leftJustified(3, '0').toInt() * 1ms;
}

} // namespace

Milliseconds TimedSolve::result() const
{
    return penalty == Penalty::Unfinished ? unfinished : time + (penalty == Penalty::PlusTwo ? 2s : 0s);
}

std::optional<Recording> recordingOf(const TimedSolve& solve)
{
    const ShapePointer shape =
        solve.turns.isEmpty() ? nullptr : shapeNamed(solve.session.puzzle).value_or(nullptr);
    if (!shape)
        return std::nullopt;
    const auto scramble = shape->parse(solve.scramble.toStdU16String());
    const auto turns = shape->parse(solve.turns.toStdU16String());
    if (!scramble || !turns || shape->solved().firstBlocked(*scramble) ||
        solvedAfter(*shape, *scramble).firstBlocked(*turns))
        return std::nullopt;
    return Recording{shape, *scramble, *turns,
                     solve.turnTimes.size() == turns->size() ? solve.turnTimes : std::vector<Milliseconds>()};
}

QString timeText(Milliseconds time)
{
    if (time == unfinished)
        return "DNF";
    const auto twoDigits = [](qint64 value) { return QString::number(value).rightJustified(2, '0'); };
    const QString minutes = time < 1h ? QString::number(time / 1min)
                                      : QString::number(time / 1h) + ':' + twoDigits(time % 1h / 1min);
    const QString seconds =
        time < 1min ? QString::number(time / 1s) : minutes + ':' + twoDigits(time % 1min / 1s);
    return seconds + '.' + twoDigits(time % 1s / 10ms);
}

QString resultText(const TimedSolve& solve)
{
    return timeText(solve.result()) + (solve.penalty == Penalty::PlusTwo ? "+" : "");
}

std::optional<TimedSolve> solveTyped(const QString& text)
{
    static const QRegularExpression form(R"(^(DNF)?\(?([\d:.,]*)\)?(\+2?|DNF)?$)");
    const QRegularExpressionMatch match =
        form.match(text.normalized(QString::NormalizationForm_KC).toUpper().remove(' '));
    const QString suffix = match.captured(3);
    const bool isUnfinished = match.hasCaptured(1) || suffix == "DNF";
    if (isUnfinished && match.captured(2).isEmpty())
        return TimedSolve{.penalty = Penalty::Unfinished};
    const Milliseconds time = timeTyped(match.captured(2)).value_or(0ms) - (suffix == "+" ? 2s : 0s);
    if (time <= 0ms)
        return std::nullopt;
    return TimedSolve{.time = time,
                      .penalty = isUnfinished       ? Penalty::Unfinished
                                 : suffix.isEmpty() ? Penalty::None
                                                    : Penalty::PlusTwo};
}

} // namespace cubewright
