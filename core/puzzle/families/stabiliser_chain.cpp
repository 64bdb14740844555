#include "core/puzzle/families/stabiliser_chain.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cubewright {
namespace {

/// A chain that lacks something lets so many random elements through once in 2 to this power.
constexpr std::size_t poolSize = 24;
constexpr int triesAtAnOrbit = 32;
constexpr int freshStarts = 100;

} // namespace

StabiliserChain::StabiliserChain(const PosedShape& shape, const std::vector<std::vector<int>>& orbits,
                                 std::span<const Poses> generators)
    : m_group(shape.group()), m_pieceCount(shape.pieceCount())
{
    for (const std::vector<int>& orbit : orbits) {
        m_pieces.insert(m_pieces.begin(), orbit.rbegin(), orbit.rend());
        m_orbitSizes.push_back(orbit.size());
    }
    const std::size_t count = m_pieces.size();
    std::vector<std::uint16_t> ranks(m_pieceCount);
    for (std::size_t rank = 0; rank < count; ++rank)
        ranks[m_pieces[rank]] = static_cast<std::uint16_t>(rank);
    m_places.resize(count * PoseGroup::maxOrder);
    for (std::size_t rank = 0; rank < count; ++rank) {
        m_links.push_back({Element(rank + 1)});
        for (int pose = 0; pose < m_group.order(); ++pose)
            m_places[rank * PoseGroup::maxOrder + pose] =
                ranks[shape.placeOf(m_pieces[rank], static_cast<Pose>(pose))];
    }

    std::vector<Element> mixers(poolSize, Element(count));
    for (const Poses& generator : generators)
        std::ranges::transform(m_pieces, std::back_inserter(mixers.emplace_back()),
                               [&](int piece) { return generator[piece]; });
    // Product replacement: the mixers always generate the group, and soon are random elements of it.
    Random random(1); // NOLINT(cert-msc51-cpp): a painting always gets the same answer
    Element running(count);
    const auto next = [&] {
        for (std::size_t index = 0; index < mixers.size(); ++index) {
            const std::size_t other = (index + 1 + random() % (mixers.size() - 1)) % mixers.size();
            mixers[index] = product(mixers[index], mixers[other]);
            running = product(running, mixers[random() % mixers.size()]);
        }
        return running;
    };
    std::vector<Element> pool(poolSize);
    do
        std::ranges::generate(pool, next);
    while (extend(pool, random));
}

StabiliserChain::Element StabiliserChain::product(const Element& first, const Element& second) const
{
    Element result(first.size());
    for (std::size_t rank = 0; rank < first.size(); ++rank)
        result[rank] = m_group.then(first[rank], second[placeOf(rank, first[rank])]);
    return result;
}

StabiliserChain::Element StabiliserChain::inverse(const Element& element) const
{
    Element result(element.size());
    for (std::size_t rank = 0; rank < element.size(); ++rank)
        result[placeOf(rank, element[rank])] = m_group.inverse(element[rank]);
    return result;
}

/// Takes random elements down the chain, and says whether any link gained by them.
bool StabiliserChain::extend(std::vector<Element> pool, Random& random)
{
    bool hasGrown = false;
    for (std::size_t rank = m_links.size(); rank-- > 0;) {
        std::vector<Element>& link = m_links[rank];
        std::array<int, PoseGroup::maxOrder> byPose{};
        byPose.fill(-1);
        for (int index = 0; index < std::ssize(link); ++index)
            byPose[link[index].back()] = index;
        for (std::size_t known = 0; known < link.size(); ++known) {
            for (const Element& element : pool) {
                const Pose pose = link[known].back();
                if (int& index = byPose[m_group.then(pose, element[placeOf(rank, pose)])]; index < 0) {
                    index = static_cast<int>(link.size());
                    link.push_back(product(link[known], element));
                    hasGrown = true;
                }
            }
        }
        // Random Schreier generators, mixed so that those that the link was made from do not vanish.
        for (std::size_t index = 0; link.size() > 1 && index < pool.size(); ++index) {
            const Element mixed =
                product(product(link[random() % link.size()], pool[index]), pool[(index + 1) % pool.size()]);
            pool[index] = product(mixed, inverse(link[byPose[mixed.back()]]));
        }
        for (Element& element : pool)
            element.pop_back();
    }
    return hasGrown;
}

/// Settles the poses of the next pieces. Without `random`, a piece stays at home if it may.
bool StabiliserChain::descend(Element& element, std::size_t count, std::span<const PoseSet> allowed,
                              Poses& result, Random* random, bool& hadChoice) const
{
    for (; count > 0; --count) {
        const std::size_t rank = element.size() - 1;
        const auto poseBy = [&](const Element* way) {
            return m_group.then(way->back(), element[placeOf(rank, way->back())]);
        };
        std::vector<const Element*> ways;
        for (const Element& way : m_links[rank]) {
            if (allowed[m_pieces[rank]][poseBy(&way)])
                ways.push_back(&way);
        }
        if (ways.empty())
            return false;
        hadChoice = hadChoice || ways.size() > 1;
        element = product(*(random ? ways[(*random)() % ways.size()] : std::ranges::min(ways, {}, poseBy)),
                          element);
        result[m_pieces[rank]] = element.back();
        element.pop_back();
    }
    return true;
}

std::expected<Poses, int> StabiliserChain::find(std::span<const PoseSet> allowed,
                                                std::size_t orbitCount) const
{
    Random random(1); // NOLINT(cert-msc51-cpp): a painting always gets the same answer
    Poses result(m_pieceCount);
    int furthest = 0;
    bool hadChoice = true;
    for (int start = 0; start < freshStarts && hadChoice; ++start) {
        hadChoice = false;
        Element element(m_pieces.size());
        int orbit = 0;
        for (int tries = 0; std::cmp_less(orbit, orbitCount) && tries < triesAtAnOrbit;) {
            Element tried = element;
            bool hasChoice = false;
            const bool fits = descend(tried, m_orbitSizes[orbit], allowed, result,
                                      start + tries > 0 ? &random : nullptr, hasChoice);
            hadChoice = hadChoice || hasChoice;
            tries = fits ? 0 : hasChoice ? tries + 1 : triesAtAnOrbit;
            if (fits) {
                element = std::move(tried);
                ++orbit;
            }
        }
        if (std::cmp_equal(orbit, orbitCount))
            return result;
        furthest = std::max(furthest, orbit);
    }
    return std::unexpected(furthest);
}

Poses StabiliserChain::randomState(Random& random) const
{
    Poses result(m_pieceCount);
    Element element(m_pieces.size());
    bool hadChoice = false;
    descend(element, m_pieces.size(), std::vector(m_pieceCount, PoseSet().set()), result, &random, hadChoice);
    return result;
}

double StabiliserChain::logOrder() const
{
    double sum = 0;
    for (const std::vector<Element>& link : m_links)
        sum += std::log10(link.size());
    return sum;
}

} // namespace cubewright
