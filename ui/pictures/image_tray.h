#pragma once

#include "core/picture/image.h"

#include <QFutureWatcher>
#include <QListWidget>

namespace cubewright {

/// Thumbnails of the images that are on the cube, so that they can be used again.
class ImageTray : public QListWidget {
    Q_OBJECT

public:
    explicit ImageTray(QWidget* parent = nullptr);
    ~ImageTray() override;

    void setImages(const std::vector<ImagePointer>& images);

signals:
    void imageChosen(const cubewright::ImagePointer& image);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<ImagePointer> m_images;
    QHash<QString, QIcon> m_thumbnails;
    QFutureWatcher<std::pair<int, QImage>> m_drawing;
    QThreadPool m_pool;
};

} // namespace cubewright
