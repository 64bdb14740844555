#include "core/solve/big/insertion/commutators.h"

#include <algorithm>
#include <numeric>

namespace cubewright::big {
namespace {

/// Has every kind of orbit, and a layer to spare. What disturbs nothing here disturbs nothing at any size.
constexpr int modelSize = 9;

constexpr int prefixCount = Alphabet::symbolCount * Alphabet::symbolCount * Alphabet::symbolCount;

using Symbols = std::array<Symbol, Commutators::length>;

/// The cycle that undoing the symbols makes, if they move just three of the orbit's pieces.
std::optional<Cycle> cycleUndoing(const Alphabet& alphabet, const Symbols& symbols)
{
    Arrangement pieces = inOrder();
    for (const Symbol symbol : symbols)
        alphabet.apply(symbol, pieces);
    int moved = 0;
    std::uint8_t last = 0;
    for (std::uint8_t placement = 0; placement < placementCount; ++placement) {
        moved += pieces[placement] != placement;
        last = pieces[placement] != placement ? placement : last;
    }
    return moved == 3 ? std::optional(Cycle{last, pieces[last], pieces[pieces[last]]}) : std::nullopt;
}

int stickersDisturbedBy(const Alphabet& alphabet, const Symbols& symbols)
{
    CubeState state(modelSize);
    for (const Symbol symbol : symbols) {
        const LayerTurn turn = alphabet.turnOf(symbol);
        state.apply(Move::slice(positiveFace(turn.axis), turn.layer + 1, turn.amount));
    }
    return static_cast<int>(std::ranges::count_if(
        state.stickers(), [home = 0](Sticker sticker) mutable { return sticker != Sticker{home++, 0}; }));
}

} // namespace

const Commutators& Commutators::of(const Orbit& orbit, const Alphabet& alphabet)
{
    if (orbit.kind() == PieceKind::Wing) {
        static const Commutators wings({modelSize, PieceKind::Wing, modelSize - 1, 1});
        return wings;
    }
    if (alphabet.layers().size() == 4) {
        static const Commutators diagonalCentres({modelSize, PieceKind::Centre, 1, 1});
        return diagonalCentres;
    }
    if (alphabet.layers().size() == 5) {
        static const Commutators middleCentres({modelSize, PieceKind::Centre, 1, modelSize / 2});
        return middleCentres;
    }
    static const Commutators obliqueCentres({modelSize, PieceKind::Centre, 1, 2});
    return obliqueCentres;
}

Commutators::Commutators(const Orbit& model) : m_starts(prefixCount + 1)
{
    const Alphabet alphabet(modelSize, model);
    const std::vector<Symbol> symbols = alphabet.symbols();
    const auto crosses = [&](Symbol a, Symbol b) {
        return alphabet.turnOf(a).axis != alphabet.turnOf(b).axis;
    };
    constexpr auto undo = Alphabet::inverse;
    for (const Symbol a : symbols) {
        for (const Symbol x : symbols) {
            for (const Symbol b : symbols) {
                Symbols word{a, x, b, undo(x), undo(a), x, undo(b), undo(x)};
                if (!crosses(a, x) || !crosses(x, b) || !cycleUndoing(alphabet, word) ||
                    stickersDisturbedBy(alphabet, word) != 3 * model.shape().stickers)
                    continue;
                for (int rotation = 0; rotation < length; ++rotation) {
                    m_words.push_back({word, *cycleUndoing(alphabet, word)});
                    std::ranges::rotate(word, word.begin() + 1);
                }
            }
        }
    }
    std::ranges::sort(m_words);
    m_words.erase(std::unique(m_words.begin(), m_words.end()), m_words.end());

    for (const Word& word : m_words) {
        const auto& [first, second, third] = std::tie(word.symbols[0], word.symbols[1], word.symbols[2]);
        ++m_starts[(first * Alphabet::symbolCount + second) * Alphabet::symbolCount + third + 1];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    findAlgorithms(alphabet);
}

std::span<const Commutators::Word> Commutators::startingWith(int prefix, int symbols) const
{
    std::size_t step = 1;
    for (; symbols < longestPrefix; ++symbols)
        step *= Alphabet::symbolCount;
    return {m_words.data() + m_starts[prefix * step], m_words.data() + m_starts[(prefix + 1) * step]};
}

/// Sets up the known cycles with one turn after another, until no new ones come.
void Commutators::findAlgorithms(const Alphabet& alphabet)
{
    std::vector<bool> known(placementCount * placementCount * placementCount);
    const auto isNew = [&](Cycle cycle) {
        std::ranges::rotate(cycle, std::ranges::min_element(cycle));
        auto flag = known[(cycle[0] * placementCount + cycle[1]) * placementCount + cycle[2]];
        const bool wasKnown = flag;
        flag = true;
        return !wasKnown;
    };
    for (const Word& word : m_words) {
        if (isNew(word.cycle)) {
            m_algorithms.push_back({std::vector<Symbol>(length), word.cycle});
            std::ranges::transform(word.symbols, m_algorithms.back().symbols.rbegin(), Alphabet::inverse);
        }
    }
    const std::vector<Symbol> setUps = alphabet.symbols();
    for (std::size_t next = 0; next < m_algorithms.size(); ++next) {
        for (const Symbol setUp : setUps) {
            Arrangement sources = inOrder();
            alphabet.apply(setUp, sources);
            const Cycle inner = m_algorithms[next].cycle;
            const Cycle cycle{sources[inner[0]], sources[inner[1]], sources[inner[2]]};
            if (isNew(cycle)) {
                std::vector symbols = m_algorithms[next].symbols;
                symbols.insert(symbols.begin(), setUp);
                symbols.push_back(Alphabet::inverse(setUp));
                m_algorithms.push_back({symbols, cycle});
            }
        }
    }
}

} // namespace cubewright::big
