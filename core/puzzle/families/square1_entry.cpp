#include "core/puzzle/families/square1_entry.h"

#include "core/puzzle/families/findings.h"
#include "core/puzzle/families/piece_entry.h"
#include "core/puzzle/families/solids.h"
#include "core/puzzle/outline.h"

#include <QtMath>
#include <map>
#include <set>

namespace cubewright {
namespace {

/// The swatches are the six facets' colours, and then the top and bottom colours of edges.
constexpr std::uint8_t firstEdgeCap = 6;

/// A Square-1 whose pieces are all wedges. It is only ever painted.
class Drum final : public PosedShape {
public:
    explicit Drum(const PuzzleShape& puzzle)
    {
        name = "square1 chart";
        colourScheme = name;
        homeView = puzzle.homeView;
        // Its sides are numbered as the net has them, from the left.
        std::vector<FacetPlan> plans{{"U", puzzle.facets[0].colour, {0, 1, 0}, 1.4F}};
        for (int side = 0; side < wedgeCount; ++side)
            plans.push_back({QString::number(side + 1),
                             puzzle.facets[std::array{4, 2, 1, 5}[side / 3]].colour,
                             directionAt(0, 30 * (side - 4)), 1.8F});
        plans.push_back({"D", puzzle.facets[3].colour, {0, -1, 0}, 1.4F});
        layOutBelted(*this, plans);

        std::vector<Polyhedron> pieces;
        for (int wedge = 0; wedge < wedgeCount; ++wedge) {
            const Polyhedron column = solid.clipped(directionAt(0, 30 * wedge - 105), 0)
                                          .clipped(directionAt(0, 30 * wedge + 105), 0);
            for (const auto& [high, low] : {std::pair(2.0F, 0.4F), {0.4F, -0.4F}, {-0.4F, -2.0F}})
                pieces.push_back(column.clipped({0, 1, 0}, high).clipped({0, -1, 0}, -low));
        }
        assemble(std::move(pieces));
        // Every shape has an axis, if only to turn as a whole.
        axes.push_back({{0, 1, 0}, {}, 1});
        m_rules = std::make_unique<PieceEntry>(*this);
    }

    std::expected<Twists, NotationFault> parse(std::u16string_view text) const override
    {
        return std::unexpected(NotationFault{.length = text.size()});
    }
    QString format(std::span<const Twist> /*twists*/) const override { return {}; }
    Twists randomTwists(Random& /*random*/) const override { return {}; }
};

class Square1Entry final : public PosedShape::Rules {
    Q_DECLARE_TR_FUNCTIONS(Square1Entry)

public:
    explicit Square1Entry(const PosedShape& shape) : m_shape(shape), m_drum(std::make_shared<Drum>(shape))
    {
        for (int cell = 0; cell < m_drum->stickerCount(); ++cell) {
            const StickerShape sticker = m_drum->sticker(cell);
            const Facet& facet = m_drum->facets[sticker.facet];
            const QVector3D point = facet.toSpace(middleOf(sticker.outline));
            m_cells[{rowAt(point), wedgeAt(point), std::abs(facet.normal().y()) > 0.5F}] = cell;
        }
        for (int piece = 0; piece < shape.pieceCount(); ++piece) {
            for (int pose = 0; pose < shape.group().order(); ++pose)
                addPlacement(piece, static_cast<Pose>(pose));
        }
    }

    ShapePointer chart() const override { return m_drum; }

    std::vector<Swatch> swatches() const override
    {
        std::vector<Swatch> result = facetSwatches(m_shape);
        result[0].name = tr("white corner");
        result[3].name = tr("yellow corner");
        result.push_back({0xffb9bec6, 'W', tr("white edge")});
        result.push_back({0xffb89400, 'Y', tr("yellow edge")});
        return result;
    }

    QString advice() const override
    {
        return tr(
            "Hold it with the middle layer’s narrow green sticker at the front left, and orange on its left. "
            "Each layer has twelve wedges: a narrow edge piece fills one, and a wide corner two. Paint the "
            "top "
            "and bottom of each wedge as a corner or an edge, and then its side. In the middle layer, paint "
            "the colour to the right of the cut at the front.");
    }

    Colours coloursOf(const PuzzleState& state) const override
    {
        return coloursOf(PosedShape::posesOf(state));
    }

    /// Turns reach every way to fill the layers.
    bool reaches(const Poses& poses) const override
    {
        return !std::ranges::contains(coloursOf(poses), blank);
    }

    Verdict examine(const Colours& painted) const override
    {
        Verdict verdict{painted};
        std::vector<const Placement*> fitting;
        for (const Placement& placement : m_placements) {
            if (placement.fits(painted))
                fitting.push_back(&placement);
        }
        // Whatever all pieces that fit there agree on.
        std::vector<std::set<std::uint8_t>> options(painted.size());
        for (const Placement* placement : fitting) {
            for (const auto& [cell, colour] : placement->cells)
                options[cell].insert(colour);
        }
        std::vector<int> wrongInMiddle;
        std::set<int> wrongWedges;
        for (const auto& [key, cell] : m_cells) {
            if (options[cell].size() == 1)
                verdict.shown[cell] = *options[cell].begin();
            else if (options[cell].empty() && std::get<0>(key) == 0)
                wrongInMiddle.push_back(cell);
            else if (options[cell].empty())
                wrongWedges.insert(m_drum->pieceOf(cell));
        }

        Findings findings(swatches(), verdict.shown);
        findings.checkCounts(coloursOf(Poses(m_shape.pieceCount())));
        for (const int wedge : wrongWedges)
            findings.addNoSuchPiece(m_drum->stickersOf(wedge));
        std::optional<Poses> poses;
        if (wrongInMiddle.empty() && wrongWedges.empty() && !std::ranges::contains(verdict.shown, blank))
            poses = posesFrom(fitting, verdict.shown, findings);
        verdict.findings = findings.list();
        if (!wrongInMiddle.empty())
            verdict.findings.insert(verdict.findings.begin(),
                                    {tr("The middle layer cannot look like this. Hold it with its narrow "
                                        "green sticker at the front left, and orange on its left."),
                                     wrongInMiddle});
        if (verdict.findings.empty() && poses)
            verdict.state = m_shape.stateOf(*poses);
        return verdict;
    }

private:
    /// A piece in a pose, and how that paints the drum.
    struct Placement {
        int piece = 0;
        Pose pose = 0;
        std::map<int, std::uint8_t> cells;

