#include "core/solve/big/shortcut.h"

#include "core/solve/big/model/skeleton.h"

#include <algorithm>

namespace cubewright::big {
namespace {

struct Node {
    CubeState state;
    Moves moves;
};

/// A turn of all the layers on one side of a cut changes only the seams along that cut.
struct Option {
    /// Pairs of neighbouring stickers on a face that differ in colour, after the move.
    int seams;
    int parent;
    Move move;

    /// No two are equal, so every library sorts them alike.
    auto rank() const { return std::tuple(seams, parent, move.face, move.last, move.turns); }
};

class Seams {
public:
    explicit Seams(int size) : m_size(size), m_colours(stickerCount(size))
    {
        for (const Axis axis : allAxes) {
            const Face top = positiveFace(axis);
            for (int layer = 0; layer < size; ++layer) {
                for (int side = 0; side < 4; ++side) {
                    const Vector normal = rotated(frameOf(top).up, top, side);
                    const Vector along = rotated(frameOf(top).right, top, side);
                    for (int step = 0; step < size; ++step) {
                        const Vector centre = frameOf(top).normal * (size - 1 - 2 * layer) +
                                              normal * (size - 1) + along * (2 * step + 1 - size);
                        m_belts.push_back(positionOf(size, placeOver(size, centre, faceTowards(normal))));
                    }
                }
            }
        }
    }

    /// Adds an option for each cut and amount, and returns the cube's own number of seams.
    int addOptions(const CubeState& state, int parent, std::vector<Option>& options)
    {
        const int length = 4 * m_size;
        std::ranges::transform(state.stickers(), m_colours.begin(),
                               [&](Sticker sticker) { return faceOf(m_size, sticker.home); });
        const std::size_t first = options.size();
        int total = 0;
        std::vector<Face> above(length);
        std::vector<Face> below(length);
        for (int belt = 0; belt < 3 * m_size; ++belt) {
            std::swap(above, below);
            for (int index = 0; index < length; ++index)
                below[index] = m_colours[m_belts[belt * length + index]];
            if (belt % m_size == 0)
                continue;
            std::array<int, 4> seams{};
            for (int& count : seams) {
                for (int index = 0; index < length; ++index)
                    count += above[index] != below[index];
                std::ranges::rotate(above, above.end() - m_size);
            }
            total += seams[0];
            for (int amount = 1; amount < 4; ++amount) {
                options.push_back(
                    {seams[amount] - seams[0], parent,
                     Move::block(positiveFace(allAxes[belt / m_size]), 1, belt % m_size, amount)});
            }
        }
        for (Option& option : std::span(options).subspan(first))
            option.seams += total;
        return total;
    }

private:
    int m_size;
    /// By axis and layer, the positions around the layer in clockwise order.
    std::vector<int> m_belts;
    std::vector<Face> m_colours;
};

/// Turns about one axis are tried in one order only.
bool mayFollow(const Moves& moves, Move next)
{
    return moves.empty() || moves.back().face != next.face || moves.back().last < next.last;
}

} // namespace

bool isWellMixed(const CubeState& state)
{
    // Five in six of a random cube's neighbouring stickers differ.
    const int pairs = 12 * state.size() * (state.size() - 1);
    std::vector<Option> options;
    return Seams(state.size()).addOptions(state, 0, options) > pairs * 3 / 4;
}

std::optional<CubeSolution> findShortcut(const CubeState& state, const PictureMask& pictures,
                                         const Progress& progress)
{
    constexpr int patience = 4;
    const int size = state.size();
    const std::size_t width = 1 + 6000 / (size * size);
    Seams seams(size);
    std::vector<Node> beam{{state, {}}};
    std::vector<Option> options;
    NodeCount nodes = 0;

    int fewest = seams.addOptions(state, 0, options);
    for (int idle = 0;
         idle < patience && !progress.isStopped() && std::ssize(beam.front().moves) < 8 * size;) {
        std::erase_if(options, [&](const Option& option) {
            return width > 1 && !mayFollow(beam[option.parent].moves, option.move);
        });
        const std::span kept(options.data(), std::min(width, options.size()));
        std::ranges::partial_sort(options, options.begin() + std::ssize(kept), {}, &Option::rank);
        nodes += options.size();
        idle = kept.front().seams < fewest ? 0 : idle + 1;
        fewest = std::min(fewest, kept.front().seams);

        std::vector<Node> next;
        for (const Option& option : kept) {
            Node& node = next.emplace_back(beam[option.parent]);
            node.state.apply(option.move);
            node.moves.push_back(option.move);
            if (option.seams == 0 && isSolved(node.state, pictures)) {
                Skeleton skeleton(size);
                skeleton.add(node.moves);
                CubeSolution solution = skeleton.solution();
                solution.nodes = nodes;
                return solution;
            }
        }
        beam = std::move(next);
        options.clear();
        for (int index = 0; index < std::ssize(beam); ++index)
            seams.addOptions(beam[index].state, index, options);
    }
    return std::nullopt;
}

} // namespace cubewright::big
