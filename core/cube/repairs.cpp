#include "core/cube/repairs.h"

#include <algorithm>
#include <map>
#include <set>

namespace cubewright {
namespace {

constexpr std::size_t mostOffered = 4;

/// One slip spoils at most two orbits, so a search among more suspects than this would be in vain.
constexpr std::size_t mostSuspects = 24;
constexpr int largestSizeToTurnFreely = 10;

Repair withFacesTurned(const Painting& painting, const std::array<int, 6>& turns)
{
    Repair repair{Repair::Kind::TurnFaces, painting, {}, turns};
    for (const Face face : allFaces) {
        if (turns[indexOf(face)] == 0)
            continue;
        repair.result.turnFace(face, turns[indexOf(face)]);
        std::ranges::copy(positionsOn(painting.size, face), std::back_inserter(repair.stickers));
    }
    return repair;
}

/// How many neighbours on their faces share the colours of the stickers that a repair changed. On a cube that
/// is nearly solved this picks the right one of several repairs.
int tidiness(const Repair& repair)
{
    const Painting& painting = repair.result;
    const int size = painting.size;
    int alike = 0;
    for (const int position : repair.stickers) {
        const auto [face, row, column] = placeOf(size, position);
        for (const Place other : {Place{face, row - 1, column}, Place{face, row + 1, column},
                                  Place{face, row, column - 1}, Place{face, row, column + 1}}) {
            if (std::min(other.row, other.column) >= 0 && std::max(other.row, other.column) < size)
                alike += painting.colours[positionOf(size, other)] == painting.colours[position] ? 1 : 0;
        }
    }
    return alike;
}

/// Puts the lowest ranks first, and leaves equals in their order. Each rank is worked out once.
void sortByRank(std::span<Repair> repairs, const auto& rankOf)
{
    std::multimap<decltype(rankOf(repairs.front())), Repair> ranked;
    for (Repair& repair : repairs) {
        const auto rank = rankOf(repair);
        ranked.emplace(rank, std::move(repair));
    }
    std::ranges::transform(ranked, repairs.begin(), [](auto& entry) { return std::move(entry.second); });
}

class RepairSearch {
public:
    explicit RepairSearch(const Painting& painting)
        : m_painting(painting), m_inspector(painting.size), m_faults(m_inspector.faultsOf(painting))
    {
        for (const StateFault& fault : m_faults)
            m_suspects.insert(fault.stickers.begin(), fault.stickers.end());
        if (m_suspects.size() > mostSuspects)
            m_suspects.clear();
    }

    std::vector<Repair> run()
    {
        if (m_faults.empty() || m_faults[0].kind == StateFault::Kind::Unpainted)
            return {};
        if (m_faults[0].kind == StateFault::Kind::ColourCount) {
            recolour();
        } else if (m_faults[0].isOfAssembly()) {
            reassemble();
            turnOneFace();
        } else {
            turnOneFace();
            swapFaces();
            swapStickers();
            if (m_found.empty() && m_painting.size <= largestSizeToTurnFreely)
                m_found = legalFaceTurns(m_painting);
        }
        m_found.resize(std::min(m_found.size(), mostOffered));
        return std::move(m_found);
    }

private:
    void offer(Repair repair)
    {
        if (m_inspector.isLegal(repair.result) &&
            std::ranges::find(m_found, repair.result, &Repair::result) == m_found.end())
            m_found.push_back(std::move(repair));
    }

    void recolour()
    {
        const auto counts = m_painting.counts();
        const auto scarcest = std::min_element(counts.begin(), counts.begin() + colourCount) - counts.begin();
        for (const int position : m_suspects) {
            Repair repair{Repair::Kind::Recolour, m_painting, {position}};
            repair.result.colours[position] = static_cast<Colour>(scarcest);
            offer(std::move(repair));
        }
        sortByRank(m_found, [](const Repair& repair) { return -tidiness(repair); });
    }

