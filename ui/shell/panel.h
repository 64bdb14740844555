#pragma once

#include <QDockWidget>
#include <functional>

namespace cubewright {

/// A dock whose contents are made when it is first opened, so that they cost nothing at start-up.
class Panel : public QDockWidget {
    Q_OBJECT

public:
    Panel(const QString& title, std::function<QWidget*()> makeContents, QWidget* parent);

    bool isOpen() const { return m_open; }
    void setVisible(bool visible) override;

signals:
    void aboutToOpen();
    /// Unlike visibilityChanged(), this does not follow the window's being minimised.
    void openChanged(bool open);

private:
    std::function<QWidget*()> m_makeContents;
    bool m_open = false;
};

} // namespace cubewright
