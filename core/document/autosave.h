#pragma once

#include "core/document/document.h"
#include "core/document/journal.h"

#include <QThreadPool>
#include <QTimer>

namespace cubewright {

/// Keeps a document's unsaved changes in a journal, a second after they are made and off the GUI thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// The journal is a new folder under `root`.
    Autosave(const Document& document, const QString& root, QObject* parent = nullptr);
    ~Autosave() override;

    /// Writes what is outstanding and waits for it. False if that failed.
    bool flush();

    /// Deletes the journal: the user has saved the work or given it up.
    void discard();

signals:
    void failed(const QString& sentence);

private:
    void follow(const Change& change);
    void write();

    const Document& m_document;
    Journal m_journal;
    QTimer m_delay;
    /// How many of the timeline's entries the journal has, once it has begun.
    std::optional<int> m_kept;
    bool m_designIsKept = false;
    /// How many designs the journal holds, of which only the last is of use.
    int m_designCount = 0;
    /// Set by the writing thread. Nothing can be appended after a failure, so the journal must begin anew.
    std::atomic<bool> m_broken = false;
    QThreadPool m_writer;
};

} // namespace cubewright
