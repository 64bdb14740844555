#include "core/scan/arrangement.h"

#include <algorithm>
#include <numeric>

namespace cubewright::scan {
namespace {

/// The sides of six faces, or their corners: corner k of a face is where side k begins, going clockwise.
constexpr int sideCount = 24;

constexpr std::size_t mostArrangements = 64;
/// Where a piece may be used twice, an arrangement that is this much worse than the best is still tried.
constexpr float window = 30;

constexpr double costOfOldScheme = 4;
constexpr double costOfUnusualScheme = 8;
constexpr double costOfMirror = 2.5;
constexpr double costOfDisorder = 7;
/// People who keep to an order still take the top and the bottom any way up.
constexpr double costOfTurnedEnd = 1.5;
constexpr double costOfTurnedSide = 6;

/// Whether two schemes are the same cube, or with `mirrored`, mirror images.
bool isSame(const Scheme& one, const Scheme& other, bool mirrored)
{
    return std::ranges::any_of(Orientation::all(), [&](const Orientation& rotation) {
        return std::ranges::equal(one.homes, other.homes, [&](Face own, Face face) {
            return rotation(mirrored ? mirrorOf(own) : own) == face;
        });
    });
}

double costOfScheme(const Scheme& scheme, bool mirrored)
{
    using enum Face;
    constexpr Scheme japanese{{U, R, F, B, L, D}};
    if (isSame(scheme, Scheme(), mirrored))
        return 0;
    return isSame(scheme, japanese, mirrored) ? costOfOldScheme : costOfUnusualScheme;
}

/// Tries each face in each place, and gives up on a beginning that is already too costly. It counts for each
/// corner and edge the piece that suits it best, even if that is taken.
class Search {
public:
    Search(int size, const Costs& costs, const Clues& clues) : m_size(size), m_costs(costs), m_clues(clues)
    {
        for (int side = 0; side < sideCount; ++side) {
            for (int along = 0; along < size; ++along)
                m_rims[side].push_back(
                    positionOf(size, turnedPlace(size, {allFaces[side / 4], 0, along}, side)));
        }
        std::vector<std::string> looks;
        for (int side = 0; side < sideCount; ++side) {
            looks.push_back(lookOf(allFaces[side / 4], side % 4));
            m_looks[side] = static_cast<int>(std::ranges::find(looks, looks.back()) - looks.begin());
        }
        for (const Face face : allFaces)
            listMeetings(face);
    }

    std::vector<Arrangement> run()
    {
        for (const Scheme& scheme : Scheme::all()) {
            m_scheme = &scheme;
            m_schemeCosts = {costOfScheme(scheme, false), costOfScheme(scheme, true) + costOfMirror};
            if (m_clues.mirrored)
                m_schemeCosts[*m_clues.mirrored ? 0 : 1] = std::numeric_limits<double>::infinity();
            // Part of a cube fits too many schemes to tell an unusual one.
            if (m_clues.seenCount < 6 && std::ranges::min(m_schemeCosts) > costOfMirror)
                continue;
            tabulate();
            // Turning the whole cube changes nothing, so the first face stays on top as it is.
            m_onFace[0] = {0, 0};
            extend(1, 1, static_cast<float>(std::ranges::min(m_schemeCosts)));
        }
        std::vector<Arrangement> found;
        for (const Hope& hope : m_hopes) {
            found.push_back(hope.arrangement);
            found.back().leastCost =
                hope.cost - std::accumulate(m_strongestSeams.begin(), m_strongestSeams.end(), 0.0F);
        }
        return found;
    }

private:
    struct Hope {
        float cost = 0;
        Arrangement arrangement;
        /// Those of the net's faces, by which arrangements that look the same are told.
        std::array<int, 6> looks{};
    };

    /// A side or a corner of a face in the net.
    struct End {
        int face = 0;
        int heading = 0;
    };

    /// The edges and corners that a face completes, when the faces are filled in order.
    void listMeetings(Face face)
    {
        const auto endOn = [](Face on, Face towards) {
            return End{indexOf(on), headingOn(on, frameOf(towards).normal)};
        };
        for (const Face other : allFaces) {
            if (other >= face || axisOf(other) == axisOf(face))
                continue;
            m_edges[indexOf(face)].push_back({endOn(face, other), endOn(other, face)});
            const Face third = facesOf(*placementOn(face, other))[2];
            if (third < face)
                m_corners[indexOf(face)].push_back(
                    {endOn(face, other), endOn(other, third), endOn(third, face)});
        }
    }

