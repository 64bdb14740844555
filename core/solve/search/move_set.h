#pragma once

#include "core/puzzle/families/posed_shape.h"

namespace cubewright::search {

/// A move, by its place in a MoveSet.
using MoveIndex = std::uint16_t;
using Path = std::vector<MoveIndex>;

/// The moves of a search, and what each does to a piece in any pose.
class MoveSet {
public:
    /// Takes every multiple of these twists: R gives R2 and R' too, and R2 only itself.
    MoveSet(std::shared_ptr<const PosedShape> shape, std::span<const Twist> generators);

    const PosedShape& shape() const { return *m_shape; }
    MoveIndex size() const { return static_cast<MoveIndex>(m_twists.size()); }
    Twist twist(MoveIndex move) const { return m_twists[move]; }
    Twists twistsOf(std::span<const MoveIndex> path) const;
    std::optional<MoveIndex> indexOf(Twist twist) const;

    /// Stands for the previous move where there was none, and for two moves that cancel.
    MoveIndex none() const { return size(); }
    /// Moves that commute are made in one order only, and none follows a move that it would merge with.
    std::span<const MoveIndex> successorsOf(MoveIndex previous) const { return m_successors[previous]; }
    bool commute(MoveIndex first, MoveIndex second) const { return m_commute[first * size() + second]; }
    /// The one move that two make together, if there is such.
    std::optional<MoveIndex> merged(MoveIndex first, MoveIndex second) const
    {
        return m_merged[first * size() + second];
    }
    MoveIndex inverseOf(MoveIndex move) const { return m_inverses[move]; }
    /// How many times as many sequences there are with each further move.
    double branching() const { return m_branching; }

    /// By pose, the pose that a move leaves a piece in.
    std::span<const Pose> row(MoveIndex move, int piece) const
    {
        return {&m_rows[(move * m_pieceCount + piece) * m_order], m_order};
    }
    void apply(MoveIndex move, Poses& poses) const;
    /// What a move makes of the solved puzzle.
    const Poses& effectOf(MoveIndex move) const { return m_effects[move]; }
    /// The poses that any number of moves take a piece to from these.
    PoseSet orbitOf(int piece, PoseSet poses) const;
    /// The poses in which a piece lies across a move's cut.
    PoseSet blockingPoses(MoveIndex move, int piece) const
    {
        return m_blocking.empty() ? PoseSet() : m_blocking[move * m_pieceCount + piece];
    }

private:
    void tabulate();
    void relate();

    std::shared_ptr<const PosedShape> m_shape;
    std::size_t m_pieceCount;
    std::size_t m_order;
    Twists m_twists;
    Poses m_rows;
    std::vector<Poses> m_effects;
    std::vector<PoseSet> m_blocking;
    std::vector<Path> m_successors;
    std::vector<bool> m_commute;
    std::vector<std::optional<MoveIndex>> m_merged;
    Path m_inverses;
    double m_branching = 1;
};

} // namespace cubewright::search
