#include "core/course/printed_guide.h"

#include <ranges>

namespace cubewright::course {
namespace {

constexpr double gutter = 7;
constexpr double headingHeight = 10;
/// Of the card of a letter, in rows.
constexpr double letterRows = 1.3;
constexpr int lettersInARow = 4;

class GuidePage {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    GuidePage(Course course, const QRectF& room) : m_course(std::move(course)), m_room(room) {}

    QString title() const { return tr("How to solve the %1").arg(cubeShape(m_course.size())->title); }

    void operator()(QPainter& painter, ImageCache& /*cache*/) const
    {
        paintHeading(painter, m_room, title(),
                     tr("In each stage, use the first rule that fits, until you see its goal."));
        std::vector<const Lesson*> lessons;
        for (const Lesson& lesson : m_course.lessons()) {
            if (lesson.kind == Lesson::Kind::Stage)
                lessons.push_back(&lesson);
        }
        lessons.push_back(&*std::ranges::find(m_course.lessons(), Lesson::Kind::Turns, &Lesson::kind));

        const auto rowsOf = [](std::span<const Lesson* const> column) {
            return std::ranges::fold_left(
                column, 0.0, [](double rows, const Lesson* lesson) { return rows + rowsIn(*lesson); });
        };
        const std::span<const Lesson* const> all(lessons);
        const auto tallest = [&](std::size_t split) {
            return std::max(rowsOf(all.first(split)), rowsOf(all.subspan(split)));
        };
        const std::size_t split = std::ranges::min(std::views::iota(0UZ, all.size()), {}, tallest);
        const QSizeF row((m_room.width() - gutter) / 2,
                         std::min((m_room.height() - headingHeight) / tallest(split), 24.0));

        QPointF corner = m_room.topLeft() + QPointF(0, headingHeight);
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (index == split)
                corner = m_room.topLeft() + QPointF(row.width() + gutter, headingHeight);
            paintLesson(painter, *all[index], {corner, row});
            corner.ry() += rowsIn(*all[index]) * row.height();
        }
    }

private:
    static double rowsIn(const Lesson& lesson)
    {
        const auto cards = static_cast<double>(lesson.cards.size());
        return 1.1 + (lesson.kind == Lesson::Kind::Turns ? letterRows * cards / lettersInARow : cards);
    }

    static void paintLesson(QPainter& painter, const Lesson& lesson, const QRectF& row)
    {
        const bool isStage = lesson.kind == Lesson::Kind::Stage;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xe6ebf4));
        painter.drawRoundedRect(row.adjusted(0, 0.3, 0, -0.3), 1.5, 1.5);
        paintCard(painter, lesson.goal,
                  isStage ? tr("%1. %2").arg(lesson.stage + 1).arg(lesson.goal.title) : lesson.goal.title,
                  row);
        for (int index = 0; const Card& card : lesson.cards) {
            if (isStage) {
                paintCard(painter, card, card.moves.isEmpty() ? card.title : card.moves,
                          row.translated(0, (index + 1) * row.height()));
            } else {
                const QSizeF cell(row.width() / lettersInARow, letterRows * row.height());
                const QPoint place(index % lettersInARow, index / lettersInARow);
                paintLetter(
                    painter, card,
                    {row.bottomLeft() + QPointF(place.x() * cell.width(), place.y() * cell.height()), cell});
            }
            ++index;
        }
    }

    static void paintCard(QPainter& painter, const Card& card, const QString& heading, const QRectF& row)
    {
        const double side = row.height();
        const double type = std::min(0.21 * side, 3.3);
        paintDiagram(painter, card.picture,
                     QRectF(row.topLeft(), QSizeF(side, side)).adjusted(0.8, 0.6, -0.4, -0.6));
        const QRectF text = row.adjusted(side + 1.5, 0.06 * side, -1.5, -0.4);
        paintText(painter, text, Qt::AlignLeft, heading, 1.15 * type, QFont::Bold);
        paintText(painter, text.translated(0, 0.3 * type), Qt::AlignRight, card.viewpoint, 0.75 * type);
        paintFittedText(painter, text.adjusted(0, 1.4 * type, 0, 0), Qt::AlignLeft, card.words, type);
    }

    static void paintLetter(QPainter& painter, const Card& card, const QRectF& cell)
    {
        constexpr double label = 4.4;
        paintDiagram(painter, card.picture, cell.adjusted(0, 0.8, 0, -label));
        paintText(painter, cell, Qt::AlignHCenter | Qt::AlignBottom, card.moves, 3.6, QFont::Bold);
    }

    Course m_course;
    QRectF m_room;
};

} // namespace

Printout printedGuide(const Course& course, const QPageSize& paper)
{
    const GuidePage page(course, SheetLayout::roomOn(paper));
    return Printout::ofPages({page}, paper, page.title());
}

} // namespace cubewright::course
