#include "core/puzzle/cube_shape.h"

#include "core/cube/reachability.h"
#include "core/messages/notation_messages.h"
#include "core/messages/state_messages.h"
#include "core/puzzle/cube_entry.h"

#include <QCoreApplication>
#include <mutex>

namespace cubewright {
namespace {

QQuaternion quaternionOf(const Orientation& turn)
{
    return QQuaternion::fromAxes(toQt(turn({1, 0, 0})), toQt(turn({0, 1, 0})), toQt(turn({0, 0, 1})));
}

/// The pose that takes a sticker from one face to another, turned so.
const QQuaternion& poseFor(Face home, Face face, int rotation)
{
    static const auto table = [] {
        std::array<std::array<std::array<QQuaternion, 4>, 6>, 6> poses;
        for (const Orientation& turn : Orientation::all()) {
            for (const Face from : allFaces)
                poses[indexOf(from)][indexOf(turn(from))][turn.twist(from)] = quaternionOf(turn);
        }
        return poses;
    }();
    return table[indexOf(home)][indexOf(face)][rotation];
}

/// Pieces are numbered from the top down: a whole layer, rings, and a whole layer.
class Pieces {
public:
    explicit Pieces(int size) : m_size(size), m_area(size * size), m_ring(4 * (size - 1)) {}

    int count() const { return 2 * m_area + (m_size - 2) * m_ring; }

    int under(Place place) const
    {
        const Vector centre = pieceCentre(m_size, place);
        const int layer = layerOf(m_size, centre, Face::U) - 1;
        if (layer == 0 || layer == m_size - 1) {
            const Place cell = placeOver(m_size, centre, Face::U);
            return (layer == 0 ? 0 : count() - m_area) + cell.row * m_size + cell.column;
        }
        const auto side = static_cast<int>(std::ranges::find(ring, place.face) - ring.begin());
        return m_area + (layer - 1) * m_ring + (side * (m_size - 1) + place.column) % m_ring;
    }

    Vector centreOf(int piece) const
    {
        if (const int index = piece - m_area; index >= 0 && piece < count() - m_area)
            return pieceCentre(
                m_size, {ring[index % m_ring / (m_size - 1)], 1 + index / m_ring, index % (m_size - 1)});
        Vector centre =
            pieceCentre(m_size, placeOf(m_size, piece < m_area ? piece : piece - (count() - m_area)));
        centre.y = piece < m_area ? centre.y : -centre.y;
        return centre;
    }

private:
    static constexpr std::array ring{Face::F, Face::R, Face::B, Face::L};

    int m_size;
    int m_area;
    int m_ring;
};

class CubeArrangement final : public Arrangement {
public:
    explicit CubeArrangement(CubeState cube) : m_cube(std::move(cube)) {}

    std::unique_ptr<Arrangement> clone() const override { return std::make_unique<CubeArrangement>(m_cube); }
    void apply(Twist twist) override { m_cube.apply(moveOf(twist)); }
    bool isSolved(const PictureMask& pictures) const override
    {
        return cubewright::isSolved(m_cube, pictures);
    }
    int stickerAt(int position) const override { return m_cube.at(position).home; }
    const CubeState* cube() const override { return &m_cube; }

    QQuaternion poseAt(int position) const override
    {
        const Sticker sticker = m_cube.at(position);
        return poseFor(faceOf(m_cube.size(), sticker.home), faceOf(m_cube.size(), position),
                       sticker.rotation);
    }

    std::vector<QQuaternion> poses() const override
    {
        const Pieces pieces(m_cube.size());
        std::vector<QQuaternion> result(pieces.count());
        for (int position = 0; position < stickerCount(m_cube.size()); ++position)
            result[pieces.under(placeOf(m_cube.size(), stickerAt(position)))] = poseAt(position);
        return result;
    }

    std::vector<int> codes() const override
    {
        std::vector<int> result;
        for (const Sticker sticker : m_cube.stickers())
            result.push_back(4 * sticker.home + sticker.rotation);
        return result;
    }

