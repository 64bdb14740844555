#include "ui/camera/scan_choices.h"

#include "core/messages/notation_messages.h"

#include <QBoxLayout>
#include <QComboBox>

namespace cubewright {

ScanChoices::ScanChoices(QWidget* parent) : QWidget(parent), m_size(new QComboBox), m_mirrored(new QComboBox)
{
    m_size->setObjectName("scan-size");
    m_size->setAccessibleName(tr("Size of the cube"));
    m_size->addItem(tr("Any size"));
    for (int size = minSize; size <= maxScanSize; ++size)
        m_size->addItem(sizeName(size), size);
    m_mirrored->setObjectName("scan-mirrored");
    m_mirrored->setAccessibleName(tr("Whether the pictures are mirror images"));
    m_mirrored->addItem(tr("Mirrored or not"));
    m_mirrored->addItem(tr("Mirrored"), true);
    m_mirrored->addItem(tr("Not mirrored"), false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QComboBox* box : {m_size, m_mirrored}) {
        box->setToolTip(box->accessibleName());
        connect(box, &QComboBox::currentIndexChanged, this, &ScanChoices::changed);
        row->addWidget(box);
    }
}

ScanOptions ScanChoices::options() const
{
    ScanOptions options;
    if (m_size->currentIndex() > 0)
        options.size = m_size->currentData().toInt();
    if (m_mirrored->currentIndex() > 0)
        options.mirrored = m_mirrored->currentData().toBool();
    return options;
}

} // namespace cubewright
