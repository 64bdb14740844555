#include "core/slips/slip_search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

namespace cubewright {
namespace {

/// The odds of each kind of slip, against a move's having been made well, for someone who feels lost. A
/// kind's odds are shared between the ways to make it.
constexpr std::array oddsOfKind{0.4, 0.3, 0.2, 0.2, 0.3, 0.2};
/// A slip is mostly noticed soon, so its odds fall by this factor with each move since.
constexpr double fading = 0.85;
/// A second slip is this much less likely than a first, and is looked for only among the last few moves.
constexpr double oddsOfSecond = 0.02;
constexpr std::size_t reachOfPairs = 6;
constexpr int largestForPairs = 7;

/// The odds that it is none of these, and how often a sticker of such a cube would agree by chance. That is
/// more than one in six, since much of it may be solved.
constexpr double oddsOfAnythingElse = 0.02;
constexpr double chanceAgreement = 0.3;

constexpr double chanceOfWrongSticker = 0.004;
constexpr double chanceOfMisplacedFace = 0.1;
constexpr double certainty = 0.95;

std::vector<Slip> slipsOf(int size, Move move, std::size_t index)
{
    using enum Slip::Kind;
    std::vector<Slip> slips{{Missed, index}};
    const bool isHalf = move.turns % 2 == 0;
    const auto add = [&](Slip::Kind kind, Face face, int first, int last, int turns) {
        if (1 <= first && first <= last && last <= size)
            slips.push_back({kind, index, Move::block(face, first, last, turns)});
    };
    add(isHalf ? Halved : WrongWay, move.face, move.first, move.last, isHalf ? -1 : -move.turns);
    add(isHalf ? Halved : Doubled, move.face, move.first, move.last, isHalf ? 1 : 2);
    for (const Face face : allFaces) {
        if (face != move.face)
            add(WrongFace, face, move.first, move.last, move.turns);
        if (face != move.face && !isHalf)
            add(WrongFace, face, move.first, move.last, -move.turns);
    }
    if (size > 3 || move.last > 1) {
        for (const auto& [deeperFirst, deeperLast] :
             {std::pair(0, 1), {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}})
            add(WrongLayers, move.face, move.first + deeperFirst, move.last + deeperLast, move.turns);
    }
    return slips;
}

/// The painted stickers of one face, to be compared with any face of a cube, any way up.
class SeenFace {
public:
    SeenFace(const Painting& seen, Face face) : m_face(face), m_area(seen.size * seen.size)
    {
        for (const int position : positionsOn(seen.size, face)) {
            if (seen.colours[position] == unpainted)
                continue;
            m_colours.push_back(seen.colours[position]);
            for (int turns = 0; turns < 4; ++turns)
                m_cells[turns].push_back(
                    positionOf(seen.size, turnedPlace(seen.size, placeOf(seen.size, position), turns)) %
                    m_area);
        }
    }

    int count() const { return static_cast<int>(m_colours.size()); }
    double chanceInPlace(const Painting& cube) const { return chanceOn(cube, m_face, 0); }

    double chanceAnywhere(const Painting& cube) const
    {
        double sum = 0;
        for (const Face face : allFaces) {
            for (int turns = 0; turns < 4; ++turns)
                sum += chanceOn(cube, face, turns);
        }
        return sum / 24;
    }

private:
    double chanceOn(const Painting& cube, Face face, int turns) const
    {
        constexpr int mostWrong = 2;
        const auto colours =
            std::span(cube.colours).subspan(static_cast<std::size_t>(indexOf(face)) * m_area);
        double chance = 1;
        for (int wrong = 0; const auto [cell, colour] : std::views::zip(m_cells[turns], m_colours)) {
            if (colours[cell] == colour)
                continue;
            if (++wrong > mostWrong)
                return 0;
            chance *= chanceOfWrongSticker;
        }
        return chance;
    }

