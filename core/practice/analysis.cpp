#include "core/practice/analysis.h"

#include "core/puzzle/twin.h"
#include "core/solve/solver_messages.h"

#include <QCoreApplication>
#include <ranges>

namespace cubewright {

using namespace methods;

namespace {

/// No person's solve of a 3×3×3 is longer.
constexpr std::size_t longestSolve = 2000;
constexpr std::size_t never = SIZE_MAX / 16;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Analysis)
};

/// When a cube with one colour at its bottom first reaches each milestone. Each is looked for from the one
/// before it on, because later moves break what is done for a while.
struct Moments {
    Moments(std::span<const Poses> states, Pose itsNaming) : naming(itsNaming)
    {
        std::vector<Poses> byCentres;
        std::vector<Poses> byBlock;
        for (const Poses& state : states) {
            byCentres.push_back(Reoriented(state, naming).poses);
            byBlock.push_back(Reoriented::byBlock(state, naming).poses);
        }
        const auto first = [&](std::size_t from, const auto& holds) {
            for (std::size_t moment = from; moment < states.size(); ++moment) {
                if (holds(moment))
                    return moment;
            }
            return never;
        };
        const auto reaching = [&](std::size_t from, const std::vector<Poses>& seen, Milestone milestone) {
            return first(from, [&](std::size_t moment) { return reaches(milestone, seen[moment]); });
        };
        const auto pairsAt = [&](std::size_t moment) {
            return slotsSolved(byCentres[moment])
                .transform([](Slots filled) { return std::popcount(filled); })
                .value_or(-1);
        };
        for (int count = 0; count <= slotCount; ++count)
            pairs[count] = first(count == 0 ? 0 : pairs[count - 1],
                                 [&](std::size_t moment) { return pairsAt(moment) >= count; });
        // A turn of the bottom that lines the cross up belongs to it.
        if (const std::size_t aligned = reaching(pairs[0], byCentres, Milestone::Cross);
            aligned <= pairs[0] + 2 && aligned <= pairs[1])
            pairs[0] = aligned;
        pairs.back() = reaching(pairs.back(), byCentres, Milestone::TwoLayers);
        firstLayer = reaching(pairs[0], byCentres, Milestone::FirstLayer);
        pairsWithFirstLayer = firstLayer == never ? slotCount : pairsAt(firstLayer);
        edgesOriented = reaching(pairs.back(), byCentres, Milestone::EdgesOriented);
        oriented = reaching(pairs.back(), byCentres, Milestone::LastLayerOriented);
        firstBlock = reaching(0, byBlock, Milestone::FirstBlock);
        bothBlocks = reaching(firstBlock, byBlock, Milestone::BothBlocks);
        corners = reaching(bothBlocks, byBlock, Milestone::BlocksAndCorners);
    }

    std::size_t layersSum() const { return std::ranges::fold_left(pairs, std::size_t{0}, std::plus()); }
    std::size_t blocksSum() const { return firstBlock + bothBlocks + corners; }

    Pose naming;
    /// The cross, and then with each further pair.
    std::array<std::size_t, slotCount + 1> pairs{};
    std::size_t firstLayer;
    int pairsWithFirstLayer;
    std::size_t edgesOriented;
    std::size_t oriented;
    std::size_t firstBlock;
    std::size_t bothBlocks;
    std::size_t corners;
};

int lengthOf(const Twists& twists)
{
    return sliceTurnCount(*cube(), twists);
}

} // namespace

int halfTurnCount(const PuzzleShape& shape, std::span<const Twist> twists)
{
    return sliceTurnCount(shape, twists) + static_cast<int>(std::ranges::count_if(twists, [&](Twist twist) {
               return twist.first > 1 && twist.last < shape.axes[twist.axis].layerCount();
           }));
}

int sliceTurnCount(const PuzzleShape& shape, std::span<const Twist> twists)
{
    return static_cast<int>(
        std::ranges::count_if(twists, [&](Twist twist) { return !shape.isRotation(twist); }));
}

QString crossInWords(const StageSearches::Way& way, const QStringList& colours)
{
    const QString& colour = colours[indexOf(way.reoriented.colourFor(Face::D))];
    return (way.filled == 0 ? Words::tr("a %1-move cross on %2") : Words::tr("a %1-move x-cross on %2"))
        .arg(lengthOf(way.twists))
        .arg(colour);
}

