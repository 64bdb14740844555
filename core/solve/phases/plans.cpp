#include "core/solve/phases/plans.h"

namespace cubewright::phases {
namespace {

using namespace search;

class Planner {
public:
    Planner(std::shared_ptr<const PosedShape> shape, bool hasPictures)
        : m_shape(std::move(shape)), m_pictures(hasPictures ? m_shape->stickerCount() : 0, true)
    {
    }

    /// Blocks are built so that ever fewer faces need to turn.
    std::vector<PhasePlan> megaminx() const
    {
        constexpr int solutions = 1500;
        const QStringList faces{"U", "R", "F", "L", "BL", "BR", "FR", "FL", "DR", "DL", "B", "D"};
        std::vector<PhasePlan> plans;
        for (const int count : {12, 9, 8, 7, 6, 5, 4, 3, 2})
            plans.push_back({.stage = Stage::Blocks,
                             .moves = movesOf(faces.first(count).join(' ')),
                             .solutions = solutions});
        for (std::size_t index = 0; index + 1 < plans.size(); ++index)
            plans[index].subgoals = {{leftFor(*plans[index + 1].moves)}};
        plans.back() = {.stage = Stage::LastTwoFaces,
                        .moves = plans.back().moves,
                        .subgoals = {{solvedGoal(*m_shape, m_pictures)}},
                        .tableSize = 5e7};
        return plans;
    }

    /// The faces D, B, L and R meet only at corners. Their turns keep each one's edges and centres together
    /// as a hexagon, and each corner with two centres of the other faces as a triple.
    std::vector<PhasePlan> fto() const
    {
        constexpr int centre = 1;
        constexpr int edge = 2;
        constexpr int corner = 4;
        std::vector<Subgoal> subgoals{{stickersOf("U L R B F BR BL D", {edge}), 1}};
        for (const QString& facets : m_pictures.empty() ? QStringList{"B L R"} : QStringList{"B", "L", "R"})
            subgoals.push_back({stickersOf(facets, {centre, edge}), m_pictures.empty() ? 3 : 2});
        for (const char* facet : {"U", "F", "BR", "BL"})
            subgoals.push_back({stickersOf(facet, {centre, corner}), 2});

        return {{.stage = Stage::FirstHexagon,
                 .moves = movesOf("U L R B F BR BL D"),
                 .subgoals = {{stickersOf("D", {centre, edge})}},
                 .solutions = 20'000},
                {.stage = Stage::HexagonsAndTriples,
                 .moves = movesOf("U D B L R"),
                 .subgoals = subgoals,
                 .solutions = 100,
                 .width = 6500},
                {.stage = Stage::LastFourFaces,
                 .moves = movesOf("D B L R"),
                 .subgoals = {{solvedGoal(*m_shape, m_pictures)}}}};
    }

private:
    std::shared_ptr<const MoveSet> movesOf(const QString& notation) const
    {
        return std::make_shared<MoveSet>(m_shape, m_shape->parse(notation.toStdU16String()).value());
    }

    /// On some facets, of the pieces that have so many stickers.
    PoseGoal stickersOf(const QString& facets, const QList<int>& kinds) const
    {
        return matchingColours(*m_shape, m_pictures, [&, names = facets.split(' ')](int sticker) {
            return names.contains(m_shape->facets[m_shape->facetOf(sticker)].name) &&
                   kinds.contains(std::ssize(m_shape->stickersOf(m_shape->pieceOf(sticker))));
        });
    }

    /// Each piece is where these moves can take it home. One that may lie any way in any place that they turn
    /// need not be followed, since the others leave it nowhere else.
    PoseGoal leftFor(const MoveSet& moves) const
    {
        PoseGoal goal = solvedGoal(*m_shape, m_pictures);
        for (int piece = 0; piece < m_shape->pieceCount(); ++piece) {
            goal[piece] = moves.orbitOf(piece, goal[piece]);
            const std::size_t places = m_shape->placesOf(piece, goal[piece]).size();
            if (places > 1 && goal[piece].count() == places * m_shape->stickersOf(piece).size())
                goal[piece] = anyPose(*m_shape);
        }
        return goal;
    }

    std::shared_ptr<const PosedShape> m_shape;
    PictureMask m_pictures;
};

} // namespace

std::vector<PhasePlan> plansFor(const std::shared_ptr<const PosedShape>& shape, bool hasPictures)
{
    const Planner planner(shape, hasPictures);
    return shape->name == "megaminx" ? planner.megaminx()
           : shape->name == "fto"    ? planner.fto()
                                     : std::vector<PhasePlan>();
}

} // namespace cubewright::phases
