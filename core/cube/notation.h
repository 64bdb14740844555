#pragma once

#include "core/cube/move.h"

#include <expected>
#include <string>

namespace cubewright {

inline constexpr std::size_t maxMoves = 1'000'000;
inline constexpr int maxBracketDepth = 100;

/// What `r` turns: the outer two layers, as in SiGN, or the second alone, as in older texts, where `Rr` is
/// wide.
enum class LowerCase { Wide, Slice };

/// Why a text is not a sequence of moves.
struct NotationFault {
    enum class Kind {
        NotAMove,
        NoSuchLayer,
        NoMiddleLayer,
        HalfTurnsOnly,
        Blocked,
        UnclosedBracket,
        StrayBracket,
        Ambiguous,
        TooManyMoves,
        TooDeep,
    };

    Kind kind = Kind::NotAMove;
    /// The stretch of the text that is at fault.
    std::size_t start = 0;
    std::size_t length = 0;
    /// The two things that an ambiguous stretch may mean.
    std::array<std::u16string, 2> readings;
};

/// The ASCII character that a pasted one stands for, or else itself.
char16_t plainCharacter(char16_t character);

/// Reads a text that is all notation, in the forms that docs/notation.md lists under Moves.
std::expected<Moves, NotationFault> parseMoves(std::u16string_view text, int size,
                                               LowerCase lowerCase = LowerCase::Wide);

/// The same for a cuboid, with so many layers along x, y and z.
std::expected<Moves, NotationFault> parseMoves(std::u16string_view text, std::array<int, 3> sizes,
                                               LowerCase lowerCase = LowerCase::Wide);

std::string formatMove(int size, Move move);

/// Plain moves, separated by single spaces.
std::string formatMoves(int size, std::span<const Move> moves);

} // namespace cubewright
