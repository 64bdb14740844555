#include "ui/pictures/image_tray.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace cubewright {
namespace {

constexpr int thumbnailLength = 44;

QImage thumbnailOf(const Image& image)
{
    // Twice the length, for screens of 200%.
    constexpr int length = 2 * thumbnailLength;
    const QImage whole =
        image.decode(std::max(std::min(image.size.width(), image.size.height()) / length, 1));
    const int side = std::min(whole.width(), whole.height());
    return whole.copy((whole.width() - side) / 2, (whole.height() - side) / 2, side, side)
        .scaled(length, length, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

ImageTray::ImageTray(QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Images"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize({thumbnailLength, thumbnailLength});
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(thumbnailLength + 8 + horizontalScrollBar()->sizeHint().height());

    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit imageChosen(ImagePointer(m_images[index.row()])); });
}

void ImageTray::setImages(const std::vector<ImagePointer>& images)
{
    if (images == m_images)
        return;
    m_images = images;
    clear();

    for (const ImagePointer& image : images) {

        auto* entry = new QListWidgetItem(m_thumbnails.value(image->name), {}, this);
        entry->setSizeHint(iconSize() + QSize(6, 6));
        entry->setData(Qt::AccessibleTextRole, tr("Image %1").arg(count()));
        entry->setToolTip(tr("Put this image on the picked stickers"));
    }
    drawNextThumbnail();
}

void ImageTray::drawNextThumbnail()
{
    m_drawing.abandon();
    const auto next = std::ranges::find_if(
        m_images, [this](const ImagePointer& image) { return !m_thumbnails.contains(image->name); });
    if (next == m_images.end())
        return;
    m_drawing.start([image = *next](const Progress&) { return thumbnailOf(*image); },
                    [this, row = static_cast<int>(next - m_images.begin())](const QImage& thumbnail) {
                        item(row)->setIcon(m_thumbnails[m_images[row]->name] = QPixmap::fromImage(thumbnail));
                        drawNextThumbnail();
                    });
}

void ImageTray::keyPressEvent(QKeyEvent* event)
{
    if (currentIndex().isValid() && (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return))
        emit clicked(currentIndex());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace cubewright
