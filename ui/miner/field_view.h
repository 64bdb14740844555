#pragma once

#include "core/miner/game.h"

#include <QHash>
#include <QWidget>

namespace cubewright {

/// Draws a game of Gold Miner as large as fits, and reports the wish to fire.
class FieldView : public QWidget {
    Q_OBJECT

public:
    explicit FieldView(const miner::Game& game, QWidget* parent = nullptr);

    /// A message over the dimmed field. Empty while playing.
    void setNotice(const QString& headline, const QString& detail);

    QSize sizeHint() const override { return {900, 600}; }
    QSize minimumSizeHint() const override { return {450, 300}; }

signals:
    void triggered();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double scale() const;
    void drawSprite(QPainter& painter, const QString& name, const QRectF& bounds);
    void drawThing(QPainter& painter, const miner::Thing& thing);
    void drawNotice(QPainter& painter) const;

    const miner::Game& m_game;
    QString m_headline;
    QString m_detail;
    /// By name and width, at the present scale.
    QHash<std::pair<QString, int>, QPixmap> m_sprites;
};

} // namespace cubewright
