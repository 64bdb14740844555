#include "core/solve/optimal/kernels.h"

#include <QtGlobal>
#include <atomic>
#include <hwy/cache_control.h>
#include <utility>

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solve/optimal/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cubewright::optimal::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Each half of `indices`, with `offsets` added, picks bytes from the same half of `table`.
HWY_INLINE SlotBytes shuffled(const SlotBytes& table, const SlotBytes& indices, const SlotBytes& offsets = {})
{
    SlotBytes result;
    const hn::CappedTag<std::uint8_t, sizeof(SlotBytes)> bytes;
#pragma GCC unroll 2
    for (std::size_t lane = 0; lane < result.size(); lane += hn::Lanes(bytes)) {
        const auto picks = hn::Add(hn::LoadU(bytes, &indices[lane]), hn::LoadU(bytes, &offsets[lane]));
#if HWY_TARGET == HWY_SCALAR
        result[lane] = table[(lane & SlotBytes::half) + hn::GetLane(picks)];
#else
        hn::StoreU(hn::TableLookupBytes(hn::LoadU(bytes, &table[lane]), picks), bytes, &result[lane]);
#endif
    }
    return result;
}

/// The tilts move with their pieces, and those in the face change.
HWY_INLINE SlotBytes tiltsAfter(const Position& position, const TurnShuffles& turn)
{
    return shuffled(turn.tilt, shuffled(position.tilts, turn.source), turn.inFace);
}

/// These are by piece, so they stay where they are, and change for the pieces that are now in the face.
HWY_INLINE SlotBytes inverseTiltsAfter(const Position& position, const TurnShuffles& turn)
{
    return shuffled(turn.inverseTilt, position.inverseTilts, shuffled(turn.inFace, position.slotOfPiece));
}

HWY_INLINE SlotBytes imageOf(const SlotBytes& tilts, const SymmetryShuffles& symmetry)
{
    return shuffled(symmetry.tilt, shuffled(tilts, symmetry.source));
}

HWY_INLINE Position turned(const Position& position, const TurnShuffles& turn)
{
    return {tiltsAfter(position, turn), inverseTiltsAfter(position, turn),
            shuffled(turn.destination, position.slotOfPiece)};
}

Position transformed(const Position& position, const SymmetryShuffles& symmetry)
{
    return {imageOf(position.tilts, symmetry), imageOf(position.inverseTilts, symmetry),
            shuffled(symmetry.destination, shuffled(position.slotOfPiece, symmetry.source))};
}

/// The edges fill the first two quarters and the corners the third. Three tilts, as digits to base 6, fit in
/// a byte, so no two images share a hash.
HWY_INLINE std::uint64_t hashOfImage(const SlotBytes& image)
{
    return mixed(quarterOf(image, 0) + 6 * (quarterOf(image, 1) + 6 * quarterOf(image, 2)));
}

std::uint64_t hashOf(const Shuffles& shuffles, const SlotBytes& tilts)
{
    const int symmetry = shuffles.canonicalSymmetry[cornerIndex(quarterOf(tilts, 2))];
    return hashOfImage(imageOf(tilts, shuffles.symmetries[symmetry % Shuffles::ambiguous]));
}

/// hashOf() for a few branches at once. Its steps wait for one another, so each is a loop of its own.
struct HashBatch {
    static constexpr std::size_t most = 128;

    template <bool Inverse>
    HWY_INLINE void turn(const Shuffles& shuffles, const Node* parents, std::span<const Branch> branches)
    {
        count = std::min(most, branches.size());
#pragma GCC unroll 4
        for (std::size_t index = 0, end = count; index < end; ++index) {
            const Position& parent = parents[branches[index].parent].position;
            const TurnShuffles& turn = shuffles.turns[branches[index].turn];
            tilts[index] = Inverse ? inverseTiltsAfter(parent, turn) : tiltsAfter(parent, turn);
        }
        for (std::size_t index = 0; index < count; ++index)
            corners[index] = cornerIndex(quarterOf(tilts[index], 2));
        const std::uint8_t* canonical = shuffles.canonicalSymmetry.data();
#pragma GCC unroll 8
        for (std::size_t index = 0; index < count; ++index)
            symmetries[index] = canonical[corners[index]];
    }

