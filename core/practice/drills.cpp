#include "core/practice/drills.h"

#include "core/puzzle/cube_shape.h"
#include "core/puzzle/cube_types.h"
#include "core/puzzle/rewriting.h"
#include "core/solve/methods/stage_searches.h"
#include "core/solve/solvers.h"

#include <QCoreApplication>
#include <ranges>

namespace cubewright {

using namespace methods;

namespace {

constexpr int longestCross = 8;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Drills)
};

std::vector<Drill> drillsOf(const QString& set, const QStringList& names = {})
{
    std::vector<Drill> drills;
    for (const Case& each : caseSet(set).cases) {
        if (names.isEmpty() || names.contains(each.name))
            drills.push_back({&each});
    }
    return drills;
}

std::vector<Drill> joined(std::vector<Drill> first, const std::vector<Drill>& second)
{
    first.append_range(second);
    return first;
}

const QStringList cornerTwists{"21", "22", "23", "24", "25", "26", "27"};
const QStringList edgeCycles{"Ua", "Ub", "H", "Z"};

Twists anyTurnOfTheTop(Random& random)
{
    Twists turns(random() % 4, twistOf(Move::outer(Face::U, 1)));
    return turns;
}

/// Moves that keep a milestone, and mix all that comes after it.
Twists mixingAfter(Milestone milestone, Random& random)
{
    using enum Milestone;
    std::vector<Drill> free;
    if (milestone == TwoLayers || milestone == EdgesOriented)
        free = drillsOf("OLL", milestone == TwoLayers ? QStringList() : cornerTwists);
    if (milestone != Solved)
        free.append_range(drillsOf("PLL", milestone == CornersPermuted || milestone == BlocksAndCorners
                                              ? edgeCycles
                                              : QStringList()));
    Twists twists = anyTurnOfTheTop(random);
    for (int round = 0; round < 8 && !free.empty(); ++round) {
        twists.append_range(free[random() % free.size()].known->algorithm);
        twists.append_range(anyTurnOfTheTop(random));
        if (milestone == BlocksAndCorners)
            twists.append_range(
                twistsIn(std::array{u"M' U M", u"M U' M'", u"M' U2 M", u"M2 U M2"}[random() % 4]));
    }
    return twists;
}

Twists anyFaceTurns(std::size_t count, Random& random)
{
    Twists twists;
    while (twists.size() < count) {
        twists.push_back(
            twistOf(Move::outer(allFaces[random() % allFaces.size()], 1 + static_cast<int>(random() % 3))));
        twists = simplified(*cube(), twists);
    }
    return twists;
}

Twists scrambleForCross(int length, const StageSearches& searches, Random& random, const Progress& progress)
{
    const search::MoveSet faces(cube(), twistsIn(u"R U F L D B"));
    while (!progress.isStopped()) {
        Poses poses(cube()->pieceCount());
        search::Path path;
        while (path.size() < 22) {
            const std::span next = faces.successorsOf(path.empty() ? faces.none() : path.back());
            faces.apply(path.emplace_back(next[random() % next.size()]), poses);
        }
        if (searches.crossLength(poses, length) == length)
            return faces.twistsOf(path);
    }
    return {};
}

} // namespace

QString Drill::key() const
{
    return known ? known->fullName() : QString("cross %1").arg(crossLength);
}

QString Drill::name() const
{
    return known ? known->fullName() : Words::tr("%1-move cross").arg(crossLength);
}

bool Drill::isDone(const Poses& poses) const
{
    if (known && known->set->to == Milestone::Solved)
        return search::meets(goalOf(Milestone::Solved), Reoriented(poses, 0).poses);
    return known ? known->set->isDone(poses) : reaches(Milestone::Cross, Reoriented(poses, 0).poses);
}

