#pragma once

#include "core/scan/scan.h"
#include "ui/entry/shot_sketch.h"

#include <QWidget>

namespace cubewright {

/// A photo with its grids, whose corners can be dragged or moved with the arrow keys. Without a photo, it
/// shows what to take.
class PhotoView : public QWidget {
    Q_OBJECT

public:
    explicit PhotoView(QWidget* parent = nullptr);

    const std::optional<Photo>& photo() const { return m_photo; }
    void setPhoto(std::optional<Photo> photo);
    void setWanted(WantedShot shot, const QString& instruction);

    /// The size whose grids are shown, and whether the cube was read with them.
    void setOutcome(int size, bool isUsed);

    /// Those that were found or placed; otherwise one in the middle, to be dragged into place.
    std::vector<Grid> grids() const;
    /// Lays one grid in the middle, or three that meet at a corner.
    void layGrids(bool asCorner);

    /// Where a corner is in the widget. Each grid has four.
    QPointF cornerPoint(std::size_t corner) const;

    QSize sizeHint() const override { return {290, 190}; }
    QSize minimumSizeHint() const override { return {200, 170}; }

signals:
    void gridsChanged();
    /// The user has clicked where there is no photo yet.
    void photoWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF imageRect() const;
    void paintWanted(QPainter& painter) const;
    void moveCorner(QPointF point);
    void place(std::vector<Grid> grids);

    std::optional<Photo> m_photo;
    WantedShot m_wanted;
    QString m_instruction;
    QImage m_scaled;
    int m_size = 3;
    bool m_isUsed = true;
    std::size_t m_corner = 0;
    bool m_dragging = false;
};

} // namespace cubewright
