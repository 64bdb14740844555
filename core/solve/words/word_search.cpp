#include "core/solve/words/word_search.h"

#include "core/solve/search/beam.h"
#include "core/solve/tables/distance_table.h"

namespace cubewright::words {

using namespace search;

namespace {

class WordSearch {
public:
    WordSearch(const WordTable& table, std::size_t width)
        : m_table(table), m_algebra(table.algebra()), m_beam(width)
    {
    }

    /// Empty if it is stopped, or if every choice among like pieces has led to a dead end.
    std::optional<Path> run(const Poses& state, std::span<const PoseGoal> goals, const Progress& progress)
    {
        const PosedShape& shape = m_algebra.moves().shape();
        for (std::uint32_t root = 0; root < goals.size(); ++root)
            m_beam.offer({.origin = {root}, .lastMove = m_algebra.moves().none(), .goal = &goals[root]},
                         scrambled(++m_serial));
        m_beam.advance();
        std::vector<Piece> byPlace(state.size());
        for (std::size_t piece = 0; piece < state.size(); ++piece)
            byPlace[shape.placeOf(static_cast<int>(piece), state[piece])] = {
                static_cast<std::uint16_t>(piece), state[piece]};
        for (std::size_t index = 0; index < m_beam.nodes().size() * m_algebra.size(); ++index)
            m_states.push_back(byPlace[m_algebra.placeAt(index % m_algebra.size())]);

        for (Rank rank = 0; rank < m_algebra.size(); ++rank) {
            if (!progress.proceed(1.0 * rank / m_algebra.size()))
                return std::nullopt;
            solvePlace(rank);
            if (m_beam.nodes().empty())
                return std::nullopt;
        }
        std::vector<std::uint32_t> choices;
        m_beam.trace({0, 0}, choices); // The best node, and one move more that is never read.
        Path path;
        for (Rank rank = 0; rank < m_algebra.size(); ++rank)
            m_algebra.append(path, wordAt(rank, choices[rank]).moves);
        return path;
    }

    NodeCount nodeCount() const { return m_nodeCount; }

private:
    struct Piece {
        std::uint16_t piece;
        Pose pose;
    };
    struct Node {
        /// The move is a word's index among those of one way, times the number of poses, plus the way.
        Origin origin;
        int score = 0;
        int length = 0;
        MoveIndex lastMove = 0;
        const PoseGoal* goal = nullptr;
    };

    const Word& wordAt(Rank rank, std::uint32_t choice) const
    {
        static const Word nothing;
        return choice == 0
                   ? nothing
                   : m_table.wordsFor(rank, choice % PoseGroup::maxOrder)[choice / PoseGroup::maxOrder];
    }

    /// What a piece that is solved ahead of its turn saves, in quarters of a move: half of a usual word.
    int worthOfAPiece(Rank rank) const
    {
        std::vector<std::size_t> lengths{0};
        for (Pose way = 1; way < PoseGroup::maxOrder; ++way) {
            if (const std::span words = m_table.wordsFor(rank, way); !words.empty())
                lengths.push_back(words.front().length());
        }
        std::ranges::sort(lengths);
        return std::min(2 * static_cast<int>(lengths[lengths.size() / 2]), 60);
    }

    void solvePlace(Rank rank)
    {
        m_worth = worthOfAPiece(rank);
        // Scores are counted from a little below the best child of the best node.
        int least = INT_MAX;
        for (std::uint32_t index = 0; index < m_beam.nodes().size() && least == INT_MAX; ++index)
            forEachChild(rank, index, [&](const Node& child) { least = std::min(least, child.score); });
        for (std::uint32_t index = 0; index < m_beam.nodes().size(); ++index) {
            forEachChild(rank, index, [&](Node child) {
                ++m_nodeCount;
                child.score = std::clamp(child.score - least + Beam<Node>::worstScore / 2, 0,
                                         Beam<Node>::worstScore - 1);
                if (m_beam.admits(child.score))
                    m_beam.offer(child, scrambled(++m_serial));
            });
        }
        m_beam.advance();

        const Rank size = m_algebra.size();
        m_parents.swap(m_states);
        m_states.resize(m_beam.nodes().size() * size);
        for (Piece* state = m_states.data(); const Node& node : m_beam.nodes()) {
            const Piece* parent = &m_parents[node.origin.parent * size];
            std::copy(parent + rank, parent + size, state + rank);
            for (const Change change : wordAt(rank, node.origin.move).changes)
                state[m_algebra.destinationOf(change)] = {
                    parent[change.rank].piece, m_algebra.group().then(parent[change.rank].pose, change.pose)};
            state += size;
        }
    }

