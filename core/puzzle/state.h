#pragma once

#include "core/cube/state.h"
#include "core/puzzle/shape.h"

namespace cubewright {

/// A line of sight, in the puzzle's frame.
struct Ray {
    QVector3D origin;
    QVector3D direction;

    /// Where it meets a plane from the side that the normal points to.
    std::optional<QVector3D> meets(QVector3D point, QVector3D normal) const;
};

/// Where the pieces of one puzzle are. Each family keeps that in its own way, behind PuzzleState.
class Arrangement {
public:
    virtual ~Arrangement() = default;
    virtual std::unique_ptr<Arrangement> clone() const = 0;

    virtual void apply(Twist twist) = 0;
    virtual std::vector<int> blockersOf(Twist /*twist*/) const { return {}; }
    virtual bool isSolved(const PictureMask& pictures) const = 0;
    virtual int stickerAt(int position) const = 0;
    virtual QQuaternion poseAt(int position) const = 0;
    virtual std::vector<QQuaternion> poses() const = 0;
    virtual std::vector<int> codes() const = 0;

    /// By default, a sticker lies in the net where it lies over the facet that it is parallel to.
    virtual QTransform netTransformAt(const PuzzleShape& shape, int position) const;
    /// By default, every sticker is tried.
    virtual std::optional<int> positionOn(const PuzzleShape& shape, const Ray& ray) const;

    virtual const CubeState* cube() const { return nullptr; }
};

/// A puzzle of some shape, in some state. A pose is the rotation about the origin that has taken a piece from
/// its place on the solved puzzle. A position is the place that the sticker of that identity has on the
/// solved puzzle; where stickers can be between such places, each keeps its identity as its position.
class PuzzleState {
public:
    PuzzleState(ShapePointer shape, std::unique_ptr<Arrangement> arrangement)
        : m_shape(std::move(shape)), m_arrangement(std::move(arrangement))
    {
    }
    // NOLINTNEXTLINE(google-explicit-constructor): a cube is a puzzle
    PuzzleState(CubeState cube = CubeState());
    PuzzleState(const PuzzleState& other) : PuzzleState(other.m_shape, other.m_arrangement->clone()) {}
    PuzzleState(PuzzleState&&) = default;
    PuzzleState& operator=(const PuzzleState& other) { return *this = PuzzleState(other); }
    PuzzleState& operator=(PuzzleState&&) = default;
    ~PuzzleState() = default;

    const PuzzleShape& shape() const { return *m_shape; }
    const ShapePointer& shapePointer() const { return m_shape; }

    /// The pieces that lie across a twist's cuts, and so keep it from turning.
    std::vector<int> blockersOf(Twist twist) const { return m_arrangement->blockersOf(twist); }
    bool canApply(Twist twist) const { return blockersOf(twist).empty(); }
    /// The index of the first of some twists that is blocked when its turn comes.
    std::optional<std::size_t> firstBlocked(std::span<const Twist> twists) const;
    void apply(Twist twist);
    void apply(std::span<const Twist> twists);

    /// Whether it looks solved, held any way: facets of one colour, and pictures at home and upright.
    bool isSolved(const PictureMask& pictures = {}) const { return m_arrangement->isSolved(pictures); }

    int stickerAt(int position) const { return m_arrangement->stickerAt(position); }
    /// Of the piece whose sticker is at a position.
    QQuaternion poseAt(int position) const { return m_arrangement->poseAt(position); }
    /// By piece.
    std::vector<QQuaternion> poses() const { return m_arrangement->poses(); }
    /// From the frame of the sticker's own facet to the net.
    QTransform netTransformAt(int position) const
    {
        return m_arrangement->netTransformAt(*m_shape, position);
    }
    /// The position of the first sticker that a ray meets.
    std::optional<int> positionOn(const Ray& ray) const { return m_arrangement->positionOn(*m_shape, ray); }

    /// All of it as small numbers, for files.
    std::vector<int> codes() const { return m_arrangement->codes(); }

    /// Set for an N×N×N, as PuzzleShape::cubeSize() is.
    const CubeState* cube() const { return m_arrangement->cube(); }

    bool operator==(const PuzzleState& other) const
    {
        return shape() == other.shape() && codes() == other.codes();
    }

private:
    ShapePointer m_shape;
    std::unique_ptr<Arrangement> m_arrangement;
};

/// From the frame of a sticker's own facet to the net, where a pose has made it parallel to `facet`.
QTransform netTransformOver(const Facet& facet, const Facet& home, const QQuaternion& pose);

/// A solved puzzle after some twists.
PuzzleState solvedAfter(const PuzzleShape& shape, std::span<const Twist> twists);

} // namespace cubewright