    std::optional<int> positionOn(const PuzzleShape& shape, const Ray& ray) const override
    {
        const int size = m_cube.size();
        for (const Face face : allFaces) {
            const Facet& facet = shape.facets[indexOf(face)];
            const QPointF cell =
                facet.fromSpace(ray.meets(facet.origin, facet.normal()).value_or(facet.toSpace({-1, -1})));
            if (std::min(cell.x(), cell.y()) >= 0 && std::max(cell.x(), cell.y()) < size)
                return positionOf(size, {face, static_cast<int>(cell.y()), static_cast<int>(cell.x())});
        }
        return std::nullopt;
    }

private:
    CubeState m_cube;
};

class CubeShape final : public PuzzleShape {
    Q_DECLARE_TR_FUNCTIONS(Reader)

public:
    explicit CubeShape(int size) : m_size(size), m_pieces(size), m_rules(size)
    {
        name = QString("%1x%1x%1").arg(size);
        title = sizeName(size);
        edgeLength = static_cast<float>(size);
        constexpr std::array<double, 6> upToSeven{50, 57, 62, 63, 67, 69};
        // Larger cubes gain about 7 mm with each layer.
        usualMillimetres = size <= 7 ? upToSeven.at(size - minSize) : 14.0 + 7 * size;
        layOutBox(*this, -QVector3D(1, 1, 1) * edgeLength / 2, QVector3D(1, 1, 1) * edgeLength / 2);
        for (const Face face : allFaces) {
            facets[indexOf(face)].firstSticker = positionOf(size, {face});
            facets[indexOf(face)].stickerCount = size * size;
            TwistAxis& axis =
                axes.emplace_back(TwistAxis{toQt(frameOf(face).normal), {}, 4, indexOf(opposite(face))});
            for (int layer = 1; layer < size; ++layer)
                axis.cuts.push_back(edgeLength / 2 - static_cast<float>(layer));
            for (int layer = 1; 2 * layer <= size + (face == positiveFace(axisOf(face)) ? 1 : 0); ++layer)
                handTwists.push_back(twistOf(Move::slice(face, layer, 1)));
        }
        std::ranges::transform(Orientation::all(), std::back_inserter(rotations), quaternionOf);
        nameTwists();
    }

    StickerShape sticker(int identity) const override
    {
        const Place place = placeOf(m_size, identity);
        const QPointF corner(place.column, place.row);
        return {m_pieces.under(place), indexOf(place.face),
                QPolygonF({corner, corner + QPointF(1, 0), corner + QPointF(1, 1), corner + QPointF(0, 1)})};
    }

    int pieceCount() const override { return m_pieces.count(); }

    Polyhedron piece(int index) const override
    {
        const Vector centre = m_pieces.centreOf(index);
        Polyhedron box =
            Polyhedron::box(toQt(centre + Vector{-1, -1, -1}) / 2, toQt(centre + Vector{1, 1, 1}) / 2);
        for (Polyhedron::Side& side : box.sides) {
            const Face face = allFaces[side.tag];
            side.tag = layerOf(m_size, centre, face) == 1
                           ? positionOf(m_size, placeOver(m_size, centre, face))
                           : Polyhedron::inside;
        }
        return box;
    }

    std::expected<Twists, NotationFault> parse(std::u16string_view text) const override
    {
        return parseMoves(text, m_size).transform(twistsOf);
    }
    QString format(std::span<const Twist> twists) const override
    {
        return QString::fromStdString(formatMoves(m_size, movesOf(twists)));
    }
    int countOf(Twist twist) const override { return cubewright::moveCount(m_size, moveOf(twist)); }
    PuzzleState solved() const override { return CubeState(m_size); }
    Twists randomTwists(Random& random) const override { return twistsOf(randomMoves(m_size, random)); }
    const EntryRules& entryRules() const override { return m_rules; }
    std::optional<int> cubeSize() const override { return m_size; }

