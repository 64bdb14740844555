#include "ui/widgets/panel.h"

namespace cubewright {

Panel::Panel(const QString& title, Maker makeContents, QWidget* parent)
    : QDockWidget(title, parent), m_makeContents(std::move(makeContents))
{
    setFeatures(DockWidgetClosable);
    hide();
}

void Panel::setVisible(bool visible)
{
    if (visible && !m_open)
        emit aboutToOpen();
    if (visible && !widget())
        setWidget(m_makeContents(*this));
    const bool changed = std::exchange(m_open, visible) != visible;
    QDockWidget::setVisible(visible);
    if (changed)
        emit openChanged(visible);
}

} // namespace cubewright
