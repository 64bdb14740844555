#include "core/document/document.h"

#include <algorithm>

namespace cubewright {

Document::Document(QObject* parent) : QObject(parent)
{
    // Listeners hear of a command from changed(), when the model has caught up with it.
    m_stack.blockSignals(true);
}

bool Document::turn(std::span<const Twist> twists, Source source)
{
    return append(Edit::Turn, source, {twists.begin(), twists.end()});
}

bool Document::setState(Entry entry, Source source, const std::optional<Palette>& palette)
{
    Q_ASSERT(startsAfresh(entry));
    std::optional<Design> design;
    if (const auto* entered = std::get_if<SetState>(&entry); entered && palette)
        design.emplace(puzzle().design).setPalette(entered->state.shape(), *palette);
    if (design == puzzle().design)
        design.reset();
    return append(Edit::State, source, {std::move(entry)}, 0, std::move(design));
}

bool Document::queue(std::vector<Entry> setUp, std::span<const Twist> twists, Source source)
{
    return queueEntries(std::move(setUp), {twists.begin(), twists.end()}, source);
}

bool Document::queueEntries(std::vector<Entry> setUp, const std::vector<Entry>& ahead, Source source)
{
    setUp.insert(setUp.end(), ahead.begin(), ahead.end());
    return append(Edit::State, source, std::move(setUp), static_cast<int>(ahead.size()));
}

bool Document::seek(int point, Source source)
{
    point = std::clamp(point, 0, timeline().length());
    if (point == playhead())
        return true;
    if (!admits(Edit::Playhead, source))
        return false;
    perform(source, [&] { m_stack.push(new SeekCommand(m_target, point)); });
    return true;
}

bool Document::setDesign(Design design, const QString& name, Source source, std::optional<int> gesture)
{
    if (design == puzzle().design)
        return true;
    if (!admits(Edit::Design, source))
        return false;
    ++m_revision;
    collectImages(design);
    perform(source, [&] { m_stack.push(new DesignCommand(m_target, std::move(design), name, gesture)); });
    return true;
}

QString Document::undoName() const
{
    return canUndo() ? command(m_stack.index() - 1).name() : QString();
}

QString Document::redoName() const
{
    if (m_stack.canRedo())
        return command(m_stack.index()).name();
    return canRedo() ? Command::nameOf(timeline(), playhead(), 1) : QString();
}

void Document::undo()
{
    if (canUndo() && admits(Edit::UndoRedo, Source::User)) {
        ++m_revision;
        perform(Source::User, [this] { m_stack.undo(); });
    }
}

void Document::redo()
{
    if (canRedo() && admits(Edit::UndoRedo, Source::User)) {
        ++m_revision;
        perform(Source::User, [this] {
            m_stack.canRedo() ? m_stack.redo() : m_stack.push(new PassCommand(m_target, playhead()));
        });
    }
}

void Document::open(LoadedPuzzle puzzle)
{
    ++m_revision;
    ++m_generation;
    m_origin = puzzle.origin;
    m_givenDesign = puzzle.design;
    m_images.clear();
    m_imageNames.clear();
    collectImages(puzzle.design);
    perform(Source::User, [&] {
        m_stack.clear();
        Change& change = m_target.change;
        change.opened = change.design = change.jumped = true;
        change.firstNewEntry = 0;
        const int point = std::exchange(puzzle.playhead, 0);
        DesignHistory designs = std::move(puzzle.designs);
        m_target.puzzle = std::move(puzzle);

        restoreStack(std::move(designs), point);
    });
}

bool Document::isModified() const
{
    const auto [first, end] = std::minmax({m_stack.cleanIndex(), m_stack.index()});
    for (int index = first; index < end; ++index) {
        if (index < 0 || command(index).id() != SeekCommand::mergeId)
            return true;
    }
    return false;
}

bool Document::isMerePractice() const
{
    if (!m_origin.path.isEmpty() || (puzzle().design != m_givenDesign && puzzle().design != Design()))
        return false;
    for (int index = 0; index < timeline().length(); ++index) {
        if (const auto* entered = std::get_if<SetState>(&timeline().entry(index));
            entered && !entered->state.isSolved())
            return false;
    }
    return true;
}

void Document::markSaved(Origin origin, quint64 revision)
{
    m_origin = std::move(origin);
    perform(Source::Job, [&] { revision == m_revision ? m_stack.setClean() : m_stack.resetClean(); });
}

void Document::markUnsaved()
{
    m_givenDesign = {};
    perform(Source::Job, [this] { m_stack.resetClean(); });
}

bool Document::admits(Edit edit, Source source)
{
    const bool allowed = allows(edit, source);
    if (!allowed)
        emit refused();
    return allowed;
}

bool Document::append(Edit edit, Source source, std::vector<Entry> entries, int ahead,
                      std::optional<Design> design)
{
    if (entries.empty())
        return true;
    if (!admits(edit, source))
        return false;
    // A large cube is not worth copying to find that nothing blocks it.
    PuzzleState state = m_model.shape().changesShape ? m_model.state() : PuzzleState();
    for (const Entry& entry : entries) {
        if (const std::optional<Twist> twist = blockedIn(entry, state)) {
            emit blocked(*twist);
            return false;
        }
    }
    ++m_revision;
    perform(source,
            [&] { m_stack.push(new AppendCommand(m_target, std::move(entries), ahead, std::move(design))); });
    return true;
}

/// Builds the stack as if each step had been made here, and the later ones undone.
void Document::restoreStack(DesignHistory designs, int playheadPoint)
{
    const auto passTo = [this](int point) {
        while (playhead() < point)
            m_stack.push(new PassCommand(m_target, playhead()));
    };
    const auto changeTo = [this](Design design) {
        collectImages(design);
        const QString name = DesignCommand::nameOfChange(puzzle().design, design);
        m_stack.push(new DesignCommand(m_target, std::move(design), name));
    };
    if (!designs.steps.empty())
        m_target.puzzle.design = {};
    // A file that was saved while rewound has its whole design ahead, which the next edit takes from Redo.
    if (designs.applied < std::ssize(designs.steps)) {
        changeTo(designs.steps.back().design);
        changeTo({});
    }
    const int index = m_stack.count() + playheadPoint + designs.applied;
    for (auto& [point, design] : designs.steps) {
        passTo(point);
        changeTo(std::move(design));
    }
    passTo(playheadPoint);
    m_stack.setIndex(index);
    m_stack.setClean();
}

void Document::collectImages(const Design& design)
{
    for (const ImagePointer& image : design.images()) {
        if (!m_imageNames.contains(image->name)) {
            m_imageNames.insert(image->name);
            m_images.push_back(image);
        }
    }
}

void Document::perform(Source source, const std::function<void()>& step)
{
    m_target.change = {source};
    step();
    const Change change = std::move(m_target.change);
    m_model.follow(change);
    emit changed(change);
}

} // namespace cubewright
