#pragma once

#include "core/puzzle/entry_rules.h"

#include <QCoreApplication>

namespace cubewright {

/// What can be wrong with a painting, in words.
class Findings {
    Q_DECLARE_TR_FUNCTIONS(Findings)

public:
    Findings(std::vector<EntryRules::Swatch> swatches, const Colours& colours)
        : m_swatches(std::move(swatches)), m_colours(colours)
    {
    }

    /// Colours that are there too often, or too seldom once all is painted. `solved` has the right numbers.
    void checkCounts(const Colours& solved);
    void addNoSuchPiece(const std::vector<int>& stickers);
    /// `first` are the stickers of one of the pieces, and `all` those of all.
    void addRepeatedPiece(const std::vector<int>& first, std::vector<int> all);

    bool isEmpty() const { return m_counts.empty() && m_pieces.empty(); }
    /// The counts mark stickers only where nothing else does.
    std::vector<EntryRules::Finding> list() const;

private:
    QString coloursName(const std::vector<int>& stickers) const;

    std::vector<EntryRules::Swatch> m_swatches;
    const Colours& m_colours;
    std::vector<EntryRules::Finding> m_counts;
    std::vector<EntryRules::Finding> m_pieces;
};

} // namespace cubewright
