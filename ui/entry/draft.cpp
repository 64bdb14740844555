#include "ui/entry/draft.h"

#include "core/puzzle/cube_entry.h"
#include "core/puzzle/cube_shape.h"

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

Draft::Sheet Draft::Sheet::blank(const PuzzleShape& shape)
{
    return {shape.shared_from_this(), Colours(shape.entryRules().chart()->stickerCount(), EntryRules::blank)};
}

Draft::Sheet Draft::Sheet::of(const PuzzleState& state)
{
    return {state.shapePointer(), state.shape().entryRules().coloursOf(state)};
}

Draft::Sheet Draft::Sheet::of(const Painting& cube, std::vector<int> doubtful)
{
    return {cubeShape(cube.size), paintedOf(cube), std::move(doubtful)};
}

Draft::Draft(Sheet sheet, QObject* parent) : QObject(parent), m_sheet(std::move(sheet))
{
    examine();
}

void Draft::paint(int position, std::uint8_t swatch, bool continuesStroke)
{
    Sheet sheet = m_sheet;
    sheet.painted[position] = swatch;
    std::erase(sheet.doubtful, position);
    const bool merges = continuesStroke && m_strokeHasCommand;
    m_strokeHasCommand = merges || sheet != m_sheet;
    change(std::move(sheet), tr("paint"), merges);
}

void Draft::replace(Sheet sheet, bool continues)
{
    change(std::move(sheet), tr("replace the colours"), continues);
}

void Draft::apply(const Repair& repair)
{
    const int size = repair.result.size;
    std::vector<int> doubtful;
    for (const int position : m_sheet.doubtful) {
        const Place place = placeOf(size, position);
        doubtful.push_back(positionOf(size, turnedPlace(size, place, repair.turns[indexOf(place.face)])));
    }
    std::ranges::sort(doubtful);
    replace(Sheet::of(repair.result, doubtful));
}

void Draft::change(Sheet sheet, const QString& name, bool merges)
{
    if (sheet != m_sheet)
        m_stack.push(new Change(*this, std::move(sheet), name, merges));
}

void Draft::examine()
{
    m_verdict = rules().examine(painted());
    m_repairs.reset();
    m_repairSearch.abandon();
    if (const std::optional<int> size = shape().cubeSize(); size && isImpossible() && blankCount() == 0) {
        m_repairSearch.start(
            [painting = paintingOf(*size, shown())](const Progress&) { return likeliestRepairs(painting); },
            [this](std::vector<Repair> repairs) {
                m_repairs = std::move(repairs);
                emit changed();
            });
    }
    emit changed();
}

} // namespace cubewright
