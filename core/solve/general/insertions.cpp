#include "core/solve/general/insertions.h"

#include <algorithm>

namespace cubewright::big {

Insertions::Insertions(const Script& script, const Orbit& orbit, std::size_t firstShift, int sample)
    : m_script(script), m_alphabet(script.size(), orbit), m_commutators(Commutators::of(orbit, m_alphabet))
{
    const std::vector<Shift>& shifts = script.shifts();
    const std::vector<int>& layers = m_alphabet.layers();
    // Each place is searched as widely as the words looked at so far allow, which spreads the sample evenly.
    std::array<double, 2> allowance{};
    const double share = sample / static_cast<double>(shifts.size() - firstShift + 1);
    for (std::size_t index = 0; index < shifts.size(); ++index) {
        const Shift& shift = shifts[index];
        m_alphabet.apply(shift, m_tracks);
        if (index < firstShift)
            continue;
        for (double& each : allowance)
            each += share;
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            const int amount = shift.amount(layers[layer]);
            if (amount == 0)
                continue;
            // The insertion comes before this turn, and after the others of its shift.
            const Symbol pivot = Alphabet::symbolOf(*shift.axis(), layer, amount);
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
        keep(static_cast<int>(algorithms[index].symbols.size()), shifts.size(), index,
             algorithms[index].cycle, 0);
}

/// Prices the words that begin with `wanted` of the script's turns, and returns how many they are.
int Insertions::match(std::size_t shift, int prefix, int matched, int wanted)
{
    const std::span words = m_commutators.startingWith(prefix, matched);
    if (matched == wanted) {
        for (const Commutators::Word& word : words)
            price(shift, word);
        return static_cast<int>(words.size());
    }
    const std::vector<Shift>& shifts = m_script.shifts();
    if (words.empty() || shift + matched == shifts.size())
        return 0;
    const Shift& next = shifts[shift + matched];
    if (matched + 1 < wanted && next.turnedLayers() != 1)
        return 0;
    int count = 0;
    for (int layer = 0; layer < std::ssize(m_alphabet.layers()); ++layer) {
        if (const int amount = next.amount(m_alphabet.layers()[layer])) {
            const Symbol symbol = Alphabet::symbolOf(*next.axis(), layer, amount);
            count += match(shift, prefix * Alphabet::symbolCount + symbol, matched + 1, wanted);
        }
    }
    return count;
}

void Insertions::price(std::size_t shift, const Commutators::Word& word)
{
    const std::vector<Shift>& shifts = m_script.shifts();
    int cost = Commutators::length;
    const auto merge = [&](const Shift& into, LayerTurn undone) {
        cost += into.costOfAdding(undone.layer, -undone.amount) - 1;
        return into.amount(undone.layer) == undone.amount;
    };

    merge(shifts[shift], m_alphabet.turnOf(word.symbols.front()));
    if (const LayerTurn turn = m_alphabet.turnOf(word.symbols.back());
        shift > 0 && shifts[shift].turnedLayers() == 1 && shifts[shift - 1].axis() == turn.axis) {
        // If it cancels, this is a rotation of a word that was found a shift earlier.
        if (merge(shifts[shift - 1], turn))
            return;
    }
    int reach = 0;
    while (reach + 2 < Commutators::length && shift + reach + 1 < shifts.size()) {
        const Shift& next = shifts[shift + reach + 1];
        const LayerTurn turn = m_alphabet.turnOf(word.symbols[reach + 1]);
        if (next.axis() != turn.axis)
            break;
        ++reach;
        if (!merge(next, turn) || next.turnedLayers() != 1)
            break;
    }
    if (cost < Commutators::length)
        keep(cost, shift, &word - m_commutators.words().data(), word.cycle, reach);
}

void Insertions::keep(int cost, std::size_t shift, std::size_t recipe, const Cycle& cycle, int reach)
{
    m_byCost[std::clamp(cost, leastCost, mostCost) - leastCost].push_back(
        {static_cast<std::uint32_t>(shift), static_cast<std::uint16_t>(recipe),
         Cycle{m_tracks[cycle[0]], m_tracks[cycle[1]], m_tracks[cycle[2]]},
         static_cast<std::uint8_t>(reach)});
}

Script Insertions::inserted(std::span<const Insertion* const> chosen) const
{
    const std::span shifts(m_script.shifts());
    Script result(m_script.size());
    std::size_t copied = 0;
    for (const Insertion* insertion : chosen) {
        const std::size_t end = std::min<std::size_t>(insertion->shift + 1, shifts.size());
        result.add(shifts.subspan(copied, end - copied));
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
    result.add(shifts.subspan(copied));
    return result;
}

} // namespace cubewright::big
