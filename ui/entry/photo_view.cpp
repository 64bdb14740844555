#include "ui/entry/photo_view.h"

#include "ui/viewport/sticker_marks.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace cubewright {
namespace {

constexpr double handleRadius = 6;

} // namespace

PhotoView::PhotoView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleDescription(tr("Space picks the next corner of the grid, and the arrow keys move it."));
}

void PhotoView::setShot(std::optional<Shot> shot)
{
    m_shot = std::move(shot);
    m_scaled = {};
    update();
}

void PhotoView::setCubeSize(int size)
{
    m_size = size;
    update();
}

bool PhotoView::isReady() const
{
    return m_shot && (m_shot->byHand || m_shot->photo.grids[m_size].score > 0);
}

Outline PhotoView::outline() const
{
    constexpr Outline middle{{{0.25, 0.25}, {0.75, 0.25}, {0.75, 0.75}, {0.25, 0.75}}};
    return isReady() ? m_shot->byHand.value_or(m_shot->photo.grids[m_size].outline) : middle;
}

QRectF PhotoView::imageRect() const
{
    QRectF bounds({}, QSizeF(m_shot->photo.image.size()).scaled(size() - QSize(8, 8), Qt::KeepAspectRatio));
    bounds.moveCenter(QRectF(rect()).center());
    return bounds;
}

QPointF PhotoView::cornerPoint(std::size_t corner) const
{
    const QRectF bounds = imageRect();
    const QPointF fraction = outline()[corner];
    return bounds.topLeft() + QPointF(fraction.x() * bounds.width(), fraction.y() * bounds.height());
}

void PhotoView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(palette().base());
    painter.setPen(
        QPen(hasFocus() ? palette().highlight() : palette().mid(), 1, m_shot ? Qt::SolidLine : Qt::DashLine));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (!m_shot) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Drop a photo here, or click"));
        return;
    }

    const QRectF bounds = imageRect();
    if (const QSize pixels = (bounds.size() * devicePixelRatio()).toSize(); m_scaled.size() != pixels)
        m_scaled = m_shot->photo.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(bounds, m_scaled);

    QPainterPath grid;
    for (int line = 0; line <= m_size; ++line) {
        const double share = static_cast<double>(line) / m_size;
        grid.addPolygon(QList<QPointF>{{share, 0}, {share, 1}});
        grid.addPolygon(QList<QPointF>{{0, share}, {1, share}});
    }
    const QTransform toWidget =
        perspectiveOf(outline()).value_or(QTransform()) *
        QTransform(bounds.width(), 0, 0, bounds.height(), bounds.left(), bounds.top());
    const QColor colour = ringColours[isReady() ? 1 : 0];
    painter.strokePath(toWidget.map(grid), QPen(colour, 1.2));
    painter.setPen(Qt::black);
    for (std::size_t corner = 0; corner < 4; ++corner) {
        painter.setBrush(hasFocus() && corner == m_corner ? Qt::white : colour);
        painter.drawEllipse(cornerPoint(corner), handleRadius - 1, handleRadius - 1);
    }
}

void PhotoView::mousePressEvent(QMouseEvent* event)
{
    if (!m_shot) {
        emit photoWanted();
        return;
    }
    const auto distance = [&](std::size_t corner) {
        return QLineF(cornerPoint(corner), event->position()).length();
    };
    m_corner = std::ranges::min({0, 1, 2, 3}, {}, distance);
    m_dragging = distance(m_corner) < 4 * handleRadius;
    update();
}

void PhotoView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_shot && m_dragging)
        moveCorner(event->position());
}

void PhotoView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> steps{
        {Qt::Key_Left, {-2, 0}}, {Qt::Key_Right, {2, 0}}, {Qt::Key_Up, {0, -2}}, {Qt::Key_Down, {0, 2}}};
    if (event->key() == Qt::Key_Space && !m_shot) {
        emit photoWanted();
    } else if (event->key() == Qt::Key_Space) {
        m_corner = (m_corner + 1) % 4;
        update();
    } else if (m_shot && steps.contains(event->key())) {
        moveCorner(cornerPoint(m_corner) + steps[event->key()]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PhotoView::moveCorner(QPointF point)
{
    const QRectF bounds = imageRect();
    Outline moved = outline();
    moved[m_corner] = {std::clamp((point.x() - bounds.left()) / bounds.width(), 0.0, 1.0),
                       std::clamp((point.y() - bounds.top()) / bounds.height(), 0.0, 1.0)};
    if (!perspectiveOf(moved))
        return;
    m_shot->byHand = moved;
    update();
    emit outlineChanged();
}

} // namespace cubewright
