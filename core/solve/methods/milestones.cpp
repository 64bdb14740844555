#include "core/solve/methods/milestones.h"

#include "core/puzzle/cube_shape.h"
#include "core/puzzle/twin.h"

namespace cubewright::methods {

using namespace search;

namespace {

constexpr std::array pairs{" FR DFR", " FL DFL", " BL DBL", " BR DBR"};
constexpr const char* cross = "U R F D L B DF DR DB DL";
constexpr const char* topEdges = " UF UR UB UL";
constexpr const char* topCorners = " UFR UFL UBR UBL";
constexpr const char* firstBlock = "L DL FL BL DFL DBL";

PoseGoal goalFor(const QString& solved, const QString& oriented = {})
{
    return poseGoalOf(*cube(), *cube(), goalOfPieces(*cube(), solved, oriented), {});
}

QString crossAnd(Slots filled)
{
    QString pieces = cross;
    for (int slot = 0; slot < slotCount; ++slot)
        pieces += (filled >> slot & 1) != 0 ? pairs[slot] : "";
    return pieces;
}

int pieceAt(const QString& faces)
{
    const std::vector<Demand> demands = goalOfPieces(*cube(), faces, {}).demands;
    return static_cast<int>(std::ranges::find(demands, Demand::Both) - demands.begin());
}

/// By amount, the turns of one face, with none first.
struct Adjustments {
    explicit Adjustments(std::u16string_view face) : moves(cube(), twistsIn(face)) {}

    template <typename Test>
    std::optional<Twists> firstThat(const Poses& poses, const Test& passes) const
    {
        if (passes(poses))
            return Twists();
        for (MoveIndex move = 0; move < moves.size(); ++move) {
            Poses turned = poses;
            moves.apply(move, turned);
            if (passes(turned))
                return Twists{moves.twist(move)};
        }
        return std::nullopt;
    }

    MoveSet moves;
};

Poses rotated(Poses poses, Pose rotation)
{
    for (Pose& pose : poses)
        pose = cube()->group().then(pose, rotation);
    return poses;
}

} // namespace

const std::shared_ptr<const PosedShape>& cube()
{
    static const std::shared_ptr twin = posedTwinOf(*cubeShape(3));
    return twin;
}

Twists twistsIn(std::u16string_view notation)
{
    return cube()->parse(notation).value();
}

Poses after(Poses poses, std::span<const Twist> twists)
{
    for (const Twist twist : twists)
        cube()->apply(twist, poses);
    return poses;
}

const PoseGoal& goalOf(Milestone milestone)
{
    static const std::array goals = [] {
        const QString twoLayers = crossAnd(allSlots);
        const QString blocks = firstBlock + QString(" R DR") + pairs[0] + pairs[3];
        return std::array{goalFor(cross),
                          goalFor(crossAnd(allSlots - 1)),
                          goalFor(cross + QString(" DFR DFL DBR DBL")),
                          goalFor(twoLayers),
                          goalFor(twoLayers, topEdges),
                          goalFor(twoLayers, topEdges + QString(topCorners)),
                          goalFor(twoLayers + topCorners, topEdges),
                          goalFor(firstBlock),
                          goalFor(blocks),
                          goalFor(blocks + topCorners),
                          solvedGoal(*cube(), {})};
    }();
    return goals[std::to_underlying(milestone)];
}

const PoseGoal& crossWith(Slots filled)
{
    static const auto goals = [] {
        std::array<PoseGoal, allSlots + 1> result;
        for (Slots each = 0; each <= allSlots; ++each)
            result[each] = goalFor(crossAnd(each));
        return result;
    }();
    return goals[filled];
}

std::optional<Twists> adjustmentFor(Milestone milestone, const Poses& poses)
{
    static const Adjustments top(u"U");
    return top.firstThat(poses,
                         [&goal = goalOf(milestone)](const Poses& turned) { return meets(goal, turned); });
}

std::optional<Slots> slotsSolved(const Poses& poses)
{
    static const Adjustments bottom(u"D");
    Slots filled = 0;
    const auto hasCross = [&](const Poses& turned) {
        filled = 0;
        for (int slot = 0; slot < slotCount; ++slot)
            filled |= meets(crossWith(1U << slot), turned) ? 1U << slot : 0;
        return meets(crossWith(0), turned);
    };
    return bottom.firstThat(poses, hasCross).transform([&](const Twists&) { return filled; });
}

Reoriented::Reoriented(const Poses& original, Pose renaming)
    : naming(renaming), poses(renamed(*cube(), original, renaming))
{
    static const std::array centres{pieceAt("U"), pieceAt("F")};
    const auto bringsHome = [&](int centre) {
        return goalOf(Milestone::Solved)[centre][cube()->group().then(poses[centre], rotation)];
    };
    while (!std::ranges::all_of(centres, bringsHome))
        ++rotation;
    poses = rotated(std::move(poses), rotation);
}

Reoriented Reoriented::byBlock(const Poses& original, Pose renaming)
{
    static const int edge = pieceAt("DL");
    Reoriented reoriented;
    reoriented.naming = renaming;
    reoriented.poses = renamed(*cube(), original, renaming);
    reoriented.rotation = cube()->group().inverse(reoriented.poses[edge]);
    reoriented.poses = rotated(std::move(reoriented.poses), reoriented.rotation);
    return reoriented;
}

Twists Reoriented::asHeld(std::span<const Twist> twists) const
{
    Twists result;
    for (const Twist twist : twists)
        result.push_back(cube()->carried(twist, cube()->group()[rotation].conjugated()));
    return result;
}

Face Reoriented::colourFor(Face face) const
{
    const int sticker = cube()->facets[indexOf(face)].firstSticker;
    return allFaces[cube()->facetOf(cube()->positionOf(sticker, cube()->group().inverse(naming)))];
}

std::vector<Pose> crossNamings()
{
    std::vector<Pose> namings;
    std::vector<Face> colours;
    for (const Pose naming : cube()->group().poses()) {
        if (const Face colour = Reoriented(Poses(cube()->pieceCount()), naming).colourFor(Face::D);
            !std::ranges::contains(colours, colour)) {
            colours.push_back(colour);
            namings.push_back(naming);
        }
    }
    return namings;
}

} // namespace cubewright::methods