    HWY_INLINE void hash(const Shuffles& shuffles, std::uint64_t* HWY_RESTRICT hashes) const
    {
        alignas(64) std::array<SlotBytes, most> images;
#pragma GCC unroll 4
        for (std::size_t index = 0; index < count; ++index)
            images[index] =
                imageOf(tilts[index], shuffles.symmetries[symmetries[index] % Shuffles::ambiguous]);
        for (std::size_t index = 0; index < count; ++index)
            hashes[index] = hashOfImage(images[index]);
    }

    /// The other hashes of those whose corners are symmetric. Returns how many there are.
    HWY_INLINE std::size_t hashOtherwise(const Shuffles& shuffles, std::uint64_t* hashes) const
    {
        std::array<std::size_t, most> symmetric;
        std::size_t found = 0;
        for (std::size_t index = 0; index < count; ++index) {
            // Without a branch: every index is written, and only an ambiguous one is kept.
            symmetric[found] = index;
            found += symmetries[index] / Shuffles::ambiguous;
        }
        std::array<std::uint64_t, most> others;
        for (std::size_t place = 0; place < found; ++place)
            others[place] = shuffles.otherSymmetries[corners[symmetric[place]]];
        std::size_t made = 0;
        for (std::size_t place = 0; place < found; ++place) {
            for (std::uint64_t rest = others[place]; rest != 0; rest &= rest - 1)
                hashes[made++] = hashOfImage(
                    imageOf(tilts[symmetric[place]], shuffles.symmetries[std::countr_zero(rest)]));
        }
        return made;
    }

    std::size_t count = 0;
    alignas(64) std::array<SlotBytes, most> tilts;
    std::array<std::uint32_t, most> corners;
    std::array<std::uint32_t, most> symmetries;
};

/// A prefetch holds the processor up until its page is found. Close together, they wait only once.
HWY_INLINE void prefetch(const PruningTable& table, std::span<const std::uint64_t> hashes,
                         std::uint32_t* HWY_RESTRICT words)
{
    for (std::size_t index = 0; index < hashes.size(); ++index)
        words[index] = table.indexOf(hashes[index]);
#pragma GCC unroll 8
    for (std::size_t index = 0; index < hashes.size(); ++index)
        hwy::Prefetch(&table.words()[words[index]]);
}

template <bool Inverse>
HWY_INLINE std::size_t keep(const Shuffles& shuffles, const PruningTable& table, const Node* parents,
                            std::span<Branch> branches, int distance)
{
    Q_ASSERT(branches.size() <= mostBranches && distance <= PruningTable::greatestDistance);
    std::array<std::uint64_t, mostBranches> hashes;
    std::array<std::uint32_t, mostBranches> words;
    HashBatch batch;
    for (std::size_t first = 0; first < branches.size(); first += HashBatch::most) {
        batch.turn<Inverse>(shuffles, parents, branches.subspan(first));
        batch.hash(shuffles, &hashes[first]);
        prefetch(table, {&hashes[first], batch.count}, &words[first]);
    }
    const std::uint64_t* allWords = table.words().data();
    std::size_t kept = 0;
#pragma GCC unroll 4
    for (std::size_t index = 0, end = branches.size(); index < end; ++index) {
        const std::uint64_t word = allWords[words[index]];
        if (!table.allows(word, hashes[index], distance)) [[likely]]
            continue;
        Branch& survivor = branches[kept++];
        survivor = branches[index];
        if constexpr (Inverse)
            survivor.inverseBound = table.bound(word, hashes[index], distance);
    }
    return kept;
}

std::size_t keepIfWithin(const Shuffles& shuffles, const PruningTable& table, const Node* parents,
                         std::span<Branch> branches, int distance)
{
    return keep<false>(shuffles, table, parents, branches, distance);
}

std::size_t keepIfInverseWithin(const Shuffles& shuffles, const PruningTable& table, const Node* parents,
                                std::span<Branch> branches, int distance)
{
    return keep<true>(shuffles, table, parents, branches, distance);
}

