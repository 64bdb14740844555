#include "core/puzzle/cube_entry.h"

#include "core/cube/completion.h"
#include "core/cube/facelets.h"
#include "core/messages/state_messages.h"
#include "core/puzzle/cube_shape.h"

#include <QCoreApplication>

namespace cubewright {

ShapePointer CubeEntry::chart() const
{
    return cubeShape(m_size);
}

std::vector<EntryRules::Swatch> CubeEntry::swatches() const
{
    std::vector<Swatch> result;
    for (Colour colour = 0; colour < colourCount; ++colour)
        result.push_back({chart()->facets[colour].colour, faceLetters[colour], colourName(colour)});
    return result;
}

Colours CubeEntry::coloursOf(const PuzzleState& state) const
{
    return Painting::of(*state.cube()).colours;
}

EntryRules::Verdict CubeEntry::examine(const Colours& painted) const
{
    Painting painting{m_size, painted};
    std::ranges::replace(painting.colours, blank, unpainted);
    const std::optional<Painting> filled = completed(painting);
    const Painting& shown = filled ? *filled : painting;
    const bool isWhole = shown.counts()[unpainted] == 0;
    const Inspector inspector(m_size);

    Verdict verdict{shown.colours};
    std::ranges::replace(verdict.shown, unpainted, blank);
    for (const StateFault& fault : isWhole  ? inspector.faultsOf(shown)
                                   : filled ? std::vector<StateFault>()
                                            : inspector.pieceFaultsOf(shown))
        verdict.findings.push_back({causeOf(fault), fault.stickers});
    if (!filled && verdict.findings.empty())
        verdict.findings.push_back({QCoreApplication::translate(
            "VerdictView", "No real cube has all of the stickers painted so far.")});
    if (isWhole && verdict.findings.empty())
        verdict.state = enteredCube(shown).value().state;
    return verdict;
}

} // namespace cubewright
