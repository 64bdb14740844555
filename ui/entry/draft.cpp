#include "ui/entry/draft.h"

#include "core/cube/completion.h"

namespace cubewright {

/// Holds whichever sheet the draft does not.
class Draft::Change final : public QUndoCommand {
public:
    Change(Draft& draft, Sheet sheet, const QString& name, bool merges)
        : QUndoCommand(name), m_draft(draft), m_sheet(std::move(sheet)), m_merges(merges)
    {
    }

    void redo() override
    {
        std::swap(m_draft.m_sheet, m_sheet);
        emit m_draft.edited();
        m_draft.examine();
    }
    void undo() override { redo(); }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* later) override { return static_cast<const Change*>(later)->m_merges; }

private:
    Draft& m_draft;
    Sheet m_sheet;
    bool m_merges;
};

Draft::Draft(Sheet sheet, QObject* parent) : QObject(parent), m_sheet(std::move(sheet))
{
    examine();
}

void Draft::paint(int position, Colour colour, bool continuesStroke)
{
    Sheet sheet = m_sheet;
    sheet.painted.colours[position] = colour;
    std::erase(sheet.doubtful, position);
    const bool merges = continuesStroke && m_strokeHasCommand;
    m_strokeHasCommand = merges || sheet != m_sheet;
    change(std::move(sheet), tr("paint"), merges);
}

void Draft::replace(Painting painting, std::vector<int> doubtful)
{
    painting.alphabet = Alphabet::Initials;
    change({std::move(painting), std::move(doubtful)}, tr("replace the colours"));
}

void Draft::apply(const Repair& repair)
{
    std::vector<int> doubtful;
    for (const int position : m_sheet.doubtful) {
        const Place place = placeOf(size(), position);
        doubtful.push_back(positionOf(size(), turnedPlace(size(), place, repair.turns[indexOf(place.face)])));
    }
    std::ranges::sort(doubtful);
    replace(repair.result, doubtful);
}

void Draft::change(Sheet sheet, const QString& name, bool merges)
{
    if (sheet != m_sheet)
        m_stack.push(new Change(*this, std::move(sheet), name, merges));
}

void Draft::examine()
{
    const Inspector inspector(size());
    const std::optional<Painting> filled = completed(painted());
    m_shown = filled.value_or(painted());
    m_faults = isComplete() ? inspector.faultsOf(m_shown)
               : filled     ? std::vector<StateFault>()
                            : inspector.pieceFaultsOf(m_shown);
    m_impossible = !filled || !m_faults.empty();
    m_repairs.reset();
    m_repairSearch.abandon();
    if (m_impossible && isComplete()) {
        m_repairSearch.start([painting = m_shown](const Progress&) { return likeliestRepairs(painting); },
                             [this](std::vector<Repair> repairs) {
                                 m_repairs = std::move(repairs);
                                 emit changed();
                             });
    }
    emit changed();
}

} // namespace cubewright
