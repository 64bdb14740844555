#include "core/document/autosave.h"

namespace cubewright {

Autosave::Autosave(const Document& document, const QString& root, QObject* parent)
    : QObject(parent), m_document(document), m_journal(HeldFolder::under(root))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(1));
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::follow);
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

void Autosave::follow(const Change& change)
{
    if (change.opened || !m_document.isModified()) {
        discard();
        return;
    }
    if (m_kept && change.firstNewEntry)
        m_kept = std::min(*m_kept, *change.firstNewEntry);
    m_designIsKept = m_designIsKept && !change.design;
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write()
{
    m_delay.stop();
    constexpr int mostDesigns = 50;
    if (m_broken || m_designCount >= mostDesigns)
        m_kept.reset();
    const Timeline& timeline = m_document.timeline();
    Journal::Batch batch{.origin = m_document.origin(),
                         .kept = m_kept.value_or(0),
                         .shape = timeline.shapeAt(m_kept.value_or(0)).shared_from_this(),
                         .playhead = m_document.playhead()};
    if (!m_kept) {
        batch.start = timeline.start();
        m_designCount = 0;
    }
    if (!std::exchange(m_designIsKept, true) || batch.start) {
        batch.design = m_document.puzzle().design;
        ++m_designCount;
    }
    for (int index = batch.kept; index < timeline.length(); ++index)
        batch.entries.push_back(timeline.entry(index));
    m_kept = timeline.length();

    m_writer.start([this, batch = std::move(batch)] {
        if (m_broken && !batch.start)
            return;
        Result<void> written;
        try {
            written = m_journal.append(batch);
        } catch (const std::bad_alloc&) {
            written = failure(tr("There is not enough memory to keep a recovery copy."));
        }
        if (!m_broken.exchange(!written) && !written)
            emit failed(written.error());
    });
}

} // namespace cubewright
