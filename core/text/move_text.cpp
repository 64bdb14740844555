#include "core/text/move_text.h"

#include "core/messages/notation_messages.h"
#include "core/text/links.h"
#include "core/text/move_finder.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace cubewright {
namespace {

tl::unexpected<TextFault> refusal(const NotationFault& fault, const QString& text, int size)
{
    TextFault result{describe(fault, text, size), static_cast<qsizetype>(fault.start),
                     static_cast<qsizetype>(fault.length)};
    if (fault.kind == NotationFault::Kind::Ambiguous)
        result.readings = {QString::fromStdU16String(fault.readings[0]),
                           QString::fromStdU16String(fault.readings[1])};
    return tl::unexpected(result);
}

tl::unexpected<TextFault> eitherOf(const QString& first, const QString& second, const QString& text)
{
    const auto length = static_cast<std::size_t>(text.size());
    return refusal(
        {NotationFault::Kind::Ambiguous, 0, length, {first.toStdU16String(), second.toStdU16String()}}, text,
        0);
}

/// Notation as a text that has no other reading.
QString restated(const QString& notation, int size, const Moves& moves)
{
    return notation.contains(u':') ? moveText(size, moves) : notation.simplified();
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

/// `plain` is the text without its comments.
tl::expected<MoveText, TextFault> readNotation(const QString& text, const QString& plain, int size,
                                               std::optional<LowerCase> lowerCase)
{
    const QStringList found = findMoves(plain, size);
    const auto isBlank = [](QStringView part) { return part.trimmed().isEmpty(); };
    if (isBlank(found[0]) && !isBlank(QString(plain).remove(u'.').remove(u',')))
        return refusal(firstWordOf(plain), text, size);

    const std::optional<LowerCase> meaning = lowerCase ? lowerCase : lowerCaseIn(found[0], size);
    std::vector<Moves> readings;
    for (const QString& notation : found) {
        auto moves = parseMoves(notation.toStdU16String(), size, meaning.value_or(LowerCase::Wide));
        if (!moves)
            return refusal(moves.error(), text, size);
        readings.push_back(*std::move(moves));
    }
    if (readings.front() != readings.back())
        return eitherOf(restated(found[0], size, readings[0]), restated(found[1], size, readings[1]), text);
    if (!meaning) {
        if (const auto slices = parseMoves(found[0].toStdU16String(), size, LowerCase::Slice))
            return eitherOf(moveText(size, *slices), moveText(size, readings[0]), text);
    }
    const bool isAll = found[0] == plain || found[0].simplified() == plain.simplified();
    return MoveText{size, {}, std::move(readings[0]), isAll ? QString() : found[0].simplified()};
}

tl::expected<MoveText, TextFault> readLink(const Link& link, std::optional<LowerCase> lowerCase)
{
    const auto read = [&](const QString& part) {
        return readNotation(part, withoutComments(part), link.size, lowerCase.value_or(link.lowerCase));
    };
    const auto setup = read(link.setup);
    auto result = setup ? read(link.algorithm) : setup;
    if (!result)
        return result;
    result->excerpt.clear();
    result->setup = setup->moves;
    if (link.endsAtSetup)
        std::ranges::copy(inverted(result->moves), std::back_inserter(*result->setup));
    return result;
}

} // namespace

Moves MoveText::allMoves() const
{
    Moves all = setup.value_or(Moves());
    all.insert(all.end(), moves.begin(), moves.end());
    return all;
}

tl::expected<MoveText, TextFault> readText(const QString& text, int size, std::optional<LowerCase> lowerCase)
{
    const QString plain = withoutComments(text);
    const QList<Address> addresses = linksIn(text, plain);
    if (addresses.isEmpty())
        return readNotation(text, plain, size, lowerCase);
    const auto [start, length] = addresses[0];
    const QString address = text.sliced(start, length);
    if (addresses.size() > 1)
        return eitherOf(address, text.sliced(addresses[1].start, addresses[1].length), text);
    // An address that holds no moves stands in for the link.
    const QString others = QString(plain).replace(start, length, QString("www.").leftJustified(length, u'w'));
    if (const auto beside = readNotation(others, others, size, LowerCase::Wide);
        beside && beside->moves.size() > 1)
        return eitherOf(beside->excerpt, address, text);

    const auto link = parseLink(address);
    if (!link)
        return tl::unexpected(TextFault{link.error(), start, length});
    return readLink(*link, lowerCase).map_error([&](const TextFault& fault) {
        return TextFault{QCoreApplication::translate("Links", "In the link’s moves: %1").arg(fault.sentence),
                         addresses[0].start, addresses[0].length};
    });
}

tl::expected<TwistText, TextFault> readText(const QString& text, const PuzzleShape& shape,
                                            std::optional<LowerCase> lowerCase)
{
    if (!shape.cubeSize()) {
        const auto twists = shape.parse(text.toStdU16String());
        if (!twists)
            return refusal(twists.error(), text, 0);
        return TwistText{shape.shared_from_this(), {}, *twists};
    }
    return readText(text, *shape.cubeSize(), lowerCase).map([](const MoveText& read) {
        return TwistText{cubeShape(read.size),
                         read.setup ? std::optional(twistsOf(*read.setup)) : std::nullopt,
                         twistsOf(read.moves), read.excerpt};
    });
}

tl::expected<Moves, TextFault> readMoves(const QString& text, int size)
{
    return readText(text, size).and_then([&](const MoveText& read) -> tl::expected<Moves, TextFault> {
        if (read.size == size)
            return read.allMoves();
        return tl::unexpected(
            TextFault{QCoreApplication::translate("Links", "The link is for a %1, and this cube is a %2.")
                          .arg(sizeName(read.size), sizeName(size)),
                      0, text.size()});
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
