#include "core/solve/search/move_set.h"

#include <map>
#include <numeric>

namespace cubewright::search {

MoveSet::MoveSet(std::shared_ptr<const PosedShape> shape, std::span<const Twist> generators)
    : m_shape(std::move(shape)), m_pieceCount(m_shape->pieceCount()), m_order(m_shape->group().order())
{
    for (const Twist generator : generators) {
        const int whole = m_shape->axes[generator.axis].stepsPerTurn;
        const int step = std::gcd(static_cast<int>(generator.steps), whole);
        for (int steps = step; steps < whole; steps += step) {
            if (const Twist twist = m_shape->turnedBy(generator, steps).value(); !indexOf(twist))
                m_twists.push_back(twist);
        }
    }
    tabulate();
    relate();
}

void MoveSet::tabulate()
{
    m_rows.resize(size() * m_pieceCount * m_order);
    m_blocking.resize(m_shape->changesShape ? size() * m_pieceCount : 0);
    for (MoveIndex move = 0; move < size(); ++move) {
        for (std::size_t pose = 0; pose < m_order; ++pose) {
            Poses poses(m_pieceCount, static_cast<Pose>(pose));
            for (const int piece : m_shape->blockersOf(twist(move), poses))
                m_blocking[move * m_pieceCount + piece].set(pose);
            m_shape->apply(twist(move), poses);
            for (std::size_t piece = 0; piece < m_pieceCount; ++piece)
                m_rows[(move * m_pieceCount + piece) * m_order + pose] = poses[piece];
            if (pose == 0)
                m_effects.push_back(poses);
        }
    }
}

void MoveSet::relate()
{
    std::map<Poses, MoveIndex> byEffect{{Poses(m_pieceCount), none()}};
    for (MoveIndex move = 0; move < size(); ++move)
        byEffect.emplace(m_effects[move], move);
    m_successors.resize(size() + 1);
    m_inverses.resize(size());
    for (MoveIndex first = 0; first < size(); ++first) {
        m_successors[none()].push_back(first);
        for (MoveIndex second = 0; second < size(); ++second) {
            std::size_t piece = 0;
            const auto agrees = [&](int each) {
                return row(second, each)[m_effects[first][each]] == row(first, each)[m_effects[second][each]];
            };
            while (piece < m_pieceCount && agrees(static_cast<int>(piece)))
                ++piece;
            m_commute.push_back(piece == m_pieceCount);
            std::optional<MoveIndex>& both = m_merged.emplace_back();
            if (m_commute.back()) {
                Poses poses = m_effects[first];
                apply(second, poses);
                if (const auto found = byEffect.find(poses); found != byEffect.end())
                    both = found->second;
            }
            if (both == none())
                m_inverses[first] = second;
            if (!both && (!m_commute.back() || first < second))
                m_successors[first].push_back(second);
        }
    }

    // The counts of sequences by their last move settle into a ratio within a few steps.
    std::vector<double> counts(size(), 1);
    for (int length = 0; length < 8; ++length) {
        std::vector<double> next(size());
        for (MoveIndex move = 0; move < size(); ++move) {
            for (const MoveIndex successor : m_successors[move])
                next[successor] += counts[move];
        }
        m_branching = std::max(1.0, std::reduce(next.begin(), next.end()) /
                                        std::max(1.0, std::reduce(counts.begin(), counts.end())));
        counts = std::move(next);
    }
}

Twists MoveSet::twistsOf(std::span<const MoveIndex> path) const
{
    Twists twists(path.size());
    std::ranges::transform(path, twists.begin(), [this](MoveIndex move) { return twist(move); });
    return twists;
}

std::optional<MoveIndex> MoveSet::indexOf(Twist twist) const
{
    const auto found = std::ranges::find_if(m_twists, [&](Twist own) {
        return own.by(twist.steps) == twist && !m_shape->turnedBy(own, own.steps - twist.steps);
    });
    return found == m_twists.end() ? std::nullopt
                                   : std::optional(static_cast<MoveIndex>(found - m_twists.begin()));
}

void MoveSet::apply(MoveIndex move, Poses& poses) const
{
    const Pose* rows = row(move, 0).data();
    for (const std::size_t order = m_order; Pose& pose : poses) {
        pose = rows[pose];
        rows += order;
    }
}

PoseSet MoveSet::orbitOf(int piece, PoseSet poses) const
{
    Poses open;
    for (std::size_t pose = 0; pose < m_order; ++pose) {
        if (poses[pose])
            open.push_back(static_cast<Pose>(pose));
    }
    for (std::size_t next = 0; next < open.size(); ++next) {
        for (MoveIndex move = 0; move < size(); ++move) {
            if (const Pose image = row(move, piece)[open[next]]; !poses[image]) {
                poses.set(image);
                open.push_back(image);
            }
        }
    }
    return poses;
}

} // namespace cubewright::search
