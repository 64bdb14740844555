#include "ui/history/history_model.h"

#include <QApplication>
#include <QPalette>

namespace cubewright {

HistoryModel::HistoryModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_timeline(document.timeline()),
      m_rows(m_timeline.length() + 1)
{
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.firstNewEntry)
            replaceEntries(*change.firstNewEntry);
    });
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    const bool isNumber = index.column() == Number;
    if (row > m_timeline.length())
        return {};
    if (role == Qt::DisplayRole)
        return !isNumber ? describe(row) : row > 0 ? QString::number(row) : QString();
    if (role == Qt::ToolTipRole && row > 0 && std::holds_alternative<Scramble>(m_timeline.entry(row - 1)))
        return "<p>" + describe(row) + "</p>";
    if (role == Qt::TextAlignmentRole && isNumber)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && (isNumber || row > m_document.playhead()))
        return QApplication::palette().color(QPalette::Disabled, QPalette::Text);
    return {};
}

QString HistoryModel::text(const std::vector<int>& rows) const
{
    QString result;
    for (const int row : rows) {
        if (row == 0)
            continue;
        const std::span<const Twist> twists = twistsOf(m_timeline.entry(row - 1));
        result +=
            twists.empty() ? "// " + describe(row) + '\n' : m_timeline.shapeAt(row).format(twists) + ' ';
    }
    return result.trimmed();
}

QString HistoryModel::describe(int row) const
{
    const PuzzleShape& shape = m_timeline.shapeAt(row);
    if (row == 0)
        return tr("Start");
    return std::visit(Overloaded{
                          [&](Twist twist) { return shape.nameOf(twist); },
                          [&](const Scramble& scramble) {
                              constexpr std::size_t shown = 100;
                              const std::span twists(scramble.twists);
                              return tr("Scramble: %1")
                                  .arg(shape.format(twists.first(std::min(twists.size(), shown))) +
                                       (twists.size() > shown ? " …" : ""));
                          },
                          [](Reset) { return tr("Reset"); },
                          [](const Heading& heading) { return heading.name; },
                          [&](const SetState&) { return tr("Enter a %1").arg(shape.title); },
                      },
                      m_timeline.entry(row - 1));
}

void HistoryModel::replaceEntries(int first)
{
    if (first + 1 < m_rows) {
        beginRemoveRows({}, first + 1, m_rows - 1);
        m_rows = first + 1;
        endRemoveRows();
    }
    if (first < m_timeline.length()) {
        beginInsertRows({}, m_rows, m_timeline.length());
        m_rows = m_timeline.length() + 1;
        endInsertRows();
    }
}

} // namespace cubewright
