#include "core/puzzle/cube_entry.h"

#include "core/cube/completion.h"
#include "core/cube/facelets.h"
#include "core/messages/repair_messages.h"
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
        result.push_back({chart()->facets[colour].colour, faceLetters[colour], colourName(colour),
                          lettersOf(Alphabet::Initials)[colour]});
    return result;
}

Colours CubeEntry::coloursOf(const PuzzleState& state) const
{
    return Painting::of(*state.cube()).colours;
}

EntryRules::Verdict CubeEntry::examine(const Colours& painted) const
{
    const Painting painting = paintingOf(m_size, painted);
    const std::optional<Painting> filled = completed(painting);
    const Painting& shown = filled ? *filled : painting;
    const bool isWhole = shown.counts()[unpainted] == 0;
    const Inspector inspector(m_size);

    Verdict verdict{paintedOf(shown)};
    const std::vector<StateFault> faults = isWhole  ? inspector.faultsOf(shown)
                                           : filled ? std::vector<StateFault>()
                                                    : inspector.pieceFaultsOf(shown);
    for (const StateFault& first : oneOfEachKind(faults)) {
        Finding& finding = verdict.findings.emplace_back(
            Finding{causeOf(first), {}, first.isOfAssembly() ? mendingOf(first) : QString()});
        for (const StateFault& fault : faults) {
            if (fault.kind == first.kind)
                std::ranges::copy(fault.stickers, std::back_inserter(finding.stickers));
        }
    }
    if (!filled && verdict.findings.empty())
        verdict.findings.push_back({QCoreApplication::translate(
            "VerdictView", "No real cube has all of the stickers painted so far.")});
    if (isWhole && verdict.findings.empty()) {
        const EnteredCube cube = enteredCube(shown).value();
        verdict.state = cube.state;
        for (const char letter : cube.letters)
            verdict.scheme.push_back(static_cast<Colour>(lettersOf(Alphabet::Initials).find(letter)));
    }
    return verdict;
}

Painting paintingOf(int size, const Colours& painted)
{
    Painting painting{size, painted};
    std::ranges::replace(painting.colours, EntryRules::blank, unpainted);
    return painting;
}

Colours paintedOf(const Painting& painting)
{
    Colours painted = painting.colours;
    std::ranges::replace(painted, unpainted, EntryRules::blank);
    return painted;
}

} // namespace cubewright
