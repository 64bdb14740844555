#include "core/document/autosave.h"

#include <QUuid>

namespace cubewright {

Autosave::Autosave(const Document& document, const QString& root, QObject* parent)
    : QObject(parent), m_document(document),
      m_journal(QDir(root).filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(1));
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::opened, this, &Autosave::discard);
    connect(&document, &Document::recordsReplaced, this, [this](int first) {
        if (m_kept)
            m_kept = std::min(*m_kept, first);
    });
    connect(&document, &Document::changed, this, [this] {
        if (!m_document.isModified())
            discard();
        else if (!m_delay.isActive())
            m_delay.start();
    });
}

Autosave::~Autosave()
{
    flush();
}

bool Autosave::flush()
{
    if (m_delay.isActive())
        write();
    m_writer.waitForDone();
    return !m_broken;
}

void Autosave::discard()
{
    m_delay.stop();
    if (std::exchange(m_kept, std::nullopt))
        m_writer.start([this] { m_journal.discard(); });
}

void Autosave::write()
{
    m_delay.stop();
    if (m_broken)
        m_kept.reset();
    const int kept = m_kept.value_or(0);
    Journal::Entry entry{.start = m_kept ? std::nullopt : std::optional(m_document.start()),
                         .path = m_document.path(),
                         .kept = kept,
                         .size = m_document.sizeAt(kept - 1),
                         .cursor = m_document.cursor()};
    for (int index = kept; index < m_document.recordCount(); ++index)
        entry.records.push_back(m_document.record(index));
    m_kept = m_document.recordCount();

    m_writer.start([this, entry = std::move(entry)] {
        if (m_broken && !entry.start)
            return;
        const Result<void> written = m_journal.append(entry);
        if (!m_broken.exchange(!written) && !written)
            emit failed(written.error());
    });
}

} // namespace cubewright
