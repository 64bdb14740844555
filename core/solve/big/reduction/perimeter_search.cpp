#include "core/solve/big/reduction/perimeter_search.h"

#include <climits>
#include <map>
#include <ranges>

namespace cubewright::big {

void PerimeterSearch::add(const Pattern& pattern, int distance, std::uint32_t root, Path path)
{
    const int length = m_roots.lengthOf(root) + static_cast<int>(path.size());
    m_entries.push_back({pattern, root, std::move(path), length, length + distance});
}

void PerimeterSearch::addRoots(int length)
{
    const Patterns& patterns = m_phase.patterns;
    for (; m_nextRoot < m_roots.size() && m_roots.lengthOf(m_nextRoot) == length; ++m_nextRoot) {
        const Pattern pattern = patterns.read(m_roots.cubeOf(m_nextRoot), 0);
        add(pattern, m_phase.perimeter.reader().valueOf(patterns.hashOf(pattern, patterns.whole())),
            m_nextRoot, {});
    }
}

bool PerimeterSearch::searchUpTo(int total, const Progress& progress)
{
    if (m_entries.empty())
        return true;
    // Outside the perimeter every move must be tried, which a beam does far more cheaply.
    const int longest = m_phase.heuristics.empty() ? INT_MAX : m_phase.perimeter.horizon();
    for (int each = std::ranges::min_element(m_entries, {}, &Entry::nextTotal)->nextTotal; each <= total;
         ++each) {
        // The newest have the fewest moves to spare, so their solutions come cheapest.
        for (Entry& entry : std::views::reverse(m_entries)) {
            if (entry.nextTotal != each || each - entry.length > longest || hasEnough())
                continue;
            if (progress.isStopped())
                return false;
            ++entry.nextTotal;
            m_root = entry.root;
            m_path = entry.path;
            if (each == entry.length)
                arrive(entry.pattern);
            else
                descend(entry.pattern, each - entry.length,
                        m_path.empty() ? m_phase.patterns.noMove() : m_path.back());
        }
    }
    return true;
}

void PerimeterSearch::descend(const Pattern& pattern, int movesLeft, int previousMove)
{
    const Patterns& patterns = m_phase.patterns;
    const std::span moves = patterns.successorsOf(previousMove);
    m_nodes += moves.size();
    const PatternTable::Reader perimeter = m_phase.perimeter.reader();
    Hashes hashes;
    patterns.hashChildren(pattern, patterns.whole(), hashes);
    for (const int move : moves)
        perimeter.prefetch(hashes[move]);

    // A goal must come with the last move and no sooner, since moves after it are the next phase's business.
    const int nearest = movesLeft == 1 ? 0 : 1;
    std::array<std::uint8_t, mostMoves> onward;
    std::size_t count = 0;
    for (const std::uint8_t move : moves) {
        const int distance = perimeter.valueOf(hashes[move]);
        // Which moves lead on cannot be foreseen, so each is written and only those are counted.
        onward[count] = move;
        count += distance >= nearest && distance < movesLeft;
    }
    for (const std::uint8_t move : std::span(onward).first(count)) {
        if (hasEnough())
            return;
        m_path.push_back(move);
        if (movesLeft == 1)
            arrive(patterns.after(pattern, move));
        else
            descend(patterns.after(pattern, move), movesLeft - 1, move);
        m_path.pop_back();
    }
}

void PerimeterSearch::arrive(const Pattern& pattern)
{
    // The perimeter may have mistaken another pattern for a goal.
    if (!m_phase.isGoal(pattern))
        return;
    Candidate solution = m_roots.after(m_root, m_path);
    if (const Condition holds = m_phase.plan.condition;
        holds && !holds(solution.cube.renamed(solution.renaming)))
        return;
    // Half turns in particular often lead to one cube by several ways.
    if (m_seen.insert(Fingerprint::of(solution.cube.homes, solution.renaming).value()).second)
        m_solutions.push_back(std::move(solution));
}

std::vector<Candidate> PerimeterSearch::takeSolutions()
{
    // Equals stay in the order found, which std::sort would leave to each library.
    std::map<int, std::vector<Candidate>> byLength;
    for (Candidate& solution : m_solutions)
        byLength[solution.length].push_back(std::move(solution));
    m_solutions.clear();
    for (std::vector<Candidate>& equals : std::views::values(byLength))
        std::ranges::move(equals, std::back_inserter(m_solutions));
    return std::move(m_solutions);
}

} // namespace cubewright::big
