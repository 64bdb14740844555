#pragma once

#include "core/cube/scheme.h"

namespace cubewright {

/// Why a text or a painting is not a cube that turns can reach.
struct StateFault {
    enum class Kind {
        /// `character`, the `amount`th of the text, is in neither alphabet.
        BadLetter,
        /// `character`, the `amount`th of the text, is of the alphabet that the text uses less.
        MixedAlphabets,
        /// The text has `amount` letters, and `size` is the nearest size.
        WrongLength,
        /// `amount` stickers have no colour yet.
        Unpainted,
        /// `counts` holds the number of stickers of each colour.
        ColourCount,
        SameColourTwice,
        OppositeColours,
        MirrorCorner,
        DuplicatePiece,
        /// Two wings look the same and their twin is missing.
        FlippedWing,
        FixedCentres,
        /// `counts` holds the number of stickers of each colour in one orbit of centres.
        CentreOrbitCount,
        /// `amount` is 1 if a clockwise twist mends it, or else -1.
        TwistedCorner,
        FlippedEdge,
        SwappedPieces,
    };

    Kind kind = Kind::WrongLength;
    int size = 3;
    Alphabet alphabet = Alphabet::Initials;
    /// The positions concerned, piece by piece. Of a twist, a flip or a swap, which any piece can take the
    /// blame for, they are those of the pieces that look most out of place.
    std::vector<int> stickers;
    /// The kind and the colours of the piece concerned.
    PieceKind piece = PieceKind::Corner;
    std::vector<Colour> colours;
    std::array<int, colourCount> counts{};
    std::int64_t amount = 0;
    char32_t character = 0;

    /// Whether all of the pieces are there, but put together in a way that turns cannot undo.
    bool isOfAssembly() const { return kind >= Kind::TwistedCorner; }
};

/// The first fault of each kind: one slip often spoils several pieces in the same way.
std::vector<StateFault> oneOfEachKind(std::span<const StateFault> faults);

/// Judges paintings of one size.
class Inspector {
public:
    explicit Inspector(int size) : m_orbits(orbitsOf(size)) {}

    std::span<const Orbit> orbits() const { return m_orbits; }

    /// Everything that is wrong, the most basic first. Faults of assembly show only when there is no other.
    std::vector<StateFault> faultsOf(const Painting& painting) const;

    /// Whether there is no fault. It stops at the first, so it suits a search.
    bool isLegal(const Painting& painting) const;

    /// The pieces that cannot exist whatever the unpainted stickers turn out to be.
    std::vector<StateFault> pieceFaultsOf(const Painting& painting) const;

private:
    std::vector<Orbit> m_orbits;
};

} // namespace cubewright
