#include "ui/workspace/playback.h"

#include "ui/viewport/viewport.h"
#include "ui/widgets/icons.h"

namespace cubewright {

Playback::Playback(const Viewport& viewport, double rest, std::function<bool()> step, QObject* parent)
    : QAction(parent), m_viewport(viewport), m_rest(rest), m_step(std::move(step))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::takeStep);
    connect(this, &QAction::triggered, this, [this] { setPlaying(!m_playing); });
    setPlaying(false);
}

void Playback::setPlaying(bool playing)
{
    m_timer.stop();
    if (playing) {
        emit started();
        m_timer.start(0);
    }
    if (std::exchange(m_playing, playing) != playing || text().isEmpty()) {
        setText(playing ? tr("Pause") : tr("Play"));
        setIcon(cubewright::icon(playing ? "pause" : "play"));
    }
}

void Playback::takeStep()
{

    m_timer.setInterval(qRound(std::max(m_viewport.options().turnMilliseconds, 30) * (1 + m_rest)));
    if (!m_step())
        setPlaying(false);
}

} // namespace cubewright
