#include "core/cube/validity.h"

#include <algorithm>

namespace cubewright {
namespace {

using Kind = StateFault::Kind;

/// One look at a painting, in the scheme that suits it best.
class Inspection {
public:
    Inspection(const Painting& painting, std::span<const Orbit> orbits)
        : m_painting(painting), m_orbits(orbits), m_scheme(likeliestScheme(painting, orbits))
    {
    }

    std::vector<StateFault>& faults() { return m_faults; }

    void checkPieces(const Orbit& orbit)
    {
        if (orbit.kind() == PieceKind::FixedCentre)
            checkFixedCentres(orbit);
        else if (orbit.kind() == PieceKind::Centre)
            checkCentres(orbit);
        else
            checkCornersOrEdges(orbit);
    }

    /// Puts a wrong count of colours before the faults that it causes, which show where to look.
    void checkCounts()
    {
        const auto counts = m_painting.counts();
        const int wanted = m_painting.size * m_painting.size;
        if (std::ranges::count(counts, wanted) == colourCount)
            return;
        StateFault fault{Kind::ColourCount, m_painting.size, m_painting.alphabet};
        std::copy_n(counts.begin(), colourCount, fault.counts.begin());
        for (const StateFault& other : m_faults) {
            std::ranges::copy_if(other.stickers, std::back_inserter(fault.stickers),
                                 [&](int position) { return counts[m_painting.colours[position]] > wanted; });
        }
        m_faults.insert(m_faults.begin(), fault);
    }

    /// Needs every piece to be there once.
    void checkAssembly()
    {
        const Orbit& corners = m_orbits[0];
        const auto [cornersOdd, twist] = parityAndTwist(corners);
        if (twist % 3 != 0) {
            const int shift = twist % 3;
            add(Kind::TwistedCorner, corners, mostTwisted(corners, shift)).amount = shift == 1 ? 1 : -1;
        }
        if (m_painting.size % 2 == 0)
            return;
        const Orbit& edges = m_orbits[2];
        const auto [edgesOdd, flip] = parityAndTwist(edges);
        if (flip % 2 != 0)
            add(Kind::FlippedEdge, edges, mostTwisted(edges, 1));
        std::array<int, 6> centres{};
        for (int slot = 0; slot < 6; ++slot)
            centres[slot] = indexOf(m_scheme(m_painting.colours[m_orbits[1].inSlot(slot)[0]]));
        if ((cornersOdd != edgesOdd) != isOdd(centres))
            addLikeliestSwap();
    }

private:
    StateFault& add(Kind kind, const Orbit& orbit, std::span<const int> stickers)
    {
        StateFault fault{
            kind, m_painting.size, m_painting.alphabet, {stickers.begin(), stickers.end()}, orbit.kind()};
        for (const int position : stickers.first(orbit.shape().stickers))
            fault.colours.push_back(m_painting.colours[position]);
        return m_faults.emplace_back(std::move(fault));
    }

    void checkImpossiblePiece(const Orbit& orbit, std::span<const int> piece)
    {
        std::array<int, 6> onFace{};
        std::array<int, 3> onAxis{};
        std::size_t painted = 0;
        for (const int position : piece) {
            if (const Colour colour = m_painting.colours[position]; colour != unpainted) {
                ++onFace[indexOf(m_scheme(colour))];
                ++onAxis[static_cast<int>(axisOf(m_scheme(colour)))];
                ++painted;
            }
        }
        if (std::ranges::max(onFace) > 1)
            add(Kind::SameColourTwice, orbit, piece);
        else if (std::ranges::max(onAxis) > 1)
            add(Kind::OppositeColours, orbit, piece);
        else if (painted == piece.size())
            add(Kind::MirrorCorner, orbit, piece);
    }

    void checkCornersOrEdges(const Orbit& orbit)
    {
        const PieceShape& shape = orbit.shape();
        std::array<std::span<const int>, placementCount> firstFound{};
        std::vector<std::pair<int, std::span<const int>>> copies;
        for (int slot = 0; slot < shape.slotCount; ++slot) {
            const auto piece = orbit.inSlot(slot);
            const auto home = homePlacement(m_painting, m_scheme, piece);
            if (!home)
                checkImpossiblePiece(orbit, piece);
            else if (auto& first = firstFound[shape.slotOf[*home]]; first.empty())
                first = piece;
            else
                copies.emplace_back(*home, piece);
        }
        for (const auto& [home, piece] : copies) {
            const int twin = *placementOn(facesOf(home)[1], facesOf(home)[0]);
            const bool flipped = orbit.kind() == PieceKind::Wing && firstFound[twin].empty();
            auto& stickers =
                add(flipped ? Kind::FlippedWing : Kind::DuplicatePiece, orbit, firstFound[shape.slotOf[home]])
                    .stickers;
            stickers.insert(stickers.end(), piece.begin(), piece.end());
        }
    }

    void checkFixedCentres(const Orbit& orbit)
    {
        std::vector<int> wrong = orbit.positions();
        const Orientation held = heldAs(m_painting, m_scheme);
        std::erase_if(wrong, [&](int position) {
            const Colour colour = m_painting.colours[position];
            return colour == unpainted || held(m_scheme(colour)) == faceOf(m_painting.size, position);
        });
        if (!wrong.empty())
            add(Kind::FixedCentres, orbit, wrong);
    }

