#include "ui/history/history_model.h"

#include "core/messages/notation_messages.h"
#include "core/text/move_text.h"

#include <QApplication>
#include <QPalette>

namespace cubewright {

HistoryModel::HistoryModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_rows(document.recordCount() + 1)
{
    connect(&document, &Document::recordsReplaced, this, &HistoryModel::replaceRecords);
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    const bool isNumber = index.column() == Number;
    if (row > m_document.recordCount())
        return {};
    if (role == Qt::DisplayRole)
        return !isNumber ? describe(row) : row > 0 ? QString::number(row) : QString();
    if (role == Qt::ToolTipRole && row > 0 && std::holds_alternative<Scramble>(m_document.record(row - 1)))
        return "<p>" + describe(row) + "</p>";
    if (role == Qt::TextAlignmentRole && isNumber)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && (isNumber || row > m_document.cursor()))
        return QApplication::palette().color(QPalette::Disabled, QPalette::Text);
    return {};
}

QString HistoryModel::text(const std::vector<int>& rows) const
{
    QString result;
    for (const int row : rows) {
        if (row == 0)
            continue;
        const std::span<const Move> moves = movesOf(m_document.record(row - 1));
        result +=
            moves.empty() ? "// " + describe(row) + '\n' : moveText(m_document.sizeAt(row - 1), moves) + ' ';
    }
    return result.trimmed();
}

QString HistoryModel::describe(int row) const
{
    const int size = m_document.sizeAt(row - 1);
    if (row == 0)
        return tr("Start");
    return std::visit(Overloaded{
                          [&](Move move) { return moveText(size, move); },
                          [&](const Scramble& scramble) {
                              constexpr std::size_t shown = 100;
                              const std::span moves(scramble.moves);
                              return tr("Scramble: %1")
                                  .arg(moveText(size, moves.first(std::min(moves.size(), shown))) +
                                       (moves.size() > shown ? " …" : ""));
                          },
                          [](Reset) { return tr("Reset"); },
                          [&](const SetState&) { return tr("Enter a %1").arg(sizeName(size)); },
                          [](const Palette&) { return tr("Change colours"); },
                          [](const Placements& placements) {
                              return std::ranges::any_of(
                                         placements,
                                         [](const Placement& each) { return each.picture != nullptr; })
                                         ? tr("Change pictures")
                                         : tr("Remove pictures");
                          },
                          [](PieceStyle) { return tr("Change piece style"); },
                          [](const OwnerCard&) { return tr("Change owner’s card"); },
                      },
                      m_document.record(row - 1));
}

void HistoryModel::replaceRecords(int first)
{
    if (first + 1 < m_rows) {
        beginRemoveRows({}, first + 1, m_rows - 1);
        m_rows = first + 1;
        endRemoveRows();
    }
    if (first < m_document.recordCount()) {
        beginInsertRows({}, m_rows, m_document.recordCount());
        m_rows = m_document.recordCount() + 1;
        endInsertRows();
    }
}

} // namespace cubewright
