#include "core/puzzle/families/findings.h"

namespace cubewright {

void Findings::checkCounts(const Colours& solved)
{
    const bool isWhole = !std::ranges::contains(m_colours, EntryRules::blank);
    QStringList parts;
    std::vector<int> stickers;
    for (int colour = 0; colour < std::ssize(m_swatches); ++colour) {
        const auto count = std::ranges::count(m_colours, colour);
        const auto wanted = std::ranges::count(solved, colour);
        if (count > wanted || (isWhole && count < wanted))
            parts << tr("%1: %2 instead of %3").arg(m_swatches[colour].name).arg(count).arg(wanted);
        for (int sticker = 0; count > wanted && sticker < std::ssize(m_colours); ++sticker) {
            if (m_colours[sticker] == colour)
                stickers.push_back(sticker);
        }
    }
    if (!parts.isEmpty())
        m_counts.push_back({tr("The colour counts are wrong (%1).").arg(parts.join("; ")), stickers});
}

void Findings::addNoSuchPiece(const std::vector<int>& stickers)
{
    m_pieces.push_back(
        {tr("No piece that fits there has these colours in this order (%1).").arg(coloursName(stickers)),
         stickers});
}

void Findings::addRepeatedPiece(const std::vector<int>& first, std::vector<int> all)
{
    m_pieces.push_back(
        {tr("A piece is there more often than the puzzle has it (%1).").arg(coloursName(first)),
         std::move(all)});
}

std::vector<EntryRules::Finding> Findings::list() const
{
    std::vector<EntryRules::Finding> all = m_counts;
    if (!all.empty() && !m_pieces.empty())
        all.front().stickers.clear();
    all.insert(all.end(), m_pieces.begin(), m_pieces.end());
    return all;
}

QString Findings::coloursName(const std::vector<int>& stickers) const
{
    QStringList names;
    for (const int sticker : stickers) {
        if (m_colours[sticker] != EntryRules::blank)
            names << m_swatches[m_colours[sticker]].name;
    }
    return names.join(", ");
}

} // namespace cubewright
