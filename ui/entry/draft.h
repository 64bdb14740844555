#pragma once

#include "core/cube/repairs.h"
#include "core/puzzle/entry_rules.h"
#include "ui/jobs/job.h"

#include <QUndoStack>

namespace cubewright {

/// A puzzle that is being entered: what the user has painted, with its own undo stack, and what follows from
/// it.
class Draft : public QObject {
    Q_OBJECT

public:
    struct Sheet {
        static Sheet blank(const PuzzleShape& shape);
        static Sheet of(const PuzzleState& state);
        static Sheet of(const Painting& cube, std::vector<int> doubtful = {});

        ShapePointer shape;
        /// On the chart of the shape's entry rules.
        Colours painted;
        std::vector<int> doubtful;

        bool isBlank() const { return std::ranges::count(painted, EntryRules::blank) == std::ssize(painted); }
        bool operator==(const Sheet& other) const
        {
            return *shape == *other.shape && painted == other.painted && doubtful == other.doubtful;
        }
    };

    explicit Draft(Sheet sheet, QObject* parent = nullptr);

    const Sheet& sheet() const { return m_sheet; }

    QUndoStack* stack() { return &m_stack; }
    const PuzzleShape& shape() const { return *m_sheet.shape; }
    const EntryRules& rules() const { return shape().entryRules(); }
    const Colours& painted() const { return m_sheet.painted; }

    const EntryRules::Verdict& verdict() const { return m_verdict; }
    /// What is painted, and what that determines.
    const Colours& shown() const { return m_verdict.shown; }
    bool isFilledIn(int position) const { return shown()[position] != painted()[position]; }
    int blankCount() const { return static_cast<int>(std::ranges::count(shown(), EntryRules::blank)); }

    /// Positions read from photos that the user has not yet confirmed by painting them, in order.
    const std::vector<int>& doubtful() const { return m_sheet.doubtful; }

    /// Whether no real puzzle agrees with what is painted. The faults of an unfinished one may not show yet.
    bool isImpossible() const { return !m_verdict.findings.empty(); }

    /// A cube's come a moment after the verdict. Unset until then.
    const std::optional<std::vector<Repair>>& repairs() const { return m_repairs; }

    /// A stroke's later stickers join its first in one step to undo.
    void paint(int position, std::uint8_t swatch, bool continuesStroke = false);
    /// With `continues`, it joins the last change in one step to undo.
    void replace(Sheet sheet, bool continues = false);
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
    EntryRules::Verdict m_verdict;
    std::optional<std::vector<Repair>> m_repairs;
    Job m_repairSearch;
    /// Whether the stroke under way has changed anything yet.
    bool m_strokeHasCommand = false;
    QUndoStack m_stack;
};

} // namespace cubewright
