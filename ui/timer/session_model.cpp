#include "ui/timer/session_model.h"

#include "ui/timer/times.h"

#include <QFont>

namespace cubewright {
namespace {

/// By column, the kind of figure. The first column has the solve's number.
constexpr std::array<std::size_t, 4> kinds{0, 0, 2, 3};

} // namespace

SessionModel::SessionModel(const Times& times, QObject* parent) : QAbstractTableModel(parent), m_times(times)
{
    connect(&times, &Times::changed, this, &SessionModel::follow);
    connect(&times, &Times::reloaded, this, [this] { setSession(m_session); });
}

void SessionModel::setSession(const Session& session)
{
    beginResetModel();
    m_session = session;
    m_count = static_cast<int>(solves().size());
    m_statistics.update(solves());
    m_best = m_statistics.endOfBest(0);
    endResetModel();
    emit updated();
}

std::span<const TimedSolve> SessionModel::solves() const
{
    return m_times.solvesOf(m_session);
}

QString SessionModel::nameOf(std::size_t kind)
{
    const std::size_t length = Statistics::lengths[kind];
    return length == 1 ? tr("Single") : (length == 3 ? "mo" : "ao") + QString::number(length);
}

void SessionModel::follow(const Session& session, std::size_t first)
{
    if (session != m_session)
        return;
    const auto count = static_cast<int>(solves().size());
    if (count < m_count) {
        setSession(session);
        return;
    }
    m_statistics.update(solves(), first);
    m_best = m_statistics.endOfBest(0);
    if (count > m_count) {
        beginInsertRows({}, 0, count - m_count - 1);
        m_count = count;
        endInsertRows();
    }
    emit dataChanged(index(0, 0), index(m_count - 1, columnCount() - 1));
    emit updated();
}

QVariant SessionModel::data(const QModelIndex& index, int role) const
{
    const std::size_t solve = solveAt(index.row());
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::FontRole && index.column() == 1 && solve == m_best) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::DisplayRole || solve >= solves().size())
        return {};
    if (index.column() == 0)
        return (solves()[solve].note.isEmpty() ? "" : "* ") + QString::number(solve + 1);
    if (index.column() == 1)
        return resultText(solves()[solve]);
    return m_statistics.endingAt(kinds[index.column()], solve).transform(timeText).value_or("");
}

QVariant SessionModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == 0 ? "#" : section == 1 ? tr("Time") : nameOf(kinds[section]);
}

} // namespace cubewright
