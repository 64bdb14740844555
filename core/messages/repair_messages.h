#pragma once

#include "core/cube/repairs.h"

#include <QString>

namespace cubewright {

/// Says what to change, as an instruction.
QString describe(const Repair& repair);

/// Says how to put right, by hand, a real cube that has this fault of assembly.
QString mendingOf(const StateFault& fault);

/// Everything that can be said of an impossible painting in one line: its causes, the stickers concerned and
/// the likeliest repair.
QString diagnosisOf(const Painting& painting);

} // namespace cubewright
