#include "core/solve/words/word_table.h"

#include "core/solve/tables/distance_table.h"
#include "core/solve/words/cycles.h"

#include <map>

namespace cubewright::words {

using namespace search;

namespace {

/// Breadth first, and each effect once.
std::vector<Word> shortestWords(const Algebra& algebra, std::size_t most)
{
    std::vector<Word> words(1);
    DistanceTable seen;
    for (std::size_t next = 0; next < words.size() && words.size() < most; ++next) {
        for (const MoveIndex move :
             algebra.moves().successorsOf(next == 0 ? algebra.moves().none() : words[next].moves.back())) {
            Word word = algebra.product(words[next], algebra.wordOf(move));
            Key key = 0;
            for (const Change change : word.changes)
                key = scrambled(key + 1 + change.rank * Key{PoseGroup::maxOrder} + change.pose);
            if (!word.changes.empty() && seen.insert(key, 0))
                words.push_back(std::move(word));
        }
    }
    words.erase(words.begin());
    return words;
}

} // namespace

std::vector<std::vector<int>> orbitsToSolve(const MoveSet& moves, const PoseGoal& goal)
{
    const PosedShape& shape = moves.shape();
    std::map<std::tuple<std::size_t, bool, std::ptrdiff_t, int>, std::vector<int>> byOrder;
    for (int piece = 0; piece < shape.pieceCount(); ++piece) {
        const std::vector<int> kind = shape.placesOf(piece, anyPose(shape));
        if (std::ranges::all_of(kind,
                                [&](int other) { return moves.orbitOf(other, goal[other]) == goal[other]; }))
            continue;
        const PoseSet poses = moves.orbitOf(piece, 1);
        const std::vector<int> orbit = shape.placesOf(piece, poses);
        if (orbit.front() != piece)
            continue;
        // Pieces that look alike come last, where their choices cannot lead to a dead end. Edges that can
        // flip come before corners, since short words move corners alone and none moves such edges alone.
        const std::ptrdiff_t stickers = std::ssize(shape.stickersOf(piece));
        const bool flips = stickers == 2 && poses.count() > orbit.size();
        byOrder[{shape.placesOf(piece, goal[piece]).size(), orbit.size() > 1, flips ? INT_MIN : -stickers,
                 piece}] = orbit;
    }
    std::vector<std::vector<int>> orbits;
    for (auto& [order, orbit] : byOrder)
        orbits.push_back(std::move(orbit));
    return orbits;
}

WordTable::WordTable(const MoveSet& moves, const std::vector<std::vector<int>>& orbits)
    : m_algebra(moves, orbits), m_chain(chainOf(moves, orbits)),
      m_choices(std::clamp(15'000 / (m_algebra.size() + 1), 4, 300)),
      m_words(std::size_t{m_algebra.size()} * PoseGroup::maxOrder)
{
}

Pose WordTable::arrivalOf(const Word& word) const
{
    const Rank first = word.changes.front().rank;
    return std::ranges::find(word.changes, first,
                             [this](Change change) { return m_algebra.destinationOf(change); })
        ->pose;
}

std::vector<const Word*> WordTable::shortestAt(Rank rank) const
{
    std::vector<const Word*> result;
    for (Pose pose = 1; pose < PoseGroup::maxOrder; ++pose) {
        if (const std::span words = wordsFor(rank, pose); !words.empty())
            result.push_back(&words.front());
    }
    return result;
}

void WordTable::insert(const Word& word)
{
    if (word.changes.empty())
        return;
    std::vector<Word>& words = m_words[word.changes.front().rank * PoseGroup::maxOrder + arrivalOf(word)];
    const auto place = std::ranges::upper_bound(words, word.length(), {}, &Word::length) - words.begin();
    if (std::cmp_greater_equal(place, m_choices))
        return;
    // Of the words that do the same to their first orbit, one is enough.
    const std::span changes = m_algebra.leadingChanges(word);
    const auto twin = std::ranges::find_if(words, [&](const Word& other) {
        return other.changes.size() >= changes.size() &&
               std::ranges::equal(changes, std::span(other.changes).first(changes.size())) &&
               m_algebra.leadingChanges(other).size() == changes.size();
    });
    if (twin - words.begin() < place)
        return;
    if (twin != words.end())
        words.erase(twin);
    else if (words.size() == m_choices)
        words.pop_back();
    words.insert(words.begin() + place, word);
}

/// In sorted order, neighbours agree on the most places, and one followed by the other undone leaves those
/// alone.
void WordTable::insertQuotients(std::vector<const Word*> words)
{
    std::ranges::sort(words, [](const Word* left, const Word* right) {
        return std::tie(left->changes, left->moves) < std::tie(right->changes, right->moves);
    });
    std::vector<Word> quotients;
    for (std::size_t index = 1; index < words.size(); ++index)
        quotients.push_back(m_algebra.product(*words[index - 1], m_algebra.inverse(*words[index])));
    for (const Word& quotient : quotients) {
        insert(quotient);
        insert(m_algebra.inverse(quotient));
    }
}

/// Follows each of a place's shortest words with others of its own and of later places.
void WordTable::multiply(Rank rank, Random& random)
{
    constexpr int partners = 30;
    std::vector<const Word*> later;
    for (Rank other = rank; other < m_algebra.size() && later.size() < 300; ++other)
        std::ranges::copy(shortestAt(other), std::back_inserter(later));
    std::vector<Word> products;
    for (const Word* word : shortestAt(rank)) {
        products.push_back(m_algebra.inverse(*word));
        for (int count = 0; count < partners; ++count)
            products.push_back(m_algebra.product(*later[random() % later.size()], *word));
    }
    for (const Word& product : products)
        insert(product);
}

/// Takes a word down the chain for as long as it is short enough, and leaves it wherever it is of use.
void WordTable::sift(Word word, std::size_t longest)
{
    while (!word.changes.empty() && word.length() <= longest) {
        const std::span known = wordsFor(word.changes.front().rank, arrivalOf(word));
        if (known.empty())
            return insert(word);
        Word rest = m_algebra.product(m_algebra.inverse(known.front()), word);
        if (word.length() < known.front().length())
            insert(word);
        word = std::move(rest);
    }
}

/// Sifts Schreier generators, with a limit on their length that grows until no way is missing.
bool WordTable::complete(Random& random, const Progress& progress)
{
    const int sifts = 40 * m_algebra.size();
    for (std::size_t longest = 20;; longest += longest / 4) {
        std::optional<Rank> lastGap;
        for (Rank rank = 0; rank < m_algebra.size(); ++rank) {
            if (!isComplete(rank))
                multiply(rank, random);
            if (!isComplete(rank))
                lastGap = rank;
        }
        if (!lastGap)
            return true;
        // Generators of the whole group, and words of any link up to the gap.
        const auto anyWord = [&](Rank from) {
            const auto rank = static_cast<Rank>(from + random() % (*lastGap + 1 - from));
            const std::vector<const Word*> words = shortestAt(rank);
            return words.empty() || random() % 8 == 0
                       ? m_algebra.wordOf(static_cast<MoveIndex>(random() % m_algebra.moves().size()))
                       : *words[random() % words.size()];
        };
        for (int count = 0; count < sifts; ++count) {
            if (count % 64 == 0 && progress.isStopped())
                return false;
            const Word word = anyWord(0);
            const Rank from = word.changes.empty() ? 0 : std::min(word.changes.front().rank, *lastGap);
            sift(m_algebra.product(anyWord(from), word), longest);
        }
    }
}

bool WordTable::fill(const Progress& progress)
{
    const auto insertWord = [this](const Word& word) { insert(word); };
    {
        const std::vector<Word> words =
            shortestWords(m_algebra, std::min(150'000, 8'000'000 / (m_algebra.size() + 1)));
        std::ranges::for_each(words, insertWord);
        std::vector<const Word*> pointers(words.size());
        std::ranges::transform(words, pointers.begin(), [](const Word& word) { return &word; });
        insertQuotients(std::move(pointers));
        forEachCycle(m_algebra, words, insertWord, progress.part(0.1, 0.6));
    }

    Random random(1); // NOLINT(cert-msc51-cpp): a state always gets the same solution
    const auto shorten = [&](const Progress& part) {
        for (Rank rank = 0; rank < m_algebra.size() && part.proceed(1.0 * rank / m_algebra.size()); ++rank) {
            multiply(rank, random);
            std::vector<const Word*> words;
            for (Pose pose = 1; pose < PoseGroup::maxOrder; ++pose)
                std::ranges::transform(wordsFor(rank, pose), std::back_inserter(words),
                                       [](const Word& word) { return &word; });
            insertQuotients(std::move(words));
        }
        return !part.isStopped();
    };
    return shorten(progress.part(0.6, 0.8)) && complete(random, progress) && shorten(progress.part(0.8, 1));
}

} // namespace cubewright::words
