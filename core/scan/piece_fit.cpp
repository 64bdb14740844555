#include "core/scan/piece_fit.h"

#include "core/scan/assignment.h"

#include <algorithm>

namespace cubewright::scan {
namespace {

constexpr double costOfIllegalAssembly = 6;

/// An arrangement is not tried unless it may come this near to the best.
constexpr double nearEnough = 12;

/// The costs as they fall in the net in one arrangement.
class Hypothesis {
public:
    Hypothesis(int size, const Costs& costs, const Arrangement& arrangement)
        : m_size(size), m_costs(costs), m_arrangement(arrangement),
          m_sources(sourcesOf(size, arrangement.poses))
    {
        std::ranges::transform(allFaces, m_colours.begin(),
                               [&](Face face) { return arrangement.scheme->colourOf(face); });
    }

    /// By home placement, the cost of that piece being at these positions.
    std::array<float, placementCount> costsAt(std::span<const int> piece) const
    {
        std::array<float, placementCount> result{};
        for (std::size_t sticker = 0; sticker < piece.size(); ++sticker) {
            const auto& costs = m_costs[m_sources[piece[sticker]]];
            for (int home = 0; home < placementCount; ++home)
                result[home] += costs[m_colours[indexOf(facesOf(home)[sticker])]];
        }
        return result;
    }

    PieceFit fit(const Inspector& inspector) const
    {
        PieceFit fit{m_arrangement, Painting::blank(m_size), m_arrangement.prior};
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

    void addMargins(const Orbit& orbit, const Painting& painting, std::vector<float>& margins) const
    {
        if (orbit.kind() == PieceKind::FixedCentre) {
            addMarginsOfHold(orbit, margins);
            return;
        }
        const Choice choice = choosePieces(orbit);
        const int count = orbit.shape().slotCount;
        const auto own = [&](int slot) { return choice.offers[slot][choice.pieces[slot]].first; };
        // A slot that takes another's piece starts a chain of takings, which ends with the one that it gave
        // up.
        std::array<std::array<float, placementCount>, placementCount> chains{};
        std::array<int, placementCount> owners{};
        for (int slot = 0; slot < count; ++slot) {
            owners[choice.pieces[slot]] = slot;
            for (int other = 0; other < count; ++other)
                chains[slot][other] = choice.offers[slot][choice.pieces[other]].first - own(slot);
        }
        for (int via = 0; via < count; ++via) {
            for (int from = 0; from < count; ++from) {
                for (int to = 0; to < count; ++to)
                    chains[from][to] = std::min(chains[from][to], chains[from][via] + chains[via][to]);
            }
        }
        for (int slot = 0; slot < count; ++slot) {
            const auto piece = orbit.inSlot(slot);
            const auto costs = costsAt(piece);
            for (int home = 0; home < placementCount; ++home) {
                const float extra =
                    costs[home] - own(slot) + chains[owners[orbit.shape().slotOf[home]]][slot];
                for (std::size_t sticker = 0; sticker < piece.size(); ++sticker) {
                    if (m_colours[indexOf(facesOf(home)[sticker])] != painting.colours[piece[sticker]])
                        margins[piece[sticker]] = std::min(margins[piece[sticker]], extra);
                }
            }
        }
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

    static float costOfHold(const Choice& choice, const Orientation& rotation)
    {
        float cost = 0;
        for (const Face face : allFaces)
            cost += choice.offers[indexOf(face)][indexOf(rotation(face))].first;
        return cost;
    }

    Choice chooseHold(const Orbit& orbit) const
    {
        Choice choice = offersIn(orbit);
        const Orientation back = std::ranges::min(Orientation::all(), {}, [&](const Orientation& rotation) {
            return costOfHold(choice, rotation);
        });
        for (const Face face : allFaces)
            choice.pieces.push_back(indexOf(back(face)));
        return choice;
    }

    /// Fixed centres move only all together.
    void addMarginsOfHold(const Orbit& orbit, std::vector<float>& margins) const
    {
        const Choice choice = chooseHold(orbit);
        const Orientation own(allFaces[choice.pieces[indexOf(Face::U)]],
                              allFaces[choice.pieces[indexOf(Face::F)]]);
        for (const Orientation& rotation : Orientation::all()) {
            for (const Face face : allFaces) {
                if (float& margin = margins[orbit.inSlot(indexOf(face))[0]]; rotation(face) != own(face))
                    margin = std::min(margin, costOfHold(choice, rotation) - costOfHold(choice, own));
            }
        }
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
                    best = {m_arrangement, swapped, cost};
            }
        }
    }

    int m_size;
    const Costs& m_costs;
    Arrangement m_arrangement;
    std::vector<int> m_sources;
    std::array<Colour, 6> m_colours{};
};

} // namespace

std::vector<PieceFit> bestFits(const Inspector& inspector, int size, const Costs& costs, const Clues& clues)
{
    std::vector<PieceFit> fits;
    double best = std::numeric_limits<double>::infinity();
    for (const Arrangement& arrangement : likeliestArrangements(size, costs, clues)) {
        if (arrangement.leastCost > best + nearEnough)
            break;
        fits.push_back(Hypothesis(size, costs, arrangement).fit(inspector));
        best = std::min(best, fits.back().cost);
    }
    std::ranges::sort(fits, {}, &PieceFit::cost);
    return fits;
}

std::vector<float> marginsOf(const Inspector& inspector, const PieceFit& fit, const Costs& costs)
{
    std::vector<float> margins(costs.size(), std::numeric_limits<float>::max());
    const Hypothesis hypothesis(fit.painting.size, costs, fit.arrangement);
    for (const Orbit& orbit : inspector.orbits())
        hypothesis.addMargins(orbit, fit.painting, margins);
    return margins;
}

} // namespace cubewright::scan
