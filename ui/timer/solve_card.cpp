#include "ui/timer/solve_card.h"

#include "core/puzzle/catalogue.h"
#include "ui/timer/times.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cubewright {

SolveCard::SolveCard(Times& times, QWidget* parent)
    : QWidget(parent), m_times(times), m_about(noteLabel()), m_scramble(new QPlainTextEdit),
      m_note(new QLineEdit), m_plusTwo(new QPushButton("+2")), m_unfinished(new QPushButton("DNF")),
      m_retry(iconButton("reset", tr("Try this scramble again"), [this] { emit retryWanted(*m_solve); })),
      m_replay(iconButton("play", tr("Replay"), [this] { emit replayWanted(*m_solve); }))
{
    m_about->setObjectName("solve-about");
    m_scramble->setObjectName("solve-scramble");
    m_scramble->setAccessibleName(tr("Scramble"));
    m_scramble->setReadOnly(true);
    m_scramble->setFixedHeight(2 * fontMetrics().lineSpacing() + 14);
    m_note->setObjectName("solve-note");
    m_note->setPlaceholderText(tr("Note"));
    m_note->setAccessibleName(tr("Note"));
    m_retry->setObjectName("retry-solve");
    m_replay->setObjectName("replay-solve");
    connect(m_note, &QLineEdit::editingFinished, this, [this] {
        if (m_solve)
            amend(m_solve->penalty);
    });
    connect(m_note, &QLineEdit::returnPressed, this, &SolveCard::noteEntered);

    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (const auto& [button, name, penalty, tip] :
         {std::tuple(m_plusTwo, "plus-two", Penalty::PlusTwo, tr("Add two seconds")),
          {m_unfinished, "unfinished", Penalty::Unfinished, tr("Did not finish")}}) {
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedWidth(fontMetrics().horizontalAdvance("DNF") + 22);
        connect(button, &QPushButton::clicked, this,
                [this, penalty](bool isOn) { amend(isOn ? penalty : Penalty::None); });
        row->addWidget(button);
    }
    row->addStretch(1);
    row->addWidget(m_replay);
    row->addWidget(m_retry);
    row->addWidget(iconButton("remove", tr("Delete this solve"), [this] { deleteSolve(); }));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_about);
    column->addWidget(m_scramble);
    column->addWidget(m_note);
    column->addLayout(row);
}

void SolveCard::showSolve(const Session& session, std::optional<std::size_t> index)
{
    const std::optional<TimedSolve> before = std::exchange(
        m_solve, index.transform([&](std::size_t at) { return m_times.solvesOf(session)[at]; }));
    const TimedSolve solve = m_solve.value_or(TimedSolve());
    setEnabled(m_solve.has_value());
    const Result<ShapePointer> shape = shapeNamed(session.puzzle);
    const std::optional<Recording> recording = recordingOf(solve);
    QStringList facts{m_solve ? resultText(solve) : tr("No solves yet")};
    if (recording)
        facts << tr("%Ln move(s)", nullptr, recording->shape->moveCount(recording->turns));
    if (solve.date.isValid())
        facts << locale().toString(solve.date.toLocalTime(), QLocale::ShortFormat);
    m_about->setText(facts.join("  ·  "));
    m_scramble->setPlainText(solve.scramble);
    // A note that is being typed outlasts news from another window.
    if (before != m_solve) {
        m_note->setText(solve.note);
        m_note->setCursorPosition(0);
    }
    m_plusTwo->setChecked(solve.penalty == Penalty::PlusTwo);
    m_unfinished->setChecked(solve.penalty == Penalty::Unfinished);
    m_retry->setEnabled(shape && !solve.scramble.isEmpty());
    m_replay->setEnabled(recording.has_value());
}

std::optional<std::size_t> SolveCard::index() const
{
    if (!m_solve)
        return std::nullopt;
    const std::span<const TimedSolve> solves = m_times.solvesOf(m_solve->session);
    const auto found = std::ranges::find_last(solves, *m_solve).begin();
    return found == solves.end() ? std::nullopt : std::optional<std::size_t>(found - solves.begin());
}

void SolveCard::amend(Penalty penalty)
{
    if (const auto at = index())
        m_times.amend(Session(m_solve->session), *at, penalty,
                      m_note->isModified() ? m_note->text().trimmed() : m_solve->note);
}

void SolveCard::deleteSolve()
{
    const std::optional<TimedSolve> meant = m_solve;
    if (meant && confirmDeletion(this, tr("Delete the solve of %1 for good?").arg(resultText(*meant))) &&
        meant == m_solve && index())
        m_times.remove(meant->session, *index());
}

} // namespace cubewright
