#include "core/puzzle/families/cuboid.h"

#include "core/puzzle/cube_shape.h"
#include "core/puzzle/families/piece_entry.h"
#include "core/puzzle/families/solids.h"

#include <QCoreApplication>

namespace cubewright {
namespace {

/// By face, how thick the outer layer is.
using Thicknesses = std::array<float, 6>;
constexpr Thicknesses even{1, 1, 1, 1, 1, 1};
constexpr Thicknesses uneven{9 / 19.0F, 13 / 19.0F, 17 / 19.0F, 29 / 19.0F, 25 / 19.0F, 21 / 19.0F};

/// Its axes are numbered as a cube's are.
class Cuboid : public PosedShape {
public:
    Cuboid(std::array<int, 3> sizes, const Thicknesses& thicknesses) : m_sizes(sizes)
    {
        const int longest = std::ranges::max(sizes);
        title = QString("%1×%2×%3").arg(sizes[0]).arg(sizes[2]).arg(sizes[1]);
        edgeLength = static_cast<float>(longest);
        usualMillimetres = cubeShape(longest)->usualMillimetres;
        changesShape = thicknesses != even;

        QVector3D low;
        QVector3D high;
        for (const Face face : allFaces) {
            const int size = sizeAlong(face);
            const int along = static_cast<int>(axisOf(face));
            const bool isPositive = face == positiveFace(axisOf(face));
            const float half = static_cast<float>(size) / 2;
            const QVector3D direction = toQt(frameOf(face).normal);
            (isPositive ? high : low) += direction * (half - 1 + thicknesses[indexOf(face)]);
            const bool isSquare = sizes[(along + 1) % 3] == sizes[(along + 2) % 3];
            TwistAxis& axis =
                axes.emplace_back(TwistAxis{direction, {}, isSquare ? 4 : 2, indexOf(opposite(face))});
            for (int layer = 1; layer < size; ++layer)
                axis.cuts.push_back(half - static_cast<float>(layer));
            for (int layer = 1; size > 1 && 2 * layer <= size + (isPositive ? 1 : 0); ++layer)
                handTwists.push_back(layersOf(indexOf(face), layer, layer));
        }
        layOutBox(*this, low, high);
        assemble(cutPieces());
        nameTwists();
        m_rules = std::make_unique<PieceEntry>(*this);
    }

    std::expected<Twists, NotationFault> parse(std::u16string_view text) const override
    {
        return parseMoves(text, m_sizes).transform([this](const Moves& moves) {
            Twists twists = twistsOf(moves);
            for (Twist& twist : twists)
                twist = twist.by(twist.steps / quartersPerStep(twist));
            return twists;
        });
    }

    QString format(std::span<const Twist> twists) const override
    {
        QStringList names;
        for (const Twist twist : twists) {
            const Move move = moveOf(twist.by(twist.steps * quartersPerStep(twist)));
            const QString text = QString::fromStdString(formatMove(sizeAlong(move.face), move));
            names << (quartersPerStep(twist) == 2 ? QString(text).remove('\'') : text);
        }
        return names.join(' ');
    }

    int countOf(Twist twist) const override
    {
        return cubewright::moveCount(axes[twist.axis].layerCount(), moveOf(twist));
    }

private:
    int sizeAlong(Face face) const { return m_sizes[static_cast<int>(axisOf(face))]; }
    int quartersPerStep(Twist twist) const { return 4 / axes[twist.axis].stepsPerTurn; }

    std::vector<Polyhedron> cutPieces() const
    {
        std::vector<Polyhedron> pieces{solid};
        for (const Axis along : allAxes) {
            const TwistAxis& axis = axes[indexOf(positiveFace(along))];
            for (Polyhedron& rest : std::exchange(pieces, {})) {
                for (const float cut : axis.cuts) {
                    pieces.push_back(rest.clipped(-axis.direction, -cut));
                    rest = rest.clipped(axis.direction, cut);
                }
                pieces.push_back(rest);
            }
        }
        // The 3×3×3 serves the mirror cube, whose core can be seen.
        if (m_sizes != std::array{3, 3, 3}) {
            std::erase_if(pieces, [](const Polyhedron& piece) {
                return std::ranges::max(piece.sides, {}, &Polyhedron::Side::tag).tag == Polyhedron::inside;
            });
        }
        return pieces;
    }

