#pragma once

#include "core/cube/move.h"

#include <QString>
#include <tl/expected.hpp>

namespace cubewright {

/// A mistake in a text: the translated sentence that explains it, and the stretch to mark.
struct TextFault {
    QString sentence;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// The moves in whatever a user typed or pasted: notation, or a link to Twizzle or alg.cubing.net.
tl::expected<Moves, TextFault> readMoves(const QString& text, int size);

QString moveText(int size, Move move);
QString moveText(int size, std::span<const Move> moves);

} // namespace cubewright
