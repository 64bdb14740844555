#include "core/document/record_command.h"

namespace cubewright {

RecordCommand::RecordCommand(CubeModel& model, Record record, int movesBefore)
    : m_model(model), m_record(std::move(record)), m_cubeSize(sizeAfter(m_record, model.size())),
      m_moveCount(movesBefore)
{
    if (const auto* move = std::get_if<Move>(&m_record)) {
        m_moveCount += cubewright::moveCount(m_cubeSize, *move);
        return;
    }
    if (changesState(m_record)) {
        m_stateBefore = std::make_unique<CubeState>(model.state());
        m_moveCount = 0;
    }
    if (changesDesign(m_record))
        m_designBefore = std::make_unique<Design>(model.design());
}

void RecordCommand::redo()
{
    m_model.apply(m_record);
}

void RecordCommand::undo()
{
    if (const auto* move = std::get_if<Move>(&m_record))
        m_model.apply(move->inverse());
    else
        m_model.restore(m_stateBefore.get(), m_designBefore.get());
}

} // namespace cubewright
