#pragma once

#include "core/solve/big/placements.h"
#include "core/solve/big/script.h"

namespace cubewright::big {

/// Takes the piece in each of three placements to the next.
using Cycle = std::array<std::uint8_t, 3>;

/// A turn of one of the layers that move an orbit, numbered alike for all orbits of a kind.
using Symbol = std::uint8_t;

/// The layers that move an orbit of wings or centres.
class Alphabet {
public:
    static constexpr int mostLayers = 6;
    static constexpr int symbolCount = 3 * mostLayers * 3;

    Alphabet(int size, const Orbit& orbit);

    const std::vector<int>& layers() const { return m_layers; }

    static Symbol symbolOf(Axis axis, int layerIndex, int amount)
    {
        return static_cast<Symbol>((static_cast<int>(axis) * mostLayers + layerIndex) * 3 + amount - 1);
    }
    static Symbol inverse(Symbol symbol) { return static_cast<Symbol>(symbol + 2 - symbol % 3 * 2); }
    LayerTurn turnOf(Symbol symbol) const { return m_turns[symbol]; }

    /// All that mean something for this orbit.
    std::vector<Symbol> symbols() const;

    void apply(Symbol symbol, Arrangement& contents) const;
    void apply(const Shift& shift, Arrangement& contents) const;

private:
    std::vector<int> m_layers;
    std::array<LayerTurn, symbolCount> m_turns;
    /// By axis and layer.
    std::array<std::vector<Ring>, symbolCount / 3> m_rings;
};

/// The ways to cycle three pieces of an orbit and leave the rest of the cube as it is, pictures included.
class Commutators {
public:
    static constexpr int length = 8;
    static constexpr int longestPrefix = 3;

    /// Undoing these turns, the last first, makes the cycle.
    struct Word {
        std::array<Symbol, length> symbols;
        Cycle cycle;

        auto operator<=>(const Word&) const = default;
    };

    /// A commutator with the turns that set it up, in the order in which they are made.
    struct Algorithm {
        std::vector<Symbol> symbols;
        Cycle cycle;
    };

    /// They are found once for each kind of orbit.
    static const Commutators& of(const Orbit& orbit, const Alphabet& alphabet);

    /// Every rotation of every commutator of the form [A, X B X'], in order.
    const std::vector<Word>& words() const { return m_words; }

    /// The words that begin with some symbols, given as the digits of a number.
    std::span<const Word> startingWith(int prefix, int symbols) const;

    /// One for each cycle that there is.
    const std::vector<Algorithm>& algorithms() const { return m_algorithms; }

private:
    explicit Commutators(const Orbit& model);
    void findAlgorithms(const Alphabet& alphabet);

    std::vector<Word> m_words;
    /// By longest prefix, how many words come before it.
    std::vector<std::uint32_t> m_starts;
    std::vector<Algorithm> m_algorithms;
};

} // namespace cubewright::big