    void nameTwists()
    {
        using enum NamedTwist::Kind;
        const auto add = [this](NamedTwist::Kind kind, const QString& names, int leastLayers) {
            for (const QString& each : names.split(' ')) {
                const auto twists = parse((each + '2').toStdU16String());
                if (twists && axes[twists->front().axis].layerCount() >= leastLayers)
                    namedTwists.push_back({each, kind, twists->front().by(1)});
            }
        };
        add(Outer, "U R F D L B", 2);
        add(Slice, "M E S", 3);
        add(Wide, "Uw Rw Fw Dw Lw Bw", 3);
        add(Rotation, "x y z", 1);
    }

    std::array<int, 3> m_sizes;
};

/// A 3×3×3 whose colours are thicknesses. The two have the same pieces and poses.
class MirrorEntry final : public PosedShape::Rules {
    Q_DECLARE_TR_FUNCTIONS(MirrorEntry)

public:
    explicit MirrorEntry(const PosedShape& shape)
        : m_shape(shape), m_twin(std::make_shared<Cuboid>(std::array{3, 3, 3}, even)),
          m_rules(*m_twin, thicknessSwatches())
    {
    }

    ShapePointer chart() const override { return cubeShape(3); }
    std::vector<Swatch> swatches() const override { return m_rules.swatches(); }
    bool reaches(const Poses& poses) const override { return m_rules.reaches(poses); }
    Colours coloursOf(const PuzzleState& state) const override
    {
        return m_rules.coloursOf(m_twin->stateOf(PosedShape::posesOf(state)));
    }

    QString advice() const override
    {
        return tr(
            "The stickers of a side stand at six heights. Paint each by its height above the cut behind "
            "that side, from 1 for the lowest to 6 for the highest. The six centres show one of each.");
    }

    Verdict examine(const Colours& painted) const override
    {
        Verdict verdict = m_rules.examine(painted);
        if (verdict.state)
            verdict.state = m_shape.stateOf(PosedShape::posesOf(*verdict.state));
        return verdict;
    }

private:
    static std::vector<Swatch> thicknessSwatches()
    {
        constexpr std::array<QRgb, 6> ramp{0xfffdf3b0, 0xffa5dc62, 0xff35b5a0,
                                           0xff2f7fd0, 0xff7a45c0, 0xffb0204f};
        std::vector<Swatch> result;
        for (const float thickness : uneven) {
            const auto rank = std::ranges::count_if(uneven, [&](float other) { return other < thickness; });
            result.push_back({ramp[rank], static_cast<char>('1' + rank), tr("height %1").arg(rank + 1)});
        }
        return result;
    }

    const PosedShape& m_shape;
    std::shared_ptr<const Cuboid> m_twin;
    PieceEntry m_rules;
};

class MirrorCube final : public Cuboid {
public:
    MirrorCube() : Cuboid({3, 3, 3}, uneven)
    {
        colourScheme = "mirror";
        // Each facet has room around its axis for the thickest pieces on all sides.
        const double reach = 0.5 + std::ranges::max(uneven);
        const double pitch = 2 * reach + 0.1;
        for (Facet& facet : facets) {
            const QPointF middle = facet.toNet.map(facet.outline.boundingRect().center());
            const QPointF cell(std::floor(4 * middle.x() / netBounds.width()),
                               std::floor(3 * middle.y() / netBounds.height()));
            const QPointF origin = cell * pitch - facet.fromSpace({});
            facet.toNet = QTransform::fromTranslate(origin.x(), origin.y());
            facet.colour = 0xffc9cdd3;
        }
        fitNet(*this, {-reach, -reach, 3 * pitch + 2 * reach, 2 * pitch + 2 * reach});
        m_rules = std::make_unique<MirrorEntry>(*this);
    }
};

} // namespace

NewShape makeCuboid(std::array<int, 3> sizes)
{
    return std::make_shared<Cuboid>(sizes, even);
}

NewShape makeMirrorCube()
{
    return std::make_shared<MirrorCube>();
}

} // namespace cubewright
