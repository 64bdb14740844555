#pragma once

#include "core/picture/image.h"
#include "ui/jobs/job.h"

#include <QListWidget>

namespace cubewright {

/// Thumbnails of the images that are or were on the cube, so that they can be used again.
class ImageTray : public QListWidget {
    Q_OBJECT

public:
    explicit ImageTray(QWidget* parent = nullptr);

    void setImages(const std::vector<ImagePointer>& images);

signals:
    void imageChosen(const cubewright::ImagePointer& image);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void drawNextThumbnail();

    std::vector<ImagePointer> m_images;
    QHash<QString, QIcon> m_thumbnails;
    Job m_drawing;
};

} // namespace cubewright
