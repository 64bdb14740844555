#include "core/puzzle/facet_words.h"

#include "core/messages/state_messages.h"
#include "core/puzzle/cube_types.h"

namespace cubewright {

QString facetWord(const Facet& facet)
{
    for (const Face face : allFaces) {
        if (facet.name == QLatin1Char(faceLetters[indexOf(face)]) &&
            QVector3D::dotProduct(facet.normal(), toQt(frameOf(face).normal)) > 0.6F)
            return faceName(face);
    }
    return facet.name;
}

} // namespace cubewright
