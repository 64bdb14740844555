#include "ui/entry/photo_view.h"

#include "core/scan/sampling.h"
#include "ui/camera/grid_lines.h"
#include "ui/viewport/sticker_marks.h"

#include <QKeyEvent>
#include <QPainter>

namespace cubewright {
namespace {

constexpr double handleRadius = 6;

std::vector<Grid> gridsInMiddle(QSizeF image, bool asCorner)
{
    const double radius = 0.36 * std::min(image.width(), image.height());
    const auto at = [&](double degrees, double share = 1) {
        const QPointF offset = QLineF::fromPolar(share * radius, degrees).p2();
        return QPointF(0.5 + offset.x() / image.width(), 0.5 + offset.y() / image.height());
    };
    if (!asCorner)
        return {{{at(135), at(45), at(-45), at(-135)}}};
    const QPointF middle = at(0, 0);
    return {{{at(150), middle, at(-90), at(-150)}, Face::F},
            {{at(90), at(30), middle, at(150)}, Face::U},
            {{middle, at(30), at(-30), at(-90)}, Face::R}};
}

} // namespace

PhotoView::PhotoView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleDescription(tr("Space picks the next corner of the grid, and the arrow keys move it."));
}

void PhotoView::setPhoto(std::optional<Photo> photo)
{
    m_photo = std::move(photo);
    m_scaled = {};
    m_corner = 0;
    update();
}

void PhotoView::setWanted(WantedShot shot, const QString& instruction)
{
    m_wanted = shot;
    m_instruction = instruction;
    update();
}

void PhotoView::setOutcome(int size, bool isUsed)
{
    m_size = size;
    m_isUsed = isUsed;
    update();
}

std::vector<Grid> PhotoView::grids() const
{
    const Photo& photo = m_photo.value();
    return photo.grids[m_size].faces.empty() ? gridsInMiddle(photo.image.size(), false)
                                             : photo.grids[m_size].faces;
}

void PhotoView::layGrids(bool asCorner)
{
    m_corner = 0;
    place(gridsInMiddle(m_photo.value().image.size(), asCorner));
}

void PhotoView::place(std::vector<Grid> grids)
{
    for (Grid& grid : grids)
        grid = {grid.outline, grid.face};
    // They hold for any size, and speak a little for the one that the user saw.
    GridsBySize& bySize = m_photo.value().grids;
    std::fill(bySize.begin() + minSize, bySize.end(), Grids{grids, 0.5});
    bySize[m_size].score = 1;
    update();
    emit gridsChanged();
}

QRectF PhotoView::imageRect() const
{
    return fitted(m_photo.value().image.size(), rect().adjusted(4, 4, -4, -4));
}

QPointF PhotoView::cornerPoint(std::size_t corner) const
{
    const QRectF bounds = imageRect();
    const std::vector<Grid> all = grids();
    const QPointF fraction = all[corner / 4 % all.size()].outline[corner % 4];
    return bounds.topLeft() + QPointF(fraction.x() * bounds.width(), fraction.y() * bounds.height());
}

void PhotoView::paintWanted(QPainter& painter) const
{
    const QRectF room = rect().adjusted(10, 10, -10, -6);
    const double textHeight = 2 * fontMetrics().lineSpacing() + 6;
    const double side = std::min({room.width(), room.height() - textHeight, 260.0});
    const double top = room.center().y() - (side + textHeight) / 2;
    sketchShot(painter, {room.left(), top, room.width(), side}, m_wanted, palette());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(room.left(), top + side, room.width(), textHeight),
                     Qt::AlignCenter | Qt::TextWordWrap, m_instruction);
}

void PhotoView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(palette().base());
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().mid(), 1,
                        m_photo ? Qt::SolidLine : Qt::DashLine));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    if (!m_photo) {
        paintWanted(painter);
        return;
    }

    const QRectF bounds = imageRect();
    if (const QSize pixels = (bounds.size() * devicePixelRatio()).toSize(); m_scaled.size() != pixels)
        m_scaled = m_photo->image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(bounds, m_scaled);

    const QColor colour = ringColours[m_isUsed ? 1 : 0];
    for (const Grid& grid : grids())
        painter.strokePath(linesOf(grid.outline, m_size, bounds), QPen(colour, 1.2));
    painter.setPen(Qt::black);
    for (std::size_t corner = 0; corner < 4 * grids().size(); ++corner) {
        painter.setBrush(hasFocus() && corner == m_corner ? Qt::white : colour);
        painter.drawEllipse(cornerPoint(corner), handleRadius - 1, handleRadius - 1);
    }
}

void PhotoView::mousePressEvent(QMouseEvent* event)
{
    if (!m_photo) {
        emit photoWanted();
        return;
    }
    const auto distance = [&](std::size_t corner) {
        return QLineF(cornerPoint(corner), event->position()).length();
    };
    m_corner = 0;
    for (std::size_t corner = 1; corner < 4 * grids().size(); ++corner)
        m_corner = distance(corner) < distance(m_corner) ? corner : m_corner;
    m_dragging = distance(m_corner) < 4 * handleRadius;
    update();
}

void PhotoView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_photo && m_dragging)
        moveCorner(event->position());
}

void PhotoView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> steps{
        {Qt::Key_Left, {-2, 0}}, {Qt::Key_Right, {2, 0}}, {Qt::Key_Up, {0, -2}}, {Qt::Key_Down, {0, 2}}};
    if (event->key() == Qt::Key_Space && !m_photo) {
        emit photoWanted();
    } else if (event->key() == Qt::Key_Space) {
        m_corner = (m_corner + 1) % (4 * grids().size());
        update();
    } else if (m_photo && steps.contains(event->key())) {
        moveCorner(cornerPoint(m_corner) + steps[event->key()]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PhotoView::moveCorner(QPointF point)
{
    const QRectF bounds = imageRect();
    const QPointF from = cornerPoint(m_corner);
    const QPointF to(std::clamp((point.x() - bounds.left()) / bounds.width(), 0.0, 1.0),
                     std::clamp((point.y() - bounds.top()) / bounds.height(), 0.0, 1.0));
    std::vector<Grid> moved = grids();
    // Faces that meet share the corner.
    for (std::size_t corner = 0; corner < 4 * moved.size(); ++corner) {
        const bool isShared =
            corner / 4 != m_corner / 4 && QLineF(cornerPoint(corner), from).length() < 2 * handleRadius;
        if (corner == m_corner || isShared)
            moved[corner / 4].outline[corner % 4] = to;
    }
    if (std::ranges::all_of(moved, [](const Grid& grid) { return perspectiveOf(grid.outline).has_value(); }))
        place(std::move(moved));
}

} // namespace cubewright
