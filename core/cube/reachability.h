#pragma once

#include "core/cube/validity.h"

namespace cubewright {

/// Why no turns lead to a state whose stickers have identities. Colours alone would hide all but the first.
struct Unreachable {
    enum class Kind {
        /// Its colours are impossible, as `colours` says.
        Colours,
        /// A sticker is there twice, or where its piece cannot put it.
        BrokenPiece,
        /// One fixed centre is a quarter turn out.
        TwistedCentre,
        /// Two centres of one colour have changed places.
        SwappedCentres,
    };

    Kind kind = Kind::Colours;
    StateFault colours;
};

/// Nothing if turns can reach it. Every identity must be that of a sticker of this size.
std::optional<Unreachable> whyUnreachable(const CubeState& state);

} // namespace cubewright
