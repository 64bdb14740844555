#include "core/solve/big/insertion/insertions.h"

#include <algorithm>

namespace cubewright::big {

Insertions::Insertions(const Skeleton& skeleton, const Orbit& orbit, int sample)
    : m_skeleton(skeleton), m_alphabet(skeleton.size(), orbit),
      m_commutators(Commutators::of(orbit, m_alphabet))
{
    const std::vector<AxialMove>& axials = skeleton.axials();
    const std::vector<int>& layers = m_alphabet.layers();
    // Each place is searched as widely as the words looked at so far allow, which spreads the sample evenly.
    std::array<double, 2> allowance{};
    const double share = sample / static_cast<double>(axials.size() + 1);
    for (std::size_t index = 0; index < axials.size(); ++index) {
        const AxialMove& axial = axials[index];
        m_alphabet.apply(axial, m_tracks);
        for (double& each : allowance)
            each += share;
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            const int amount = axial.amount(layers[layer]);
            if (amount == 0)
                continue;
            // The insertion comes before this turn, and after the others of its axial move.
            const Symbol pivot = Alphabet::symbolOf(*axial.axis(), layer, amount);
            const int wanted = allowance[0] > 0 ? 1 : allowance[1] > 0 ? 2 : 3;
            m_alphabet.apply(Alphabet::inverse(pivot), m_tracks);
            const int looked = match(index, pivot, 1, wanted);
            m_alphabet.apply(pivot, m_tracks);
            if (wanted < 3)
                allowance[wanted - 1] -= looked;
        }
    }
    const auto& algorithms = m_commutators.algorithms();
    for (std::size_t index = 0; index < algorithms.size(); ++index)
        keep(static_cast<int>(algorithms[index].symbols.size()), axials.size(), index,
             algorithms[index].cycle, 0);
}

/// Prices the words that begin with `wanted` of the skeleton's turns, and returns how many they are.
int Insertions::match(std::size_t axial, int prefix, int matched, int wanted)
{
    const std::span words = m_commutators.startingWith(prefix, matched);
    if (matched == wanted) {
        for (const Commutators::Word& word : words)
            price(axial, word);
        m_nodes += words.size();
        return static_cast<int>(words.size());
    }
    const std::vector<AxialMove>& axials = m_skeleton.axials();
    if (words.empty() || axial + matched == axials.size())
        return 0;
    const AxialMove& next = axials[axial + matched];
    if (matched + 1 < wanted && next.turnedLayers() != 1)
        return 0;
    int count = 0;
    for (int layer = 0; layer < std::ssize(m_alphabet.layers()); ++layer) {
        if (const int amount = next.amount(m_alphabet.layers()[layer])) {
            const Symbol symbol = Alphabet::symbolOf(*next.axis(), layer, amount);
            count += match(axial, prefix * Alphabet::symbolCount + symbol, matched + 1, wanted);
        }
    }
    return count;
}

void Insertions::price(std::size_t axial, const Commutators::Word& word)
{
    const std::vector<AxialMove>& axials = m_skeleton.axials();
    int cost = Commutators::length;
    const auto merge = [&](const AxialMove& into, LayerTurn undone) {
        cost += into.costOfAdding(undone.layer, -undone.amount) - 1;
        return into.amount(undone.layer) == undone.amount;
    };

    merge(axials[axial], m_alphabet.turnOf(word.symbols.front()));
    if (const LayerTurn turn = m_alphabet.turnOf(word.symbols.back());
        axial > 0 && axials[axial].turnedLayers() == 1 && axials[axial - 1].axis() == turn.axis) {
        // If it cancels, this is a rotation of a word that was found an axial move earlier.
        if (merge(axials[axial - 1], turn))
            return;
    }
    int reach = 0;
    while (reach + 2 < Commutators::length && axial + reach + 1 < axials.size()) {
        const AxialMove& next = axials[axial + reach + 1];
        const LayerTurn turn = m_alphabet.turnOf(word.symbols[reach + 1]);
        if (next.axis() != turn.axis)
            break;
        ++reach;
        if (!merge(next, turn) || next.turnedLayers() != 1)
            break;
    }
    if (cost < Commutators::length)
        keep(cost, axial, &word - m_commutators.words().data(), word.cycle, reach);
}

void Insertions::keep(int cost, std::size_t axial, std::size_t recipe, const Cycle& cycle, int reach)
{
    m_byCost[std::clamp(cost, leastCost, mostCost) - leastCost].push_back(
        {static_cast<std::uint32_t>(axial), static_cast<std::uint16_t>(recipe),
         Cycle{m_tracks[cycle[0]], m_tracks[cycle[1]], m_tracks[cycle[2]]},
         static_cast<std::uint8_t>(reach)});
}

Skeleton Insertions::inserted(std::span<const Insertion* const> chosen) const
{
    const std::span axials(m_skeleton.axials());
    Skeleton result(m_skeleton.size());
    std::size_t copied = 0;
    for (const Insertion* insertion : chosen) {
        const std::size_t end = std::min<std::size_t>(insertion->axial + 1, axials.size());
        result.add(axials.subspan(copied, end - copied));
        copied = end;
        if (isAtEnd(*insertion)) {
            for (const Symbol symbol : m_commutators.algorithms()[insertion->recipe].symbols)
                result.add(m_alphabet.turnOf(symbol));
            continue;
        }
        const auto& symbols = m_commutators.words()[insertion->recipe].symbols;
        result.add(m_alphabet.turnOf(symbols.front()).inverse());
        for (int index = Commutators::length - 1; index > 0; --index)
            result.add(m_alphabet.turnOf(symbols[index]).inverse());
    }
    result.add(axials.subspan(copied));
    return result;
}

} // namespace cubewright::big
