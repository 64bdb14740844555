#pragma once

#include "core/cube/notation.h"
#include "core/cube/random_moves.h"
#include "core/files/files.h"
#include "core/puzzle/polyhedron.h"
#include "core/puzzle/twist.h"

#include <QPolygonF>
#include <QQuaternion>
#include <QRgb>
#include <QTransform>
#include <memory>
#include <optional>

namespace cubewright {

class EntryRules;
class PuzzleState;

/// A flat side of the solved puzzle. Points on it are measured from the top left corner of its bounds, with x
/// to the right and y downwards as it is seen upright from outside. Its pictures live in that frame.
struct Facet {
    /// As notation calls it: "U", "BR".
    QString name;
    QRgb colour = 0;
    QVector3D origin;
    /// Both have length 1.
    QVector3D right;
    QVector3D down;
    QPolygonF outline;
    QTransform toNet;
    /// Its stickers' identities are neighbours, row by row.
    int firstSticker = 0;
    int stickerCount = 0;

    QVector3D normal() const { return QVector3D::crossProduct(down, right); }
    QVector3D toSpace(QPointF point) const
    {
        return origin + right * static_cast<float>(point.x()) + down * static_cast<float>(point.y());
    }
    /// Where a point lies over the facet.
    QPointF fromSpace(QVector3D point) const
    {
        return {QVector3D::dotProduct(point - origin, right), QVector3D::dotProduct(point - origin, down)};
    }
};

struct StickerShape {
    int piece = 0;
    int facet = 0;
    /// The whole of its piece's side, without a gap, in the facet's frame. Convex, open, and clockwise on
    /// screen.
    QPolygonF outline;
};

/// A line through the origin that layers turn about.
struct TwistAxis {
    /// Has length 1.
    QVector3D direction;
    /// Where the cuts between its layers cross it, from the furthest along the direction. Without any, only
    /// the whole puzzle turns about it.
    std::vector<float> cuts;
    int stepsPerTurn = 4;
    /// The axis that has the same layers, counted from the other end.
    std::optional<int> opposite;

    int layerCount() const { return static_cast<int>(cuts.size()) + 1; }
    int layerAt(QVector3D point) const;
};

/// A twist that the Turn menu offers, with its inverse.
struct NamedTwist {
    enum class Kind { Outer, Tip, Slice, Wide, Rotation };

    /// How the menu and the keys know it, which need not be its notation.
    QString name;
    Kind kind = Kind::Outer;
    Twist twist;
};

/// All that never changes about a kind of puzzle: a solid, the pieces that cuts make of it, how they twist,
/// and how that is written. Lengths are such that a typical sticker has length 1; x points right, y up and z
/// to the front. A sticker's identity is its index. Any thread may use a shape.
class PuzzleShape : public std::enable_shared_from_this<PuzzleShape> {
public:
    virtual ~PuzzleShape() = default;

    /// As --puzzle takes it. Two shapes of one name are the same.
    QString name;
    /// For people, translated: "3×3×3", "Pyraminx".
    QString title;
    /// Shapes that share this name have the same facets in the same colours, as all cubes and cuboids do.
    QString colourScheme;
    /// The solved puzzle. Each side is tagged with its facet.
    Polyhedron solid;
    std::vector<Facet> facets;
    std::vector<TwistAxis> axes;
    /// The twists of one step that a hand makes by pushing a sticker, each set of layers once.
    Twists handTwists;
    std::vector<NamedTwist> namedTwists;
    /// The rotations of the whole puzzle that take its axes onto its axes, the identity first.
    std::vector<QQuaternion> rotations;
    /// Takes the puzzle to where it is usually seen from.
    QQuaternion homeView;
    /// Holds the net of any state.
    QRectF netBounds;
    /// Whether a twist can leave the pieces outside the solid. All of its pieces are then listed, inner ones
    /// too.
    bool changesShape = false;
    /// The edge by which a real one is measured, and its usual millimetres.
    float edgeLength = 1;
    double usualMillimetres = 57;

    int stickerCount() const { return facets.back().firstSticker + facets.back().stickerCount; }
    int facetOf(int sticker) const;
    /// The identities of all stickers of a facet.
    std::vector<int> stickersOn(int facet) const;
    virtual StickerShape sticker(int identity) const = 0;

    /// The pieces that have stickers.
    virtual int pieceCount() const = 0;
    /// Where it is on the solved puzzle. Each outer side is tagged with its sticker.
    virtual Polyhedron piece(int index) const = 0;

    /// Of a ball around the origin that holds every state.
    float radius() const;
    /// The side of a square that holds any facet in its frame.
    double facetSpan() const;

    float degreesOf(Twist twist) const
    {
        return 360.0F * static_cast<float>(twist.steps) / static_cast<float>(axes[twist.axis].stepsPerTurn);
    }
    /// What the twist's layers undergo when they turn by this clockwise angle.
    QQuaternion rotationOf(Twist twist, float degrees) const
    {
        return QQuaternion::fromAxisAndAngle(axes[twist.axis].direction, -degrees);
    }
    /// Whether a point lies in the layers that a twist turns.
    bool turns(Twist twist, QVector3D point) const
    {
        return twist.turnsLayer(axes[twist.axis].layerAt(point));
    }
    /// The depths along its axis at which a twist's layers begin and end. Those at an end lie beyond the
    /// puzzle.
    std::pair<float, float> boundsOf(Twist twist) const;
    bool isRotation(Twist twist) const
    {
        return twist.first == 1 && twist.last == axes[twist.axis].layerCount();
    }
    /// These layers by any amount, the shorter way round. Nothing for a whole turn.
    std::optional<Twist> turnedBy(Twist layers, int steps) const;
    /// The twist of the layers that one of `rotations` carries this one's to.
    Twist carried(Twist twist, const QQuaternion& rotation) const;

    /// Reads a text that is all notation. Nothing is checked against a state.
    virtual std::expected<Twists, NotationFault> parse(std::u16string_view text) const = 0;
    /// Plain notation with single spaces, which parse() reads back as the same twists.
    virtual QString format(std::span<const Twist> twists) const = 0;
    QString nameOf(Twist twist) const { return format({&twist, 1}); }
    /// What a twist counts as in this puzzle's usual metric.
    virtual int countOf(Twist twist) const { return isRotation(twist) ? 0 : 1; }
    int moveCount(std::span<const Twist> twists) const;

    virtual PuzzleState solved() const = 0;
    /// The state of PuzzleState::codes(). A failure is a translated phrase that says why no turns lead to it.
    virtual Result<PuzzleState> stateFromCodes(std::span<const int> codes) const = 0;
    /// Enough twists to mix a solved puzzle. The same seed gives the same twists on every platform.
    virtual Twists randomTwists(Random& random) const = 0;

    virtual const EntryRules& entryRules() const = 0;

    /// Set for an N×N×N, whose solvers, scanner and box renderer have types of their own.
    virtual std::optional<int> cubeSize() const { return std::nullopt; }

    bool operator==(const PuzzleShape& other) const { return name == other.name; }
};

using ShapePointer = std::shared_ptr<const PuzzleShape>;

} // namespace cubewright
