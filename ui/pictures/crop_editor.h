#pragma once

#include "core/picture/image_cache.h"
#include "core/picture/picture.h"

#include <QElapsedTimer>
#include <QWidget>

namespace cubewright {

/// Shows a picture behind the stickers of its frame. Dragging or the arrow keys move it, and the wheel zooms.
class CropEditor : public QWidget {
    Q_OBJECT

public:
    explicit CropEditor(ImageCache& cache, QWidget* parent = nullptr);

    void setPicture(const PicturePointer& picture, QRgb ground);

    /// Asks for the picture with its crop changed so.
    void adjust(const std::function<void(Crop&)>& change, bool continues);

    QSize minimumSizeHint() const override { return {200, 104}; }

signals:
    /// `continues` is set for all but the first change of a gesture.
    void adjusted(const cubewright::Picture& picture, bool continues);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double stickerPixels() const;

    ImageCache& m_cache;
    PicturePointer m_picture;
    QRgb m_ground = 0;
    QPointF m_pressPoint;
    QPointF m_pressOffset;
    bool m_dragging = false;
    QElapsedTimer m_sinceWheel;
};

} // namespace cubewright
