#include "core/puzzle/cube_types.h"
#include "core/solve/beginner/layer_method.h"
#include "core/solve/beginner/teaching.h"

#include <QCoreApplication>
#include <deque>
#include <ranges>

namespace cubewright::beginner {
namespace {

/// The rules often leave a choice of pieces. Looking this many ways ahead is how a practised solver picks
/// one.
constexpr std::size_t beamWidth = 3;

struct Node {
    Colours colours;
    const Node* parent = nullptr;
    int stage = 0;
    Choice choice;
    /// In eighths of a move. A turn of the whole cube costs one, so that none is made for nothing.
    int cost = 0;
    /// The cost, less what its progress in the stage is worth.
    int score = 0;
};

using Beam = std::vector<const Node*>;

void narrow(Beam& beam, int Node::* measure)
{
    std::ranges::stable_sort(beam, {}, measure);
    beam.resize(std::min(beam.size(), beamWidth));
}

/// A beam search among the choices that the rules allow.
class Planner {
public:
    explicit Planner(const LayerMethod& method) : m_method(method) {}

    /// To the solved cube, or up to and including a detour.
    std::vector<const Node*> plan(const Colours& colours, int firstStage)
    {
        Beam beam{&m_nodes.emplace_back(colours)};
        for (int stage = firstStage; stage < m_method.stageCount() && !isDetour(beam.front()); ++stage) {
            std::erase_if(beam, isDetour);
            beam = finish(stage, beam);
        }
        std::vector<const Node*> path;
        for (const Node* node = beam.front(); node->parent; node = node->parent)
            path.insert(path.begin(), node);
        return path;
    }

private:
    static bool isDetour(const Node* node) { return node->parent && node->choice.rule->detour; }

    Beam finish(int stage, Beam open)
    {
        constexpr int worthOfAPiece = 48;
        const Sight& goal = m_method.goalOf(stage);
        Beam finished;
        while (!open.empty() && finished.size() < beamWidth) {
            Beam next;
            for (const Node* node : open) {
                if (isDetour(node) || goal.isIn(node->colours)) {
                    finished.push_back(node);
                    continue;
                }
                for (const Choice& choice : m_method.choices(stage, node->colours)) {
                    const int cost =
                        node->cost + 8 * choice.moveCount() + static_cast<int>(choice.setUp->moves().size());
                    const Colours after = choice(node->colours);
                    next.push_back(&m_nodes.emplace_back(after, node, stage, choice, cost,
                                                         cost - worthOfAPiece * goal.progressIn(after)));
                }
            }
            narrow(next, &Node::score);
            open = std::move(next);
        }
        Q_ASSERT(!finished.empty());
        narrow(finished, &Node::cost);
        return finished;
    }

    const LayerMethod& m_method;
    std::deque<Node> m_nodes;
};

/// Walkthroughs begin with U's colour, which is white unless the user changed it, so that they are all alike.
/// A cross or a layer that is already whole in another colour is kept.
Face firstFaceOf(const LayerMethod& method, const CubeState& cube)
{
    return std::ranges::max(allFaces, {}, [&](Face face) {
        const int stage = method.stageOf(coloursOf(cube, face));
        return face == Face::U || method.stage(stage).stage > Stage::Cross ? stage : 0;
    });
}

void play(Walkthrough& walkthrough, const LayerMethod& method, Face first, int stage, const Rule& rule,
          const Moves& setUp, const Moves& algorithm)
{
    const int size = method.size();
    walkthrough.beginStage(rule.detour.value_or(method.stage(stage).stage),
                           [&goal = method.goalOf(stage), first,
                            centres = positionsAt(size, "U R F D L B")](const PuzzleState& state) {
                               std::vector<int> settled =
                                   goal.positionsThatHold(coloursOf(*state.cube(), first));
                               settled.append_range(centres);
                               return settled;
                           });
    const auto text = [first](Words words) {
        return words.in(colourMark(indexOf(first)), colourMark(indexOf(opposite(first))));
    };
    walkthrough.play({twistsOf(setUp), twistsOf(algorithm), positionsAt(size, rule.subject), text(rule.name),
                      text(rule.see), text(rule.hold)});
}

} // namespace

void teachLayers(Walkthrough& walkthrough)
{
    const LayerMethod& method = LayerMethod::of(walkthrough.cube().size());
    const Face first = firstFaceOf(method, walkthrough.cube());
    if (method.size() > 3) {
        walkthrough.introduce(QCoreApplication::translate(
            "Rules", "From here on it is a 3×3×3 with fat centres and edges: turn only the outer layers."));
    }
    while (!isSolved(walkthrough.cube())) {
        const int stage = method.stageOf(coloursOf(walkthrough.cube(), first));
        // The first stage has the rule for the hold among its own.
        if (stage > 0) {
            play(walkthrough, method, first, stage, method.holdingRule(),
                 method.holdsFor(stage, coloursOf(walkthrough.cube(), first)).front()->moves(), {});
        }
        Planner planner(method);
        for (const Node* node : planner.plan(coloursOf(walkthrough.cube(), first), stage)) {
            play(walkthrough, method, first, node->stage, *node->choice.rule, node->choice.setUp->moves(),
                 node->choice.algorithm->moves());
        }
    }
}

} // namespace cubewright::beginner
