#include "ui/turning/depth_keys.h"

#include "core/puzzle/twin.h"
#include "ui/workspace/workspace.h"

#include <QShortcut>
#include <QStatusBar>

namespace cubewright {

DepthKeys::DepthKeys(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(4000);
    connect(&m_patience, &QTimer::timeout, this, &DepthKeys::forget);
}

void DepthKeys::setLayout(const PuzzleShape& shape, bool isCsTimers)
{
    qDeleteAll(std::exchange(m_keys, {}));
    forget();
    // csTimer's layout has other uses for these keys.
    if (!isBox(shape) || isCsTimers)
        return;
    for (int digit = 0; digit <= 9; ++digit) {
        addKey('0' + digit, [this, digit] {
            m_depth = 10 * m_depth + digit <= maxSize ? 10 * m_depth + digit : digit;
            announce();
        });
    }
    addKey('W', [this] {
        m_isWide = !m_isWide;
        announce();
    });
}

Twist DepthKeys::deepened(Twist twist)
{
    const PuzzleShape& shape = m_workspace.model().shape();
    const int layers = shape.axes[twist.axis].layerCount();
    if (twist.first == 1 && twist.last == 1 && (m_depth > 0 || m_isWide)) {
        twist.last = static_cast<std::uint8_t>(std::min(m_depth > 0 ? m_depth : 2, layers));
        twist.first = m_isWide ? 1 : twist.last;
    }
    forget();
    return twist;
}

void DepthKeys::addKey(int key, const std::function<void()>& press)
{
    m_keys << new QShortcut(QKeySequence(key), m_workspace.window(), this, press);
    // While nothing can be turned, W may be wanted for white.
    m_workspace.enableFor(m_keys.last(), Edit::Turn);
}

void DepthKeys::announce()
{
    m_workspace.showStatus((m_isWide ? tr("A block down to layer %1: now press a face’s key.")
                                     : tr("Layer %1: now press a face’s key."))
                               .arg(m_depth > 0 ? m_depth
                                    : m_isWide  ? 2
                                                : 1));
    m_patience.start();
}

void DepthKeys::forget()
{
    if (m_depth > 0 || m_isWide)
        m_workspace.window()->statusBar()->clearMessage();
    m_patience.stop();
    m_depth = 0;
    m_isWide = false;
}

} // namespace cubewright