QString pairInWords(const StageSearches::Way& way, const QStringList& colours)
{
    const int slot = std::countr_zero(way.filled & ~slotsSolved(way.reoriented.poses).value());
    const auto colourOf = [&](Face face) { return colours[indexOf(way.reoriented.colourFor(face))]; };
    return Words::tr("a %1-move pair, %2 and %3")
        .arg(lengthOf(way.twists))
        .arg(colourOf(slot < 2 ? Face::F : Face::B), colourOf(slot % 3 == 0 ? Face::R : Face::L));
}

QString Analysis::Stage::title() const
{
    if (!recognised || name.contains(recognised->fullName(), Qt::CaseInsensitive))
        return name;
    return name.compare(recognised->set->name, Qt::CaseInsensitive) == 0 || name.isEmpty()
               ? recognised->fullName()
               : Words::tr("%1 (%2)").arg(name, recognised->fullName());
}

Analysis::Analysis(Reconstruction solve) : m_solve(std::move(solve))
{
    const Twists twists = m_solve.twists();
    PuzzleState end = m_solve.start;
    end.apply(twists);
    m_isSolved = end.isSolved();
    Ends ends;
    if (layersOfTwins(end.shape()) == 3 && twists.size() <= longestSolve) {
        m_states.push_back(posesIn(*cube(), m_solve.start));
        for (const Twist twist : twists)
            m_states.push_back(after(m_states.back(), {&twist, 1}));
        ends = findStyle();
    }
    if (m_solve.hasNames()) {
        ends.clear();
        for (const Reconstruction::Part& part : m_solve.parts)
            ends.emplace_back((ends.empty() ? 0 : ends.back().first) + part.twists.size(), part.name);
    }
    ends.emplace_back(twists.size(), QString());

    for (std::size_t start = 0; const auto& [moment, name] : ends) {
        const std::size_t stop = std::min(moment, twists.size());
        if (stop <= start)
            continue;
        Stage& stage = m_stages.emplace_back(
            Stage{name, std::span(twists).first(stop).subspan(start) | std::ranges::to<Twists>(), start});
        // A last turn of the top solves no case.
        if (m_style != Style::Unknown && sliceTurnCount(end.shape(), stage.twists) > 1) {
            const Reoriented reoriented = reorientedAt(start);
            const CaseSet* set = caseSetAt(reoriented);
            stage.recognised = set ? set->answerFor(reoriented.poses).recognised : nullptr;
        }
        start = stop;
    }
}

/// A program's solution reaches every milestone in its last few moves, and a person's does not.
Analysis::Ends Analysis::findStyle()
{
    const std::size_t length = m_states.size() - 1;
    std::vector<Moments> all;
    for (const Pose naming : cube()->group().poses())
        all.emplace_back(m_states, naming);
    const Moments layers = std::ranges::min(
        all, {}, [](const Moments& each) { return std::pair(each.pairs.back(), each.layersSum()); });
    const Moments blocks = std::ranges::min(all, {}, &Moments::blocksSum);
    constexpr std::size_t shortestSolve = 6;
    if (length < shortestSolve)
        return {};

    using enum cubewright::Stage;
    if (blocks.bothBlocks + 4 <= length && 2 * blocks.firstBlock <= length &&
        blocks.bothBlocks < layers.pairs.back() &&
        (blocks.bothBlocks < layers.pairs.front() ||
         (blocks.corners < layers.pairs.back() && blocks.firstBlock < layers.pairs.front()))) {
        m_style = Style::Roux;
        m_naming = blocks.naming;
        return {{blocks.firstBlock, stageName(FirstBlock)},
                {blocks.bothBlocks, stageName(SecondBlock)},
                {blocks.corners, stageName(LastLayerCorners)},
                {length, stageName(LastSixEdges)}};
    }
    if (3 * layers.pairs.front() > 2 * length ||
        (layers.pairs[1] == never && layers.firstLayer == never && length > 2 * layers.pairs.front() + 20))
        return {};
    m_naming = layers.naming;
    if (constexpr std::size_t oneEdge = 8;
        layers.pairsWithFirstLayer <= 2 && layers.firstLayer + oneEdge + 2 <= layers.pairs.back()) {
        m_style = Style::Layers;
        return {{layers.pairs.front(), stageName(Cross)},
                {layers.firstLayer, stageName(FirstLayer)},
                {layers.pairs.back(), stageName(MiddleEdges)},
                {layers.edgesOriented, stageName(TopCross)},
                {length, Words::tr("Rest of the last layer")}};
    }
    m_style = Style::Cfop;
    // An X for each pair that comes with the cross.
    const auto extras = std::ranges::count(layers.pairs, layers.pairs[0]) - 1;
    Ends ends{
        {layers.pairs[0], extras > 0 ? Words::tr("%1-cross").arg(QString(extras, 'X')) : stageName(Cross)}};
    for (int first = 1, count = 1; count <= slotCount; ++count) {
        if (count < slotCount && layers.pairs[count + 1] == layers.pairs[count] &&
            layers.pairs[count] != never)
            continue;
        ends.emplace_back(layers.pairs[count], first == count
                                                   ? Words::tr("F2L pair %1").arg(count)
                                                   : Words::tr("F2L pairs %1 to %2").arg(first).arg(count));
        first = count + 1;
    }
    ends.emplace_back(layers.oriented, stageName(OrientLastLayer));
    const bool isSkipped =
        layers.oriented != never && reaches(Milestone::Solved, reorientedAt(layers.oriented).poses);
    ends.emplace_back(length, isSkipped ? Words::tr("AUF") : stageName(PermuteLastLayer));
    return ends;
}

