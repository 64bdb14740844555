#pragma once

#include "core/document/cube_model.h"

#include <QUndoCommand>

namespace cubewright {

/// Does and undoes one record.
class RecordCommand final : public QUndoCommand {
public:
    /// `movesBefore` is the move count at the point where the record is first applied.
    RecordCommand(CubeModel& model, Record record, int movesBefore);

    const Record& record() const { return m_record; }
    int cubeSize() const { return m_cubeSize; }
    int moveCount() const { return m_moveCount; }

    void redo() override;
    void undo() override;

private:
    CubeModel& m_model;
    Record m_record;
    int m_cubeSize;
    int m_moveCount;
    /// What the record replaces. A turn needs neither.
    std::unique_ptr<CubeState> m_stateBefore;
    std::unique_ptr<Design> m_designBefore;
};

} // namespace cubewright
