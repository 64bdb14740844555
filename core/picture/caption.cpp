#include "core/picture/caption.h"

#include "core/picture/letters.h"
#include "core/puzzle/outline.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace cubewright {
namespace {

constexpr QRgb darkInk = 0xff14161c;
constexpr QRgb lightInk = 0xffffffff;
/// In ems.
constexpr double edgeWidth = 0.06;
constexpr double betweenLines = 0.22;
/// As ill as a line that is two ems off its middle.
constexpr double brokenWordCost = 4;
/// Type of this size, in stickers, has strokes that are much wider than a gap.
constexpr double leastAcrossGaps = 2.5;
/// Among fewer stickers, a whole stroke can still fall into one.
constexpr std::size_t leastStickersToCross = 25;
/// Among more stickers than this, the gaps are hairlines.
constexpr std::size_t mostStickersWithGaps = 1000;

struct Interval {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
    double middle() const { return (from + to) / 2; }
};

/// Where a convex outline holds a level line.
Interval chordOf(const QPolygonF& outline, double y)
{
    Interval chord{1e9, -1e9};
    for (QPointF from = outline.back(); const QPointF to : outline) {
        if ((from.y() < y) != (to.y() < y)) {
            const double x = std::lerp(from.x(), to.x(), (y - from.y()) / (to.y() - from.y()));
            chord = {std::min(chord.from, x), std::max(chord.to, x)};
        }
        from = to;
    }
    return chord;
}

/// A row of stickers, less their margins.
struct Row {
    Interval height;
    QList<QPolygonF> rooms;
};

/// From the top down. Where stickers are staggered, the rows follow the largest.
std::vector<Row> rowsOf(std::span<const QPolygonF> stickers)
{
    struct Level {
        double weight = 0;
        Interval height;
    };
    QList<QPolygonF> rooms;
    std::vector<Level> levels;
    for (const QPolygonF& outline : stickers) {
        const QPointF middle = middleOf(outline);
        const double clearance = clearanceOf(outline, middle);
        const double margin =
            std::clamp(0.25 * clearance, std::min(0.08, 0.5 * clearance), std::max(0.105, 0.1 * clearance));
        rooms << insetOutline(outline, margin);
        const double reach = clearance - margin;
        auto level = std::ranges::find_if(
            levels, [&](const Level& each) { return std::abs(each.height.middle() - middle.y()) < 0.01; });
        if (level == levels.end())
            level = levels.insert(level, Level());
        level->weight += reach * reach;
        if (2 * reach > level->height.length())
            level->height = {middle.y() - reach, middle.y() + reach};
    }
    std::ranges::sort(levels, std::greater(), &Level::weight);
    std::vector<Row> rows;
    for (const Level& level : levels) {
        const auto overlaps = [&](Interval other) {
            return other.from < level.height.to && level.height.from < other.to;
        };
        if (std::ranges::any_of(rows, overlaps, &Row::height))
            continue;
        std::ranges::copy_if(rooms, std::back_inserter(rows.emplace_back(Row{level.height}).rooms),
                             [&](const QPolygonF& room) {
                                 return overlaps({room.boundingRect().top(), room.boundingRect().bottom()});
                             });
    }
    std::ranges::sort(rows, {}, [](const Row& row) { return row.height.from; });
    return rows;
}

/// A line of type. Its stretches, from left to right, each lie on one sticker. Lengths are in ems.
struct Line {
    double baseline = 0;
    std::vector<Interval> stretches;
    std::vector<const Letter*> letters;
};

/// Where the letters of a line begin, and how ill that looks.
struct Spacing {
    std::vector<double> lefts;
    double cost = 0;
};

/// Packs letters from `start` on, and then spreads those of each stretch over it.
std::optional<Spacing> spacingFrom(const Line& line, double start, bool keepsWords)
{
    Spacing spacing;
    const std::vector<const Letter*>& letters = line.letters;
    std::size_t next = 0;
    for (auto stretch = line.stretches.begin(); stretch != line.stretches.end() && next < letters.size();
         ++stretch) {
        const std::size_t first = next;
        const double left = std::max(stretch->from, start);
        double right = left;
        for (; next < letters.size(); ++next) {
            // A space at a gap keeps some of its width, unless every gap is one.
            const double lead = next > first                                             ? letters[next]->lead
                                : letters[next]->followsSpace && next > 0 && !keepsWords ? letters[next]->lead
                                                                                         : 0;
            if (right + lead + letters[next]->width > stretch->to)
                break;
            spacing.lefts.push_back(right + lead);
            right += lead + letters[next]->width;
        }
        for (; keepsWords && first < next && next < letters.size() && !letters[next]->startsWord; --next) {
            spacing.lefts.pop_back();
            right = next - 1 > first ? spacing.lefts.back() + letters[next - 2]->width : left;
        }
        if (next == first) {
            spacing.cost += first > 0 ? stretch->length() * stretch->length() : 0;
            continue;
        }
        const bool isCentred = keepsWords || next - first == 1 || (first == 0 && next == letters.size());
        const bool isBetweenGaps = first > 0 && next < letters.size();
        const double slack = stretch->to - right + (left - stretch->from);
        const double tracking =
            isBetweenGaps && !isCentred ? slack / static_cast<double>(next - first + 1) : 0;
        // A lone letter in a wide stretch stays with its word.
        const bool leans = !keepsWords && !isBetweenGaps && (first > 0 || next < letters.size()) &&
                           (!isCentred || slack > 0.8);
        const double indent = leans ? (first == 0 ? slack : 0) : isCentred ? slack / 2 : tracking;
        for (std::size_t index = first; index < next; ++index)
            spacing.lefts[index] +=
                stretch->from - left + indent + tracking * static_cast<double>(index - first);
        spacing.cost += (isBetweenGaps ? tracking * slack : 0) +
                        (first > 0 && !letters[first]->startsWord ? brokenWordCost : 0);
    }
    return next == letters.size() ? std::optional(spacing) : std::nullopt;
}

/// The spacing of a line that fits which is the most even, and nearest to the middle.
Spacing bestSpacing(const Line& line, bool keepsWords)
{
    const Interval extent{line.stretches.front().from, line.stretches.back().to};
    std::optional<Spacing> best;
    for (double start = extent.from; std::optional<Spacing> spacing = spacingFrom(line, start, keepsWords);
         start += 0.2) {
        const double offCentre =
            (spacing->lefts.front() + spacing->lefts.back() + line.letters.back()->width) / 2 -
            extent.middle();
        spacing->cost += offCentre * offCentre;
        if (!best || spacing->cost < best->cost)
            best = spacing;
    }
    return best.value();
}

class Typesetter {
public:
    Typesetter(const Picture& picture, std::span<const Word> words, std::span<const QPolygonF> stickers)
        : m_words(words), m_rows(rowsOf(stickers)), m_position(picture.captionPosition()),
          m_readsLeftwards(picture.caption.isRightToLeft())
    {
        // As high as a capital at least.
        QRectF ink(0, -0.7, 1, 0.7);
        for (const Word& word : words) {
            for (const Letter& letter : word)
                ink |= letter.ink.boundingRect();
        }
        m_ink = {ink.top() - edgeWidth / 2, ink.bottom() + edgeWidth / 2};
    }

