#include "core/scan/piece_fit.h"

#include "core/cube/validity.h"
#include "core/scan/assignment.h"

#include <algorithm>
#include <map>

namespace cubewright::scan {
namespace {

constexpr int turnCombinations = 1 << 12;
constexpr std::size_t fitsTried = 96;

constexpr double costOfTurning = 1.5;
constexpr double costOfUnusualScheme = 2;
constexpr double costOfIllegalAssembly = 6;

Turns turnsOf(int combination)
{
    Turns turns{};
    for (std::size_t face = 0; face < turns.size(); ++face)
        turns[face] = combination >> 2 * face & 3;
    return turns;
}

double priorCost(const Turns& turns, const Scheme& scheme)
{
    return costOfTurning * static_cast<double>(6 - std::ranges::count(turns, 0)) +
           (scheme == Scheme() ? 0 : costOfUnusualScheme);
}

/// The costs as they fall in the net for one scheme and one way to turn the photos.
class Hypothesis {
public:
    Hypothesis(int size, const Costs& costs, const Scheme& scheme, const Turns& turns)
        : m_size(size), m_costs(costs), m_scheme(scheme), m_turns(turns)
    {
        std::ranges::transform(allFaces, m_colours.begin(), [&](Face face) { return scheme.colourOf(face); });
    }

    /// By home placement, the cost of that piece being at these positions.
    std::array<float, placementCount> costsAt(std::span<const int> piece) const
    {
        std::array<float, placementCount> result{};
        for (std::size_t sticker = 0; sticker < piece.size(); ++sticker) {
            const auto& costs = m_costs[positionInPhotos(m_size, m_turns, piece[sticker])];
            for (int home = 0; home < placementCount; ++home)
                result[home] += costs[m_colours[indexOf(facesOf(home)[sticker])]];
        }
        return result;
    }

    PieceFit fit(const Inspector& inspector) const
    {
        PieceFit fit{Painting::blank(m_size), m_turns, priorCost(m_turns, m_scheme)};
        std::vector<Choice> choices;
        for (const Orbit& orbit : inspector.orbits()) {
            choices.push_back(orbit.kind() == PieceKind::FixedCentre ? chooseHold(orbit)
                                                                     : choosePieces(orbit));
            fit.cost += paint(fit.painting, orbit, choices.back());
        }
        if (inspector.isLegal(fit.painting))
            return fit;

        // Two pieces that look alike may have been taken for each other, which shows as a parity.
        PieceFit best = fit;
        best.cost += costOfIllegalAssembly;
        for (std::size_t index = 0; index < choices.size(); ++index) {
            const Orbit& orbit = inspector.orbits()[index];
            if (orbit.kind() == PieceKind::Corner || orbit.kind() == PieceKind::MiddleEdge)
                trySwaps(inspector, orbit, choices[index], fit, best);
        }
        return best;
    }

private:
    struct Choice {
        /// By slot, and then by piece, the cheaper twist of that piece and its cost.
        std::vector<std::array<std::pair<float, int>, placementCount>> offers;
        std::vector<int> pieces;
    };

    Choice offersIn(const Orbit& orbit) const
    {
        Choice choice;
        for (int slot = 0; slot < orbit.shape().slotCount; ++slot) {
            auto& offers = choice.offers.emplace_back();
            offers.fill({std::numeric_limits<float>::max(), 0});
            const auto costs = costsAt(orbit.inSlot(slot));
            for (int home = 0; home < placementCount; ++home) {
                auto& offer = offers[orbit.shape().slotOf[home]];
                offer = std::min(offer, {costs[home], home});
            }
        }
        return choice;
    }

    Choice choosePieces(const Orbit& orbit) const
    {
        Choice choice = offersIn(orbit);
        choice.pieces = cheapestAssignment(
            orbit.shape().slotCount, [&](int slot, int piece) { return choice.offers[slot][piece].first; });
        return choice;
    }

    Choice chooseHold(const Orbit& orbit) const
    {
        Choice choice = offersIn(orbit);
        const Orientation back = std::ranges::min(Orientation::all(), {}, [&](const Orientation& rotation) {
            float cost = 0;
            for (const Face face : allFaces)
                cost += choice.offers[indexOf(face)][indexOf(rotation(face))].first;
            return cost;
        });
        for (const Face face : allFaces)
            choice.pieces.push_back(indexOf(back(face)));
        return choice;
    }

