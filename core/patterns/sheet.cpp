#include "core/patterns/sheet.h"

#include "core/diagram/diagram.h"
#include "core/text/move_finder.h"
#include "core/text/move_text.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QRegularExpression>

namespace cubewright {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(PatternLibrary)
};

QString bareName(QString text)
{
    static const QRegularExpression markup(R"(^[\s|*#>"`\-•]+|([\s|*:;,="`\-–—]|[-=]>)+$)");
    return text.remove(markup).simplified().left(Pattern::maxNameLength);
}

bool changesOnlyTheTop(const PuzzleState& state)
{
    const PuzzleShape& shape = state.shape();
    const auto top = std::ranges::find(shape.handTwists, 0, &Twist::axis);
    if (shape.changesShape || top == shape.handTwists.end() || shape.axes.front().direction.y() < 0.99F)
        return false;
    for (int position = 0; position < shape.stickerCount(); ++position) {
        if (shape.facetOf(state.stickerAt(position)) != shape.facetOf(position) &&
            !shape.turns(*top, shape.piece(shape.sticker(position).piece).centre()))
            return false;
    }
    return true;
}

} // namespace

Result<Twists> algorithmIn(const QString& text, const PuzzleShape& shape)
{
    const auto read = readText(text, shape);
    if (!read)
        return failure(read.error().sentence);
    if (*read->shape != shape)
        return failure(Words::tr("The link is for a %1.").arg(read->shape->title));
    return read->allTwists();
}

Diagram diagramOf(const Pattern& pattern, const Palette& palette)
{
    const PuzzleShape& shape = *pattern.shape;
    const Twists twists = algorithmIn(pattern.moves, shape).value_or(Twists());
    const PuzzleState state =
        pattern.isOwn ? caseOf(shape, twists).value_or(shape.solved())
                      : solvedAfter(shape, shape.solved().firstBlocked(twists) ? Twists() : twists);
    const bool isFromAbove = pattern.isOwn && changesOnlyTheTop(state);
    return {.state = state,
            .palette = palette,
            .view = isFromAbove ? DiagramView::Top : DiagramView::Solid,
            .isShaded = !isFromAbove};
}

Sheet::Sheet(const QString& text, const ShapePointer& shape)
{
    constexpr qsizetype mostLines = 10'000;
    static const QRegularExpression lineEnd(R"(\r\n|\r|\n)");
    const QStringList lines = text.split(lineEnd);
    if (lines.size() > mostLines) {
        faults << Words::tr("A sheet may have %L1 lines at most.").arg(mostLines);
        return;
    }
    QString folder;
    for (int number = 0; const QString& line : lines) {
        ++number;
        // In two cells, the first is the name, even if it reads as moves.
        const qsizetype tab =
            line.trimmed().contains(u'\t') ? line.indexOf(u'\t', line.indexOf(line.trimmed())) : -1;
        const bool hasCells = tab >= 0 && !algorithmIn(line.sliced(tab), *shape).value_or(Twists()).empty() &&
                              algorithmIn(line.first(tab), *shape).value_or(Twists()).size() < 3;
        const QString rest = hasCells ? line.sliced(tab) : line;
        const QString notation = findMoves(withoutComments(rest), *shape).front();
        if (notation.trimmed().isEmpty()) {
            folder = bareName(line).isEmpty() ? folder : bareName(line);
            continue;
        }
        const Result<Twists> twists = algorithmIn(rest, *shape);
        if (!twists) {
            faults << Words::tr("Line %1: %2").arg(QString::number(number), twists.error());
            continue;
        }
        const qsizetype start = notation.indexOf(notation.trimmed());
        const QString name = bareName(hasCells ? line.first(tab) : line.first(start));
        const QString moves = notation.simplified();
        patterns << Pattern{.shape = shape,
                            .name = name.isEmpty() ? moves.left(Pattern::maxNameLength) : name,
                            .moves = algorithmIn(moves, *shape) == twists ? moves : shape->format(*twists),
                            .isOwn = true,
                            .notes = bareName(rest.sliced(start + notation.trimmed().size()).remove("//")),
                            .folder = folder};
    }
}

bool printSheet(QPagedPaintDevice& device, const QList<Pattern>& patterns,
                const std::function<Palette(const PuzzleShape&)>& paletteFor)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const double millimetre = device.logicalDpiX() / 25.4;
    const double side = 19 * millimetre;
    const double gap = 3 * millimetre;
    const double column = device.width() / 2.0;
    const auto fontOf = [&](double points, bool isBold) {
        QFont font = painter.font();
        font.setPointSizeF(points);
        font.setBold(isBold);
        return font;
    };
    // Returns the height of the text, which is drawn only if it has a place.
    const auto write = [&](const QString& text, const QFont& font, std::optional<QPointF> place) {
        painter.setFont(font);
        const QRectF room(place.value_or(QPointF()), QSizeF(column - side - 3 * gap, device.height()));
        if (place)
            painter.drawText(room, Qt::TextWordWrap, text);
        return text.isEmpty() ? 0 : painter.boundingRect(room, Qt::TextWordWrap, text).height();
    };
    const auto writeEntry = [&](const Pattern& pattern, std::optional<QPointF> place) {
        double height = 0;
        for (const auto& [text, font] : {std::pair(pattern.name, fontOf(10, true)),
                                         {pattern.moves.simplified(), fontOf(11, false)},
                                         {pattern.notes, fontOf(8, false)}})
            height +=
                write(text, font,
                      place.transform([&](QPointF corner) { return corner + QPointF(side + gap, height); }));
        return std::max(height, side) + gap;
    };

    double top = 0;
    for (qsizetype first = 0; first < patterns.size();) {
        const bool beginsFolder = !patterns[first].folder.isEmpty() &&
                                  (first == 0 || patterns[first - 1].folder != patterns[first].folder);
        const QList<Pattern> row = patterns.mid(
            first,
            first + 1 < patterns.size() && patterns[first + 1].folder == patterns[first].folder ? 2 : 1);
        const double heading = beginsFolder ? 9 * millimetre : 0;
        const double height = std::max(writeEntry(row.front(), {}), writeEntry(row.back(), {}));
        if (top > 0 && top + heading + height > device.height()) {
            if (!device.newPage())
                return false;
            top = 0;
        }
        painter.setFont(fontOf(14, true));
        painter.drawText(QRectF(0, top, device.width(), heading),
                         beginsFolder ? row.front().folder : QString());
        top += heading;
        for (double left = 0; const Pattern& pattern : row) {
            paintDiagram(painter, diagramOf(pattern, paletteFor(*pattern.shape)), {left, top, side, side});
            writeEntry(pattern, QPointF(std::exchange(left, column), top));
        }
        top += height;
        first += row.size();
    }
    return painter.end();
}

} // namespace cubewright
