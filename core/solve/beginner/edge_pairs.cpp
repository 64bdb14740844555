#include "core/puzzle/cube_types.h"
#include "core/solve/beginner/sight.h"
#include "core/solve/beginner/teaching.h"

#include <QCoreApplication>
#include <map>
#include <queue>
#include <ranges>

namespace cubewright::beginner {
namespace {

/// A piece of an edge, as the position of one of its stickers and of the other.
struct EdgePiece {
    int front = 0;
    int back = 0;
};

/// An edge's pieces in a row, with `front` on one face throughout. Each edge has two, one from either face.
using Edge = std::vector<EdgePiece>;

/// The algorithm leaves the middle or lower piece of the front left edge, the keeper, where it is, and brings
/// a wing from the front right to above it.
struct Pairing {
    using Two = std::pair<int, int>;
    /// How many moves are needed, the first of them, and where that leads.
    struct SetUp {
        int length = 0;
        Move move;
        Two next;
    };

    explicit Pairing(int size) : algorithm(size, u"Uw' R U R' F R' F' R Uw")
    {
        for (const Face face : allFaces) {
            for (const Face other : allFaces) {
                if (axisOf(face) == axisOf(other))
                    continue;
                const Vector middle = (frameOf(face).normal + frameOf(other).normal) * (size - 1);
                const Vector along = cross(frameOf(face).normal, frameOf(other).normal);
                Edge& edge = edges.emplace_back();
                for (int offset = 3 - size; offset <= size - 3; offset += 2) {
                    const Vector piece = middle + along * offset;
                    edge.push_back({positionOf(size, placeOver(size, piece, face)),
                                    positionOf(size, placeOver(size, piece, other))});
                }
            }
        }

        std::vector<Sequence> turns;
        for (const Move layers :
             {Move::rotation(size, Face::U, 1), Move::outer(Face::U, 1), Move::outer(Face::R, 1),
              Move::outer(Face::F, 1), Move::outer(Face::L, 1), Move::outer(Face::D, 1)}) {
            for (int count = 1; count < 4; ++count)
                turns.emplace_back(size, quarters(layers, count));
        }
        const Two goal{positionOf(size, {Face::F, 2, 0}),
                       algorithm.sourceOf(positionOf(size, {Face::F, 1, 0}))};
        setUps[goal] = {};
        for (std::queue<Two> waiting({goal}); !waiting.empty(); waiting.pop()) {
            const Two after = waiting.front();
            for (const Sequence& turn : turns) {
                const Two before{turn.sourceOf(after.first), turn.sourceOf(after.second)};
                if (setUps.try_emplace(before, setUps[after].length + 1, turn.moves().front(), after).second)
                    waiting.push(before);
            }
        }
    }

    Sequence algorithm;
    std::vector<Edge> edges;
    /// By where a sticker of the keeper and the like-coloured one of the wing are.
    std::map<Two, SetUp> setUps;
};

class EdgePairs {
    Q_DECLARE_TR_FUNCTIONS(Reduction)

public:
    explicit EdgePairs(Walkthrough& walkthrough)
        : m_walkthrough(walkthrough), m_size(walkthrough.cube().size()), m_pairing(forSize<Pairing>(m_size))
    {
    }

    void teach()
    {
        const auto settled = [this](const PuzzleState& state) { return settledIn(coloursOf(*state.cube())); };
        m_walkthrough.beginStage(Stage::PairEdges, settled);
        m_walkthrough.introduce(tr("Now join the pieces of each edge. Turning an outer layer never breaks a "
                                   "centre or a whole edge."));
        for (;;) {
            const Colours colours = coloursOf(m_walkthrough.cube());
            const auto broken = std::ranges::find_if(
                m_pairing.edges, [&](const Edge& edge) { return !isWhole(edge, colours); });
            if (broken == m_pairing.edges.end())
                break;
            if (!joinTwo(colours)) {
                m_walkthrough.beginStage(Stage::EdgeParity, settled);
                flipWings(*broken);
            }
        }
        m_walkthrough.introduce({});
    }

private:
    static bool areAlike(EdgePiece one, EdgePiece other, const Colours& colours)
    {
        return colours[one.front] == colours[other.front] && colours[one.back] == colours[other.back];
    }