    double paint(Painting& painting, const Orbit& orbit, const Choice& choice) const
    {
        double total = 0;
        for (int slot = 0; slot < orbit.shape().slotCount; ++slot) {
            const auto [cost, home] = choice.offers[slot][choice.pieces[slot]];
            total += cost;
            for (int sticker = 0; sticker < orbit.shape().stickers; ++sticker)
                painting.colours[orbit.inSlot(slot)[sticker]] = m_colours[indexOf(facesOf(home)[sticker])];
        }
        return total;
    }

    void trySwaps(const Inspector& inspector, const Orbit& orbit, Choice& choice, const PieceFit& fit,
                  PieceFit& best) const
    {
        const auto costOf = [&](int slot, int pieceOf) {
            return choice.offers[slot][choice.pieces[pieceOf]].first;
        };
        for (int one = 0; one < orbit.shape().slotCount; ++one) {
            for (int other = 0; other < one; ++other) {
                const double cost = fit.cost + costOf(one, other) + costOf(other, one) - costOf(one, one) -
                                    costOf(other, other);
                if (cost >= best.cost)
                    continue;
                Painting swapped = fit.painting;
                std::swap(choice.pieces[one], choice.pieces[other]);
                paint(swapped, orbit, choice);
                std::swap(choice.pieces[one], choice.pieces[other]);
                if (inspector.isLegal(swapped))
                    best = {swapped, m_turns, cost};
            }
        }
    }

    int m_size;
    const Costs& m_costs;
    Scheme m_scheme;
    Turns m_turns;
    std::array<Colour, 6> m_colours{};
};

/// By combination of turns, the cost if each corner and edge may be any piece of a scheme, even one that is
/// taken. A piece lies on two or three faces, so few combinations need working out for it.
std::vector<float> optimisticCosts(int size, const Costs& costs, const Scheme& scheme,
                                   std::span<const Orbit> orbits)
{
    std::map<int, std::vector<float>> byFaces;
    for (const Orbit& orbit : orbits) {
        for (int slot = 0; slot < orbit.shape().slotCount && orbit.shape().stickers > 1; ++slot) {
            int faces = 0;
            for (const int position : orbit.inSlot(slot))
                faces |= 3 << 2 * indexOf(faceOf(size, position));
            std::vector<float>& table = byFaces.try_emplace(faces, faces + 1).first->second;
            int combination = 0;
            do {
                table[combination] += std::ranges::min(
                    Hypothesis(size, costs, scheme, turnsOf(combination)).costsAt(orbit.inSlot(slot)));
                combination = (combination - faces) & faces;
            } while (combination != 0);
        }
    }
    std::vector<float> totals(turnCombinations);
    for (int combination = 0; combination < turnCombinations; ++combination) {
        totals[combination] = static_cast<float>(priorCost(turnsOf(combination), scheme));
        for (const auto& [faces, table] : byFaces)
            totals[combination] += table[combination & faces];
    }
    return totals;
}

} // namespace

int positionInPhotos(int size, const Turns& turns, int position)
{
    const Place place = placeOf(size, position);
    return positionOf(size, turnedPlace(size, place, -turns[indexOf(place.face)]));
}

std::vector<PieceFit> bestFits(int size, const Costs& costs)
{
    const Inspector inspector(size);
    std::vector<std::tuple<float, int, const Scheme*>> hopes;
    for (const Scheme& scheme : Scheme::all()) {
        const std::vector<float> totals = optimisticCosts(size, costs, scheme, inspector.orbits());
        for (int combination = 0; combination < turnCombinations; ++combination)
            hopes.emplace_back(totals[combination], combination, &scheme);
    }
    std::ranges::partial_sort(hopes, hopes.begin() + fitsTried);
    std::vector<PieceFit> fits;
    for (const auto& [hope, combination, scheme] : std::span(hopes).first(fitsTried))
        fits.push_back(Hypothesis(size, costs, *scheme, turnsOf(combination)).fit(inspector));
    std::ranges::sort(fits, {}, &PieceFit::cost);
    return fits;
}

} // namespace cubewright::scan
