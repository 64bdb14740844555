#include "core/cube/completion.h"

#include "core/cube/scheme.h"

#include <algorithm>
#include <bit>

namespace cubewright {
namespace {

using Bits = std::uint32_t;

/// By slot, the set of home placements that the piece there may have.
using Candidates = std::array<Bits, placementCount>;

/// The candidates that lead to an even permutation, and to an odd one.
using ByParity = std::array<Candidates, 2>;

constexpr bool has(Bits bits, int index)
{
    return (bits >> index & 1U) != 0;
}

Candidates candidatesOf(const Painting& painting, const Scheme& scheme, const Orbit& orbit)
{
    Candidates candidates{};
    for (int slot = 0; slot < orbit.shape().slotCount; ++slot) {
        const auto piece = orbit.inSlot(slot);
        for (int home = 0; home < placementCount; ++home) {
            const bool fits = std::ranges::equal(piece, std::span(facesOf(home)).first(piece.size()),
                                                 [&](int position, Face face) {
                                                     const Colour colour = painting.colours[position];
                                                     return colour == unpainted || scheme(colour) == face;
                                                 });
            candidates[slot] |= fits ? 1U << home : 0;
        }
    }
    return candidates;
}

/// Gives each slot a piece of its own.
class Matching {
public:
    Matching(const PieceShape& shape, const Candidates& candidates) : m_shape(shape), m_candidates(candidates)
    {
        m_owners.fill(-1);
    }

    /// The candidates that are part of some way to fill every slot: none if there is no way.
    Candidates viable()
    {
        const int slots = m_shape.slotCount;
        for (int slot = 0; slot < slots; ++slot) {
            if (Bits tried = 0; !place(slot, tried))
                return {};
        }
        // A slot can take another's piece only if a chain of such takings leads back to it.
        Candidates reach{};
        forEachCandidate([&](int slot, int, int owner) { reach[slot] |= 1U << owner; });
        for (int via = 0; via < slots; ++via) {
            for (Bits& reached : reach)
                reached |= has(reached, via) ? reach[via] : 0;
        }
        Candidates result{};
        forEachCandidate(
            [&](int slot, int home, int owner) { result[slot] |= has(reach[owner], slot) ? 1U << home : 0; });
        return result;
    }

private:
    bool place(int slot, Bits& tried)
    {
        for (Bits homes = m_candidates[slot]; homes != 0; homes &= homes - 1) {
            const int piece = m_shape.slotOf[std::countr_zero(homes)];
            if (has(tried, piece))
                continue;
            tried |= 1U << piece;
            if (m_owners[piece] < 0 || place(m_owners[piece], tried)) {
                m_owners[piece] = slot;
                return true;
            }
        }
        return false;
    }

    void forEachCandidate(const auto& visit) const
    {
        for (int slot = 0; slot < m_shape.slotCount; ++slot) {
            for (Bits homes = m_candidates[slot]; homes != 0; homes &= homes - 1) {
                const int home = std::countr_zero(homes);
                visit(slot, home, m_owners[m_shape.slotOf[home]]);
            }
        }
    }

    const PieceShape& m_shape;
    const Candidates& m_candidates;
    std::array<int, placementCount> m_owners{};
};

/// Lists the untwisted ways to fill the corners or the middle edges. While there are very many, twist and
/// parity decide next to nothing, and every candidate is kept for either parity.
class Assemblies {
public:
    Assemblies(const PieceShape& shape, const Candidates& candidates)
        : m_shape(shape), m_candidates(candidates)
    {
    }

    ByParity list()
    {
        extend(0, 0, 0);
        return m_budget > 0 ? m_found : ByParity{m_candidates, m_candidates};
    }

private:
    void extend(int slot, Bits used, int twist)
    {
        if (slot == m_shape.slotCount && twist % m_shape.stickers == 0) {
            Candidates& found = m_found[isOdd(std::span(m_pieces).first(slot)) ? 1 : 0];
            std::ranges::transform(found, m_chosen, found.begin(), std::bit_or());
        }
        for (Bits homes = m_candidates[slot]; homes != 0 && --m_budget > 0; homes &= homes - 1) {
            const int home = std::countr_zero(homes);
            m_pieces[slot] = m_shape.slotOf[home];
            m_chosen[slot] = 1U << home;
            if (!has(used, m_pieces[slot]))
                extend(slot + 1, used | 1U << m_pieces[slot], twist + m_shape.twistOf[home]);
        }
    }

