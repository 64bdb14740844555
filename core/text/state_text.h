#pragma once

#include "core/cube/validity.h"

#include <QString>
#include <expected>

namespace cubewright {

struct StateText {
    Painting painting;
    /// A translated sentence for the user, if the faces were not in the usual order.
    QString note;
};

/// Reads the colours in whatever a user typed or pasted: letters, digits or colours' names, as a line, a list
/// or a net, with the faces in any order that makes a possible cube. They need not make one.
std::expected<StateText, StateFault> readState(const QString& text);

/// Whether a text is meant as a state rather than as moves, which have the same letters.
bool looksLikeState(const QString& text);

} // namespace cubewright
