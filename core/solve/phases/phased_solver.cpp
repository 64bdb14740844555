#include "core/solve/phases/phased_solver.h"

namespace cubewright::phases {

using namespace search;

PhasedSolver::PhasedSolver(std::vector<PhasePlan> plans, const PoseGoal& solved)
{
    const PosedShape& shape = plans.front().moves->shape();
    const auto noMoves = std::make_shared<MoveSet>(
        std::static_pointer_cast<const PosedShape>(shape.shared_from_this()), Twists());
    for (std::size_t index = 0; index < plans.size(); ++index)
        m_phases.emplace_back(std::move(plans[index]),
                              index + 1 < plans.size() ? plans[index + 1].moves : noMoves);

    const PoseGroup& group = shape.group();
    const auto keepsThePlan = [&](Pose rotation) {
        return std::ranges::all_of(m_phases, [&](const Phase& phase) {
            const MoveSet& moves = *phase.plan().moves;
            return std::ranges::all_of(moves.successorsOf(moves.none()), [&](MoveIndex move) {
                return moves.indexOf(shape.carried(moves.twist(move), group[rotation])).has_value();
            });
        });
    };
    PoseSet symmetries;
    for (const Pose rotation : group.poses())
        symmetries[rotation] = keepsThePlan(rotation);
    for (const Pose rotation : group.poses()) {
        if (std::ranges::none_of(m_rotations, [&](Pose other) {
                return symmetries[group.then(group.inverse(other), rotation)];
            }))
            m_rotations.push_back(rotation);
    }
    for (int piece = 0; piece < shape.pieceCount(); ++piece)
        m_sources.push_back(firstMoves().orbitOf(piece, solved[piece]));
}

bool PhasedSolver::fill(const QString& name, const BuildContext& context)
{
    const auto count = static_cast<double>(m_phases.size());
    for (int index = 0; Phase& phase : m_phases) {
        const Progress progress = context.progress.part(index / count, (index + 1) / count);
        if (!progress.proceed(0) || !phase.fill(QString("%1-phase-%2").arg(name).arg(++index),
                                                {context.store, context.threads, progress}))
            return false;
    }
    return true;
}

std::optional<Solution> PhasedSolver::solve(const Poses& state, const Restart& restart) const
{
    const PosedShape& shape = firstMoves().shape();
    const PoseGroup& group = shape.group();
    std::vector rounds{Candidates(state.size())};
    for (const Pose rotation : m_rotations) {
        Poses seen(state.size());
        std::ranges::transform(state, seen.begin(), [&](Pose pose) { return group.then(pose, rotation); });
        for (const Pose holding : group.poses()) {
            if (const Poses poses = renamed(shape, seen, holding); meets(m_sources, poses))
                rounds.front().add(poses, 0, rotation, {});
        }
    }
    Q_ASSERT(rounds.front().size() > 0);

    Solution solution;
    for (const Phase& phase : m_phases) {
        const Progress quiet = restart.progress.reportingTo({});
        // A beam that loses its way is widened.
        Candidates found(state.size());
        for (double effort = restart.effort; found.size() == 0; effort *= 2) {
            if (!restart.progress.proceed(static_cast<double>(rounds.size() - 1) /
                                          static_cast<double>(m_phases.size())))
                return std::nullopt;
            found = phase.search(rounds.back(), effort, quiet, solution.nodes);
        }
        rounds.back().forgetPoses();
        rounds.push_back(std::move(found));
    }

    // By round, the candidate that led to the best.
    std::vector<std::size_t> line(rounds.size());
    for (std::size_t round = m_phases.size(); round > 0; --round)
        line[round - 1] = rounds[round].originOf(line[round]);
    const QQuaternion back = group[static_cast<int>(rounds.front().originOf(line.front()))].conjugated();
    for (std::size_t index = 0; index < m_phases.size(); ++index) {
        const PhasePlan& plan = m_phases[index].plan();
        const std::span path = rounds[index + 1].pathOf(line[index + 1]);
        for (const Twist twist : plan.moves->twistsOf(path))
            solution.moves.push_back(shape.carried(twist, back));
        if (!path.empty())
            solution.steps.push_back({plan.stage, path.size()});
    }
    return solution;
}

} // namespace cubewright::phases
