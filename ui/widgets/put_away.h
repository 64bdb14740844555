#pragma once

#include <QPointer>
#include <QWidget>

namespace cubewright {

/// Widgets that are hidden for a while, to make room for another.
class PutAway {
public:
    /// Leaves alone a widget that is hidden already, or that holds `kept`.
    void add(QWidget* widget, const QWidget* kept)
    {
        if (widget->isHidden() || widget->isAncestorOf(kept))
            return;
        m_widgets << widget;
        widget->hide();
    }

    void bringBack()
    {
        for (const QPointer<QWidget>& widget : std::exchange(m_widgets, {})) {
            if (widget)
                widget->show();
        }
    }

private:
    QList<QPointer<QWidget>> m_widgets;
};

} // namespace cubewright
