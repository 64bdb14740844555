#pragma once

#include "core/puzzle/families/posed_shape.h"

#include <bitset>

namespace cubewright {

using PoseSet = std::bitset<PoseGroup::maxOrder>;

/// All that twists and rotations can do to the pieces of a puzzle that keeps its shape. Each link has, for
/// one piece, a way to every pose that it can take while the pieces of the links before it stay at home.
/// It is built by the random Schreier–Sims method, from a fixed seed.
class StabiliserChain {
public:
    /// Each orbit is a set of pieces that rotations take to one another. The links follow their order.
    StabiliserChain(const PosedShape& shape, const std::vector<std::vector<int>>& orbits);

    /// Poses that turns reach, with each piece's among those allowed, or else the orbit that stands in the
    /// way. Where the sets leave a choice it draws lots, a bounded number of times: that works best if the
    /// orbits that leave none come first.
    tl::expected<Poses, int> find(std::span<const PoseSet> allowed) const
    {
        return find(allowed, m_orbitSizes.size());
    }
    /// The same for the first orbits alone.
    tl::expected<Poses, int> find(std::span<const PoseSet> allowed, std::size_t orbitCount) const;

    /// The logarithm to base 10 of the number of states.
    double logOrder() const;

private:
    /// Poses by rank. The first link's piece has the highest, so an element that leaves the pieces of some
    /// links at home is that much shorter.
    using Element = Poses;

    int placeOf(std::size_t rank, Pose pose) const { return m_places[rank * PoseGroup::maxOrder + pose]; }
    Element product(const Element& first, const Element& second) const;
    Element inverse(const Element& element) const;
    bool extend(std::vector<Element> pool, Random& random);
    bool descend(Element& element, std::size_t count, std::span<const PoseSet> allowed, Poses& result,
                 Random* random, bool& hadChoice) const;

    const PoseGroup& m_group;
    /// By rank.
    std::vector<int> m_pieces;
    std::vector<std::uint16_t> m_places;
    std::vector<std::size_t> m_orbitSizes;
    /// By rank, the elements that take its piece to each of its poses. The identity is first.
    std::vector<std::vector<Element>> m_links;
};

} // namespace cubewright
