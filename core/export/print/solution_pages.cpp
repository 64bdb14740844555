#include "core/diagram/diagram.h"
#include "core/diagram/turn_arrows.h"
#include "core/export/print/gift_pages.h"
#include "core/export/print/sheet_layout.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

constexpr int mostSteps = 600;
constexpr int columns = 5;
constexpr double labelHeight = 9;
constexpr double introductionHeight = 66;

/// Whether any of a twist's arrows can be made out from the usual viewpoint.
bool isInSight(const PuzzleShape& shape, Twist twist)
{
    return std::ranges::any_of(shape.facets, [&](const Facet& facet) {
        return (shape.homeView * facet.normal()).z() > 0.25F && !turnArrowsOn(shape, facet, twist).empty();
    });
}

class SolutionSheet {
    Q_DECLARE_TR_FUNCTIONS(Printout)

public:
    SolutionSheet(Challenge challenge, Look look, QString title, const QRectF& room)
        : m_challenge(std::move(challenge)), m_look(std::move(look)), m_title(std::move(title)), m_room(room),
          m_cell(room.width() / columns, room.width() / columns + labelHeight - 3)
    {
    }

    /// The last cell shows the solved puzzle.
    int cellCount() const { return static_cast<int>(m_challenge.solution.size()) + 1; }
    int cellsOn(int page) const
    {
        return columns * std::max(1, static_cast<int>((m_room.bottom() - topOf(page)) / m_cell.height()));
    }

    void paint(QPainter& painter, int page, int firstCell, ImageCache& cache) const
    {
        const PuzzleShape& shape = m_challenge.start.shape();
        paintHeading(painter, m_room, m_title, tr("How to solve it · page %1").arg(page + 1));
        Diagram diagram{.state = m_challenge.start,
                        .palette = m_look.palette,
                        .pictures = diagramPictures(
                            m_look, m_cell.width() * std::max(resolutionOf(painter), 6.0), cache)};
        if (page == 0)
            paintIntroduction(painter, diagram);

        const Twists& twists = m_challenge.solution;
        diagram.state.apply(std::span(twists).first(firstCell));
        for (int index = firstCell; index < std::min(firstCell + cellsOn(page), cellCount()); ++index) {
            const QPoint place((index - firstCell) % columns, (index - firstCell) / columns);
            const QRectF cell(
                {m_room.left() + place.x() * m_cell.width(), topOf(page) + place.y() * m_cell.height()},
                m_cell);
            diagram.turn = index < std::ssize(twists) ? std::optional(twists[index]) : std::nullopt;
            const bool isBehind = diagram.turn && !isInSight(shape, *diagram.turn);
            diagram.viewpoint = QQuaternion::fromAxisAndAngle(0, 1, 0, isBehind ? 180 : 0) * shape.homeView;
            paintAsImage(painter, cell.adjusted(2, 0, -2, -labelHeight),
                         [&](QPainter& pixels, const QRectF& area) { paintDiagram(pixels, diagram, area); });
            const QString step = diagram.turn
                                     ? QString("%1.  %2").arg(index + 1).arg(shape.nameOf(*diagram.turn))
                                     : tr("Solved!");
            paintFittedText(painter, cell.adjusted(0, m_cell.height() - labelHeight + 0.5, 0, -2),
                            Qt::AlignHCenter, isBehind ? tr("%1 (from behind)").arg(step) : step, 3.8,
                            QFont::Bold);
            if (diagram.turn)
                diagram.state.apply(*diagram.turn);
        }
    }

private:
    double topOf(int page) const
    {
        return m_room.top() + SheetLayout::headingHeight + (page == 0 ? introductionHeight : 2);
    }

    void paintIntroduction(QPainter& painter, Diagram diagram) const
    {
        const QRectF area(m_room.left(), m_room.top() + SheetLayout::headingHeight, m_room.width(),
                          introductionHeight - 6);
        diagram.view = DiagramView::Net;
        paintAsImage(painter, area.adjusted(0, 0, -0.56 * area.width(), 0),
                     [&](QPainter& pixels, const QRectF& room) { paintDiagram(pixels, diagram, room); });
        QString text =
            tr("These steps solve the puzzle from the position at the left. Hold it as the first picture "
               "shows. In each step, turn the layers "
               "that the arrows lie on, the way they point. Two arrows in a row mean a half turn.");
        if (const Twists& scramble = m_challenge.scramble;
            !scramble.empty() && std::ssize(scramble) <= mostSteps / 3)
            text += "\n\n" + tr("To get a solved puzzle into this position, turn: %1")
                                 .arg(diagram.state.shape().format(scramble));
        paintFittedText(painter, area.adjusted(0.48 * area.width(), 0, 0, 0), Qt::AlignVCenter, text, 3.4);
    }

    Challenge m_challenge;
    Look m_look;
    QString m_title;
    QRectF m_room;
    QSizeF m_cell;
};

} // namespace

Result<Pages> solutionPages(const Challenge& challenge, const Look& look, const QString& title,
                            const QRectF& room)
{
    if (std::ssize(challenge.solution) > mostSteps) {
        return failure(SolutionSheet::tr("The solution has %L1 moves, and a printed one can have %L2.")
                           .arg(challenge.solution.size())
                           .arg(mostSteps));
    }
    const auto sheet = std::make_shared<const SolutionSheet>(challenge, look, title, room);
    Pages pages;
    for (int page = 0, first = 0; first < sheet->cellCount(); first += sheet->cellsOn(page++))
        pages.emplace_back(
            [=](QPainter& painter, ImageCache& cache) { sheet->paint(painter, page, first, cache); });
    return pages;
}

} // namespace cubewright
