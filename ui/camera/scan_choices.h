#pragma once

#include "core/scan/scan.h"

#include <QWidget>

class QComboBox;

namespace cubewright {

/// Lets the user say what a scan otherwise works out: the size, and whether the pictures are mirrored.
class ScanChoices : public QWidget {
    Q_OBJECT

public:
    explicit ScanChoices(QWidget* parent = nullptr);

    ScanOptions options() const;

signals:
    void changed();

private:
    QComboBox* m_size;
    QComboBox* m_mirrored;
};

} // namespace cubewright
