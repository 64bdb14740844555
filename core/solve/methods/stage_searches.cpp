#include "core/solve/methods/stage_searches.h"

#include "core/puzzle/cube_shape.h"

namespace cubewright::methods {

using namespace search;

namespace {

constexpr std::u16string_view faces = u"R U F L D B";

void sortByLength(std::vector<StageSearches::Way>& ways)
{
    std::ranges::stable_sort(ways, {}, [](const StageSearches::Way& way) { return way.twists.size(); });
}

} // namespace

std::optional<Twists> StageSearches::shortest(const Search& search, std::u16string_view moves,
                                              const PoseGoal& goal, const Poses& poses, NodeCount* nodes,
                                              std::optional<int> most) const
{
    // There are twenty of these, and none needs more.
    constexpr std::size_t memory = 6'000'000;
    const GoalSearch* made = search.get({}, [&] {
        return std::make_unique<GoalSearch>(std::make_shared<MoveSet>(cube(), twistsIn(moves)), goal,
                                            Resources{m_store, 1, memory});
    });
    NodeBudget unlimited;
    const std::expected<Twists, SolveFault> way = made->first(poses, {.mostLength = most}, {}, unlimited);
    if (nodes)
        *nodes += unlimited.spent();
    Q_ASSERT(way || most);
    return way ? std::optional(*way) : std::nullopt;
}

Twists StageSearches::toPairs(const Poses& poses, Slots filled, NodeCount* nodes) const
{
    return shortest(m_pairs[filled], u"R U F L B", crossWith(filled), poses, nodes).value();
}

Twists StageSearches::toSecondBlock(const Poses& poses, NodeCount* nodes) const
{
    return shortest(m_secondBlock, u"R U M r", goalOf(Milestone::BothBlocks), poses, nodes).value();
}

Twists StageSearches::toLastSixEdges(const Poses& poses, NodeCount* nodes) const
{
    return shortest(m_lastSixEdges, u"M U", goalOf(Milestone::Solved), poses, nodes).value();
}

std::optional<int> StageSearches::crossLength(const Poses& poses, int most) const
{
    return shortest(m_cross, faces, crossWith(0), poses, nullptr, most).transform([](const Twists& way) {
        return static_cast<int>(way.size());
    });
}

std::vector<StageSearches::Way> StageSearches::crosses(const Poses& original, NodeCount* nodes) const
{
    static const std::vector<Pose> namings = crossNamings();
    std::vector<Way> ways;
    for (const Pose naming : namings) {
        const Reoriented reoriented(original, naming);
        ways.push_back({reoriented, shortest(m_cross, faces, crossWith(0), reoriented.poses, nodes).value()});
    }
    sortByLength(ways);
    return ways;
}

std::vector<StageSearches::Way> StageSearches::firstBlocks(const Poses& original, NodeCount* nodes) const
{
    // With all centres, so that it ends at the bottom.
    static const PoseGoal goal =
        poseGoalOf(*cube(), *cubeShape(3), goalNamed(*cubeShape(3), "first-block").value(), {});
    std::vector<Way> ways;
    for (const Pose naming : cube()->group().poses()) {
        const Reoriented reoriented(original, naming);
        ways.push_back({reoriented, shortest(m_firstBlock, faces, goal, reoriented.poses, nodes).value()});
    }
    sortByLength(ways);
    return ways;
}

StageSearches::Way StageSearches::bestCrossWithAPair(const Poses& original) const
{
    std::optional<Way> best;
    for (const Pose naming : cube()->group().poses()) {
        const Reoriented reoriented(original, naming);
        const std::optional<int> most =
            best.transform([](const Way& way) { return static_cast<int>(way.twists.size()) - 1; });
        if (const std::optional<Twists> twists =
                shortest(m_crossWithAPair, faces, crossWith(1), reoriented.poses, nullptr, most))
            best = {reoriented, *twists, 1};
    }
    return best.value();
}

StageSearches::Way StageSearches::bestNextPair(const Reoriented& reoriented) const
{
    const Slots solved = slotsSolved(reoriented.poses).value();
    Q_ASSERT(solved != allSlots);
    // The bottom layer may need turning first.
    const Twists turn = shortest(m_cross, faces, crossWith(0), reoriented.poses).value();
    std::vector<Way> ways;
    for (Slots slot = 1; slot < allSlots; slot *= 2) {
        if ((solved & slot) == 0)
            ways.emplace_back(reoriented, turn, solved | slot)
                .twists.append_range(toPairs(after(reoriented.poses, turn), solved | slot));
    }
    sortByLength(ways);
    return ways.front();
}

} // namespace cubewright::methods