    Face m_face;
    int m_area;
    std::vector<Colour> m_colours;
    std::array<std::vector<int>, 4> m_cells;
};

} // namespace

bool isSameCube(const Painting& one, const Painting& other)
{
    const int size = one.size;
    return std::ranges::any_of(Orientation::all(), [&](const Orientation& rotation) {
        return std::ranges::all_of(std::views::iota(0, stickerCount(size)), [&](int position) {
            return one.colours[position] ==
                   other.colours[positionOf(size, rotation(size, placeOf(size, position)))];
        });
    });
}

Moves Explanation::movesMade(std::span<const Move> moves) const
{
    Moves made;
    for (std::size_t index = slips.empty() ? moves.size() : slips.front().move; index < moves.size();
         ++index) {
        const auto slip = std::ranges::find(slips, index, &Slip::move);
        if (const std::optional<Move> move = slip == slips.end() ? moves[index] : slip->made)
            made.push_back(*move);
    }
    return made;
}

int SlipSearch::reachAt(int size)
{
    return size <= 20 ? 20 : 5;
}

SlipSearch::SlipSearch(const CubeState& start, std::span<const Move> moves)
    : m_moves(moves.begin(), moves.end())
{
    explore(start, 0, {}, 1);
}

void SlipSearch::explore(CubeState state, std::size_t first, std::vector<Slip> slips, double prior)
{
    const bool maySlip = slips.empty() || (slips.size() == 1 && state.size() <= largestForPairs &&
                                           slips[0].move + reachOfPairs >= m_moves.size());
    for (std::size_t index = first; index < m_moves.size(); ++index) {
        const std::vector<Slip> ways =
            maySlip ? slipsOf(state.size(), m_moves[index], index) : std::vector<Slip>();
        for (const Slip& slip : ways) {
            const double odds = oddsOfKind[std::to_underlying(slip.kind)] /
                                static_cast<double>(std::ranges::count(ways, slip.kind, &Slip::kind)) *
                                std::pow(fading, m_moves.size() - 1 - index) *
                                (slips.empty() ? 1 : oddsOfSecond);
            CubeState slipped = state;
            if (slip.made)
                slipped.apply(*slip.made);
            slips.push_back(slip);
            explore(std::move(slipped), index + 1, slips, prior * odds);
            slips.pop_back();
        }
        state.apply(m_moves[index]);
    }
    m_explanations.push_back({std::move(slips), Painting::of(state), prior});
}

SlipSearch::Finding SlipSearch::find(const Painting& seen, bool isPlaced) const
{
    std::vector<SeenFace> faces;
    double total = oddsOfAnythingElse;
    for (const Face face : allFaces) {
        if (const SeenFace painted(seen, face); painted.count() > 0) {
            faces.push_back(painted);
            total *= std::pow(chanceAgreement, painted.count());
        }
    }
    const double ofAnythingElse = total;
    const double misplaced = isPlaced ? chanceOfMisplacedFace : 1;
    std::vector<double> weights;
    for (const Explanation& explanation : m_explanations) {
        double inPlace = 1 - misplaced;
        double anywhere = misplaced;
        for (const SeenFace& face : faces) {
            inPlace *= inPlace > 0 ? face.chanceInPlace(explanation.painting) : 0;
            anywhere *= anywhere > 0 ? face.chanceAnywhere(explanation.painting) : 0;
        }
        total += weights.emplace_back(explanation.prior * (inPlace + anywhere));
    }

    const auto best = std::ranges::max_element(weights);
    const Explanation& likeliest = m_explanations[best - weights.begin()];
    Finding finding{.isExplicable = total > 2 * ofAnythingElse, .nextFace = bestFace(seen, weights)};
    // Different slips can leave the same cube.
    double support = 0;
    for (const auto& [explanation, weight] : std::views::zip(m_explanations, weights)) {
        if (weight > 1e-4 * total && isSameCube(explanation.painting, likeliest.painting))
            support += weight;
    }
    // Many slips together can look like a few on a face or two, and more so if a sticker may be wrong.
    const bool isExact = std::ranges::all_of(
        faces, [&](const SeenFace& face) { return face.chanceAnywhere(likeliest.painting) * 24 > 0.99; });
    const std::size_t facesNeeded = !isExact ? 3 : likeliest.slips.size() > 1 ? 2 : 1;
    if (*best > 0 && faces.size() >= facesNeeded && support >= certainty * total)
        finding.explanation = &likeliest;
    return finding;
}

std::optional<Face> SlipSearch::bestFace(const Painting& seen, std::span<const double> weights) const
{
    using enum Face;
    const auto area = static_cast<std::size_t>(seen.size) * seen.size;
    const double total = std::reduce(weights.begin(), weights.end());
    std::optional<Face> best;
    double leastDoubt = std::numeric_limits<double>::infinity();
    // The faces that are easiest to look at come first, and another must be clearly better.
    for (const Face face : {F, U, R, L, D, B}) {
        const auto coloursOn = [&](const Painting& cube) {
            return std::span(cube.colours).subspan(indexOf(face) * area, area);
        };
        if (!std::ranges::contains(coloursOn(seen), unpainted))
            continue;
        std::map<std::vector<Colour>, double> looks;
        for (const auto& [explanation, weight] : std::views::zip(m_explanations, weights)) {
            if (weight > 1e-6 * total)
                looks[{std::from_range, coloursOn(explanation.painting)}] += weight / total;
        }
        // The chance that two explanations drawn at random look alike on this face.
        double doubt = 0;
        for (const double share : looks | std::views::values)
            doubt += share * share;
        if (doubt < 0.7 * leastDoubt)
            std::tie(best, leastDoubt) = std::pair(face, doubt);
    }
    return best;
}

} // namespace cubewright
