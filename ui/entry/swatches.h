#pragma once

#include "core/picture/palette.h"
#include "core/puzzle/entry_rules.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QWidget>

namespace cubewright {

/// The colour to paint with, or the eraser. Each colour shows how many of its stickers are still to come.
class Swatches : public QWidget {
    Q_OBJECT

public:
    explicit Swatches(QWidget* parent = nullptr);

    /// Offers those of a shape's entry rules, and picks the first.
    void setShape(const PuzzleShape& shape);

    /// The index of a swatch, or EntryRules::blank.
    std::uint8_t picked() const { return static_cast<std::uint8_t>(m_buttons.checkedId()); }
    void pick(int swatch) { m_buttons.button(swatch)->setChecked(true); }

    /// For where only a part of the puzzle is painted.
    void hideCounts();
    /// `palette` has a colour for each swatch.
    void showCounts(const Colours& shown, const Palette& palette);

private:
    QButtonGroup m_buttons;
    std::vector<EntryRules::Swatch> m_swatches;
    Colours m_solved;
};

} // namespace cubewright