void follow(const Shuffles& shuffles, const Node* parents, std::span<const Branch> branches, int left,
            Node* children)
{
    Q_ASSERT(left >= 0 && left < longestPath);
    for (const auto [parent, turn, inverseBound] : branches) {
        Node& child = *children++;
        child = parents[parent];
        child.position = HWY_NAMESPACE::turned(parents[parent].position, shuffles.turns[turn]);
        child.path[left] = turn;
        child.last = turn;
        child.inverseBound = inverseBound;
    }
}

/// One lock for a batch costs far less than an atomic change of each word. Writes that would change nothing
/// are sifted out before it is taken, which spoils the hashes and words.
HWY_INLINE void write(PruningTable& table, std::span<std::uint64_t> hashes, std::uint32_t* words,
                      int distance)
{
    std::size_t needed = 0;
    for (std::size_t index = 0; index < hashes.size(); ++index) {
        const std::uint64_t word =
            std::atomic_ref(table.words()[words[index]]).load(std::memory_order_relaxed);
        const std::uint64_t missing = table.bitsOf(hashes[index], distance) & ~word;
        hashes[needed] = missing;
        words[needed] = words[index];
        needed += missing != 0 ? 1 : 0;
    }
    const std::scoped_lock lock(table.writing());
    for (std::size_t index = 0; index < needed; ++index) {
        const std::atomic_ref word(table.words()[words[index]]);
        word.store(word.load(std::memory_order_relaxed) | hashes[index], std::memory_order_relaxed);
    }
}

void enter(const Shuffles& shuffles, PruningTable& table, const Node* parents,
           std::span<const Branch> branches, int distance)
{
    // The room beyond `enough` is for one batch whose corners all have every symmetry.
    constexpr std::size_t enough = 1024;
    std::array<std::uint64_t, enough + HashBatch::most * symmetryCount> hashes;
    std::array<std::uint32_t, hashes.size()> words;
    std::size_t count = 0;
    HashBatch batch;
    for (std::size_t first = 0; first < branches.size(); first += HashBatch::most) {
        batch.turn<false>(shuffles, parents, branches.subspan(first));
        batch.hash(shuffles, &hashes[count]);
        const std::size_t start = count;
        count += batch.count;
        count += batch.hashOtherwise(shuffles, &hashes[count]);
        prefetch(table, {&hashes[start], count - start}, &words[start]);
        if (count < enough && first + HashBatch::most < branches.size())
            continue;
        write(table, {hashes.data(), std::exchange(count, 0)}, words.data(), distance);
    }
}

} // namespace cubewright::optimal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cubewright::optimal {

HWY_EXPORT(turned);
HWY_EXPORT(transformed);
HWY_EXPORT(hashOf);
HWY_EXPORT(keepIfWithin);
HWY_EXPORT(keepIfInverseWithin);
HWY_EXPORT(follow);
HWY_EXPORT(enter);

Position turned(const Position& position, const TurnShuffles& turn)
{
    return HWY_DYNAMIC_DISPATCH(turned)(position, turn);
}

Position transformed(const Position& position, const SymmetryShuffles& symmetry)
{
    return HWY_DYNAMIC_DISPATCH(transformed)(position, symmetry);
}

std::uint64_t hashOf(const Shuffles& shuffles, const SlotBytes& tilts)
{
    return HWY_DYNAMIC_DISPATCH(hashOf)(shuffles, tilts);
}

std::size_t keepIfWithin(const Shuffles& shuffles, const PruningTable& table, const Node* parents,
                         std::span<Branch> branches, int distance)
{
    return HWY_DYNAMIC_DISPATCH(keepIfWithin)(shuffles, table, parents, branches, distance);
}

std::size_t keepIfInverseWithin(const Shuffles& shuffles, const PruningTable& table, const Node* parents,
                                std::span<Branch> branches, int distance)
{
    return HWY_DYNAMIC_DISPATCH(keepIfInverseWithin)(shuffles, table, parents, branches, distance);
}

void follow(const Shuffles& shuffles, const Node* parents, std::span<const Branch> branches, int left,
            Node* children)
{
    HWY_DYNAMIC_DISPATCH(follow)(shuffles, parents, branches, left, children);
}

void enter(const Shuffles& shuffles, PruningTable& table, const Node* parents,
           std::span<const Branch> branches, int distance)
{
    HWY_DYNAMIC_DISPATCH(enter)(shuffles, table, parents, branches, distance);
}

} // namespace cubewright::optimal
#endif
