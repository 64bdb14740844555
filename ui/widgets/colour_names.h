#pragma once

#include "core/document/puzzle_model.h"
#include "core/puzzle/facet_words.h"
#include "core/puzzle/families/solids.h"

namespace cubewright {

/// By facet. Colours that have no name go by the side where they belong.
inline QStringList colourNamesOf(const PuzzleModel& model)
{
    QStringList names;
    for (int facet = 0; const Facet& each : model.shape().facets) {
        const QString name = nameOfColour(model.look().palette[facet++]);
        names << (name.isEmpty() || model.shape().changesShape ? facetWord(each) : name);
    }
    return names;
}

} // namespace cubewright
