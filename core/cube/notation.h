#pragma once

#include "core/cube/move.h"

#include <string>
#include <tl/expected.hpp>

namespace cubewright {

inline constexpr std::size_t maxMoves = 1'000'000;
inline constexpr int maxBracketDepth = 100;

/// Why a text is not a sequence of moves.
struct NotationFault {
    enum class Kind {
        NotAMove,
        NoSuchLayer,
        NoMiddleLayer,
        UnclosedBracket,
        StrayBracket,
        MissingSeparator,
        Ambiguous,
        TooManyMoves,
        TooDeep,
        /// A link to a puzzle of another size or kind, which `readings` names.
        OtherPuzzle,
    };

    Kind kind = Kind::NotAMove;
    /// The stretch of the text that is at fault.
    std::size_t start = 0;
    std::size_t length = 0;
    /// The two things that an ambiguous stretch may mean.
    std::array<std::u16string, 2> readings;
};

/// Reads WCA and SiGN notation, also in the forms that people paste; docs/notation.md lists them.
tl::expected<Moves, NotationFault> parseMoves(std::u16string_view text, int size);

std::string formatMove(int size, Move move);

/// Plain moves, separated by single spaces.
std::string formatMoves(int size, std::span<const Move> moves);

} // namespace cubewright
