#include "ui/solution/move_list.h"

#include "core/solve/solver_messages.h"
#include "ui/solution/navigator.h"
#include "ui/solution/wording.h"

#include <QKeyEvent>

namespace cubewright {
namespace {

int columnsFor(const Route& route)
{
    // The first moves of a long solution are like the rest.
    constexpr std::size_t sample = 500;
    qsizetype widest = 0;
    for (const Twist move : route.moves().first(std::min(sample, route.moves().size())))
        widest = std::max(widest, route.shape().nameOf(move).size());
    return widest <= 2 ? 7 : widest <= 5 ? 5 : 3;
}

} // namespace

class MoveList::Cells final : public QAbstractTableModel {
public:
    /// The moves of one stage. Its name, if it has one, takes the row above `firstRow`.
    struct Group {
        std::optional<Stage> stage;
        QString caseName;
        std::size_t start = 0;
        std::size_t end = 0;
        int firstRow = 0;
    };

    Cells(const Navigator& navigator, QWidget* view)
        : QAbstractTableModel(view), m_navigator(navigator), m_view(view)
    {
    }

    const std::vector<Group>& groups() const { return m_groups; }

    void rebuild()
    {
        beginResetModel();
        m_groups.clear();
        m_rows = 0;
        if (const auto& route = m_navigator.route()) {
            m_columns = columnsFor(*route);
            const std::vector<Step>& steps = route->solution().steps;
            for (std::size_t step = 0; step < steps.size(); ++step) {
                if (m_groups.empty() || m_groups.back().stage != steps[step].stage ||
                    !steps[step].caseName.isEmpty())
                    m_groups.push_back({steps[step].stage, steps[step].caseName, route->startOf(step)});
                m_groups.back().end = route->startOf(step + 1);
            }
            if (steps.empty())
                m_groups.push_back({{}, {}, 0, route->moves().size()});
        }
        for (Group& group : m_groups) {
            group.firstRow = m_rows + (group.stage ? 1 : 0);
            m_rows = group.firstRow + (static_cast<int>(group.end - group.start) + m_columns - 1) / m_columns;
        }
        endResetModel();
    }

    const Group& groupAt(const QModelIndex& index) const
    {
        return *--std::ranges::upper_bound(m_groups, index.row(), {}, [](const Group& group) {
            return group.firstRow - (group.stage ? 1 : 0);
        });
    }

    std::optional<std::size_t> moveAt(const QModelIndex& index) const
    {
        const Group& group = groupAt(index);
        const int offset = (index.row() - group.firstRow) * m_columns + index.column();
        return offset >= 0 && group.start + offset < group.end ? std::optional(group.start + offset)
                                                               : std::nullopt;
    }

    QModelIndex indexOfMove(std::size_t move) const
    {
        const auto group = std::ranges::upper_bound(m_groups, move, {}, &Group::end);
        if (group == m_groups.end())
            return {};
        const auto offset = static_cast<int>(move - group->start);
        return index(group->firstRow + offset / m_columns, offset % m_columns);
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return m_rows; }
    int columnCount(const QModelIndex& /*parent*/) const override { return m_columns; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (const Group& group = groupAt(index); index.row() < group.firstRow) {
            QFont bold = m_view->font();
            bold.setBold(true);
            return role == Qt::DisplayRole
                       ? (group.caseName.isEmpty()
                              ? stageName(*group.stage)
                              : MoveList::tr("%1: %2").arg(stageName(*group.stage), group.caseName))
                   : role == Qt::FontRole ? bold
                                          : QVariant();
        }
        const auto move = moveAt(index);
        if (!move)
            return {};
        const Route& route = *m_navigator.route();
        const bool isNext = *move == route.position() && *move < m_navigator.end();
        const bool isAhead = *move > route.position() && *move < m_navigator.end();
        const QPalette& palette = m_view->palette();
        switch (role) {
        case Qt::DisplayRole: return route.shape().nameOf(route.moves()[*move]);
        case Qt::ToolTipRole:
        case Qt::AccessibleDescriptionRole: return moveInWords(route.shape(), route.moves()[*move]);
        case Qt::TextAlignmentRole: return Qt::AlignCenter;
        case Qt::BackgroundRole: return isNext ? palette.highlight() : QVariant();
        case Qt::ForegroundRole:
            return isNext    ? palette.highlightedText()
                   : isAhead ? palette.text()
                             : palette.brush(QPalette::Disabled, QPalette::Text);
        default: return {};
        }
    }

private:
    const Navigator& m_navigator;
    const QWidget* m_view;
    std::vector<Group> m_groups;
    int m_rows = 0;
    int m_columns = 1;
};

MoveList::MoveList(Navigator& navigator, QWidget* parent)
    : QTableView(parent), m_navigator(navigator), m_cells(new Cells(navigator, this))
{
    setAccessibleName(tr("Moves of the solution"));
    setModel(m_cells);
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);

    connect(this, &QTableView::clicked, this, &MoveList::choose);
    connect(&navigator, &Navigator::routeReplaced, this, &MoveList::rebuild);
    connect(&navigator, &Navigator::changed, this, &MoveList::follow);
    rebuild();
}

QModelIndex MoveList::indexOfMove(std::size_t move) const
{
    return m_cells->indexOfMove(move);
}

void MoveList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        choose(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void MoveList::rebuild()
{
    clearSpans();
    m_cells->rebuild();
    for (const Cells::Group& group : m_cells->groups()) {
        if (group.stage)
            setSpan(group.firstRow - 1, 0, 1, model()->columnCount());
    }
}

void MoveList::follow()
{
    if (const auto& route = m_navigator.route(); route && !route->moves().empty())
        setCurrentIndex(indexOfMove(std::min(route->position(), route->moves().size() - 1)));
    viewport()->update();
}

void MoveList::choose(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    if (const auto move = m_cells->moveAt(index))
        m_navigator.goTo(*move + 1);
    else if (const Cells::Group& group = m_cells->groupAt(index); index.row() < group.firstRow)
        m_navigator.goTo(group.start);
}

} // namespace cubewright
