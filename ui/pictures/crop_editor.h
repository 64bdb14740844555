#pragma once

#include "core/picture/image_cache.h"
#include "core/picture/look.h"

#include <QElapsedTimer>
#include <QWidget>

namespace cubewright {

/// Shows a picture behind the stickers of its frame. Dragging or the arrow keys move it, and the wheel zooms.
class CropEditor : public QWidget {
    Q_OBJECT

public:
    explicit CropEditor(ImageCache& cache, QWidget* parent = nullptr);

    /// Shows the picture of a sticker, if it has an image.
    void setPicture(const Look& look, std::optional<int> sticker);

    /// Asks for the picture with its crop changed so.
    void adjust(const std::function<void(Crop&)>& change, bool continues);

    QSize minimumSizeHint() const override { return {240, 260}; }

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
    const QImage& captionImage(const QTransform& fromFrame);
    /// The stickers that show the picture, in its frame.
    QPainterPath tiles() const;

    ImageCache& m_cache;
    PicturePointer m_picture;
    Look m_look;
    int m_sticker = 0;
    /// A long caption is slow to lay out, and stays as it is while the image moves.
    QImage m_caption;
    QPointF m_pressPoint;
    QPointF m_pressOffset;
    bool m_dragging = false;
    QElapsedTimer m_sinceWheel;
};

} // namespace cubewright