    static std::ptrdiff_t countLikeKeeper(const Edge& edge, const Colours& colours)
    {
        return std::ranges::count_if(edge,
                                     [&](EdgePiece piece) { return areAlike(piece, edge[1], colours); });
    }

    static bool isWhole(const Edge& edge, const Colours& colours)
    {
        return countLikeKeeper(edge, colours) == std::ssize(edge);
    }

    std::vector<int> settledIn(const Colours& colours) const
    {
        std::vector<int> settled = positionsAt(m_size, "U R F D L B");
        for (const Edge& edge : m_pairing.edges) {
            if (isWhole(edge, colours))
                settled.append_range(edge | std::views::transform(&EdgePiece::front));
        }
        return settled;
    }

    /// Finishes an edge that is begun before it begins another, because the algorithm breaks up the wing's
    /// edge.
    bool joinTwo(const Colours& colours)
    {
        std::optional<std::tuple<std::ptrdiff_t, int, Pairing::Two>> best;
        for (const Edge& edge : m_pairing.edges) {
            for (const EdgePiece wing : m_pairing.edges | std::views::join) {
                const auto setUp = m_pairing.setUps.find({edge[1].front, wing.front});
                if (setUp == m_pairing.setUps.end() || !areAlike(edge[1], wing, colours))
                    continue;
                const std::tuple rank(-countLikeKeeper(edge, colours), setUp->second.length, setUp->first);
                best = best ? std::min(*best, rank) : rank;
            }
        }
        if (!best)
            return false;
        Moves setUp;
        for (auto step = m_pairing.setUps.at(std::get<2>(*best)); step.length > 0;
             step = m_pairing.setUps.at(step.next))
            setUp.push_back(step.move);
        const int last = m_size - 1;
        std::vector<int> subject;
        for (const Place place :
             {Place{Face::F, 2, 0}, {Face::L, 2, last}, {Face::F, last - 1, last}, {Face::R, last - 1, 0}})
            subject.push_back(positionOf(m_size, place));
        m_walkthrough.play(
            {twistsOf(setUp), twistsOf(m_pairing.algorithm.moves()), subject, tr("Slice, flip, slice back"),
             tr("The two ringed pieces have the same colours, so they belong to one edge."),
             m_size % 2 == 0 ? tr("Turn outer layers until they face each other across the front, both in "
                                  "the lower row. The algorithm joins them on the left.")
                             : tr("Turn outer layers until the middle piece is at the front left, and its "
                                  "wing low at the front right. The algorithm joins them on the left.")});
        return true;
    }

    void flipWings(const Edge& edge)
    {
        const std::vector<int> topFront = positionsAt(m_size, "UF");
        const Sequence& hold = *std::ranges::find_if(Sequence::holds(m_size), [&](const Sequence& each) {
            return std::ranges::any_of(
                topFront, [&](int position) { return each.sourceOf(position) == edge[1].front; });
        });
        m_walkthrough.play(
            {twistsOf(hold.moves()), twistsOf(Sequence(m_size, flippedEdgeAlgorithm).moves()), topFront,
             QCoreApplication::translate("Rules", flippedEdgeName),
             tr("This edge has its own wings, but they are the wrong way round. That is called parity."),
             tr("Hold it at the top front.")});
    }

    Walkthrough& m_walkthrough;
    int m_size;
    const Pairing& m_pairing;
};

} // namespace

void teachEdgePairs(Walkthrough& walkthrough)
{
    EdgePairs(walkthrough).teach();
}

} // namespace cubewright::beginner