Reoriented Analysis::reorientedAt(std::size_t moment) const
{
    return m_style == Style::Roux ? Reoriented::byBlock(m_states[moment], m_naming)
                                  : Reoriented(m_states[moment], m_naming);
}

const CaseSet* Analysis::caseSetAt(const Reoriented& reoriented) const
{
    for (const char* name : m_style == Style::Roux ? std::vector{"CMLL"} : std::vector{"OLL", "PLL"}) {
        if (const CaseSet& set = caseSet(name);
            reaches(set.from, reoriented.poses) && !reaches(set.to, reoriented.poses))
            return &set;
    }
    return nullptr;
}

QString Analysis::styleKey() const
{
    return std::array{"unknown", "CFOP", "Roux", "layers"}[std::to_underlying(m_style)];
}

Reconstruction Analysis::inStages() const
{
    Reconstruction result = m_solve;
    result.parts.clear();
    for (const Stage& stage : m_stages)
        result.parts.push_back({m_solve.hasNames() ? stage.name : stage.title(), stage.twists});
    return result;
}

std::optional<Analysis::Best> Analysis::bestFor(const Stage& stage, const StageSearches& searches,
                                                const QStringList& colours) const
{
    if (m_style == Style::Unknown || lengthOf(stage.twists) == 0)
        return std::nullopt;
    const Reoriented reoriented = reorientedAt(stage.start);
    const auto inMoves = [&](const QString& words, const Twists& twists) {
        return twists.empty() ? std::nullopt
                              : std::optional(Best{words.arg(lengthOf(twists)), reoriented.asHeld(twists)});
    };
    if (const CaseSet* set = caseSetAt(reoriented))
        return inMoves(Words::tr("the usual algorithm, in %1 moves"),
                       set->answerFor(reoriented.poses).twists);
    if (m_style == Style::Roux) {
        if (reaches(Milestone::BlocksAndCorners, reoriented.poses))
            return inMoves(Words::tr("a %1-move finish"), searches.toLastSixEdges(reoriented.poses));
        if (reaches(Milestone::FirstBlock, reoriented.poses))
            return inMoves(Words::tr("a %1-move second block"), searches.toSecondBlock(reoriented.poses));
        const StageSearches::Way way = searches.firstBlocks(m_states[stage.start]).front();
        return Best{Words::tr("a %1-move block, %2 with %3 below")
                        .arg(lengthOf(way.twists))
                        .arg(colours[indexOf(way.reoriented.colourFor(Face::L))],
                             colours[indexOf(way.reoriented.colourFor(Face::D))]),
                    way.reoriented.asHeld(way.twists)};
    }
    const std::optional<Slots> filled = slotsSolved(reoriented.poses);
    if (filled == allSlots)
        return std::nullopt;
    const StageSearches::Way way =
        filled ? searches.bestNextPair(reoriented) : searches.crosses(m_states[stage.start]).front();
    return Best{filled ? pairInWords(way, colours) : crossInWords(way, colours),
                way.reoriented.asHeld(way.twists)};
}

} // namespace cubewright