    const PieceShape& m_shape;
    const Candidates& m_candidates;
    int m_budget = 5000;
    std::array<int, placementCount> m_pieces{};
    Candidates m_chosen{};
    ByParity m_found{};
};

ByParity holdings(const Candidates& candidates)
{
    ByParity found{};
    for (const Orientation& back : Orientation::all()) {
        std::array<int, 6> homes{};
        std::ranges::transform(allFaces, homes.begin(), [&](Face face) { return indexOf(back(face)); });
        if (!std::ranges::all_of(allFaces, [&](Face face) {
                return has(candidates[indexOf(face)], 4 * homes[indexOf(face)]);
            }))
            continue;
        for (std::size_t slot = 0; slot < homes.size(); ++slot)
            found[isOdd(homes) ? 1 : 0][slot] |= 1U << 4 * homes[slot];
    }
    return found;
}

/// Keeps the candidates of the first orbits (corners; fixed centres and middle edges, if there are any) with
/// which the twists cancel and, on an odd cube, the three parities do too.
void restrictByAssembly(std::span<const Orbit> orbits, std::span<Candidates> candidates, bool oddSize)
{
    const std::size_t count = oddSize ? 3 : 1;
    std::vector<ByParity> options;
    for (std::size_t index = 0; index < count; ++index) {
        options.push_back(orbits[index].kind() == PieceKind::FixedCentre
                              ? holdings(candidates[index])
                              : Assemblies(orbits[index].shape(), candidates[index]).list());
        candidates[index] = {};
    }
    for (Bits parities = 0; parities < 1U << count; ++parities) {
        bool possible = !oddSize || std::popcount(parities) % 2 == 0;
        for (std::size_t index = 0; index < count; ++index)
            possible = possible && options[index][parities >> index & 1][0] != 0;
        for (std::size_t index = 0; index < count && possible; ++index) {
            std::ranges::transform(candidates[index], options[index][parities >> index & 1],
                                   candidates[index].begin(), std::bit_or());
        }
    }
}

/// The candidates of each orbit, or nothing if the painting does not fit the scheme.
std::vector<Candidates> viableCandidates(const Painting& painting, const Scheme& scheme,
                                         std::span<const Orbit> orbits)
{
    const auto isEmpty = [](const Candidates& candidates) { return candidates[0] == 0; };
    std::vector<Candidates> result;
    for (const Orbit& orbit : orbits) {
        result.push_back(Matching(orbit.shape(), candidatesOf(painting, scheme, orbit)).viable());
        if (isEmpty(result.back()))
            return {};
    }
    restrictByAssembly(orbits, result, painting.size % 2 == 1);
    return isEmpty(result[0]) ? std::vector<Candidates>() : result;
}

} // namespace

std::optional<Painting> completed(const Painting& painting)
{
    std::vector<Orbit> orbits = orbitsOf(painting.size);
    // Centres that are all painted or all unpainted have nothing to tell, and big cubes have thousands.
    std::erase_if(orbits, [&](const Orbit& orbit) {
        const auto open = std::ranges::count(orbit.positions(), unpainted,
                                             [&](int position) { return painting.colours[position]; });
        return orbit.kind() == PieceKind::Centre && open % placementCount == 0;
    });

    std::vector<Bits> possible(painting.colours.size());
    for (const Scheme& scheme : Scheme::all()) {
        const std::vector<Candidates> candidates = viableCandidates(painting, scheme, orbits);
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            for (int slot = 0; slot < orbits[index].shape().slotCount; ++slot) {
                const auto piece = orbits[index].inSlot(slot);
                for (Bits homes = candidates[index][slot]; homes != 0; homes &= homes - 1) {
                    for (std::size_t sticker = 0; sticker < piece.size(); ++sticker)
                        possible[piece[sticker]] |=
                            1U << scheme.colourOf(facesOf(std::countr_zero(homes))[sticker]);
                }
            }
        }
    }

    if (possible.front() == 0)
        return std::nullopt;
    Painting result = painting;
    for (std::size_t position = 0; position < possible.size(); ++position) {
        if (std::has_single_bit(possible[position]))
            result.colours[position] = static_cast<Colour>(std::countr_zero(possible[position]));
    }
    return result;
}

} // namespace cubewright
