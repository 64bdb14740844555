#include "core/document/timeline.h"

#include <QtGlobal>
#include <algorithm>

namespace cubewright {
namespace {

/// In columns of four stickers, of which a turn moves one for each piece along each layer.
int workOf(int size, std::span<const Move> moves)
{
    constexpr int overhead = 8;
    std::int64_t work = 0;
    for (const Move move : moves)
        work += (move.last - move.first + 1) * (size + overhead);
    return static_cast<int>(std::min<std::int64_t>(work, std::numeric_limits<int>::max() / 2));
}

/// Checkpoints take memory in proportion to the work that they save: at size 128, one for about 10 ms.
int workPerCheckpoint(int size)
{
    return 20'000 + 24 * stickerCount(size);
}

} // namespace

std::span<const Move> movesOf(const Entry& entry)
{
    if (const auto* move = std::get_if<Move>(&entry))
        return {move, 1};
    const auto* scramble = std::get_if<Scramble>(&entry);
    return scramble ? scramble->moves : std::span<const Move>();
}

CubeState Timeline::stateAt(int point) const
{
    Q_ASSERT(0 <= point && point <= length());
    int from = point;
    while (from > 0 && !m_nodes[from - 1].checkpoint && std::holds_alternative<Move>(entry(from - 1)))
        --from;

    CubeState state = m_start;
    if (const Node* node = from > 0 ? &m_nodes[from - 1] : nullptr) {
        const auto* entered = std::get_if<SetState>(&node->entry);
        state = node->checkpoint ? *node->checkpoint : entered ? entered->state : CubeState(node->cubeSize);
        if (!node->checkpoint)
            state.apply(movesOf(node->entry));
    }
    for (int index = from; index < point; ++index)
        state.apply(std::get<Move>(entry(index)));
    return state;
}

Moves Timeline::latestMovesAt(int point) const
{
    int first = point;
    while (first > 0 && std::holds_alternative<Move>(entry(first - 1)))
        --first;
    Moves moves;
    for (int index = std::max(first - 1, 0); index < point; ++index)
        std::ranges::copy(movesOf(entry(index)), std::back_inserter(moves));
    return moves;
}

std::optional<Moves> Timeline::turnsBetween(int from, int to) const
{
    Moves turns;
    for (int index = std::min(from, to); index < std::max(from, to); ++index) {
        const auto* move = std::get_if<Move>(&entry(index));
        if (!move)
            return std::nullopt;
        turns.push_back(from < to ? *move : move->inverse());
    }
    if (to < from)
        std::ranges::reverse(turns);
    return turns;
}

void Timeline::append(Entry entry)
{
    const auto* entered = std::get_if<SetState>(&entry);
    const int size = entered ? entered->state.size() : cubeSizeAt(length());
    int count = 0;
    int work = workOf(size, movesOf(entry));
    if (const auto* move = std::get_if<Move>(&entry)) {
        Q_ASSERT(move->last <= size);
        count = moveCountAt(length()) + moveCount(size, *move);
        work += m_nodes.empty() ? 0 : m_nodes.back().work;
    }
    Node& node = m_nodes.emplace_back(Node{std::move(entry), size, count, work});
    if (work >= workPerCheckpoint(size)) {
        node.checkpoint = std::make_shared<const CubeState>(stateAt(length()));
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