    void turnOneFace()
    {
        for (const int amount : {2, 1, 3}) {
            for (const Face face : allFaces) {
                std::array<int, 6> turns{};
                turns[indexOf(face)] = amount;
                offer(withFacesTurned(m_painting, turns));
            }
        }
    }

    void swapFaces()
    {
        for (const Face one : allFaces) {
            for (const Face other : std::span(allFaces).subspan(indexOf(one) + 1)) {
                Repair repair{Repair::Kind::SwapFaces, m_painting, positionsOn(m_painting.size, one)};
                const std::vector<int> others = positionsOn(m_painting.size, other);
                const auto colours = repair.result.colours.begin();
                std::swap_ranges(colours + others.front(), colours + others.back() + 1,
                                 colours + repair.stickers.front());
                repair.stickers.insert(repair.stickers.end(), others.begin(), others.end());
                offer(std::move(repair));
            }
        }
    }

    /// One of two swapped stickers is always on a faulty piece, and the other in an orbit that has a fault.
    void swapStickers()
    {
        std::vector<int> partners;
        for (const Orbit& orbit : m_inspector.orbits()) {
            const std::vector<int> positions = orbit.positions();
            if (std::ranges::any_of(positions,
                                    [this](int position) { return m_suspects.contains(position); }))
                partners.insert(partners.end(), positions.begin(), positions.end());
        }
        const auto firstSwap = std::ssize(m_found);
        for (const int one : m_suspects) {
            for (const int other : partners) {
                if (m_painting.colours[one] == m_painting.colours[other])
                    continue;
                Repair repair{
                    Repair::Kind::SwapStickers, m_painting, {std::min(one, other), std::max(one, other)}};
                std::swap(repair.result.colours[one], repair.result.colours[other]);
                offer(std::move(repair));
            }
        }
        sortByRank(std::span(m_found).subspan(firstSwap), [this](const Repair& repair) {
            const bool apart =
                faceOf(m_painting.size, repair.stickers[0]) != faceOf(m_painting.size, repair.stickers[1]);
            return std::pair(apart, -tidiness(repair));
        });
    }

    void reassemble()
    {
        Repair repair{Repair::Kind::Reassemble, m_painting};
        for (const StateFault& fault : m_faults) {
            const std::size_t count = fault.stickers.size();
            const std::size_t shift = fault.kind != StateFault::Kind::TwistedCorner ? count / 2
                                      : fault.amount > 0                            ? 1
                                                                                    : 2;
            const std::vector<Colour> before = repair.result.colours;
            for (std::size_t index = 0; index < count; ++index)
                repair.result.colours[fault.stickers[index]] =
                    before[fault.stickers[(index + shift) % count]];
            repair.stickers.insert(repair.stickers.end(), fault.stickers.begin(), fault.stickers.end());
        }
        m_found.push_back(std::move(repair));
    }

    const Painting& m_painting;
    Inspector m_inspector;
    std::vector<StateFault> m_faults;
    std::set<int> m_suspects;
    std::vector<Repair> m_found;
};

} // namespace

std::vector<Repair> likeliestRepairs(const Painting& painting)
{
    return RepairSearch(painting).run();
}

std::vector<Repair> legalFaceTurns(const Painting& painting)
{
    const Inspector inspector(painting.size);
    std::array<int, 6> periods{};
    for (const Face face : allFaces) {
        Painting turned = painting;
        do {
            turned.turnFace(face, 1);
            ++periods[indexOf(face)];
        } while (turned != painting);
    }

    std::vector<Repair> repairs;
    std::array<int, 6> turns{};
    Painting turned = painting;
    for (std::size_t wheel = 0; wheel < turns.size();) {
        if (inspector.isLegal(turned))
            repairs.push_back(withFacesTurned(painting, turns));
        for (wheel = 0; wheel < turns.size(); ++wheel) {
            turned.turnFace(allFaces[wheel], 1);
            turns[wheel] = (turns[wheel] + 1) % periods[wheel];
            if (turns[wheel] != 0)
                break;
        }
    }
    sortByRank(repairs, [](const Repair& repair) { return repair.stickers.size(); });
    return repairs;
}

} // namespace cubewright