    template <typename Visit>
    void forEachChild(Rank rank, std::uint32_t index, const Visit& visit) const
    {
        const MoveSet& moves = m_algebra.moves();
        const PoseGroup& group = m_algebra.group();
        const Node& parent = m_beam.nodes()[index];
        const Piece* state = &m_states[index * m_algebra.size()];
        const auto isSolvedBy = [&](Change change) {
            const Piece piece = state[change.rank];
            return static_cast<int>((*parent.goal)[piece.piece][group.then(piece.pose, change.pose)]);
        };
        const Rank end = m_algebra.orbitEnd(rank);
        int solved = 0;
        for (Rank other = rank; other < end; ++other)
            solved += isSolvedBy({other, 0});
        if (isSolvedBy({rank, 0}))
            visit(Node{{index, 0},
                       4 * parent.length - m_worth * solved,
                       parent.length,
                       parent.lastMove,
                       parent.goal});

        for (const Pose way : group.poses() | std::views::drop(1)) {
            const std::span words = m_table.wordsFor(rank, way);
            if (words.empty() || !isSolvedBy({m_algebra.destinationOf({rank, group.inverse(way)}), way}))
                continue;
            for (std::uint32_t choice = way; const Word& word : words) {
                int gain = 0;
                for (auto change = word.changes.begin(); change != word.changes.end() && change->rank < end;
                     ++change)
                    gain += isSolvedBy(*change) - isSolvedBy({change->rank, 0});
                const std::optional<MoveIndex> both = parent.lastMove == moves.none()
                                                          ? std::nullopt
                                                          : moves.merged(parent.lastMove, word.moves.front());
                const int length = parent.length + static_cast<int>(word.length()) -
                                   (!both                  ? 0
                                    : both == moves.none() ? 2
                                                           : 1);
                visit(Node{{index, choice},
                           4 * length - m_worth * (solved + gain),
                           length,
                           word.moves.back(),
                           parent.goal});
                choice += PoseGroup::maxOrder;
            }
        }
    }

    const WordTable& m_table;
    const Algebra& m_algebra;
    Beam<Node> m_beam;
    /// By node and rank. The places that are solved are not kept up.
    std::vector<Piece> m_states;
    std::vector<Piece> m_parents;
    int m_worth = 0;
    NodeCount m_nodeCount = 0;
    std::uint64_t m_serial = 0;
};

/// The beam is narrower where a node has more words to try, or words that move more pieces.
double usualWidthFor(const WordTable& table)
{
    constexpr double widest = 2000;
    constexpr double mostWork = 2e8;
    const Algebra& algebra = table.algebra();
    double work = 0;
    for (Rank rank = 0; rank < algebra.size(); ++rank) {
        double changes = 0;
        for (Pose way = 1; way < PoseGroup::maxOrder; ++way) {
            for (const Word& word : table.wordsFor(rank, way))
                changes += static_cast<double>(algebra.leadingChanges(word).size());
        }
        work += changes / static_cast<double>(table.chain().linkSize(rank)) + algebra.size() / 4.0;
    }
    return std::min(widest, mostWork / (work + 1));
}

} // namespace

std::optional<Solution> solveByWords(const WordTable& table, const Poses& state,
                                     std::span<const PoseGoal> goals, const Restart& restart)
{
    const MoveSet& moves = table.algebra().moves();
    const PosedShape& shape = moves.shape();
    std::vector<PoseGoal> reachable;
    // One of them, with a home for each piece.
    std::vector<PoseGoal> certain;
    for (const PoseGoal& goal : goals) {
        const std::expected<Poses, int> ways = table.chain().find(waysTo(shape, goal, state));
        if (!ways)
            continue;
        reachable.push_back(goal);
        certain.assign(1, {});
        for (int piece = 0; piece < shape.pieceCount(); ++piece)
            certain.front().push_back(
                PoseSet().set(shape.group().then(state[piece], (*ways)[shape.placeOf(piece, state[piece])])));
    }
    const auto width = static_cast<std::size_t>(restart.effort * usualWidthFor(table)) + 1;
    NodeCount nodes = 0;
    for (const std::vector<PoseGoal>& tried : {reachable, certain}) {
        WordSearch search(table, width);
        const std::optional<Path> path = search.run(state, tried, restart.progress);
        nodes += search.nodeCount();
        if (path)
            return Solution{.moves = moves.twistsOf(*path), .nodes = nodes};
    }
    return std::nullopt;
}

} // namespace cubewright::words
