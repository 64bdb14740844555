#pragma once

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
    void swatchTyped(int swatch);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The chart's positions in the order in which they are entered: facet by facet, and row by row.
    std::vector<int> typingOrder() const;
    void advance(int stickers);

    Draft& m_draft;
};

} // namespace cubewright
