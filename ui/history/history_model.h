#pragma once

#include "core/document/document.h"

#include <QAbstractTableModel>

namespace cubewright {

/// A row for each point of a document's timeline.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Description, ColumnCount };

    explicit HistoryModel(const Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;

    /// Rows as notation. What is not a move becomes a comment, so that the text can be pasted back.
    QString text(const std::vector<int>& rows) const;

private:
    int numberOf(int row) const;
    QString describe(int row) const;
    void replaceEntries(int first);

    const Document& m_document;
    const Timeline& m_timeline;
    int m_rows = 1;
    /// Their rows, in order. They take no numbers.
    std::vector<int> m_headings;
};

} // namespace cubewright