    Result<PuzzleState> stateFromCodes(std::span<const int> codes) const override
    {
        std::vector<Sticker> stickers;
        for (const int code : codes) {
            if (0 <= code && code < 4 * stickerCount())
                stickers.push_back({code / 4, code % 4});
        }
        if (std::ssize(stickers) != stickerCount() || stickers.size() != codes.size())
            return failure(reasonFor({Unreachable::Kind::BrokenPiece}));
        CubeState cube(m_size, stickers);
        if (const std::optional<Unreachable> fault = whyUnreachable(cube))
            return failure(reasonFor(*fault));
        return PuzzleState(std::move(cube));
    }

private:
    void nameTwists()
    {
        using enum NamedTwist::Kind;
        const auto add = [this](NamedTwist::Kind kind, const QString& names) {
            for (const QString& each : names.split(' ')) {
                // An even cube has no middle layer, so all of its inner layers stand in for one.
                const auto twists =
                    parse((kind == Slice && m_size % 2 == 0 ? each.toLower() : each).toStdU16String());
                if (twists)
                    namedTwists.push_back({each, kind, twists->front()});
            }
        };
        add(Outer, "U R F D L B");
        add(Slice, "M E S");
        add(Wide, "Uw Rw Fw Dw Lw Bw");
        add(Rotation, "x y z");
    }

    static QString reasonFor(const Unreachable& fault)
    {
        using enum Unreachable::Kind;
        switch (fault.kind) {
        case Colours: return tr("its colours are impossible (%1)").arg(causeOf(fault.colours));
        case BrokenPiece: return tr("a sticker is not on its own piece");
        case TwistedCentre: return tr("one centre is twisted by a quarter turn");
        case SwappedCentres: return tr("two centres have changed places");
        }
        Q_UNREACHABLE();
    }

    int m_size;
    Pieces m_pieces;
    CubeEntry m_rules;
};

} // namespace

ShapePointer cubeShape(int size)
{
    Q_ASSERT(minSize <= size && size <= maxSize);
    static std::array<std::pair<std::once_flag, ShapePointer>, maxSize + 1> shapes;
    auto& [made, shape] = shapes[size];
    std::call_once(made, [size, &shape = shape] { shape = std::make_shared<const CubeShape>(size); });
    return shape;
}

void layOutBox(PuzzleShape& shape, QVector3D low, QVector3D high)
{
    constexpr std::array<QRgb, 6> colours{0xfff7f7f2, 0xffdc2430, 0xff12b04e,
                                          0xffffd51a, 0xffff7d14, 0xff1565e0};
    const QVector3D extent = high - low;
    const float gap = 0.08F * std::max({extent.x(), extent.y(), extent.z()});
    const std::array<float, 4> lefts{0, extent.z() + gap, extent.z() + extent.x() + 2 * gap,
                                     2 * extent.z() + extent.x() + 3 * gap};
    const std::array<float, 3> tops{0, extent.z() + gap, extent.z() + extent.y() + 2 * gap};
    constexpr std::array<QPoint, 6> cells{{{1, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 1}, {3, 1}}};

    shape.colourScheme = "cube";
    shape.homeView = QQuaternion::fromAxisAndAngle(1, 0, 0, 26) * QQuaternion::fromAxisAndAngle(0, 1, 0, -33);
    shape.solid = Polyhedron::box(low, high);
    shape.netBounds = {0, 0, lefts.back() + extent.x(), tops.back() + extent.z()};
    for (const Polyhedron::Side& side : shape.solid.sides) {
        const FaceFrame& frame = faceFrames[side.tag];
        Facet& facet = shape.facets.emplace_back(
            Facet{.name = QChar::fromLatin1(faceLetters[side.tag]),
                  .colour = colours[side.tag],
                  .origin = side.corners.back(),
                  .right = toQt(frame.right),
                  .down = toQt(-frame.up),
                  .toNet = QTransform::fromTranslate(lefts[cells[side.tag].x()], tops[cells[side.tag].y()])});
        std::transform(side.corners.rbegin(), side.corners.rend(), std::back_inserter(facet.outline),
                       [&](QVector3D corner) { return facet.fromSpace(corner); });
    }
}

PuzzleState::PuzzleState(CubeState cube)
    : m_shape(cubeShape(cube.size())), m_arrangement(std::make_unique<CubeArrangement>(std::move(cube)))
{
}

} // namespace cubewright