    /// The largest type that fits, up to `most`, or 0.
    double largest(double most, bool keepsWords = false) const
    {
        double tallest = 0;
        for (const Row& row : m_rows)
            tallest = std::max(tallest, row.height.length());
        for (double em = std::min(most, 0.99 * tallest / m_ink.length()); em > 0.002; em *= 0.95) {
            if (linesAt(em, keepsWords))
                return em;
        }
        return 0;
    }

    CaptionInk set(double most) const
    {
        const double fitting = largest(most);
        if (fitting == 0)
            return {};
        // Words that each have a sticker to themselves are worth smaller type.
        const double unbroken = largest(fitting, true);
        const bool keepsWords = unbroken > 0.52 * fitting;
        CaptionInk result{.em = keepsWords ? unbroken : fitting};
        const std::vector<Line> lines = linesAt(result.em, keepsWords).value();
        for (const Line& line : lines) {
            const Spacing spacing = bestSpacing(line, keepsWords);
            for (auto left = spacing.lefts.begin(); const Letter* letter : line.letters)
                result.letters.addPath(letter->ink.translated(*left++, line.baseline));
        }
        result.letters = QTransform::fromScale(result.em, result.em).map(result.letters);
        result.letters.setFillRule(Qt::WindingFill);
        return result;
    }

private:
    /// How far down the caption would like to be, from 0 to 1.
    double gravity() const
    {
        return m_position == CaptionPosition::Top ? 0 : m_position == CaptionPosition::Bottom ? 1 : 0.5;
    }

    /// In as few rows, and as few lines to a row, as will do.
    std::optional<std::vector<Line>> linesAt(double em, bool keepsWords) const
    {
        for (int count = 1; count <= std::min(std::ssize(m_rows), std::ssize(m_words)); ++count) {
            const int spare = static_cast<int>(m_rows.size()) - count;
            for (const int shift : {0, 1, -1}) {
                const int first = static_cast<int>(gravity() * spare) + shift;
                for (int perRow = 1; 0 <= first && first <= spare && perRow <= std::ssize(m_words);
                     ++perRow) {
                    const std::span rows = std::span(m_rows).subspan(first, count);
                    if (std::ranges::any_of(rows, [&](const Row& row) {
                            return row.height.length() < em * heightOf(perRow);
                        }))
                        break;
                    for (const double sink : {count == 1 ? gravity() : 0.5, 0.5}) {
                        if (auto lines = filled(emptyLines(rows, perRow, sink, em), keepsWords))
                            return lines;
                    }
                }
            }
        }
        return std::nullopt;
    }

