#include "core/solve/words/cycles.h"

#include "core/solve/tables/distance_table.h"

#include <map>

namespace cubewright::words {

using namespace search;

namespace {

/// By orbit and by how many of its pieces they move, the shortest words that were met. Commutators and powers
/// of these move ever fewer.
class Breeder {
public:
    Breeder(const Algebra& algebra, std::span<const Word> shortWords)
        : m_algebra(algebra), m_shortWords(shortWords)
    {
        for (const Word& word : shortWords)
            offer(word);
        // A slice is two moves that commute and share their pieces.
        const MoveSet& moves = algebra.moves();
        for (MoveIndex first = 0; first < moves.size(); ++first) {
            m_layers.push_back(algebra.wordOf(first));
            for (const MoveIndex second : moves.successorsOf(first)) {
                Word both = algebra.product(algebra.wordOf(first), algebra.wordOf(second));
                if (moves.commute(first, second) &&
                    both.changes.size() <
                        std::max(algebra.wordOf(first).changes.size(), algebra.wordOf(second).changes.size()))
                    m_layers.push_back(std::move(both));
            }
        }
    }

    void breed()
    {
        const auto conjugate = [this](const Word& setup, const Word& word) {
            return m_algebra.product(m_algebra.product(setup, word), m_algebra.inverse(setup));
        };
        const std::uint64_t kind = m_random() % 8;
        const Word& parent = kind < 3 ? layer() : m_random() % 2 == 0 ? shortWord() : keptWord();
        if (kind < 5) {
            const Word inner = conjugate(layer(), parent);
            offer(m_algebra.commutator(inner, layer()));
        } else if (kind == 5) {
            // It meets a conjugate of its own in few places.
            offer(m_algebra.commutator(parent, conjugate(shortWord(), parent)));
        } else if (kind == 6) {
            offer(m_algebra.commutator(parent, shortWord()));
        } else {
            const Word base = parent;
            Word power = base;
            for (int count = 1; count < 6; ++count)
                offer(power = m_algebra.product(power, base));
        }
    }

    /// For each orbit, those that move three pieces at most, or else the fewest.
    std::vector<std::vector<Word>> seeds() const
    {
        std::vector<std::vector<Word>> result;
        for (const auto& [orbit, bySupport] : m_kept) {
            std::vector<Word>& words = result.emplace_back();
            for (const auto& [support, kept] : bySupport) {
                if (support <= 3 || support == bySupport.begin()->first)
                    words.insert(words.end(), kept.begin(), kept.end());
            }
        }
        return result;
    }

private:
    static constexpr std::size_t longest = 400;

    const Word& layer() { return m_layers[m_random() % m_layers.size()]; }

    /// Each length is about equally likely.
    const Word& shortWord()
    {
        const std::size_t among =
            m_shortWords.size() >>
            m_random() % std::bit_width(m_shortWords.size() / m_algebra.moves().size() + 1);
        return m_shortWords[m_random() % std::max<std::size_t>(among, 1)];
    }

    const Word& keptWord()
    {
        const auto& bySupport =
            std::next(m_kept.begin(), static_cast<int>(m_random() % m_kept.size()))->second;
        const std::size_t among = 1 + m_random() % bySupport.size();
        const std::vector<Word>& kept =
            std::next(bySupport.begin(), static_cast<int>(m_random() % among))->second;
        return kept[m_random() % kept.size()];
    }

    void offer(const Word& word)
    {
        if (word.changes.empty() || word.length() > longest)
            return;
        const std::size_t support = m_algebra.leadingChanges(word).size();
        std::vector<Word>& kept = m_kept[m_algebra.orbitEnd(word.changes.front().rank)][support];
        if (kept.size() < (support <= 3 ? 200 : 12))
            kept.push_back(word);
        else if (Word& other = kept[m_random() % kept.size()]; word.length() <= other.length())
            other = word;
    }

    const Algebra& m_algebra;
    std::span<const Word> m_shortWords;
    std::vector<Word> m_layers;
    Random m_random{1}; // NOLINT(cert-msc51-cpp): a state always gets the same solution
    std::map<Rank, std::map<std::size_t, std::vector<Word>>> m_kept;
};

/// Dijkstra's search over what a word does to its first orbit, with a setup move for each step.
void visitWithSetups(const Algebra& algebra, std::span<const Word> seeds, std::size_t most,
                     const std::function<void(const Word&)>& visit)
{
    const auto keyOf = [](Change change) {
        return scrambled(1 + change.rank * Key{PoseGroup::maxOrder} + change.pose);
    };
    std::multimap<std::size_t, Word> byLength;
    for (const Word& seed : seeds) {
        for (const Word& image : algebra.imagesOf(seed)) {
            byLength.emplace(image.length(), image);
            byLength.emplace(image.length(), algebra.inverse(image));
        }
    }
    DistanceTable visited;
    DistanceTable queued;
    while (!byLength.empty() && visited.size() < most) {
        const Word word = std::move(byLength.extract(byLength.begin()).mapped());
        const std::span changes = algebra.leadingChanges(word);
        Key key = 0;
        for (const Change change : changes)
            key += keyOf(change);
        if (!visited.insert(key, 0))
            continue;
        visit(word);
        for (MoveIndex setup = 0; setup < algebra.moves().size(); ++setup) {
            Key next = 0;
            for (const Change change : changes)
                next += keyOf(algebra.withSetup(setup, change));
            if (next == key)
                continue;
            // A setup that merges with the word may give a shorter one than that which waits.
            const bool merges = algebra.moves().merged(setup, word.moves.front()) ||
                                algebra.moves().merged(word.moves.back(), setup);
            if (visited.distanceOf(next) == DistanceTable::absent &&
                ((queued.size() < most && queued.insert(next, 0)) || merges)) {
                Word longer = algebra.withSetup(setup, word);
                byLength.emplace(longer.length(), std::move(longer));
            }
        }
    }
}

} // namespace

void forEachCycle(const Algebra& algebra, std::span<const Word> shortWords,
                  const std::function<void(const Word&)>& visit, const Progress& progress)
{
    const int rounds = std::clamp(600 * algebra.size(), 20'000, 150'000);
    Breeder breeder(algebra, shortWords);
    for (int round = 0; round < rounds; ++round) {
        if (round % 1024 == 0 && !progress.proceed(0.5 * round / rounds))
            return;
        breeder.breed();
    }
    const std::vector<std::vector<Word>> seeds = breeder.seeds();
    for (std::size_t orbit = 0;
         orbit < seeds.size() &&
         progress.proceed(0.5 + 0.5 * static_cast<double>(orbit) / static_cast<double>(seeds.size()));
         ++orbit)
        visitWithSetups(algebra, seeds[orbit], std::min<std::size_t>(80'000, 500'000 / seeds.size()), visit);
}

} // namespace cubewright::words
