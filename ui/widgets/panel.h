#pragma once

#include <QDockWidget>
#include <functional>

namespace cubewright {

/// A dock whose contents are made when it is first opened, so that they cost nothing at start-up.
class Panel : public QDockWidget {
    Q_OBJECT

public:
    using Maker = std::function<QWidget*(const Panel&)>;

    Panel(const QString& title, Maker makeContents, QWidget* parent);

    bool isOpen() const { return m_open; }
    void setVisible(bool visible) override;

signals:
    void aboutToOpen();
    /// Unlike visibilityChanged(), this does not follow the window's being minimised.
    void openChanged(bool open);

private:
    Maker m_makeContents;
    bool m_open = false;
};

} // namespace cubewright
