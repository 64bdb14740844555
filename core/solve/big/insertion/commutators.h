#pragma once

#include "core/solve/big/model/alphabet.h"

namespace cubewright::big {

/// Takes the piece in each of three placements to the next.
using Cycle = std::array<std::uint8_t, 3>;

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
