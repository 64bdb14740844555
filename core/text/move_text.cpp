#include "core/text/move_text.h"

#include "core/messages/notation_messages.h"
#include "core/text/links.h"
#include "core/text/move_finder.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace cubewright {
namespace {

std::unexpected<TextFault> refusal(const NotationFault& fault, const QString& text,
                                   const QString& puzzle = {})
{
    TextFault result{describe(fault, text, puzzle), static_cast<qsizetype>(fault.start),
                     static_cast<qsizetype>(fault.length)};
    if (fault.kind == NotationFault::Kind::Ambiguous)
        result.readings = {QString::fromStdU16String(fault.readings[0]),
                           QString::fromStdU16String(fault.readings[1])};
    return std::unexpected(result);
}

std::unexpected<TextFault> eitherOf(const QString& first, const QString& second, const QString& text)
{
    const auto length = static_cast<std::size_t>(text.size());
    return refusal(
        {NotationFault::Kind::Ambiguous, 0, length, {first.toStdU16String(), second.toStdU16String()}}, text);
}

/// Notation as a text that has no other reading.
QString restated(const QString& notation, const PuzzleShape& shape, const Twists& twists)
{
    return notation.contains(u':') ? shape.format(twists) : notation.simplified();
}

/// For a text without moves: the first word that is not a label.
NotationFault firstWordOf(const QString& plain)
{
    static const QRegularExpression word(R"((?:\A[^:\n]*+:\s++)?\K\S++)");
    const QRegularExpressionMatch match = word.match(plain);
    return {NotationFault::Kind::NotAMove, static_cast<std::size_t>(match.capturedStart()),
            static_cast<std::size_t>(match.capturedLength())};
}

/// What lower case means in some notation, unless that is in doubt.
std::optional<LowerCase> lowerCaseIn(const QString& notation, int size)
{
    // Rr, R'r' and (R r) are the old ways to write Rw. On a 3×3×3, Rr' is rather R and r'.
    static const QRegularExpression pair(R"((?<![\w'])([URFDLB])(?=[a-z])(?i:\1)2?(?![\w']))");
    static const QRegularExpression anyPair(
        R"((?<![\w'])([URFDLB])(?:([2']*)(?=[a-z])(?i:\1)\2[2']*(?![\w'])|(?<=\(.)([2']*) (?=[a-z])(?i:\1)\3\)))");
    static const QRegularExpression lower("[urfdlb]");
    static const QRegularExpression onlyInSign(R"([mes]|\d-\d|(?<![\w')\]])\d+[URFDLB](?!w))");
    if (size == 2 || !notation.contains(lower))
        return LowerCase::Wide;
    if (notation.contains(size == 3 ? pair : anyPair))
        return LowerCase::Slice;
    if (size > 3 && notation.contains(u'w') && !notation.contains(onlyInSign))
        return std::nullopt;
    return LowerCase::Wide;
}

/// Only cubes have two meanings for lower case.
std::expected<Twists, NotationFault> parsed(const QString& notation, const PuzzleShape& shape,
                                            LowerCase lowerCase)
{
    if (const std::optional<int> size = shape.cubeSize())
        return parseMoves(notation.toStdU16String(), *size, lowerCase).transform(twistsOf);
    return shape.parse(notation.toStdU16String());
}

/// Where a blocked twist is written. If brackets repeat it, that is all of the notation.
NotationFault blockedAt(std::size_t index, const Twists& twists, const QString& notation,
                        const PuzzleShape& shape)
{
    const QString name = shape.nameOf(twists[index]);
    qsizetype start = -1;
    qsizetype length = name.size();
    if (twists[index].steps > 0 && std::ranges::count(twists, twists[index]) == notation.count(name)) {
        for (auto count = std::ranges::count(std::span(twists).first(index + 1), twists[index]); count > 0;
             --count)
            start = notation.indexOf(name, start + 1);
    } else {
        length = notation.trimmed().size();
        start = notation.indexOf(notation.trimmed());
    }
    return {NotationFault::Kind::Blocked, static_cast<std::size_t>(start), static_cast<std::size_t>(length)};
}

/// A line that ends within brackets is one with the next.
std::vector<TwistText::Line> linesOf(const QString& text, const QString& plain, const QString& notation,
                                     const PuzzleShape& shape, LowerCase lowerCase)
{
    constexpr qsizetype mostLines = 500;
    constexpr qsizetype longestText = 100'000;
    static const QRegularExpression markup(R"(^[\s/*#`~\-•]+|([\s/*:=\-]|[-=]>)+$)");
    std::vector<TwistText::Line> lines;
    if (text.size() > longestText || text.count(u'\n') > mostLines)
        return lines;
    // A line without moves may name those below it.
    QString heading;
    for (qsizetype unread = 0, start = 0, end = 0; start < text.size(); start = end + 1) {
        end = plain.indexOf(u'\n', start) < 0 ? text.size() : plain.indexOf(u'\n', start);
        const auto twists = parsed(notation.sliced(unread, end - unread), shape, lowerCase);
        if (!twists)
            continue;
        unread = end;
        qsizetype first = start;
        while (first < end && notation[first].isSpace())
            ++first;
        qsizetype last = end;
        while (last > first && plain[last - 1].isSpace())
            --last;
        const QString comment = text.sliced(last, end - last).remove(markup).simplified();
        const QString label = text.sliced(start, first - start).remove(markup).simplified();
        if (twists->empty())
            heading = label.isEmpty() ? heading : label;
        else
            lines.push_back(
                {(lines.empty() ? 0 : lines.back().end) + twists->size(), !comment.isEmpty() ? comment
                                                                          : !label.isEmpty() ? label
                                                                                             : heading});
        if (!twists->empty())
            heading.clear();
    }
    return lines;
}

/// `plain` is the text without its comments. With a `start`, the twists must be free to turn from there.
std::expected<TwistText, TextFault> readNotation(const QString& text, const QString& plain,
                                                 const PuzzleShape& shape, std::optional<LowerCase> lowerCase,
                                                 const PuzzleState* start = nullptr)
{
    const QStringList found = findMoves(plain, shape);
    const auto isBlank = [](QStringView part) { return part.trimmed().isEmpty(); };
    if (isBlank(found[0]) && !isBlank(QString(plain).remove(u'.').remove(u',')))
        return refusal(firstWordOf(plain), text);

    const std::optional<int> size = shape.cubeSize();
    const std::optional<LowerCase> meaning = lowerCase ? lowerCase
                                             : size    ? lowerCaseIn(found[0], *size)
                                                       : LowerCase::Wide;
    std::vector<Twists> readings;
    for (const QString& notation : found) {
        auto twists = parsed(notation, shape, meaning.value_or(LowerCase::Wide));
        if (!twists)
            return refusal(twists.error(), text, shape.title);
        readings.push_back(*std::move(twists));
    }
    if (readings.front() != readings.back())
        return eitherOf(restated(found[0], shape, readings[0]), restated(found[1], shape, readings[1]), text);
    if (!meaning) {
        if (const auto slices = parsed(found[0], shape, LowerCase::Slice))
            return eitherOf(shape.format(*slices), shape.format(readings[0]), text);
    }
    if (const std::optional<std::size_t> blocked = start ? start->firstBlocked(readings[0]) : std::nullopt)
        return refusal(blockedAt(*blocked, readings[0], found[0], shape), text);
    const bool isAll = found[0] == plain || found[0].simplified() == plain.simplified();
    return TwistText{shape.shared_from_this(),
                     {},
                     std::move(readings[0]),
                     isAll ? QString() : found[0].simplified(),
                     linesOf(text, plain, found[0], shape, meaning.value_or(LowerCase::Wide))};
}

std::expected<TwistText, TextFault> readLink(const Link& link, std::optional<LowerCase> lowerCase)
{
    const PuzzleShape& shape = *link.shape;
    const auto read = [&](const QString& part, const PuzzleState* start) {
        return readNotation(part, withoutComments(part), shape, lowerCase.value_or(link.lowerCase), start);
    };
    PuzzleState state = shape.solved();
    auto setup = read(link.setup, &state);
    if (!setup)
        return setup;
    if (shape.changesShape)
        state.apply(setup->twists);
    auto result = read(link.algorithm, link.endsAtSetup ? nullptr : &state);
    if (!result)
        return result;
    result->excerpt.clear();
    result->setup = setup->twists;
    if (!link.endsAtSetup)
        return result;

    // As people write them, R2 is undone by R2.
    Twists back(result->twists.rbegin(), result->twists.rend());
    for (Twist& twist : back)
        twist = 2 * twist.steps == shape.axes[twist.axis].stepsPerTurn ? twist : twist.inverse();
    if (state.firstBlocked(back))
        return refusal({NotationFault::Kind::Blocked, 0, static_cast<std::size_t>(link.algorithm.size())},
                       link.algorithm);
    result->setup->insert(result->setup->end(), back.begin(), back.end());
    return result;
}

std::expected<TwistText, TextFault> readAnything(const QString& text, const PuzzleShape& shape,
                                                 std::optional<LowerCase> lowerCase, const PuzzleState* from)
{
    const QString plain = withoutComments(text);
    const QList<Address> addresses = linksIn(text, plain);
    if (addresses.isEmpty())
        return readNotation(text, plain, shape, lowerCase, from);
    const auto [start, length] = addresses[0];
    const QString address = text.sliced(start, length);
    if (addresses.size() > 1)
        return eitherOf(address, text.sliced(addresses[1].start, addresses[1].length), text);
    // An address that holds no moves stands in for the link.
    const QString others = QString(plain).replace(start, length, QString("www.").leftJustified(length, u'w'));
    if (const auto beside = readNotation(others, others, shape, LowerCase::Wide);
        beside && beside->twists.size() > 1)
        return eitherOf(beside->excerpt, address, text);

    const auto link = parseLink(address);
    if (!link)
        return std::unexpected(TextFault{link.error(), start, length});
    return readLink(*link, lowerCase).transform_error([&](const TextFault& fault) {
        return TextFault{QCoreApplication::translate("Links", "In the link’s moves: %1").arg(fault.sentence),
                         addresses[0].start, addresses[0].length};
    });
}

TextFault otherPuzzle(const QString& linked, int size, const QString& text)
{
    return {QCoreApplication::translate("Links", "The link is for a %1, and this cube is a %2.")
                .arg(linked, sizeName(size)),
            0, text.size()};
}

template <typename Turns>
Turns joined(const std::optional<Turns>& setup, const Turns& rest)
{
    Turns all = setup.value_or(Turns());
    all.insert(all.end(), rest.begin(), rest.end());
    return all;
}

} // namespace

