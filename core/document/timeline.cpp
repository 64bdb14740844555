#include "core/document/timeline.h"

#include <QtGlobal>
#include <algorithm>

namespace cubewright {
namespace {

/// Roughly, the pieces along the layers that turn.
int workOf(const PuzzleShape& shape, std::span<const Twist> twists)
{
    const int perLayer = 8 + static_cast<int>(std::sqrt(shape.stickerCount() / 6.0));
    std::int64_t work = 0;
    for (const Twist twist : twists)
        work += (twist.last - twist.first + 1) * perLayer;
    return static_cast<int>(std::min<std::int64_t>(work, std::numeric_limits<int>::max() / 2));
}

/// Checkpoints take memory in proportion to the work that they save: at size 128, one for about 10 ms.
int workPerCheckpoint(const PuzzleShape& shape)
{
    return 20'000 + 24 * shape.stickerCount();
}

} // namespace

std::span<const Twist> twistsOf(const Entry& entry)
{
    if (const auto* twist = std::get_if<Twist>(&entry))
        return {twist, 1};
    const auto* scramble = std::get_if<Scramble>(&entry);
    return scramble ? scramble->twists : std::span<const Twist>();
}

bool startsAfresh(const Entry& entry)
{
    return !std::holds_alternative<Twist>(entry) && !std::holds_alternative<Heading>(entry);
}

std::optional<Twist> blockedIn(const Entry& entry, PuzzleState& state)
{
    if (const auto* entered = std::get_if<SetState>(&entry))
        state = entered->state;
    else if (state.shape().changesShape && startsAfresh(entry))
        state = state.shape().solved();
    for (const Twist twist : state.shape().changesShape ? twistsOf(entry) : std::span<const Twist>()) {
        if (!state.canApply(twist))
            return twist;
        state.apply(twist);
    }
    return std::nullopt;
}

PuzzleState Timeline::stateAt(int point) const
{
    Q_ASSERT(0 <= point && point <= length());
    int from = point;
    while (from > 0 && !m_nodes[from - 1].checkpoint && !startsAfresh(entry(from - 1)))
        --from;

    PuzzleState state = m_start;
    if (const Node* node = from > 0 ? &m_nodes[from - 1] : nullptr) {
        const auto* entered = std::get_if<SetState>(&node->entry);
        state = node->checkpoint ? *node->checkpoint : entered ? entered->state : node->shape->solved();
        if (!node->checkpoint)
            state.apply(twistsOf(node->entry));
    }
    for (int index = from; index < point; ++index)
        state.apply(twistsOf(entry(index)));
    return state;
}

int Timeline::latestStartAt(int point) const
{
    while (point > 0 && !startsAfresh(entry(point - 1)))
        --point;
    return point;
}

Twists Timeline::latestTwistsAt(int point) const
{
    Twists twists;
    for (int index = std::max(latestStartAt(point) - 1, 0); index < point; ++index)
        std::ranges::copy(twistsOf(entry(index)), std::back_inserter(twists));
    return twists;
}

std::optional<Twists> Timeline::turnsBetween(int from, int to) const
{
    Twists turns;
    for (int index = std::min(from, to); index < std::max(from, to); ++index) {
        if (startsAfresh(entry(index)))
            return std::nullopt;
        for (const Twist twist : twistsOf(entry(index)))
            turns.push_back(from < to ? twist : twist.inverse());
    }
    if (to < from)
        std::ranges::reverse(turns);
    return turns;
}

void Timeline::append(Entry entry)
{
    const auto* entered = std::get_if<SetState>(&entry);
    const PuzzleShape& shape = entered ? entered->state.shape() : shapeAt(length());
    int count = 0;
    int work = workOf(shape, twistsOf(entry));
    if (!startsAfresh(entry)) {
        Q_ASSERT(std::ranges::all_of(
            twistsOf(entry), [&](Twist twist) { return twist.last <= shape.axes[twist.axis].layerCount(); }));
        count = moveCountAt(length()) + shape.moveCount(twistsOf(entry));
        work += m_nodes.empty() ? 0 : m_nodes.back().work;
    }
    Node& node = m_nodes.emplace_back(Node{std::move(entry), &shape, count, work});
    if (work >= workPerCheckpoint(shape)) {
        node.checkpoint = std::make_shared<const PuzzleState>(stateAt(length()));
        node.work = 0;
    }
}

void Timeline::swapTail(int point, Tail& tail)
{
    Q_ASSERT(0 <= point && point <= length());
    Tail cut(std::move_iterator(m_nodes.begin() + point), std::move_iterator(m_nodes.end()));
    m_nodes.erase(m_nodes.begin() + point, m_nodes.end());
    m_nodes.insert(m_nodes.end(), std::move_iterator(tail.begin()), std::move_iterator(tail.end()));
    tail = std::move(cut);
}

} // namespace cubewright
