#pragma once

#include "core/cube/painting.h"
#include "ui/net/net_view.h"

namespace cubewright {

class Draft;

/// A net on which a draft is typed, with signs on the stickers that were filled in or are doubtful.
class PaintNet : public NetView {
    Q_OBJECT

public:
    explicit PaintNet(Draft& draft, QWidget* parent = nullptr);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void colourTyped(cubewright::Colour colour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Moves along the order in which faces are entered, row by row.
    void advance(int stickers);

    Draft& m_draft;
};

} // namespace cubewright
