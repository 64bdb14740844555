#pragma once

#include "core/document/held_folder.h"
#include "ui/entry/draft.h"

#include <QTimer>

namespace cubewright {

/// A half-entered puzzle on disk, where it outlasts the program until it is used.
class KeptDraft : public QObject {
    Q_OBJECT

public:
    /// Takes over the newest that an earlier run has left, if there is one.
    explicit KeptDraft(QObject* parent);
    ~KeptDraft() override;

    const std::optional<Draft::Sheet>& sheet() const { return m_sheet; }

    /// Writes it a moment later. A blank one is not worth keeping.
    void keep(const Draft::Sheet& sheet);
    void discard();

    /// Writes what is outstanding.
    Result<void> flush();

private:
    std::unique_ptr<HeldFolder> m_folder;
    std::optional<Draft::Sheet> m_sheet;
    bool m_isWritten = true;
    QTimer m_delay;
};

} // namespace cubewright
