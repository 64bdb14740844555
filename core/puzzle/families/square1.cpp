#include "core/puzzle/families/square1.h"

#include "core/cube/notation_grammar.h"
#include "core/puzzle/cube_shape.h"
#include "core/puzzle/families/solids.h"
#include "core/puzzle/families/square1_entry.h"
#include "core/puzzle/outline.h"

#include <numbers>

namespace cubewright {
namespace {

constexpr Twist top = layersOf(0, 1, 1);
constexpr Twist bottom = layersOf(1, 1, 1);
constexpr Twist slash = layersOf(2, 1, 1);

class Parser final : public Grammar<Twist> {
public:
    Parser(const PuzzleShape& shape, std::u16string_view text) : Grammar(text), m_shape(shape) {}

private:
    struct Pair {
        std::array<Amount, 2> amounts;
        std::size_t end = 0;
    };

    /// (1,-3), or the same without its brackets.
    std::optional<Pair> pairAt(std::size_t next) const
    {
        const bool isBracketed = at(next) == '(';
        next += isBracketed ? 1 : 0;
        Pair pair;
        for (int index = 0; index < 2; ++index) {
            next = skip(next, " ");
            const std::size_t digits = next + (isAt(next, "+-") ? 1 : 0);
            pair.amounts[index] = {digits, digitsEnd(digits), at(next) == '-'};
            pair.end = digitsEnd(digits);
            next = skip(pair.end, " ");
            if (pair.end == digits || (index == 0 ? at(next) != ',' : isBracketed && at(next) != ')'))
                return std::nullopt;
            ++next;
        }
        pair.end = isBracketed ? next : pair.end;
        return pair;
    }

    bool signIsMove() const override { return at(m_next) == '/' || (at(m_next) == '(' && pairAt(m_next)); }

    void move() override
    {
        const std::size_t start = m_next;
        if (at(start) == '/') {
            ++m_next;
            add(slash, start);
            return;
        }
        const std::optional<Pair> pair = pairAt(start);
        if (!pair)
            refuseWord(start);
        m_next = pair->end;
        for (const Twist layer : {top, bottom}) {
            if (const std::optional<Twist> twist =
                    m_shape.turnedBy(layer, remainderOf(pair->amounts[layer.axis], wedgeCount)))
                add(*twist, start);
        }
    }

    const PuzzleShape& m_shape;
};

class Square1 final : public PosedShape {
public:
    Square1()
    {
        using enum NamedTwist::Kind;
        edgeLength = 2 * half;
        changesShape = true;
        layOutBox(*this, {-half, -half, -half}, {half, half, half});
        axes = {{{0, 1, 0}, {waist, -waist}, wedgeCount, bottom.axis},
                {{0, -1, 0}, {waist, -waist}, wedgeCount, top.axis},
                {directionAt(0, 75), {0}, 2}};
        handTwists = {top, bottom, slash};
        namedTwists = {{"U", Outer, top}, {"D", Outer, bottom}, {"/", Outer, slash}};
        assemble(cutPieces());
        rotations = {QQuaternion()};
        layOutNet();
        m_rules = makeSquare1Entry(*this);
    }

    std::expected<Twists, NotationFault> parse(std::u16string_view text) const override
    {
        return Parser(*this, text).parse();
    }

    QString format(std::span<const Twist> twists) const override
    {
        QStringList names;
        for (std::size_t next = 0; next < twists.size();) {
            if (twists[next].axis == slash.axis) {
                names << "/";
                ++next;
                continue;
            }
            std::array<int, 2> amounts{};
            for (const Twist layer : {top, bottom}) {
                if (next == twists.size() || twists[next].axis == slash.axis)
                    break;
                const Twist twist = twists[next].first == 1 ? twists[next] : fromOpposite(twists[next]);
                if (twist.axis == layer.axis) {
                    amounts[layer.axis] = twist.steps == -wedgeCount / 2 ? wedgeCount / 2 : twist.steps;
                    ++next;
                }
            }
            names << QString("(%1,%2)").arg(amounts[0]).arg(amounts[1]);
        }
        return names.join(' ');
    }

    Twists randomTwists(Random& random) const override
    {
        constexpr int slashCount = 24;
        Twists twists;
        Poses poses(pieceCount());
        for (int slashes = 0; slashes < slashCount;) {
            Twists turns;
            Poses turned = poses;
            for (const Twist layer : {top, bottom}) {
                if (const std::optional<Twist> twist =
                        turnedBy(layer, static_cast<int>(random() % wedgeCount)))
                    apply(turns.emplace_back(*twist), turned);
            }
            if (turns.empty() || !blockersOf(slash, turned).empty())
                continue;
            twists.insert(twists.end(), turns.begin(), turns.end());
            poses = turned;
            // The number of slashes decides whether the middle layer is square.
            if (++slashes < slashCount || random() % 2 == 0)
                apply(twists.emplace_back(slash), poses);
        }
        return twists;
    }

