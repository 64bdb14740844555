#pragma once

#include "core/timing/statistics.h"

#include <QAbstractTableModel>

namespace cubewright {

class Times;

/// One session's solves as a table, the newest first, and their statistics.
class SessionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit SessionModel(const Times& times, QObject* parent = nullptr);

    const Session& session() const { return m_session; }
    void setSession(const Session& session);

    std::span<const TimedSolve> solves() const;
    const Statistics& statistics() const { return m_statistics; }
    /// What a kind of figure is called: "Single", "mo3", "ao5".
    static QString nameOf(std::size_t kind);

    std::size_t solveAt(int row) const { return m_count - 1 - row; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 4; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Comes after any change, when the table has been told of it.
    void updated();

private:
    void follow(const Session& session, std::size_t first);

    const Times& m_times;
    Session m_session;
    int m_count = 0;
    Statistics m_statistics;
    std::optional<std::size_t> m_best;
};

} // namespace cubewright