        bool fits(const Colours& colours) const
        {
            return std::ranges::all_of(cells, [&](const auto& cell) {
                return colours[cell.first] == blank || colours[cell.first] == cell.second;
            });
        }

        std::vector<int> stickers() const
        {
            std::vector<int> result;
            for (const auto& cell : cells)
                result.push_back(cell.first);
            return result;
        }
    };

    static int rowAt(QVector3D point) { return point.y() > 0.5F ? 1 : point.y() < -0.5F ? -1 : 0; }

    void addPlacement(int piece, Pose pose)
    {
        const Polyhedron body = m_shape.piece(piece);
        const QQuaternion& rotation = m_shape.group()[pose];
        const int row = rowAt(body.centre());
        if (row == 0) {
            const Twist slash = layersOf(2, 1, 1);
            const bool turns = m_shape.turns(slash, body.centre());
            if (pose != 0 && !(turns && pose == m_shape.group().indexOf(m_shape.rotationOf(slash, 180))))
                return;
        }
        Placement placement{piece, pose};
        for (int wedge = 0; wedge < wedgeCount; ++wedge) {
            const QVector3D direction = directionAt(0, 30 * wedge);
            const auto isBehind = [&](const Polyhedron::Side& side) {
                return side.tag != Polyhedron::inside ||
                       QVector3D::dotProduct(side.normal, direction) < 0.01F;
            };
            if (!std::ranges::all_of(body.sides, isBehind))
                continue;
            const QVector3D point = rotation * (direction + QVector3D(0, static_cast<float>(row), 0));
            placement.cells[m_cells.at({rowAt(point), wedgeAt(point), false})] =
                std::array<std::uint8_t, 4>{2, 1, 5, 4}[(wedge + 1) / 3 % 4];
            const bool isEdge = m_shape.stickersOf(piece).size() == 2;
            if (row != 0)
                placement.cells[m_cells.at({rowAt(point), wedgeAt(point), true})] =
                    row > 0 ? (isEdge ? firstEdgeCap : 0) : (isEdge ? firstEdgeCap + 1 : 3);
        }
        m_placements.push_back(std::move(placement));
    }

    Colours coloursOf(const Poses& poses) const
    {
        Colours colours(m_drum->stickerCount(), blank);
        for (const Placement& placement : m_placements) {
            if (poses[placement.piece] != placement.pose)
                continue;
            for (const auto& [cell, colour] : placement.cells)
                colours[cell] = colour;
        }
        return colours;
    }

    /// Halves of two neighbouring corners may look like a third, so a piece is taken only where no other
    /// fits.
    std::optional<Poses> posesFrom(std::vector<const Placement*> fitting, const Colours& colours,
                                   Findings& findings) const
    {
        std::map<int, std::vector<const Placement*>> taken;
        std::set<int> open;
        for (int cell = 0; cell < std::ssize(colours); ++cell)
            open.insert(cell);
        const auto covering = [](int cell) {
            return [cell](const Placement* placement) { return placement->cells.contains(cell); };
        };
        while (!open.empty()) {
            const int cell = std::ranges::min(
                open, {}, [&](int each) { return std::ranges::count_if(fitting, covering(each)); });
            const auto found = std::ranges::find_if(fitting, covering(cell));
            if (found == fitting.end()) {
                findings.addNoSuchPiece(m_drum->stickersOf(m_drum->pieceOf(cell)));
                return std::nullopt;
            }
            for (const int covered : taken[(*found)->piece].emplace_back(*found)->stickers()) {
                open.erase(covered);
                std::erase_if(fitting, covering(covered));
            }
        }
        Poses poses(m_shape.pieceCount());
        for (const auto& [piece, placements] : taken) {
            poses[piece] = placements.front()->pose;
            std::vector<int> all;
            for (const Placement* placement : placements)
                std::ranges::copy(placement->stickers(), std::back_inserter(all));
            if (placements.size() > 1)
                findings.addRepeatedPiece(placements.front()->stickers(), all);
        }
        return poses;
    }

    const PosedShape& m_shape;
    std::shared_ptr<const Drum> m_drum;
    /// The drum's stickers, by row from 1 at the top to -1, by wedge, and by whether they are caps.
    std::map<std::tuple<int, int, bool>, int> m_cells;
    std::vector<Placement> m_placements;
};

} // namespace

int wedgeAt(QVector3D point)
{
    return (qRound(qRadiansToDegrees(std::atan2(point.x(), point.z())) / 30) + wedgeCount) % wedgeCount;
}

std::unique_ptr<PosedShape::Rules> makeSquare1Entry(const PosedShape& shape)
{
    return std::make_unique<Square1Entry>(shape);
}

} // namespace cubewright
