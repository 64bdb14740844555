#include "core/document/commands.h"

namespace cubewright {
namespace {

constexpr int mostTurnsToWatch = 500;
constexpr int mostTurnsToWatchInSeek = 4;

} // namespace

void Command::travel(int point, int mostTurns)
{
    Change& change = m_target.change;
    const int from = std::exchange(m_target.puzzle.playhead, point);
    if (change.jumped)
        return;
    Q_ASSERT(change.turns.empty());
    std::optional<Twists> turns = std::abs(point - from) <= mostTurns
                                      ? m_target.puzzle.timeline.turnsBetween(from, point)
                                      : std::nullopt;
    change.jumped = !turns;
    change.turns = std::move(turns).value_or(Twists());
}

QString Command::nameOf(const Timeline& timeline, int point, int count)
{
    const PuzzleShape& shape = timeline.shapeAt(point + 1);
    return std::visit(Overloaded{
                          [&](Twist twist) {
                              return count == 1 ? tr("turn %1").arg(shape.nameOf(twist))
                                                : tr("%Ln turn(s)", nullptr, count);
                          },
                          [](const Scramble&) { return tr("scramble"); },
                          [](Reset) { return tr("reset"); },
                          [&](const Heading&) { return count == 1 ? tr("heading") : tr("stages"); },
                          [&](const SetState&) { return tr("enter a %1").arg(shape.title); },
                      },
                      timeline.entry(point));
}

AppendCommand::AppendCommand(Target& target, std::vector<Entry> entries, int ahead,
                             std::optional<Design> design)
    : Command(target), m_from(target.puzzle.playhead),
      m_to(m_from + static_cast<int>(entries.size()) - ahead), m_entries(std::move(entries)),
      m_otherDesign(design ? std::make_unique<Design>(*std::move(design)) : nullptr)
{
    Q_ASSERT(!m_entries.empty() && m_from <= m_to);
    // Entries that were never passed must go on Undo, which would otherwise do nothing.
    if (m_from < target.puzzle.timeline.length() || ahead > 0)
        m_otherTail.emplace();
}

void AppendCommand::redo()
{
    swapTail();
    if (!m_entries.empty()) {
        Timeline& timeline = m_target.puzzle.timeline;
        for (Entry& entry : std::exchange(m_entries, {}))
            timeline.append(std::move(entry));
        m_name = nameOf(timeline, m_from, timeline.length() - m_from);
        m_target.change.firstNewEntry = m_from;
    }
    travel(m_to, mostTurnsToWatch);
    swapDesign();
}

void AppendCommand::undo()
{
    swapDesign();
    travel(m_from, mostTurnsToWatch);
    swapTail();
}

void AppendCommand::swapDesign()
{
    if (m_otherDesign) {
        std::swap(m_target.puzzle.design, *m_otherDesign);
        m_target.change.design = true;
    }
}

void AppendCommand::swapTail()
{
    Q_ASSERT(m_target.puzzle.playhead == m_from);
    if (m_otherTail) {
        m_target.puzzle.timeline.swapTail(m_from, *m_otherTail);
        m_target.change.firstNewEntry = m_from;
    }
}

QString SeekCommand::name() const
{
    return m_to < m_from ? Command::tr("rewind") : Command::tr("go forward");
}

bool SeekCommand::mergeWith(const QUndoCommand* later)
{
    m_to = static_cast<const SeekCommand*>(later)->m_to;
    setObsolete(m_to == m_from);
    return true;
}

void SeekCommand::redo()
{
    travel(m_to, mostTurnsToWatchInSeek);
}

void SeekCommand::undo()
{
    travel(m_from, mostTurnsToWatchInSeek);
}

QString DesignCommand::nameOfChange(const Design& before, const Design& after)
{
    return before.artworks != after.artworks ? Command::tr("change pictures")
           : before.card != after.card       ? Command::tr("change card")
           : before.style != after.style     ? Command::tr("change piece style")
                                             : Command::tr("change colours");
}

bool DesignCommand::mergeWith(const QUndoCommand* later)
{
    return static_cast<const DesignCommand*>(later)->m_gesture == m_gesture;
}

void DesignCommand::redo()
{
    std::swap(m_target.puzzle.design, m_other);
    m_target.change.design = true;
}

} // namespace cubewright
