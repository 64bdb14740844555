#pragma once

#include "core/puzzle/entry_rules.h"
#include "core/puzzle/families/pose_group.h"

namespace cubewright {

/// A shape that the catalogue has yet to name.
using NewShape = std::shared_ptr<PuzzleShape>;

/// A puzzle of convex pieces, whose state is a pose for each: every family but the N×N×N.
class PosedShape : public PuzzleShape {
public:
    /// Rules that also know which poses turns can reach.
    class Rules : public EntryRules {
    public:
        virtual bool reaches(const Poses& poses) const = 0;
    };

    StickerShape sticker(int identity) const override { return m_stickers[identity]; }
    int pieceCount() const override { return static_cast<int>(m_pieces.size()); }
    Polyhedron piece(int index) const override { return m_pieces[index]; }
    PuzzleState solved() const override { return stateOf(Poses(m_pieces.size())); }
    Result<PuzzleState> stateFromCodes(std::span<const int> codes) const override;
    Twists randomTwists(Random& random) const override;
    const Rules& entryRules() const override { return *m_rules; }

    const PoseGroup& group() const { return m_group; }
    int pieceOf(int sticker) const { return m_stickers[sticker].piece; }
    const std::vector<int>& stickersOf(int piece) const { return m_stickersOfPiece[piece]; }
    /// Where a pose takes a sticker. If the shape changes, that is its identity.
    int positionOf(int sticker, Pose pose) const
    {
        return changesShape ? sticker : m_positions[sticker * m_group.order() + pose];
    }
    /// The piece to whose place a pose takes a piece.
    int placeOf(int piece, Pose pose) const
    {
        return stickersOf(piece).empty() ? piece : pieceOf(positionOf(stickersOf(piece).front(), pose));
    }
    /// In order, and each once.
    std::vector<int> placesOf(int piece, const PoseSet& poses) const;

    /// For each cut, one step of the layers on the side where a hand would turn them.
    Twists cutTwists() const;
    void apply(Twist twist, Poses& poses) const;
    std::vector<int> blockersOf(Twist twist, const Poses& poses) const;
    PuzzleState stateOf(Poses poses) const;
    static Poses posesOf(const PuzzleState& state);
    /// From the frame of a sticker's own facet to the net.
    virtual QTransform netTransformOf(int sticker, const Poses& poses) const;

    /// The same twist about the opposite axis.
    Twist fromOpposite(Twist twist) const;

protected:
    /// Takes pieces whose outer sides are tagged with their facets, once the facets and axes are there.
    /// It numbers the stickers and the pieces, and finds the poses and `rotations`.
    void assemble(std::vector<Polyhedron> pieces);
    /// The facet that a direction is nearest to.
    int facetFacing(QVector3D direction) const;
    /// The rotations that the axes' steps generate.
    PoseGroup groupOfAxes() const;

    std::unique_ptr<Rules> m_rules;

private:
    void numberStickers(std::vector<Polyhedron>& pieces);
    void findPositions();
    /// By pose, an axis as a piece in that pose has it at home.
    std::array<QVector3D, PoseGroup::maxOrder> axisAtHome(int axis) const;

    PoseGroup m_group;
    std::vector<Polyhedron> m_pieces;
    std::vector<QVector3D> m_centres;
    std::vector<StickerShape> m_stickers;
    std::vector<std::vector<int>> m_stickersOfPiece;
    std::vector<std::uint16_t> m_positions;
};

/// A twist of one step, from plain numbers.
constexpr Twist layersOf(int axis, int first, int last)
{
    return {static_cast<std::uint8_t>(axis), static_cast<std::uint8_t>(first),
            static_cast<std::uint8_t>(last)};
}

} // namespace cubewright
