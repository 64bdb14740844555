#pragma once

#include "core/puzzle/shape.h"

#include <QCoreApplication>
#include <QTimer>

namespace cubewright {

class Workspace;

/// The keys that take a face's key to any depth of a cube or a cuboid. As in notation, 3 R is the third layer
/// and 3 W R the block down to it.
class DepthKeys : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Turning)

public:
    DepthKeys(Workspace& workspace, QObject* parent);

    void setLayout(const PuzzleShape& shape, bool isCsTimers);

    /// What a key's twist becomes. This uses up the keys that came before it.
    Twist deepened(Twist twist);

private:
    void addKey(int key, const std::function<void()>& press);
    void announce();
    void forget();

    Workspace& m_workspace;
    QObjectList m_keys;
    int m_depth = 0;
    bool m_isWide = false;
    QTimer m_patience;
};

} // namespace cubewright
