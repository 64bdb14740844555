#include "core/text/links.h"

#include "core/cube/rotations.h"
#include "core/cube/scheme.h"
#include "core/puzzle/catalogue.h"
#include "core/puzzle/cube_shape.h"
#include "core/puzzle/cube_types.h"
#include "core/puzzle/twin.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrlQuery>
#include <algorithm>

namespace cubewright {
namespace {

/// A cube as Twizzle describes it: by the distance from its centre of each cut that is parallel to a face.
QString descriptionOf(int size)
{
    QString description = "c";
    for (int cut = size - 2; cut >= 0; cut -= 2)
        description += " f " + QString::number(1.0 * cut / size, 'g', 12);
    return description;
}

/// 0 for another puzzle.
int sizeDescribed(const QString& text)
{
    const Result<Description> description = Description::parse(text).transform(&Description::canonical);
    if (!description || description->solid != Description::Solid::Cube)
        return 0;
    int size = 1;
    for (const Description::Cut cut : description->cuts) {
        if (cut.kind != Description::CutKind::Face || cut.depth >= 1)
            return 0;
        size += cut.depth == 0 ? 1 : 2;
    }
    return size;
}

/// Sites write 4x4x4, 4x4, 444 or 4. 0 for another puzzle.
int sizeNamed(const QString& name)
{
    static const QRegularExpression cube(R"(^(?|([2-9])\1\1|(\d{1,3})(?:[xX]\1){0,2})$)");
    return name.isEmpty() ? 3 : cube.match(name).captured(1).toInt();
}

Result<ShapePointer> puzzleOf(const QString& description, const QString& name)
{
    const int size = description.isEmpty() ? sizeNamed(name) : sizeDescribed(description);
    const QString called = description.isEmpty() ? name : description;
    if (minSize <= size && size <= maxSize)
        return cubeShape(size);
    return shapeNamed(called).transform_error([&](const QString& cause) {
        const QString sentence =
            QCoreApplication::translate("Links",
                                        "The link is for the puzzle “%1”, which Cubewright does not have.")
                .arg(called.left(60));
        return description.isEmpty() ? sentence : QString(sentence + u' ' + cause);
    });
}

} // namespace

QList<Address> linksIn(const QString& text, const QString& plain)
{
    static const QRegularExpression link(
        R"((?<![\w./-])(?:https?://)?(?:\w{1,20}\.)?(?:alg\.cubing\.net|twizzle\.net|alg\.garron\.us|cubedb\.net)(?:/[\w/.]*+)?\?[^\s"<>|\x{200B}\x{FEFF}]*+)",
        QRegularExpression::CaseInsensitiveOption);
    QList<Address> found;
    if (!text.contains(u'?'))
        return found;
    for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
        if (plain[match.capturedStart()] == u' ')
            continue;
        // A bracket that the address does not open is Markdown's or a sentence's.
        QStringView address = match.capturedView();
        qsizetype depth = 0;
        const auto* end = std::ranges::find_if(address, [&](QChar each) {
            depth += each == u'(' || each == u'[' ? 1 : each == u')' || each == u']' ? -1 : 0;
            return depth < 0;
        });
        if (match.capturedStart() > 0 && !text[match.capturedStart() - 1].isSpace())
            address = address.first(end - address.begin());
        if (found.isEmpty() || address != QStringView(text).sliced(found[0].start, found[0].length))
            found << Address{match.capturedStart(), address.size()};
        if (found.size() == 2)
            break;
    }
    return found;
}

std::expected<Link, QString> parseLink(QString address)
{
    const bool isTwizzle = address.section(u'?', 0, 0).contains("twizzle", Qt::CaseInsensitive);
    const QUrlQuery items(
        address.replace("&amp;", "&").replace(u'+', u' ').section(u'?', 1).section(u'#', 0, 0));
    const auto item = [&](std::initializer_list<const char*> keys) {
        const auto* key =
            std::ranges::find_if(keys, [&](const char* each) { return items.hasQueryItem(each); });
        return key == keys.end() ? QString() : items.queryItemValue(*key, QUrl::FullyDecoded);
    };
    const auto notation = [&](std::initializer_list<const char*> keys) {
        QString text = item(keys);
        if (!isTwizzle)
            text.replace(u'_', u' ').replace(u'-', u'\'').replace("&#45;", "-").replace("&#2b;", "+");
        return text;
    };

    const Result<ShapePointer> shape =
        puzzleOf(item({"puzzle-description", "puzzlegeometry"}), item({"puzzle", "cube", "rank"}));
    if (!shape)
        return failure(shape.error());
    const QStringList anchoredAtEnd{"end", "alg", "reconstruction-end-with-setup", "solve"};
    return Link{*shape,
                isTwizzle ? notation({"setup-alg", "experimental-setup-alg"})
                          : notation({"setup", "scramble", "ini"}),
                notation({"alg"}),
                anchoredAtEnd.contains(isTwizzle ? item({"setup-anchor", "experimental-setup-anchor"})
                                                 : item({"type", "animtype"})),
                item({"notation"}) == "WCA" && (*shape)->cubeSize() > 3 ? LowerCase::Slice : LowerCase::Wide};
}

QString twizzleLink(const CubeState& solved, std::span<const Move> moves)
{
    const int size = solved.size();
    Moves setup = rotationMoves(size, heldAs(Painting::of(solved), Scheme()));
    std::ranges::copy(inverted(moves), std::back_inserter(setup));
    const PuzzleShape& shape = *cubeShape(size);
    return twizzleLink(shape, shape.format(twistsOf(setup)), shape.format(twistsOf(moves))).value();
}

std::optional<QString> twizzleLink(const PuzzleShape& shape, const QString& setup, const QString& algorithm)
{
    const auto encoded = [](const QString& text) { return QString(QUrl::toPercentEncoding(text)); };
    constexpr int largestNamed = 7;
    const std::optional<int> size = layersOfTwins(shape);
    const QString description = size ? descriptionOf(*size) : cubewright::descriptionOf(shape);
    QString puzzle = "explore/?puzzle-description=" + encoded(description);
    if (size && size <= largestNamed)
        puzzle = QString("edit/?puzzle=%1x%1x%1").arg(*size);
    else if (QStringList{"pyraminx", "megaminx", "skewb", "square1", "fto", "gigaminx"}.contains(shape.name))
        puzzle = "edit/?puzzle=" + shape.name;
    else if (description.isEmpty())
        return std::nullopt;
    return "https://alpha.twizzle.net/" + puzzle + "&setup-alg=" + encoded(setup) +
           "&alg=" + encoded(algorithm);
}

} // namespace cubewright