    void checkCentres(const Orbit& orbit)
    {
        std::array<int, colourCount + 1> counts{};
        for (int slot = 0; slot < placementCount; ++slot)
            ++counts[m_painting.colours[orbit.at(slot)[0]]];
        counts[unpainted] = 0;
        if (std::ranges::max(counts) <= 4)
            return;
        std::vector<int> surplus = orbit.positions();
        std::erase_if(surplus, [&](int position) { return counts[m_painting.colours[position]] <= 4; });
        std::copy_n(counts.begin(), colourCount, add(Kind::CentreOrbitCount, orbit, surplus).counts.begin());
    }

    std::pair<bool, int> parityAndTwist(const Orbit& orbit) const
    {
        const PieceShape& shape = orbit.shape();
        std::array<int, placementCount> pieces{};
        int twist = 0;
        for (int slot = 0; slot < shape.slotCount; ++slot) {
            const int home = *homePlacement(m_painting, m_scheme, orbit.inSlot(slot));
            pieces[slot] = shape.slotOf[home];
            twist += shape.twistOf[home];
        }
        return {isOdd(std::span(pieces).first(shape.slotCount)), twist};
    }

    /// How many more stickers match their faces if the piece at `from` is put at `to`, shifted along.
    int gain(const Orientation& held, std::span<const int> from, std::span<const int> to, int shift = 0) const
    {
        const auto matches = [&](int source, int target) {
            return held(m_scheme(m_painting.colours[source])) == faceOf(m_painting.size, target) ? 1 : 0;
        };
        int result = 0;
        for (std::size_t sticker = 0; sticker < to.size(); ++sticker) {
            result += matches(from[(sticker + shift) % to.size()], to[sticker]);
            result -= matches(to[sticker], to[sticker]);
        }
        return result;
    }

    std::span<const int> mostTwisted(const Orbit& orbit, int shift) const
    {
        const Orientation held = heldAs(m_painting, m_scheme);
        auto best = orbit.inSlot(0);
        for (int slot = 1; slot < orbit.shape().slotCount; ++slot) {
            const auto piece = orbit.inSlot(slot);
            if (gain(held, piece, piece, shift) > gain(held, best, best, shift))
                best = piece;
        }
        return best;
    }

    void addLikeliestSwap()
    {
        const Orientation held = heldAs(m_painting, m_scheme);
        int bestGain = -100;
        const Orbit* bestOrbit = &m_orbits[2];
        std::vector<int> stickers;
        for (const Orbit* orbit : {&m_orbits[2], &m_orbits[0]}) {
            for (int slot = 0; slot < orbit->shape().slotCount; ++slot) {
                for (int placement = 0; placement < placementCount; ++placement) {
                    const auto one = orbit->inSlot(slot);
                    const auto other = orbit->at(placement);
                    const int gained = gain(held, one, other) + gain(held, other, one);
                    if (orbit->shape().slotOf[placement] == slot || gained <= bestGain)
                        continue;
                    bestGain = gained;
                    bestOrbit = orbit;
                    stickers.assign(one.begin(), one.end());
                    stickers.insert(stickers.end(), other.begin(), other.end());
                }
            }
        }
        add(Kind::SwappedPieces, *bestOrbit, stickers);
    }

    const Painting& m_painting;
    std::span<const Orbit> m_orbits;
    Scheme m_scheme;
    std::vector<StateFault> m_faults;
};

} // namespace

std::vector<StateFault> oneOfEachKind(std::span<const StateFault> faults)
{
    std::vector<StateFault> result;
    for (const StateFault& fault : faults) {
        if (std::ranges::find(result, fault.kind, &StateFault::kind) == result.end())
            result.push_back(fault);
    }
    return result;
}

std::vector<StateFault> Inspector::faultsOf(const Painting& painting) const
{
    if (const int missing = painting.counts()[unpainted]; missing > 0)
        return {{.kind = Kind::Unpainted, .size = painting.size, .amount = missing}};
    Inspection inspection(painting, m_orbits);
    for (const Orbit& orbit : m_orbits)
        inspection.checkPieces(orbit);
    if (inspection.faults().empty())
        inspection.checkAssembly();
    else
        inspection.checkCounts();
    return std::move(inspection.faults());
}

bool Inspector::isLegal(const Painting& painting) const
{
    if (!schemeOfCorners(painting, m_orbits.front()) || std::ranges::contains(painting.colours, unpainted))
        return false;
    Inspection inspection(painting, m_orbits);
    for (const Orbit& orbit : m_orbits) {
        inspection.checkPieces(orbit);
        if (!inspection.faults().empty())
            return false;
    }
    inspection.checkAssembly();
    return inspection.faults().empty();
}

std::vector<StateFault> Inspector::pieceFaultsOf(const Painting& painting) const
{
    Inspection inspection(painting, m_orbits);
    for (const Orbit& orbit : m_orbits)
        inspection.checkPieces(orbit);
    return std::move(inspection.faults());
}

} // namespace cubewright
