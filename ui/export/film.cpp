#include "ui/export/film.h"

#include "core/export/challenge.h"
#include "core/film/encoder.h"
#include "core/picture/image_memory.h"

#include <QPainter>

namespace cubewright {
namespace {

constexpr double captionShare = 0.13;

void paintMoves(QPainter& painter, const QRectF& band, const QStringList& moves, int current, bool isDark)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(100);
    const auto widthOf = [metrics = QFontMetricsF(font)](const QString& move) {
        return metrics.horizontalAdvance(move) + 70;
    };
    const double width = std::transform_reduce(moves.begin(), moves.end(), 0.0, std::plus(), widthOf);
    const double scale = std::min(band.height() / 230, 0.94 * band.width() / std::max(width, 1.0));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.translate(band.center());
    painter.scale(scale, scale);
    QRectF cell(-width / 2, -90, 0, 150);
    for (int index = 0; const QString& move : moves) {
        cell = {cell.topRight(), QSizeF(widthOf(move), cell.height())};
        const bool isCurrent = index++ == current;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isCurrent ? QBrush(QColor(0x2365d8)) : QBrush());
        painter.drawRoundedRect(cell, 36, 36);
        painter.setPen(isCurrent || isDark ? QColor(Qt::white) : QColor(plasticColour));
        painter.drawText(cell, Qt::AlignCenter, move);
    }
}

/// Where things lie in a film's frames.
struct FrameLayout {
    FrameLayout(const Film& film, QSize size) : whole({}, size), stage(whole)
    {
        if (film.showsMoves && film.subject != FilmSubject::Turntable)
            stage.setBottom(stage.bottom() - qRound(captionShare * std::min(size.width(), size.height())));
        drawn = stage;
        if (film.view.stance.camera.zoom <= 1 && !film.view.options.hiddenFaces) {
            drawn.setSize(QSize(1, 1) * std::min(stage.width(), stage.height()));
            drawn.moveCenter(stage.center());
        }
    }

    QRect whole;
    /// What the moves leave for the puzzle.
    QRect stage;
    /// As much of that as the puzzle can reach. In software, even a pixel of background costs time.
    QRect drawn;
};

/// Draws the moments of a script, and keeps what one has in common with the next.
class Projector {
public:
    Projector(const Film& film, const FilmScript& script, const FrameLayout& layout,
              OffScreen::Session& session)
        : m_film(film), m_script(script), m_layout(layout), m_session(session), m_snapshot(film.view),
          m_frame(blankImage(layout.whole.size(), QImage::Format_RGB32, film.view.background))
    {
        m_snapshot.trail.clear();
    }

    QImage frameAt(double seconds)
    {
        const FilmScript::Moment moment = m_script.at(seconds);
        const bool isStill = !moment.twist && moment.spinDegrees == 0;
        if (std::exchange(m_wasStill, isStill) && isStill && moment.point == m_point)
            return m_frame;
        if (moment.point != m_point)
            showPoint(moment.point);
        m_snapshot.stance = {m_camera};
        m_snapshot.stance.camera.rotation *= QQuaternion::fromAxisAndAngle(0, 1, 0, moment.spinDegrees);
        if (moment.twist) {
            // The layers rest a little between turns.
            const float share = easedTurn(std::min(moment.share / 0.8F, 1.0F));
            m_snapshot.stance.turn =
                LayerTurn{*moment.twist, share * m_snapshot.shape().degreesOf(*moment.twist)};
        }
        QPainter painter(&m_frame);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(m_layout.drawn.topLeft(),
                          m_session.draw(m_snapshot, m_layout.stage, m_layout.drawn));
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        if (const QRect band(m_layout.stage.bottomLeft() + QPoint(0, 1), m_layout.whole.bottomRight());
            !band.isEmpty()) {
            const auto [moves, current] =
                m_script.movesAt(moment, std::clamp(8 * m_frame.width() / m_frame.height(), 6, 14));
            painter.fillRect(band, m_snapshot.background);
            paintMoves(painter, band, moves, current, m_snapshot.isDark);
        }
        painter.end();
        return m_frame;
    }

private:
    void showPoint(int point)
    {
        const PuzzleState state = m_script.stateAt(point);
        const bool isReshaped = std::exchange(m_point, point) < 0 || state.shape() != m_snapshot.shape();
        const Look look = m_film.puzzle.design.lookOf(state.shape());
        m_snapshot.stickers = std::make_shared<const StickerColours>(StickerColours{state, look.palette});
        if (!isReshaped)
            return;
        m_camera = m_film.view.stance.camera;
        if (state.shape().homeView != m_film.view.shape().homeView)
            m_camera.rotation = state.shape().homeView;
        m_snapshot.stance = {m_camera};
        m_snapshot.facets = facetsFor(m_snapshot, look, m_layout.stage);
    }

    const Film& m_film;
    const FilmScript& m_script;
    FrameLayout m_layout;
    OffScreen::Session& m_session;
    Snapshot m_snapshot;
    Camera m_camera;
    int m_point = -1;
    bool m_wasStill = false;
    QImage m_frame;
};

} // namespace

Result<FilmScript> Film::script(const Solvers& solvers, const Progress& progress) const
{
    if (subject == FilmSubject::History)
        return FilmScript::ofTimeline(puzzle.timeline, from, to, speed);
    if (subject == FilmSubject::Turntable)
        return FilmScript::ofTurntable(puzzle.state(), speed);
    return unsolvedChallengeOf(puzzle, solvers, progress).transform([this](const Challenge& challenge) {
        return FilmScript::ofTwists(challenge.start, challenge.solution, speed);
    });
}

Result<QImage> Film::still(const FilmScript& script, double seconds, QSize pixels) const
{
    const FrameLayout layout(*this, pixels);
    return offScreen.open(layout.drawn.size()).transform([&](const auto& session) {
        return Projector(*this, script, layout, *session).frameAt(seconds);
    });
}

Result<void> Film::write(const QString& path, const Solvers& solvers, const Progress& progress) const
{
    const Result<FilmScript> scenes = script(solvers, progress.reportingTo({}));
    if (!scenes)
        return failure(scenes.error());
    const FrameLayout layout(*this, size);
    return offScreen.open(layout.drawn.size()).and_then([&](const auto& session) {
        Projector projector(*this, *scenes, layout, *session);
        return writeFilm(
            {size, scenes->seconds(), [&](double seconds) { return projector.frameAt(seconds); }}, path,
            progress);
    });
}

} // namespace cubewright
