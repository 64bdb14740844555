#include "core/solve/big/reduction/beam_search.h"

#include "core/solve/big/reduction/choices.h"

#include <QtGlobal>
#include <numeric>

namespace cubewright::big {
namespace {

using search::Origin;

constexpr std::size_t mostChoices = 1024;

/// A move can lower one heuristic's value by more than this, but seldom all of them.
constexpr std::uint8_t usualGain = 4;
/// The same, for how far a root's values lie below the mean.
constexpr int usualSpread = 6;

/// A root's node has the root's number and its choice in the place of a parent.
Origin originOf(std::uint32_t root, EdgeSet choice)
{
    return {root << edgeCount | choice};
}

} // namespace

BeamSearch::BeamSearch(const Phase& phase, const Roots& roots, std::size_t width, PerimeterSearch& finisher)
    : m_phase(phase), m_roots(roots), m_finisher(finisher), m_heuristicCount(phase.heuristics.size()),
      m_beam(width)
{
    Q_ASSERT(m_heuristicCount > 0 && m_heuristicCount <= mostHeuristics);
    Q_ASSERT(phase.plan.choices.size() <= mostChoices && roots.size() <= 1U << (32 - edgeCount));
    std::ranges::transform(phase.heuristics, std::back_inserter(m_projections), &PatternTable::projection);
    m_projections.push_back(phase.patterns.whole());
    std::ranges::transform(phase.plan.heuristics, m_weights.begin(), &HeuristicPlan::weight);
    // A score is four times the weighted mean of the values.
    m_scale = 4 * 256 / std::reduce(m_weights.begin(), m_weights.end(), 0);
}

int BeamSearch::weightedSumOf(const Values& values) const
{
    return std::inner_product(m_weights.begin(), m_weights.end(), values.begin(), 0);
}

Pattern BeamSearch::patternOf(const Node& node) const
{
    const auto [parent, move] = node.origin;
    if (node.origin.isRoot())
        return m_sources.roots[(parent >> edgeCount) - m_sources.firstRoot].with(parent & everyEdge);
    return m_phase.patterns.after(m_sources.parents[parent], static_cast<int>(move));
}

bool BeamSearch::advanceTo(int length, const Progress& progress)
{
    Values worst;
    worst.fill(PatternTable::largestValue + 1);
    m_limit = weightedSumOf(worst);

    Sources next{.firstRoot = m_sources.firstRoot + static_cast<std::uint32_t>(m_sources.roots.size())};
    const std::span nodes = m_beam.nodes();
    next.parents.reserve(nodes.size());
    for (std::uint32_t index = 0; index < nodes.size(); ++index) {
        if (index % 4096 == 0 && progress.isStopped())
            return false;
        constexpr std::size_t ahead = 8;
        if (index + ahead < nodes.size() && !nodes[index + ahead].origin.isRoot())
            hwy::Prefetch(&m_sources.parents[nodes[index + ahead].origin.parent]);
        const Pattern& pattern = next.parents.emplace_back(patternOf(nodes[index]));
        if (m_distances[index] == m_phase.perimeter.horizon() && !addChildren(index, pattern))
            break;
    }
    for (std::uint32_t root = next.firstRoot; root < m_roots.size() && m_roots.lengthOf(root) == length;
         ++root) {
        if (root % 64 == 0 && progress.isStopped())
            return false;
        addChoices(root, next.roots.emplace_back(m_phase.patterns.readChoices(m_roots.cubeOf(root))));
    }
    rateFamilies();
    m_beam.advance();
    m_sources = std::move(next);
    handOverNearNodes();
    return true;
}

BeamSearch::Family& BeamSearch::newFamily(std::uint32_t parent, bool isOfRoot, const Values& floors)
{
    if (m_familyCount == batchSize)
        rateFamilies();
    Family& family = m_families[m_familyCount++];
    family.parent = parent;
    family.isOfRoot = isOfRoot;
    family.floors = floors;
    return family;
}

bool BeamSearch::addChildren(std::uint32_t index, const Pattern& pattern)
{
    const Node& parent = m_beam.nodes()[index];
    Values floors;
    for (std::size_t heuristic = 0; heuristic < floors.size(); ++heuristic)
        floors[heuristic] = std::max(parent.values[heuristic], usualGain) - usualGain;
    const auto bound = static_cast<std::uint16_t>(weightedSumOf(floors));
    if (bound >= m_limit)
        return false;

    Family& family = newFamily(index, false, floors);
    const Patterns& patterns = m_phase.patterns;
    for (std::size_t each = 0; each < m_projections.size(); ++each)
        patterns.hashChildren(pattern, m_projections[each], family.hashes[each]);
    const std::span moves = patterns.successorsOf(
        parent.origin.isRoot() ? patterns.noMove() : static_cast<int>(parent.origin.move));
    const auto number = static_cast<std::uint8_t>(m_familyCount - 1);
    std::ranges::transform(moves, m_contenders.data() + m_contenderCount,
                           [=](std::uint8_t move) { return Contender{number, move, bound}; });
    m_contenderCount += moves.size();
    return true;
}

void BeamSearch::addChoices(std::uint32_t root, const ChoicePatterns& patterns)
{
    // Most choices are hopeless, which the first heuristic alone shows.
    const std::span choices(m_phase.plan.choices);
    std::array<ChoiceHashes, mostHeuristics + 1> hashesOf;
    hashesOf.front().fill(m_phase.patterns, patterns, m_projections.front());
    std::array<Hash, mostChoices> hashes;
    std::ranges::transform(choices, hashes.begin(), std::cref(hashesOf.front()));
    std::array<std::uint8_t, mostChoices> values;
    m_phase.heuristics.front().lookUp(std::span(hashes).first(choices.size()), values);
    m_nodes += choices.size();

    // A root has no parent to go by, so the roots that were admitted before it set its floors.
    Values floors{};
    for (std::size_t heuristic = 1; heuristic < m_heuristicCount; ++heuristic)
        floors[heuristic] =
            static_cast<std::uint8_t>(std::max(0, m_usualValues[heuristic] / 256 - usualSpread));
    const auto bound = static_cast<std::uint16_t>(weightedSumOf(floors));
    const int room = m_limit - bound;
    const int weight = m_weights.front();

    Family* family = nullptr;
    std::uint8_t member = 0;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (weight * values[index] >= room)
            continue;
        for (std::size_t each = 1; !family && each < m_projections.size(); ++each)
            hashesOf[each].fill(m_phase.patterns, patterns, m_projections[each]);
        if (!family || member == mostMoves) {
            family = &newFamily(root, true, floors);
            member = 0;
        }
        for (std::size_t each = 0; each < m_projections.size(); ++each)
            family->hashes[each][member] = hashesOf[each](choices[index]);
        family->choices[member] = static_cast<std::uint16_t>(choices[index]);
        m_contenders[m_contenderCount++] = {static_cast<std::uint8_t>(m_familyCount - 1), member++, bound};
    }
}

