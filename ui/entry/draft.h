#pragma once

#include "core/cube/repairs.h"
#include "ui/jobs/job.h"

#include <QUndoStack>

namespace cubewright {

/// A cube that is being entered: what the user has painted, with its own undo stack, and what follows from
/// it.
class Draft : public QObject {
    Q_OBJECT

public:
    struct Sheet {
        Painting painted;
        std::vector<int> doubtful;

        bool operator==(const Sheet&) const = default;
    };

    explicit Draft(Sheet sheet, QObject* parent = nullptr);

    const Sheet& sheet() const { return m_sheet; }

    QUndoStack* stack() { return &m_stack; }
    int size() const { return m_sheet.painted.size; }
    const Painting& painted() const { return m_sheet.painted; }

    /// What is painted, and what that determines.
    const Painting& shown() const { return m_shown; }
    bool isFilledIn(int position) const
    {
        return m_shown.colours[position] != m_sheet.painted.colours[position];
    }

    /// Positions read from photos that the user has not yet confirmed by painting them, in order.
    const std::vector<int>& doubtful() const { return m_sheet.doubtful; }

    /// Whether no legal cube agrees with what is painted. The faults of an unfinished one may not show yet.
    bool isImpossible() const { return m_impossible; }
    bool isComplete() const { return m_shown.counts()[unpainted] == 0; }
    const std::vector<StateFault>& faults() const { return m_faults; }

    /// They come a moment after the faults. Unset until then.
    const std::optional<std::vector<Repair>>& repairs() const { return m_repairs; }

    /// A stroke's later stickers join its first in one step to undo.
    void paint(int position, Colour colour, bool continuesStroke = false);
    void replace(Painting painting, std::vector<int> doubtful = {});
    void apply(const Repair& repair);

signals:
    /// The sheet is another.
    void edited();
    /// The sheet, or what follows from it, is another.
    void changed();

private:
    class Change;

    void change(Sheet sheet, const QString& name, bool merges = false);
    void examine();

    Sheet m_sheet;
    Painting m_shown;
    bool m_impossible = false;
    std::vector<StateFault> m_faults;
    std::optional<std::vector<Repair>> m_repairs;
    Job m_repairSearch;
    /// Whether the stroke under way has changed anything yet.
    bool m_strokeHasCommand = false;
    QUndoStack m_stack;
};

} // namespace cubewright
