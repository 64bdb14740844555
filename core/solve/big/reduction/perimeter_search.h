#pragma once

#include "core/solve/big/reduction/roots.h"
#include "core/solve/solver.h"

#include <unordered_set>

namespace cubewright::big {

/// Finishes a phase from patterns that are near its goals, depth first. Each may take ever longer ways.
class PerimeterSearch {
public:
    PerimeterSearch(const Phase& phase, const Roots& roots, std::size_t wanted)
        : m_phase(phase), m_roots(roots), m_wanted(wanted)
    {
    }

    /// Takes a pattern that a path from a root leads to, and what the perimeter gives as its distance.
    void add(const Pattern& pattern, int distance, std::uint32_t root, Path path);

    /// Takes the roots of one length, however far they are. Lengths must come in order.
    void addRoots(int length);

    /// Finds the solutions of up to this many moves in all that it has not looked for yet. False if stopped.
    bool searchUpTo(int total, const Progress& progress);

    bool hasSolutions() const { return !m_solutions.empty(); }
    bool hasEnough() const { return m_solutions.size() >= m_wanted; }
    NodeCount nodes() const { return m_nodes; }

    /// Shortest first.
    std::vector<Candidate> takeSolutions();

private:
    struct Entry {
        Pattern pattern;
        std::uint32_t root;
        Path path;
        /// The moves in all so far, and in the solutions to look for next.
        int length;
        int nextTotal;
    };

    void descend(const Pattern& pattern, int movesLeft, int previousMove);
    void arrive(const Pattern& pattern);

    const Phase& m_phase;
    const Roots& m_roots;
    std::size_t m_wanted;
    std::vector<Entry> m_entries;
    std::uint32_t m_nextRoot = 0;
    std::vector<Candidate> m_solutions;
    /// Hashes of their cubes.
    std::unordered_set<std::uint64_t> m_seen;
    NodeCount m_nodes = 0;

    /// Where the search is.
    std::uint32_t m_root = 0;
    Path m_path;
};

} // namespace cubewright::big
