#pragma once

#include "core/cube/painting.h"

#include <optional>

namespace cubewright {

/// A move that was not made as it was asked for.
struct Slip {
    enum class Kind { WrongWay, Missed, Doubled, Halved, WrongFace, WrongLayers };

    Kind kind = Kind::Missed;
    /// Its index among the moves.
    std::size_t move = 0;
    /// What was turned in its place.
    std::optional<Move> made;
};

/// One way that some moves may have gone.
struct Explanation {
    /// In their order. None if all went well.
    std::vector<Slip> slips;
    /// The cube after them, held as it was throughout.
    Painting painting;
    double prior = 0;

    /// What was turned in place of `moves`, from the first slip on.
    Moves movesMade(std::span<const Move> moves) const;
};

/// Whether two paintings are alike once one is held in another way.
bool isSameCube(const Painting& one, const Painting& other);

/// Works out from a few faces of a real cube which of its last moves were slipped.
class SlipSearch {
public:
    struct Finding {
        /// Null unless one cube is far likelier than all others. It lives as long as the search.
        const Explanation* explanation = nullptr;
        /// Whether some slips would explain the stickers, though it may not be clear which.
        bool isExplicable = false;
        /// Of the faces that are not whole yet, the one that is best to look at next.
        std::optional<Face> nextFace;
    };

    /// How many of the last moves are worth giving to the search.
    static int reachAt(int size);

    /// `moves` are what should have been turned from `start`.
    SlipSearch(const CubeState& start, std::span<const Move> moves);

    /// The colours in `seen` are numbered as their home faces are. With `isPlaced`, its faces most likely lie
    /// where they would on the cube as it was held. Otherwise each may be any face, any way up.
    Finding find(const Painting& seen, bool isPlaced) const;

private:
    void explore(CubeState state, std::size_t first, std::vector<Slip> slips, double prior);
    std::optional<Face> bestFace(const Painting& seen, std::span<const double> weights) const;

    Moves m_moves;
    std::vector<Explanation> m_explanations;
};

} // namespace cubewright
