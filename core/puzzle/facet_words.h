#pragma once

#include "core/puzzle/shape.h"

namespace cubewright {

/// "front" or "top" where a facet lies as a cube's of its name does, and else its name. Translated.
QString facetWord(const Facet& facet);

} // namespace cubewright