/// Looks contenders up in one heuristic, moves those that still have a chance to the front, and counts them.
std::size_t BeamSearch::sift(std::span<Contender> contenders, std::size_t heuristic)
{
    const PatternTable::Reader table = m_phase.heuristics[heuristic].reader();
    const int weight = m_weights[heuristic];
    const int limit = m_limit;
    const auto hashOf = [&](Contender contender) {
        return m_families[contender.family].hashes[heuristic][contender.member];
    };
    for (const Contender contender : contenders.first(std::min(PatternTable::readAhead, contenders.size())))
        table.prefetch(hashOf(contender));
    std::size_t kept = 0;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        if (index + PatternTable::readAhead < contenders.size())
            table.prefetch(hashOf(contenders[index + PatternTable::readAhead]));
        const Contender contender = contenders[index];
        Family& family = m_families[contender.family];
        const int value = table.valueOf(hashOf(contender));
        const int bound = contender.bound + weight * (value - family.floors[heuristic]);
        family.values[contender.member][heuristic] = static_cast<std::uint8_t>(value);
        // Which are kept cannot be foreseen, so each is written and only those are counted.
        contenders[kept] = {contender.family, contender.member, static_cast<std::uint16_t>(bound)};
        kept += bound < limit;
    }
    return kept;
}

void BeamSearch::rateFamilies()
{
    m_nodes += m_contenderCount;
    std::span contenders(m_contenders.data(), std::exchange(m_contenderCount, 0));
    m_familyCount = 0;
    for (std::size_t heuristic = 0; heuristic < m_heuristicCount; ++heuristic)
        contenders = contenders.first(sift(contenders, heuristic));

    for (const auto [number, member, sum] : contenders) {
        if (!m_beam.admits(scoreOf(sum)))
            continue;
        const Family& family = m_families[number];
        Node node{{family.parent, member},
                  family.hashes[m_heuristicCount][member],
                  family.values[member],
                  static_cast<std::uint8_t>(scoreOf(sum))};
        if (family.isOfRoot) {
            node.origin = originOf(family.parent, family.choices[member]);
            for (std::size_t heuristic = 0; heuristic < mostHeuristics; ++heuristic)
                m_usualValues[heuristic] += node.values[heuristic] - m_usualValues[heuristic] / 256;
        }
        m_beam.offer(node, node.hash * 0x9E3779B97F4A7C15);
    }
    while (m_limit > 0 && !m_beam.admits(scoreOf(m_limit - 1)))
        --m_limit;
}

void BeamSearch::handOverNearNodes()
{
    const std::span nodes = m_beam.nodes();
    std::vector<Hash> hashes(nodes.size());
    std::ranges::transform(nodes, hashes.begin(), &Node::hash);
    m_distances.resize(nodes.size());
    m_phase.perimeter.lookUp(hashes, m_distances);
    for (std::uint32_t index = 0; index < nodes.size(); ++index) {
        if (m_distances[index] == m_phase.perimeter.horizon())
            continue;
        // The beam traces the way to a node's children, so one is made up and its move dropped.
        Path path;
        const std::uint32_t root = m_beam.trace({index, 0}, path) >> edgeCount;
        path.pop_back();
        m_finisher.add(patternOf(nodes[index]), m_distances[index], root, std::move(path));
    }
}

} // namespace cubewright::big