    void tabulate()
    {
        for (int home = 0; home < placementCount; ++home)
            std::ranges::transform(facesOf(home), m_pieces[home].begin(),
                                   [&](Face face) { return m_scheme->colourOf(face); });
        m_cornerCosts.assign(std::size_t{sideCount} * sideCount * sideCount, -1);
        for (int one = 0; one < sideCount; ++one) {
            for (int other = 0; other < one; ++other) {
                float sum = m_strongestSeams[one] + m_strongestSeams[other] - m_clues.seams[one][other];
                for (int along = 1; along < m_size - 1; ++along)
                    sum += costOfPiece(std::array{m_rims[one][along], m_rims[other][m_size - 1 - along]});
                m_edgeCosts[one][other] = m_edgeCosts[other][one] = sum;
            }
        }
    }

    float costOfPiece(std::span<const int> stickers) const
    {
        float least = std::numeric_limits<float>::max();
        for (const auto& piece : m_pieces) {
            float sum = 0;
            for (std::size_t index = 0; index < stickers.size(); ++index)
                sum += m_costs[stickers[index]][piece[index]];
            least = std::min(least, sum);
        }
        return least;
    }

    float costOfCorner(std::array<int, 3> sides) const
    {
        std::array<int, 3> corner{};
        std::array<int, 3> centres{};
        for (std::size_t index = 0; index < sides.size(); ++index) {
            corner[index] = m_rims[sides[index]][0];
            centres[index] = positionOf(m_size, {allFaces[sides[index] / 4], m_size / 2, m_size / 2});
        }
        // Three fixed centres have the colours of a corner, and each lies at four corners.
        return costOfPiece(corner) + (m_size % 2 == 1 ? costOfPiece(centres) / 4 : 0);
    }

    int sideAt(End end) const
    {
        const auto [seen, turns] = m_onFace[end.face];
        return 4 * seen + ((end.heading - turns) & 3);
    }

    float costOfFace(int face)
    {
        float sum = 0;
        for (const auto& [one, other] : m_edges[face])
            sum += m_edgeCosts[sideAt(one)][sideAt(other)];
        for (const auto& [first, second, third] : m_corners[face]) {
            float& cost =
                m_cornerCosts[(sideAt(first) * sideCount + sideAt(second)) * sideCount + sideAt(third)];
            if (cost < 0)
                cost = costOfCorner({sideAt(first), sideAt(second), sideAt(third)});
            sum += cost;
        }
        return sum;
    }

    float bound() const
    {
        if (m_hopes.empty())
            return std::numeric_limits<float>::max();
        return std::min(m_hopes.front().cost + window, m_hopes.size() == mostArrangements
                                                           ? m_hopes.back().cost
                                                           : std::numeric_limits<float>::max());
    }

    void extend(int face, unsigned used, float cost)
    {
        if (face == 6) {
            offer(cost);
            return;
        }
        for (int seen = 1; seen < 6; ++seen) {
            const bool isBlank = seen >= m_clues.seenCount;
            if ((used >> seen & 1) != 0)
                continue;
            for (int turns = 0; turns < (isBlank ? 1 : 4); ++turns) {
                m_onFace[face] = {seen, turns};
                if (const float total = cost + costOfFace(face); total < bound())
                    extend(face + 1, used | 1U << seen, total);
            }
            if (isBlank)
                break;
        }
    }

    /// What speaks against these poses being what was claimed, and the poses in the hold that does best.
    std::pair<double, Poses> costOfClaims(const Poses& poses, bool mirrored) const
    {
        std::pair best{costOfDisorder, poses};
        // However the cube is held or mirrored, the same faces are opposite.
        for (int face = 0; face < 3; ++face) {
            const auto& claim = m_clues.claims[m_onFace[face].first];
            if (!claim || m_clues.claims[m_onFace[face + 3].first] != opposite(*claim))
                return best;
        }
        const auto claimOf = [&](int seen) {
            return mirrored ? mirrorOf(*m_clues.claims[seen]) : *m_clues.claims[seen];
        };
        for (const Orientation& rotation : Orientation::all()) {
            if (!std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5},
                                     [&](int seen) { return rotation(poses[seen].face) == claimOf(seen); }))
                continue;
            best.second = carried(poses, rotation);
            double cost = 0;
            for (const auto [face, turns] : best.second)
                cost += turns == 0 ? 0 : axisOf(face) == Axis::Y ? costOfTurnedEnd : costOfTurnedSide;
            best.first = std::min(cost, costOfDisorder - 0.5);
        }
        return best;
    }

