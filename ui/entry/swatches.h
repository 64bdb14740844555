#pragma once

#include "core/cube/painting.h"
#include "core/picture/palette.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QWidget>

namespace cubewright {

/// The colour to paint with, or the eraser. Each colour shows how many of its stickers are still to come.
class Swatches : public QWidget {
    Q_OBJECT

public:
    explicit Swatches(QWidget* parent = nullptr);

    Colour colour() const { return static_cast<Colour>(m_buttons.checkedId()); }
    void setColour(Colour colour) { m_buttons.button(colour)->setChecked(true); }

    void showCounts(const Painting& painting, const Palette& palette);

private:
    QButtonGroup m_buttons;
};

} // namespace cubewright
