#pragma once

#include "core/document/cube_model.h"

#include <QUndoStack>

namespace cubewright {

class RecordCommand;

/// An open puzzle: its model, and the one command stack through which every change goes.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const CubeModel& model() const { return m_model; }

    void edit(Record record);
    /// Takes the place of the last record, so that a whole gesture is one step to undo.
    void amend(Record record);
    /// One record for each move.
    void turn(std::span<const Move> moves);

    /// Adds moves as if they had been made and undone, ready to be played.
    void queue(std::span<const Move> moves);

    void undo() { jumpTo(cursor() - 1); }
    void redo() { jumpTo(cursor() + 1); }
    /// Undoes or redoes until this many records are applied.
    void jumpTo(int target);

    int cursor() const { return m_stack.index(); }
    int recordCount() const { return m_stack.count(); }
    const Record& record(int index) const;
    /// The size of the cube once the record at this index is applied.
    int sizeAt(int index) const;
    const CubeState& start() const { return m_start; }
    /// Moves since the cube was last scrambled, reset or entered.
    int moveCount() const;

    Puzzle puzzle() const;
    /// Replaces everything. The path is empty for a puzzle that has no file.
    void open(const Puzzle& puzzle, const QString& path = {});

    QString path() const { return m_path; }
    bool isModified() const { return !m_stack.isClean(); }
    void markSaved(const QString& path);
    void markModified();

signals:
    /// Another puzzle has taken this one's place.
    void opened();
    /// The records from this index on are new. Comes before changed().
    void recordsReplaced(int first);
    /// Comes last after any change: to the model, the records, the cursor, the path or the modified mark.
    void changed();

private:
    const RecordCommand& command(int index) const;
    void push(Record record);
    void reportNewRecords(int first);

    CubeModel m_model;
    CubeState m_start;
    QUndoStack m_stack;
    QString m_path;
};

} // namespace cubewright