    double heightOf(int lines) const { return lines * (m_ink.length() + betweenLines) - betweenLines; }

    std::vector<Line> emptyLines(std::span<const Row> rows, int perRow, double sink, double em) const
    {
        std::vector<Line> lines;
        for (const Row& row : rows) {
            // Not quite to the edge, where corners are rounded.
            double top = row.height.from / em +
                         std::lerp(0.08, 0.92, sink) * (row.height.length() / em - heightOf(perRow));
            for (int index = 0; index < perRow; ++index, top += m_ink.length() + betweenLines) {
                Line& line = lines.emplace_back(Line{top - m_ink.from});
                for (const QPolygonF& room : row.rooms) {
                    const Interval upper = chordOf(room, top * em);
                    const Interval lower = chordOf(room, (top + m_ink.length()) * em);
                    const Interval stretch{std::max(upper.from, lower.from) / em + edgeWidth / 2,
                                           std::min(upper.to, lower.to) / em - edgeWidth / 2};
                    if (stretch.length() > 0.4)
                        line.stretches.push_back(stretch);
                }
                std::ranges::sort(line.stretches, {}, &Interval::from);
            }
        }
        return lines;
    }

    std::optional<std::vector<Line>> filled(std::vector<Line> lines, bool keepsWords) const
    {
        auto word = m_words.begin();
        for (Line& line : lines) {
            for (; word != m_words.end(); ++word) {
                const std::vector<const Letter*> before = line.letters;
                auto place = m_readsLeftwards ? line.letters.begin() : line.letters.end();
                for (const Letter& letter : *word)
                    place = line.letters.insert(place, &letter) + 1;
                if (!spacingFrom(line, std::numeric_limits<double>::lowest(), keepsWords)) {
                    line.letters = before;
                    break;
                }
            }
        }
        std::erase_if(lines, [](const Line& line) { return line.letters.empty(); });
        return word == m_words.end() ? std::optional(std::move(lines)) : std::nullopt;
    }

    std::span<const Word> m_words;
    std::vector<Row> m_rows;
    CaptionPosition m_position;
    bool m_readsLeftwards;
    /// From the top of the tallest letter to the foot of the deepest, in ems below the baseline.
    Interval m_ink;
};

/// Dark or light, whichever can be read on this colour.
QRgb inkOn(QRgb colour)
{
    return qGray(colour) > 135 ? darkInk : lightInk;
}

} // namespace

CaptionInk layOutCaption(const Picture& picture, std::span<const QPolygonF> stickers, const QPolygonF& whole)
{
    const std::vector<Word> words = wordsOf(picture.caption, picture.lettering.font);
    if (words.empty() || whole.isEmpty())
        return {};
    const double height = whole.boundingRect().height();
    const auto sizeIn = [&](const Typesetter& typesetter) {
        const double em = picture.captionSize() * typesetter.largest(height);
        // Unless a size is chosen, it leaves most of an image free, but stays legible.
        return picture.image && !picture.lettering.size ? std::clamp(em, 0.06 * height, 0.2 * height) : em;
    };
    if (stickers.size() >= leastStickersToCross) {
        const Typesetter across(picture, words, {&whole, 1});
        if (const double em = sizeIn(across); em >= leastAcrossGaps || stickers.size() > mostStickersWithGaps)
            return across.set(em);
    }
    const Typesetter around(picture, words, stickers);
    return around.set(sizeIn(around));
}

QRgb captionColour(const Picture& picture, QRgb ground)
{
    return picture.lettering.colour.value_or(picture.image ? lightInk : inkOn(ground));
}

void paintCaption(QPainter& painter, const CaptionInk& ink, const Picture& picture, QRgb ground)
{
    const QRgb colour = captionColour(picture, ground);
    if (picture.image || std::abs(qGray(colour) - qGray(ground)) < 70) {
        // Qt flattens a stroke's curves before it scales them, so the edge is made at a large size.
        const double scale = 100 / std::max(ink.em, 1e-3);
        painter.save();
        painter.scale(1 / scale, 1 / scale);
        painter.strokePath(
            QTransform::fromScale(scale, scale).map(ink.letters),
            QPen(QColor(inkOn(colour)), 200 * edgeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.restore();
    }
    painter.fillPath(ink.letters, QColor(colour));
}

} // namespace cubewright
