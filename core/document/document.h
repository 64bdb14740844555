#pragma once

#include "core/document/commands.h"
#include "core/document/puzzle_model.h"

#include <QSet>
#include <QUndoStack>

namespace cubewright {

/// An open puzzle, and the one command stack through which every change to it goes.
class Document : public QObject {
    Q_OBJECT

public:
    /// Says whether an edit may be made now.
    using Gate = std::function<bool(Edit, Source)>;

    explicit Document(QObject* parent = nullptr);

    const Puzzle& puzzle() const { return m_target.puzzle; }
    const Timeline& timeline() const { return puzzle().timeline; }
    int playhead() const { return puzzle().playhead; }
    const PuzzleModel& model() const { return m_model; }
    /// Every image that has been on a sticker since the puzzle was opened, each once.
    const std::vector<ImagePointer>& images() const { return m_images; }

    void setGate(Gate gate) { m_gate = std::move(gate); }
    bool allows(Edit edit, Source source = Source::User) const { return !m_gate || m_gate(edit, source); }

    /// Each of these is one command, and returns false if the gate refuses it or a twist is blocked.
    bool turn(Twist twist, Source source = Source::User) { return turn({&twist, 1}, source); }
    bool turn(std::span<const Twist> twists, Source source = Source::User);
    /// Makes a scramble, a reset or an entered state, in the colours that go with it if any do.
    bool setState(Entry entry, Source source = Source::User, const std::optional<Palette>& palette = {});
    /// Makes the entries of `setUp`, and leaves `twists` ahead of the playhead, ready to be played.
    bool queue(std::vector<Entry> setUp, std::span<const Twist> twists, Source source);
    bool queueEntries(std::vector<Entry> setUp, const std::vector<Entry>& ahead, Source source);
    bool seek(int point, Source source = Source::User);
    /// `name` is to follow "Undo". Successive changes with the same `gesture` are one step.
    bool setDesign(Design design, const QString& name, Source source = Source::User,
                   std::optional<int> gesture = {});

    /// With no command to redo, Redo passes the entry ahead of the playhead.
    bool canUndo() const { return m_stack.canUndo(); }
    bool canRedo() const { return m_stack.canRedo() || playhead() < timeline().length(); }
    QString undoName() const;
    QString redoName() const;
    void undo();
    void redo();

    /// Replaces everything.
    void open(LoadedPuzzle puzzle);
    void open(Puzzle puzzle) { open(LoadedPuzzle{std::move(puzzle)}); }

    const Origin& origin() const { return m_origin; }
    /// Moving the playhead alone does not count.
    bool isModified() const;
    /// Whether it is untitled, and nothing has been made but turns, scrambles and resets.
    bool isMerePractice() const;

    /// Changes whenever anything but the playhead does.
    quint64 revision() const { return m_revision; }
    /// Changes whenever another puzzle is opened.
    quint64 generation() const { return m_generation; }
    /// The puzzle as it was at `revision` has been written.
    void markSaved(Origin origin, quint64 revision);
    /// What was opened is in no file.
    void markUnsaved();

signals:
    /// Comes once for each command, undo, opening or saving, when it is done.
    void changed(const cubewright::Change& change);
    void refused();
    /// Pieces lie across the cuts of a twist that was asked for, so nothing was done.
    void blocked(cubewright::Twist twist);

private:
    bool admits(Edit edit, Source source);
    bool append(Edit edit, Source source, std::vector<Entry> entries, int ahead = 0,
                std::optional<Design> design = {});
    const Command& command(int index) const { return static_cast<const Command&>(*m_stack.command(index)); }
    void restoreStack(DesignHistory designs, int playheadPoint);
    void collectImages(const Design& design);
    /// Runs a step of the stack, and reports what it has done.
    void perform(Source source, const std::function<void()>& step);

    Command::Target m_target;
    PuzzleModel m_model{m_target.puzzle};
    QUndoStack m_stack;
    Gate m_gate;
    std::vector<ImagePointer> m_images;
    QSet<QString> m_imageNames;
    Origin m_origin;
    /// The design that took no work: the plain one, or that of an example.
    Design m_givenDesign;
    quint64 m_revision = 0;
    quint64 m_generation = 0;
};

} // namespace cubewright
