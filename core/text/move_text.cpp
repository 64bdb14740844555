#include "core/text/move_text.h"

#include "core/messages/notation_messages.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace cubewright {
namespace {

tl::expected<Moves, TextFault> readNotation(const QString& text, int size)
{
    return parseMoves(text.toStdU16String(), size).map_error([&](const NotationFault& fault) {
        return TextFault{describe(fault, text, size), static_cast<qsizetype>(fault.start),
                         static_cast<qsizetype>(fault.length)};
    });
}

/// A link means its setup, then its algorithm.
tl::expected<Moves, TextFault> readLink(QString query, bool isTwizzle, int size)
{
    const QUrlQuery items(query.replace('+', ' '));
    const auto item = [&](const QString& key) { return items.queryItemValue(key, QUrl::FullyDecoded); };
    if (const QString puzzle = item("puzzle"); !puzzle.isEmpty() && puzzle != QString("%1x%1x%1").arg(size)) {
        const NotationFault fault{.kind = NotationFault::Kind::OtherPuzzle,
                                  .readings = {puzzle.toStdU16String()}};
        return tl::unexpected(TextFault{describe(fault, {}, size)});
    }
    QString notation = item(isTwizzle ? "setup-alg" : "setup") + '\n' + item("alg");
    if (!isTwizzle)
        notation.replace('_', ' ').replace('-', '\'').replace("&#45;", "-");
    return readNotation(notation.trimmed(), size);
}

} // namespace

tl::expected<Moves, TextFault> readMoves(const QString& text, int size)
{
    static const QRegularExpression link(
        R"(^[\s\x{FEFF}]*+(?:https?://)?(?:alg\.cubing\.net|(?:\w+\.)?(twizzle)\.net)/[^?\s]*\?([^#\s]*)\S*\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = link.match(text);
    if (!match.hasMatch())
        return readNotation(text, size);
    return readLink(match.captured(2), match.hasCaptured(1), size).map_error([&](const TextFault& fault) {
        return TextFault{fault.sentence, 0, text.size()};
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
