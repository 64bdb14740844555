#pragma once

#include "core/progress/progress.h"
#include "core/solve/search/pose_goal.h"
#include "core/solve/words/word.h"

namespace cubewright::words {

/// A stabiliser chain with short words, after Minkwitz. For each place, and each way for a piece to get
/// there, it has the shortest words that it could find that leave all earlier places alone.
class WordTable {
public:
    /// It starts empty. The orbits are in the order in which they are to be solved.
    WordTable(const search::MoveSet& moves, const std::vector<std::vector<int>>& orbits);

    /// False if it was stopped.
    bool fill(const Progress& progress);

    const Algebra& algebra() const { return m_algebra; }
    const StabiliserChain& chain() const { return m_chain; }

    /// Those that bring a piece to a place by this rotation, shortest first.
    std::span<const Word> wordsFor(Rank rank, Pose pose) const
    {
        return m_words[rank * PoseGroup::maxOrder + pose];
    }

private:
    /// The rotation by which a word brings a piece to the first place that it changes.
    Pose arrivalOf(const Word& word) const;
    std::vector<const Word*> shortestAt(Rank rank) const;
    bool isComplete(Rank rank) const { return shortestAt(rank).size() + 1 == m_chain.linkSize(rank); }

    void insert(const Word& word);
    void insertQuotients(std::vector<const Word*> words);
    void multiply(Rank rank, Random& random);
    void sift(Word word, std::size_t longest);
    bool complete(Random& random, const Progress& progress);

    Algebra m_algebra;
    StabiliserChain m_chain;
    /// How many words are kept for one way.
    std::size_t m_choices;
    std::vector<std::vector<Word>> m_words;
};

/// The orbits of the places whose pieces a goal cares about, in a good order for solving them.
std::vector<std::vector<int>> orbitsToSolve(const search::MoveSet& moves, const search::PoseGoal& goal);

} // namespace cubewright::words
