#pragma once

#include "core/picture/net.h"
#include "ui/viewport/sticker_marks.h"

#include <QWidget>

namespace cubewright {

/// The unfolded puzzle, on which stickers can be picked with the mouse or with the arrow keys and Space.
class NetView : public QWidget {
    Q_OBJECT

public:
    explicit NetView(QWidget* parent = nullptr);

    void setPuzzle(const PuzzleState& state, const Palette& palette, const FacetImages& facets = {});
    void setMarks(const StickerMarks& marks);

    NetLayout netLayout() const;

    /// The position that the keyboard is on. It is shown while the net has the focus.
    int current() const { return m_current; }
    void setCurrent(int position);

    QSize sizeHint() const override { return {300, 228}; }
    QSize minimumSizeHint() const override { return {200, 152}; }

signals:
    void stickerPressed(int position, Qt::KeyboardModifiers modifiers);
    /// The pointer has been dragged onto another sticker.
    void stickerEntered(int position);
    void stickerDoubleClicked(int position);
    void currentChanged(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void step(QPointF direction);

    PuzzleState m_state;
    Palette m_palette;
    FacetImages m_facets;
    StickerMarks m_marks;
    int m_current = 0;
};

} // namespace cubewright