    void offer(float cost)
    {
        Poses poses;
        for (int face = 0; face < 6; ++face)
            poses[m_onFace[face].first] = {allFaces[face], m_onFace[face].second};
        Hope hope{.arrangement = {.prior = std::numeric_limits<double>::infinity()}};
        for (const bool mirrored : {false, true}) {
            // A selfie's order is as its taker turned the cube, or as they saw it turn on the screen.
            for (const bool isOrderMirrored : {mirrored, false}) {
                const auto [disorder, held] = costOfClaims(poses, isOrderMirrored);
                const double prior = m_schemeCosts[mirrored ? 1 : 0] + disorder;
                if (prior < hope.arrangement.prior)
                    hope.arrangement = {held, m_scheme, mirrored, disorder < costOfDisorder, prior};
            }
        }
        hope.cost = cost + static_cast<float>(hope.arrangement.prior - std::ranges::min(m_schemeCosts));
        if (hope.cost >= bound())
            return;
        for (const auto& edges : m_edges) {
            for (const auto& [one, other] : edges)
                hope.arrangement.prior -= m_clues.seams[sideAt(one)][sideAt(other)];
        }
        std::ranges::transform(m_onFace, hope.looks.begin(),
                               [&](auto there) { return m_looks[4 * there.first + there.second]; });
        const auto twin = std::ranges::find_if(m_hopes, [&](const Hope& other) {
            return other.arrangement.scheme == m_scheme && other.looks == hope.looks;
        });
        if (twin != m_hopes.end() && twin->cost <= hope.cost)
            return;
        if (twin != m_hopes.end())
            m_hopes.erase(twin);
        m_hopes.insert(std::ranges::upper_bound(m_hopes, hope.cost, {}, &Hope::cost), hope);
        while (m_hopes.size() > mostArrangements || m_hopes.back().cost > m_hopes.front().cost + window)
            m_hopes.pop_back();
    }

    /// The plainest colours of a seen face after some turns.
    std::string lookOf(Face seen, int turns) const
    {
        std::string look;
        for (const int position : positionsOn(m_size, seen)) {
            const auto& costs =
                m_costs[positionOf(m_size, turnedPlace(m_size, placeOf(m_size, position), -turns))];
            look += std::ranges::max(costs) > 0
                        ? static_cast<char>(std::ranges::min_element(costs) - costs.begin())
                        : '?';
        }
        return look;
    }

    /// Half of the most that a side can gain, which keeps every edge's cost from being negative.
    std::array<float, sideCount> strongestSeams() const
    {
        std::array<float, sideCount> halves{};
        std::ranges::transform(m_clues.seams, halves.begin(),
                               [](const auto& seams) { return std::ranges::max(seams) / 2; });
        return halves;
    }

    int m_size;
    const Costs& m_costs;
    const Clues& m_clues;
    std::array<float, sideCount> m_strongestSeams = strongestSeams();
    /// By 4 × face + turns, a number that is the same for those that look the same.
    std::array<int, sideCount> m_looks{};
    /// By side, the positions of its stickers, clockwise.
    std::array<std::vector<int>, sideCount> m_rims;
    std::array<std::vector<std::array<End, 2>>, 6> m_edges;
    std::array<std::vector<std::array<End, 3>>, 6> m_corners;

    const Scheme* m_scheme = nullptr;
    /// If the photos are as the cube is, and if they are mirrored.
    std::array<double, 2> m_schemeCosts{};
    std::array<std::array<Colour, 3>, placementCount> m_pieces{};
    std::array<std::array<float, sideCount>, sideCount> m_edgeCosts{};
    /// Negative until it is needed.
    std::vector<float> m_cornerCosts;

    /// By face of the net, which seen face is there and how it is turned.
    std::array<std::pair<int, int>, 6> m_onFace{};
    std::vector<Hope> m_hopes;
};

} // namespace

Face mirrorOf(Face face)
{
    return axisOf(face) == Axis::X ? opposite(face) : face;
}

Poses carried(const Poses& poses, const Orientation& rotation)
{
    Poses result;
    std::ranges::transform(poses, result.begin(), [&](Pose pose) {
        return Pose{rotation(pose.face), (pose.turns + rotation.twist(pose.face)) % 4};
    });
    return result;
}

std::vector<int> sourcesOf(int size, const Poses& poses)
{
    std::vector<int> sources(stickerCount(size));
    for (int source = 0; source < stickerCount(size); ++source) {
        Place place = placeOf(size, source);
        const Pose pose = poses[indexOf(place.face)];
        place.face = pose.face;
        sources[positionOf(size, turnedPlace(size, place, pose.turns))] = source;
    }
    return sources;
}

std::vector<Arrangement> likeliestArrangements(int size, const Costs& costs, const Clues& clues)
{
    return Search(size, costs, clues).run();
}

} // namespace cubewright::scan
