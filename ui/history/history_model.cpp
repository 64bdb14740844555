#include "ui/history/history_model.h"

#include <QApplication>
#include <QPalette>
#include <QTextDocument>

namespace cubewright {

HistoryModel::HistoryModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_timeline(document.timeline())
{
    replaceEntries(0);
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
    const bool isHeading = row > 0 && std::holds_alternative<Heading>(m_timeline.entry(row - 1));
    if (role == Qt::DisplayRole)
        return !isNumber ? describe(row) : row > 0 && !isHeading ? QString::number(numberOf(row)) : QString();
    if (role == Qt::FontRole && isHeading) {
        QFont bold = QApplication::font();
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ToolTipRole && isHeading)
        return Qt::convertFromPlainText(describe(row));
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
        result += twists.empty() ? "\n// " + describe(row).simplified() + '\n'
                                 : m_timeline.shapeAt(row).format(twists) + ' ';
    }
    return result.replace(" \n", "\n").replace("\n\n", "\n").trimmed();
}

int HistoryModel::numberOf(int row) const
{
    return row - static_cast<int>(std::ranges::lower_bound(m_headings, row) - m_headings.begin());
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
    m_headings.erase(std::ranges::upper_bound(m_headings, first), m_headings.end());
    for (int index = first; index < m_timeline.length(); ++index) {
        if (std::holds_alternative<Heading>(m_timeline.entry(index)))
            m_headings.push_back(index + 1);
    }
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
