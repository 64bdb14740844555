#include "core/puzzle/entry_rules.h"

namespace cubewright {

QString stateText(const PuzzleState& state)
{
    const EntryRules& rules = state.shape().entryRules();
    const std::vector<EntryRules::Swatch> swatches = rules.swatches();
    QString text;
    for (const std::uint8_t colour : rules.coloursOf(state))
        text += QLatin1Char(swatches[colour].letter);
    return text;
}

} // namespace cubewright
