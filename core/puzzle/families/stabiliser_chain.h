#pragma once

#include "core/puzzle/families/posed_shape.h"

namespace cubewright {

/// All that some twists can do to the pieces of a puzzle that keeps its shape. Each link has, for
/// one piece, a way to every pose that it can take while the pieces of the links before it stay at home.
/// It is built by the random Schreier–Sims method, from a fixed seed.
class StabiliserChain {
public:
    /// The links follow the order of the orbits, whose pieces the generators keep among themselves. A
    /// generator is what a twist makes of the solved puzzle.
    StabiliserChain(const PosedShape& shape, const std::vector<std::vector<int>>& orbits,
                    std::span<const Poses> generators);

    /// Poses that turns reach, with each piece's among those allowed, or else the orbit that stands in the
    /// way. Where the sets leave a choice it draws lots, a bounded number of times: that works best if the
    /// orbits that leave none come first.
    std::expected<Poses, int> find(std::span<const PoseSet> allowed) const
    {
        return find(allowed, m_orbitSizes.size());
    }
    /// The same for the first orbits alone.
    std::expected<Poses, int> find(std::span<const PoseSet> allowed, std::size_t orbitCount) const;

    /// Every state is equally likely. The same seed gives the same state on every platform.
    Poses randomState(Random& random) const;

    /// How many poses the piece of a link can take.
    std::size_t linkSize(std::size_t link) const { return m_links[m_links.size() - 1 - link].size(); }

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
    std::size_t m_pieceCount;
    /// By rank.
    std::vector<int> m_pieces;
    std::vector<std::uint16_t> m_places;
    std::vector<std::size_t> m_orbitSizes;
    /// By rank, the elements that take its piece to each of its poses. The identity is first.
    std::vector<std::vector<Element>> m_links;
};

} // namespace cubewright
