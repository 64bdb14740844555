#include "core/practice/reconstruction.h"

#include "core/puzzle/entry_rules.h"
#include "core/puzzle/rewriting.h"
#include "core/solve/solver_messages.h"
#include "core/solve/solvers.h"

#include <ranges>

namespace cubewright {
namespace {

bool says(const QString& remark, std::initializer_list<const char16_t*> words)
{
    return std::ranges::any_of(words, [&](const char16_t* word) {
        return remark.startsWith(QStringView(word), Qt::CaseInsensitive);
    });
}

bool namesScramble(const QString& remark)
{
    return says(remark, {u"scramble", u"打乱", u"스크램블"});
}

} // namespace

bool hasScramble(const TwistText& text)
{
    if (text.setup || text.lines.size() < 2)
        return text.setup.has_value();
    // Fewer moves would be a step of a solve.
    constexpr std::size_t shortestScramble = 8;
    const TwistText::Line& first = text.lines.front();
    return namesScramble(first.remark) ||
           (first.end >= shortestScramble && first.remark.isEmpty() &&

            (!text.lines[1].remark.isEmpty() || (!text.shape->solved().firstBlocked(text.twists) &&
                                                 solvedAfter(*text.shape, text.twists).isSolved())));
}

std::vector<Reconstruction::Part> partsOf(const TwistText& text, std::size_t firstLine)
{
    std::vector<Reconstruction::Part> parts;
    std::size_t start = firstLine == 0 ? 0 : text.lines[firstLine - 1].end;
    const auto addUpTo = [&](std::size_t end, const QString& name) {
        if (start < end)
            parts.push_back({name.left(Heading::maxLength),
                             std::span(text.twists).first(end).subspan(std::exchange(start, end)) |
                                 std::ranges::to<Twists>()});
    };
    for (const auto& [end, remark] : text.lines | std::views::drop(firstLine)) {
        // A label for all of the moves names no stage.
        if (!remark.isEmpty() && !says(remark, {u"solution", u"solve:"}))
            addUpTo(end, remark);
    }
    addUpTo(text.twists.size(), {});
    return parts;
}

Reconstruction Reconstruction::of(const TwistText& text)
{
    const bool isOnFirstLine = !text.setup && !text.lines.empty();
    const Twists scramble =
        isOnFirstLine ? std::span(text.twists).first(text.lines.front().end) | std::ranges::to<Twists>()
                      : text.setup.value_or(Twists());
    return {solvedAfter(*text.shape, scramble), scramble, partsOf(text, isOnFirstLine ? 1 : 0)};
}

Reconstruction Reconstruction::around(const Timeline& timeline, int point)
{
    const int first = timeline.latestStartAt(point);
    Reconstruction result{timeline.stateAt(first)};
    if (first > 0 && !std::holds_alternative<SetState>(timeline.entry(first - 1)))
        result.scramble = twistsOf(timeline.entry(first - 1)) | std::ranges::to<Twists>();
    else if (result.start == result.start.shape().solved())
        result.scramble.emplace();
    for (int index = first; index < timeline.length() && !startsAfresh(timeline.entry(index)); ++index) {
        const auto* heading = std::get_if<Heading>(&timeline.entry(index));
        if (heading || result.parts.empty())
            result.parts.push_back({heading ? heading->name : QString()});
        result.parts.back().twists.append_range(twistsOf(timeline.entry(index)));
    }
    std::erase_if(result.parts, [](const Part& part) { return part.twists.empty(); });
    return result;
}

bool Reconstruction::hasNames() const
{
    return std::ranges::any_of(parts, [](const Part& part) { return !part.name.isEmpty(); });
}

Twists Reconstruction::twists() const
{
    return parts | std::views::transform(&Part::twists) | std::views::join | std::ranges::to<Twists>();
}

std::vector<Entry> Reconstruction::entries() const
{
    std::vector<Entry> result;
    for (const Part& part : parts) {
        // An unnamed end is kept apart from the last stage.
        if (!part.name.isEmpty() || !result.empty())
            result.emplace_back(Heading{part.name});
        result.insert(result.end(), part.twists.begin(), part.twists.end());
    }
    return result;
}

Result<Reconstruction> Reconstruction::withScramble(const Solvers& solvers, const Progress& progress) const
{
    if (scramble)
        return *this;
    const SolveRequest request{.state = start};
    const SolveResult solution = solvers.solve(request, progress);
    if (!solution)
        return failure(describe(solution.error(), request));
    // The scramble begins by holding the puzzle as the solution leaves it.
    const PuzzleShape& shape = start.shape();
    PuzzleState end = start;
    end.apply(solution->moves);
    Reconstruction result = *this;
    result.scramble.emplace();
    for (const QQuaternion& rotation : shape.rotations) {
        if (const auto turning = rotationTwists(shape, rotation);
            turning && stateText(solvedAfter(shape, *turning)) == stateText(end))
            result.scramble = *turning;
    }
    result.scramble->append_range(undoing(shape, solution->moves));
    return result;
}

QString Reconstruction::movesText() const
{
    QStringList lines;
    for (const Part& part : parts)
        lines << start.shape().format(part.twists) +
                     (part.name.isEmpty() ? QString() : " // " + part.name.simplified());
    return lines.join('\n');
}

QString Reconstruction::text() const
{
    Q_ASSERT(scramble);
    return ((scramble->empty() ? QString() : "Scramble: " + start.shape().format(*scramble) + "\n\n") +
            movesText())
        .trimmed();
}

} // namespace cubewright
