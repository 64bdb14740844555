#include "ui/pictures/image_tray.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QtConcurrentMap>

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
    setAccessibleName(tr("Images in use"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize({thumbnailLength, thumbnailLength});
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(thumbnailLength + 8 + horizontalScrollBar()->sizeHint().height());
    m_pool.setMaxThreadCount(1);

    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit imageChosen(ImagePointer(m_images[index.row()])); });
    connect(&m_drawing, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        const auto [row, thumbnail] = m_drawing.resultAt(index);
        item(row)->setIcon(m_thumbnails[m_images[row]->name] = QPixmap::fromImage(thumbnail));
    });
}

ImageTray::~ImageTray()
{
    m_drawing.cancel();
}

void ImageTray::setImages(const std::vector<ImagePointer>& images)
{
    if (images == m_images)
        return;
    m_images = images;
    clear();
    QList<int> missing;
    for (const ImagePointer& image : images) {
        if (!m_thumbnails.contains(image->name))
            missing << count();
        auto* entry = new QListWidgetItem(m_thumbnails.value(image->name), {}, this);
        entry->setSizeHint(iconSize() + QSize(6, 6));
        entry->setData(Qt::AccessibleTextRole, tr("Image %1").arg(count()));
        entry->setToolTip(tr("Put this image on the picked stickers"));
    }
    m_drawing.cancel();
    m_drawing.setFuture(QtConcurrent::mapped(
        &m_pool, missing, [images](int row) { return std::pair(row, thumbnailOf(*images[row])); }));
}

void ImageTray::keyPressEvent(QKeyEvent* event)
{
    if (currentIndex().isValid() && (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return))
        emit clicked(currentIndex());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace cubewright