Moves MoveText::allMoves() const
{
    return joined(setup, moves);
}

Twists TwistText::allTwists() const
{
    return joined(setup, twists);
}

std::expected<TwistText, TextFault> readText(const QString& text, const PuzzleShape& shape,
                                             std::optional<LowerCase> lowerCase)
{
    return readAnything(text, shape, lowerCase, nullptr);
}

std::expected<TwistText, TextFault> readText(const QString& text, const PuzzleState& from,
                                             std::optional<LowerCase> lowerCase)
{
    return readAnything(text, from.shape(), lowerCase, &from);
}

std::expected<MoveText, TextFault> readText(const QString& text, int size, std::optional<LowerCase> lowerCase)
{
    return readText(text, *cubeShape(size), lowerCase)
        .and_then([&](const TwistText& read) -> std::expected<MoveText, TextFault> {
            const std::optional<int> linked = read.shape->cubeSize();
            if (!linked)
                return std::unexpected(otherPuzzle(read.shape->title, size, text));
            return MoveText{*linked, read.setup ? std::optional(movesOf(*read.setup)) : std::nullopt,
                            movesOf(read.twists), read.excerpt};
        });
}

std::expected<Moves, TextFault> readMoves(const QString& text, int size)
{
    return readText(text, size).and_then([&](const MoveText& read) -> std::expected<Moves, TextFault> {
        if (read.size == size)
            return read.allMoves();
        return std::unexpected(otherPuzzle(sizeName(read.size), size, text));
    });
}

QString moveText(int size, Move move)
{
    return QString::fromStdString(formatMove(size, move));
}

QString moveText(int size, std::span<const Move> moves)
{
    return QString::fromStdString(formatMoves(size, moves));
}

} // namespace cubewright