std::vector<DrillSet> drillSets()
{
    const QStringList twoLookCorners{"O adjacent", "O diagonal", "H columns",    "Pi right bar", "U back row",
                                     "T left bar", "S left bar", "As right bar", "L inverse"};
    std::vector<Drill> crosses;
    for (int length = 1; length <= longestCross; ++length)
        crosses.push_back({.crossLength = length});
    return {
        {"two-look OLL", Words::tr("Two-look OLL"), joined(drillsOf("EOLL"), drillsOf("OLL", cornerTwists))},
        {"two-look PLL", Words::tr("Two-look PLL"), joined(drillsOf("CPLL"), drillsOf("PLL", edgeCycles))},
        {"F2L", "F2L", drillsOf("F2L")},
        {"OLL", "OLL", drillsOf("OLL")},
        {"PLL", "PLL", drillsOf("PLL")},
        {"two-look CMLL", Words::tr("Two-look CMLL"), drillsOf("CMLL", twoLookCorners)},
        {"CMLL", "CMLL", drillsOf("CMLL")},
        {"cross", Words::tr("Cross"), crosses}};
}

Twists scrambleFor(const Drill& drill, const Solvers& solvers, Random& random, const Progress& progress)
{
    if (!drill.known)
        return scrambleForCross(drill.crossLength, solvers.stages(), random, progress);
    Twists setUp = mixingAfter(drill.known->set->to, random);
    setUp.append_range(undoing(*cube(), drill.known->algorithm));
    setUp.append_range(anyTurnOfTheTop(random));
    if (drill.known->set->to == Milestone::TwoLayers) {
        const QQuaternion angle =
            QQuaternion::fromAxisAndAngle(0, 1, 0, 90.0F * static_cast<float>(random() % slotCount));
        for (Twist& twist : setUp)
            twist = cube()->carried(twist, angle);
    }

    // A solver would find the algorithm itself, so it is asked for the way between two random detours.
    constexpr std::size_t detour = 3;
    constexpr std::size_t shortest = 18;
    while (!progress.isStopped()) {
        Twists twists = anyFaceTurns(detour, random);
        const Twists last = anyFaceTurns(detour, random);
        PuzzleState between = solvedAfter(*cubeShape(3), undoing(*cube(), twists));
        between.apply(setUp);
        between.apply(undoing(*cube(), last));
        const SolveResult solution = solvers.solve({.state = between, .maxLength = 20}, progress);
        if (!solution)
            continue;
        twists.append_range(undoing(*cube(), solution->moves));
        twists.append_range(last);
        if (twists = simplified(*cube(), twists); twists.size() >= shortest)
            return twists;
    }
    return {};
}

Twists answerFor(const Drill& drill, std::span<const Twist> scramble, const std::optional<Twists>& own,
                 const Solvers& solvers)
{
    const Poses start = after(Poses(cube()->pieceCount()), scramble);
    if (!drill.known) {
        const std::vector<StageSearches::Way> crosses = solvers.stages().crosses(start);
        const StageSearches::Way& way =
            *std::ranges::find(crosses, Face::D, [](const StageSearches::Way& each) {
                return each.reoriented.colourFor(Face::D);
            });
        return way.reoriented.asHeld(way.twists);
    }
    // The fewest turns of the cube and of the top, before and after, with which the algorithm works.
    std::optional<Twists> best;
    const std::array amounts{0, 1, -1, 2};
    for (int choice = 0; choice < 4 * 4 * 4; ++choice) {
        Twists twists;
        const auto add = [&](std::u16string_view move, int amount) {
            if (amount != 0)
                twists.push_back(twistsIn(move).front().by(amount));
        };
        add(u"y", amounts[choice / 16]);
        add(u"U", amounts[choice / 4 % 4]);
        twists.append_range(own.value_or(drill.known->algorithm));
        add(u"U", amounts[choice % 4]);
        twists = simplified(*cube(), twists);
        if ((!best || twists.size() < best->size()) && drill.isDone(after(start, twists)))
            best = twists;
    }
    return best.value_or(own.value_or(drill.known->algorithm));
}

} // namespace cubewright
