#include "ui/miner/field_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QSvgRenderer>

namespace cubewright {
namespace {

constexpr QRectF field(0, 0, miner::fieldWidth, miner::fieldHeight);

QPointF toQt(miner::Point point)
{
    return {point.x, point.y};
}

} // namespace

FieldView::FieldView(const miner::Game& game, QWidget* parent) : QWidget(parent), m_game(game)
{
    setAccessibleName(tr("Mine"));
    setAccessibleDescription(tr("Down, Space or a click fires the claw."));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void FieldView::setNotice(const QString& headline, const QString& detail)
{
    m_headline = headline;
    m_detail = detail;
    update();
}

double FieldView::scale() const
{
    return std::min(width() / field.width(), height() / field.height());
}

void FieldView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x2b1b10));
    painter.translate(((QRectF(rect()).center() - field.center() * scale())).toPoint());
    painter.scale(scale(), scale());
    drawSprite(painter, "field", field);
    for (const miner::Thing& thing : m_game.things())
        drawThing(painter, thing);

    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_game.held())
        drawThing(painter, *m_game.held());
    painter.save();
    painter.translate(toQt(m_game.clawPosition()));
    painter.setPen(QPen(QColor(0x2b1b10), 2));
    painter.drawLine(toQt(miner::pivot) - toQt(m_game.clawPosition()), QPointF());
    painter.rotate(-m_game.angle());
    drawSprite(painter, "claw", {-14, -9, 28, 24.5});
    painter.restore();
    if (!m_headline.isEmpty())
        drawNotice(painter);
}

void FieldView::drawSprite(QPainter& painter, const QString& name, const QRectF& bounds)
{
    const QSize pixels = (bounds.size() * scale() * devicePixelRatio()).toSize();
    QPixmap& sprite = m_sprites[{name, pixels.width()}];
    if (sprite.isNull()) {
        sprite = QPixmap(pixels);
        sprite.fill(Qt::transparent);
        QPainter onSprite(&sprite);
        QSvgRenderer(":/sprites/" + name + ".svg").render(&onSprite);
    }
    painter.drawPixmap(bounds, sprite, sprite.rect());
}

void FieldView::drawThing(QPainter& painter, const miner::Thing& thing)
{
    constexpr std::array names{"gold", "gold", "stone", "stone", "diamond"};
    const miner::Traits traits = miner::traitsOf(thing.kind);
    QRectF bounds(0, 0, traits.width, traits.height);
    bounds.moveCenter(toQt(thing.centre));
    drawSprite(painter, names[static_cast<std::size_t>(thing.kind)], bounds);
}

void FieldView::drawNotice(QPainter& painter) const
{
    const QRectF board(145, 175, 460, 150);
    painter.setPen(QPen(QColor(0xffc62e), 2));
    painter.setBrush(QColor(30, 18, 10, 225));
    painter.drawRoundedRect(board, 14, 14);
    QFont lettering = font();
    lettering.setPixelSize(30);
    lettering.setBold(true);
    painter.setFont(lettering);
    painter.drawText(board.adjusted(0, 14, 0, -90), Qt::AlignCenter, m_headline);
    lettering.setPixelSize(16);
    lettering.setBold(false);
    painter.setFont(lettering);
    painter.setPen(Qt::white);
    painter.drawText(board.adjusted(20, 60, -20, -10), Qt::AlignCenter | Qt::TextWordWrap, m_detail);
}

void FieldView::resizeEvent(QResizeEvent* /*event*/)
{
    m_sprites.clear();
}

void FieldView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Space)
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit triggered();
}

void FieldView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit triggered();
}

} // namespace cubewright
