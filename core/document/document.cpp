#include "core/document/document.h"

#include "core/document/record_command.h"

#include <algorithm>

namespace cubewright {

Document::Document(QObject* parent) : QObject(parent)
{
    // The document's own signals come once for a whole batch of commands.
    m_stack.blockSignals(true);
}

void Document::edit(Record record)
{
    push(std::move(record));
    reportNewRecords(cursor() - 1);
}

void Document::amend(Record record)
{
    m_model.changeAtOnce([&] {
        m_stack.undo();
        push(std::move(record));
    });
    reportNewRecords(cursor() - 1);
}

void Document::turn(std::span<const Move> moves)
{
    if (moves.empty())
        return;
    const int first = cursor();
    const auto pushAll = [&] {
        for (const Move move : moves)
            push(move);
    };
    constexpr std::size_t mostTurnsToWatch = 500;
    if (moves.size() > mostTurnsToWatch)
        m_model.changeAtOnce(pushAll);
    else
        pushAll();
    reportNewRecords(first);
}

void Document::queue(std::span<const Move> moves)
{
    const int first = cursor();
    m_model.changeAtOnce([&] {
        for (const Move move : moves)
            push(move);
        m_stack.setIndex(first);
    });
    m_stack.resetClean();
    reportNewRecords(first);
}

void Document::jumpTo(int target)
{
    target = std::clamp(target, 0, recordCount());
    constexpr int mostStepsToWatch = 4;
    if (std::abs(target - cursor()) > mostStepsToWatch)
        m_model.changeAtOnce([&] { m_stack.setIndex(target); });
    else
        m_stack.setIndex(target);
    emit changed();
}

const Record& Document::record(int index) const
{
    return command(index).record();
}

int Document::sizeAt(int index) const
{
    return index < 0 ? m_start.size() : command(index).cubeSize();
}

int Document::moveCount() const
{
    return cursor() == 0 ? 0 : command(cursor() - 1).moveCount();
}

Puzzle Document::puzzle() const
{
    Puzzle result{m_start, {}, static_cast<std::size_t>(cursor())};
    result.records.reserve(recordCount());
    for (int index = 0; index < recordCount(); ++index)
        result.records.push_back(record(index));
    return result;
}

void Document::open(const Puzzle& puzzle, const QString& path)
{
    m_model.changeAtOnce([&] {
        m_stack.clear();
        m_start = puzzle.start;
        const Snapshot start(m_start);
        m_model.restore(&start.state, &start.design);
        for (const Record& each : puzzle.records)
            push(each);
        m_stack.setIndex(static_cast<int>(puzzle.cursor));
    });
    m_stack.setClean();
    m_path = path;
    emit recordsReplaced(0);
    emit opened();
    emit changed();
}

void Document::markSaved(const QString& path)
{
    m_path = path;
    m_stack.setClean();
    emit changed();
}

void Document::markModified()
{
    m_stack.resetClean();
    emit changed();
}

const RecordCommand& Document::command(int index) const
{
    return static_cast<const RecordCommand&>(*m_stack.command(index));
}

void Document::push(Record record)
{
    m_stack.push(new RecordCommand(m_model, std::move(record), moveCount()));
}

void Document::reportNewRecords(int first)
{
    emit recordsReplaced(first);
    emit changed();
}

} // namespace cubewright
