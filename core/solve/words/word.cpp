#include "core/solve/words/word.h"

namespace cubewright::words {

using namespace search;

Algebra::Algebra(const MoveSet& moves, const std::vector<std::vector<int>>& orbits) : m_moves(moves)
{
    const PosedShape& shape = moves.shape();
    for (const std::vector<int>& orbit : orbits) {
        m_places.insert(m_places.end(), orbit.begin(), orbit.end());
        m_orbitEnds.resize(size(), size());
    }
    std::vector<Rank> ranks(shape.pieceCount());
    for (Rank rank = 0; rank < size(); ++rank)
        ranks[m_places[rank]] = rank;
    m_destinations.resize(m_places.size() * PoseGroup::maxOrder);
    for (Rank rank = 0; rank < size(); ++rank) {
        for (const Pose pose : group().poses())
            m_destinations[rank * PoseGroup::maxOrder + pose] = ranks[shape.placeOf(m_places[rank], pose)];
    }
    for (MoveIndex move = 0; move < moves.size(); ++move) {
        Word& word = m_singles.emplace_back(Word{{move}});
        Poses& effect = m_effects.emplace_back();
        for (Rank rank = 0; rank < size(); ++rank) {
            if (effect.emplace_back(moves.effectOf(move)[m_places[rank]]) != 0)
                word.changes.push_back({rank, effect.back()});
        }
    }
    for (const Pose rotation : group().poses()) {
        Symmetry symmetry{rotation};
        for (MoveIndex move = 0; move < moves.size(); ++move) {
            if (const auto image = moves.indexOf(shape.carried(moves.twist(move), group()[rotation])))
                symmetry.images.push_back(*image);
        }
        if (symmetry.images.size() == moves.size())
            m_symmetries.push_back(std::move(symmetry));
    }
    m_scratch.resize(size());
}

std::span<const Change> Algebra::leadingChanges(const Word& word) const
{
    const Rank end = word.changes.empty() ? 0 : orbitEnd(word.changes.front().rank);
    return {word.changes.begin(), std::ranges::lower_bound(word.changes, end, {}, &Change::rank)};
}

void Algebra::append(Path& path, std::span<const MoveIndex> more) const
{
    for (; !more.empty(); more = more.subspan(1)) {
        const MoveIndex move = more.front();
        auto earlier = path.rbegin();
        while (earlier != path.rend() && m_moves.commute(*earlier, move) && !m_moves.merged(*earlier, move))
            ++earlier;
        const std::optional<MoveIndex> both =
            earlier == path.rend() ? std::nullopt : m_moves.merged(*earlier, move);
        if (!both)
            path.push_back(move);
        else if (both == m_moves.none())
            path.erase(std::prev(earlier.base()));
        else
            *earlier = *both;
    }
}

Word Algebra::product(const Word& first, const Word& second) const
{
    Word result;
    result.moves.reserve(first.length() + second.length());
    result.moves = first.moves;
    append(result.moves, second.moves);

    for (const Change change : second.changes)
        m_scratch[change.rank] = change.pose;
    result.changes.reserve(std::min<std::size_t>(size(), first.changes.size() + second.changes.size()));
    const PoseGroup& poses = group();
    auto other = second.changes.begin();
    for (const Change change : first.changes) {
        for (; other != second.changes.end() && other->rank <= change.rank; ++other) {
            if (other->rank < change.rank)
                result.changes.push_back(*other);
        }
        if (const Pose pose = poses.then(change.pose, m_scratch[destinationOf(change)]); pose != 0)
            result.changes.push_back({change.rank, pose});
    }
    result.changes.insert(result.changes.end(), other, second.changes.end());
    for (const Change change : second.changes)
        m_scratch[change.rank] = 0;
    return result;
}

Word Algebra::inverse(const Word& word) const
{
    Word result{Path(word.length()), word.changes};
    std::transform(word.moves.rbegin(), word.moves.rend(), result.moves.begin(),
                   [this](MoveIndex move) { return m_moves.inverseOf(move); });
    // The same places change.
    for (const Change change : word.changes)
        m_scratch[destinationOf(change)] = group().inverse(change.pose);
    for (Change& change : result.changes)
        change.pose = std::exchange(m_scratch[change.rank], 0);
    return result;
}

Word Algebra::commutator(const Word& first, const Word& second) const
{
    return product(product(first, second), inverse(product(second, first)));
}

Change Algebra::withSetup(MoveIndex setup, Change change) const
{
    const Poses& back = m_effects[m_moves.inverseOf(setup)];
    const Pose there = group().inverse(back[change.rank]);
    return {destinationOf({change.rank, back[change.rank]}),
            group().then(group().then(there, change.pose), back[destinationOf(change)])};
}

Word Algebra::withSetup(MoveIndex setup, const Word& word) const
{
    Word result{{setup}, word.changes};
    result.moves.reserve(word.length() + 2);
    append(result.moves, word.moves);
    append(result.moves, wordOf(m_moves.inverseOf(setup)).moves);
    for (Change& change : result.changes)
        change = withSetup(setup, change);
    std::ranges::sort(result.changes, {}, &Change::rank);
    return result;
}

std::vector<Word> Algebra::imagesOf(const Word& word) const
{
    std::vector<Word> images;
    for (const auto& [rotation, moves] : m_symmetries) {
        Word& image = images.emplace_back(word);
        for (MoveIndex& move : image.moves)
            move = moves[move];
        for (Change& change : image.changes)
            change = {destinationOf({change.rank, rotation}),
                      group().then(group().then(group().inverse(rotation), change.pose), rotation)};
        std::ranges::sort(image.changes, {}, &Change::rank);
    }
    return images;
}

} // namespace cubewright::words
