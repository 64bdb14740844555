#pragma once

#include "core/document/change.h"
#include "core/document/puzzle.h"

#include <QCoreApplication>
#include <QUndoCommand>

namespace cubewright {

/// One step of a document's undo stack. It changes the puzzle, and notes in `change` what it has done.
class Command : public QUndoCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    struct Target {
        Puzzle puzzle;
        Change change;
    };

    explicit Command(Target& target) : m_target(target) {}

    /// What it does, to follow "Undo" or "Redo". Made on demand, because there may be a million commands.
    virtual QString name() const = 0;

    /// The name for adding `count` entries of a timeline from a point on.
    static QString nameOf(const Timeline& timeline, int point, int count);

protected:
    /// Moves the playhead. More than `mostTurns` entries are passed in one jump.
    void travel(int point, int mostTurns);

    Target& m_target;
};

/// Adds entries at the playhead, and perhaps a design that belongs with them.
class AppendCommand final : public Command {
public:
    /// The last `ahead` entries are left ahead of the playhead.
    AppendCommand(Target& target, std::vector<Entry> entries, int ahead, std::optional<Design> design);

    QString name() const override { return m_name; }
    void redo() override;
    void undo() override;

private:
    void swapDesign();
    void swapTail();

    int m_from;
    int m_to;
    /// Until they are first added.
    std::vector<Entry> m_entries;
    /// Whichever entries the timeline does not have now. Unset if nothing was cut off: undone entries then
    /// stay in the timeline, ahead of the playhead.
    std::optional<Timeline::Tail> m_otherTail;
    std::unique_ptr<Design> m_otherDesign;
    QString m_name;
};

/// Stands for an entry that came with a file, so that Undo walks back through those too.
class PassCommand final : public Command {
public:
    PassCommand(Target& target, int index) : Command(target), m_index(index) {}

    QString name() const override { return nameOf(m_target.puzzle.timeline, m_index, 1); }
    void redo() override { travel(m_index + 1, 1); }
    void undo() override { travel(m_index, 1); }

private:
    int m_index;
};

/// Moves the playhead. Successive ones merge.
class SeekCommand final : public Command {
public:
    static constexpr int mergeId = 1;

    SeekCommand(Target& target, int point) : Command(target), m_from(target.puzzle.playhead), m_to(point) {}

    QString name() const override;
    int id() const override { return mergeId; }
    bool mergeWith(const QUndoCommand* later) override;
    void redo() override;
    void undo() override;

private:
    int m_from;
    int m_to;
};

/// Replaces the design. Successive ones of one gesture merge.
class DesignCommand final : public Command {
public:
    DesignCommand(Target& target, Design design, QString name, std::optional<int> gesture = {})
        : Command(target), m_other(std::move(design)), m_name(std::move(name)), m_gesture(gesture)
    {
    }

    /// Names a change that is known only by its outcome.
    static QString nameOfChange(const Design& before, const Design& after);

    QString name() const override { return m_name; }
    int id() const override { return m_gesture ? 2 : -1; }
    bool mergeWith(const QUndoCommand* later) override;
    void redo() override;
    void undo() override { redo(); }

private:
    /// Whichever design the puzzle does not have now.
    Design m_other;
    QString m_name;
    std::optional<int> m_gesture;
};

} // namespace cubewright
