#include "ui/widgets/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QResource>
#include <QSvgRenderer>

namespace cubewright {
namespace {

class ThemedIcon final : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QByteArray drawing = QResource(":/icons/" + m_name + ".svg").uncompressedData();
        QSvgRenderer(drawing.replace("currentColor", colourName(mode).toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString key = m_name + colourName(mode) + QString::number(size.width());
        QPixmap result;
        if (!QPixmapCache::find(key, &result)) {
            result = QPixmap(size);
            result.fill(Qt::transparent);
            QPainter painter(&result);
            paint(&painter, result.rect(), mode, state);
            painter.end();
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    static QString colourName(QIcon::Mode mode)
    {
        return QApplication::palette()
            .color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText)
            .name();
    }

    QString m_name;
};

} // namespace

QIcon icon(const QString& name)
{
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIcon(name));
}

} // namespace cubewright
