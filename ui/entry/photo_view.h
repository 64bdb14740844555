#pragma once

#include "core/scan/scan.h"

#include <QWidget>

namespace cubewright {

/// One face's photo with a grid over it, whose corners can be dragged or moved with the arrow keys.
class PhotoView : public QWidget {
    Q_OBJECT

public:
    /// A photo, and the outline that the user has given it, if any.
    struct Shot {
        Photo photo;
        std::optional<Outline> byHand;
    };

    explicit PhotoView(QWidget* parent = nullptr);

    const std::optional<Shot>& shot() const { return m_shot; }
    void setShot(std::optional<Shot> shot);
    void setCubeSize(int size);

    /// Whether there is a photo whose grid has been found or placed.
    bool isReady() const;
    Outline outline() const;

    /// Where a corner of the outline is in the widget.
    QPointF cornerPoint(std::size_t corner) const;

    QSize sizeHint() const override { return {290, 190}; }
    QSize minimumSizeHint() const override { return {200, 130}; }

signals:
    void outlineChanged();
    /// The user has clicked where there is no photo yet.
    void photoWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF imageRect() const;
    void moveCorner(QPointF point);

    std::optional<Shot> m_shot;
    QImage m_scaled;
    int m_size = 3;
    std::size_t m_corner = 0;
    bool m_dragging = false;
};

} // namespace cubewright