    /// The caps lie as they are seen. The sides are unrolled, three wedges to a facet.
    QTransform netTransformOf(int identity, const Poses& poses) const override
    {
        const StickerShape own = sticker(identity);
        const Facet& home = facets[own.facet];
        const Pose pose = poses[own.piece];
        if (std::abs(home.normal().y()) > 0.5F)
            return PosedShape::netTransformOf(identity, poses);

        const QPointF middle = middleOf(own.outline);
        const QVector3D point = group()[pose] * home.toSpace(middle);
        QPointF target = home.toNet.map(middle);
        if (std::abs(point.y()) > waist) {
            const int wedge = wedgeAt(point);
            const int column = (wedge + 1) % 3 - 1;
            const Facet& facet = facets[facetFacing(directionAt(0, 30 * (wedge - column)))];
            const QVector3D between(0, point.y(), 0);
            const double offset =
                (widthOver(wedge - column, point.y(), poses) + own.outline.boundingRect().width()) / 2;
            target = facet.toNet.map(facet.fromSpace(between)) + QPointF(column * offset, 0);
        } else if (pose != 0) {
            target = 2 * m_flipCentre - target;
        }
        const double sense = (group()[pose] * QVector3D(0, 1, 0)).y() > 0 ? 1 : -1;
        return {sense, 0, 0, sense, target.x() - sense * middle.x(), target.y() - sense * middle.y()};
    }

private:
    static constexpr float half = 1.5F;
    static constexpr float waist = 0.4F;
    /// Half the width of an edge piece's side.
    static constexpr double narrow = half * (2 - std::numbers::sqrt3);

    std::vector<Polyhedron> cutPieces() const
    {
        std::vector<Polyhedron> pieces;
        for (const Twist layer : {top, bottom}) {
            const Polyhedron slab = solid.clipped(-axes[layer.axis].direction, -waist);
            for (int side = 0; side < 360; side += 90) {
                for (const auto& [from, to] : {std::pair(-15, 15), {15, 75}})
                    pieces.push_back(slab.clipped(directionAt(0, side + from - 90), 0)
                                         .clipped(directionAt(0, side + to + 90), 0));
            }
        }
        const Polyhedron equator = solid.clipped({0, 1, 0}, waist).clipped({0, -1, 0}, waist);
        for (const float sign : {1.0F, -1.0F})
            pieces.push_back(equator.clipped(sign * axes[slash.axis].direction, 0));
        return pieces;
    }

    /// There is room for a cap at any angle, and for three wide stickers on a side.
    void layOutNet()
    {
        const double reach = half * std::numbers::sqrt2;
        const double pitch = 2 * half + 0.4;
        const double rise = half + reach + 0.1;
        const std::array<QPointF, 6> middles{
            {{0, -rise}, {pitch, 0}, {0, 0}, {0, rise}, {-pitch, 0}, {2 * pitch, 0}}};
        for (std::size_t index = 0; index < facets.size(); ++index)
            facets[index].toNet =
                QTransform::fromTranslate(middles[index].x() - half, middles[index].y() - half);
        const QPointF corner(-1.5 * pitch, -rise - reach);
        fitNet(*this, {corner, QPointF(2.5 * pitch, rise + reach)});
        m_flipCentre = QPointF(pitch - narrow, 0) - corner;
    }

    /// Of the side sticker over a wedge of the layer at this height.
    double widthOver(int wedge, float height, const Poses& poses) const
    {
        for (int piece = 0; piece < pieceCount(); ++piece) {
            if (stickersOf(piece).size() != 2)
                continue;
            const StickerShape cap = sticker(stickersOf(piece).front());
            const QVector3D point = group()[poses[piece]] * facets[cap.facet].toSpace(middleOf(cap.outline));
            if (point.y() * height > 0 && wedgeAt(point) == wedge % wedgeCount)
                return 2 * narrow;
        }
        return half - narrow;
    }

    /// In the net, the middle of the unrolled right half of the middle layer.
    QPointF m_flipCentre;
};

} // namespace

NewShape makeSquare1()
{
    return std::make_shared<Square1>();
}

} // namespace cubewright
