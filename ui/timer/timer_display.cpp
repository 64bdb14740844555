#include "ui/timer/timer_display.h"

#include "core/diagram/diagram.h"
#include "core/picture/net.h"
#include "core/timing/attempt.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QTextEdit>

namespace cubewright {
namespace {

constexpr int margin = 14;

/// In the lines that competitors know, and never broken within a move.
QString laidOut(const PuzzleShape& shape, const Twists& scramble)
{
    QString text = shape.format(scramble).replace(", ", ",\u00a0");
    if (shape.name != "megaminx")
        return text;
    return text.append(' ').replace("U' ", "U'\n").replace("U ", "U\u00a0\n").chopped(1);
}

} // namespace

class TimerDisplay::Picture final : public QWidget {
public:
    Picture() { setAccessibleName(TimerDisplay::tr("The puzzle after the scramble")); }

    void setDiagram(std::optional<Diagram> diagram)
    {
        m_diagram = std::move(diagram);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_diagram)
            return;
        QRectF bounds({}, m_diagram->state.shape().netBounds.size().scaled(size(), Qt::KeepAspectRatio));
        bounds.moveBottomRight(QRectF(rect()).bottomRight());
        QPainter painter(this);
        paintNet(painter, {m_diagram->state, bounds}, m_diagram->palette, {});
    }

private:
    std::optional<Diagram> m_diagram;
};

TimerDisplay::TimerDisplay(QWidget* parent)
    : QWidget(parent), m_scramble(new QTextEdit),
      m_next(iconButton("step-forward", tr("Another scramble"), [this] { emit nextWanted(); })),
      m_middle(new QBoxLayout(QBoxLayout::TopToBottom)), m_clock(new QLabel), m_note(noteLabel()),
      m_start(new QPushButton), m_footer(new QWidget), m_typed(new QLineEdit), m_picture(new Picture)
{
    setObjectName("timer-display");
    setAccessibleName(tr("Timer"));
    setFocusPolicy(Qt::StrongFocus);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_scramble->setObjectName("timer-scramble");
    m_scramble->setAccessibleName(tr("Scramble"));
    m_scramble->setReadOnly(true);
    m_scramble->setFrameShape(QFrame::NoFrame);
    m_scramble->document()->setDefaultTextOption(QTextOption(Qt::AlignHCenter));
    m_scramble->setWordWrapMode(QTextOption::WordWrap);
    m_next->setObjectName("next-scramble");
    m_clock->setObjectName("clock");
    m_clock->setAlignment(Qt::AlignCenter);
    m_note->setObjectName("timer-note");
    m_note->setFixedHeight(3 * fontMetrics().lineSpacing());
    m_start->setObjectName("start-timer");
    m_start->setMinimumSize(120, 34);
    m_start->setFocusPolicy(Qt::TabFocus);
    m_typed->setObjectName("typed-time");
    m_typed->setPlaceholderText(tr("Type a time"));
    m_typed->setAccessibleName(m_typed->placeholderText());
    m_typed->setToolTip(tr("For example 12.34, 1:02.5, 12.34+2 or DNF, and then Enter"));
    m_typed->setFixedWidth(130);

    auto* top = new QHBoxLayout;
    top->addWidget(m_scramble, 1);
    top->addWidget(m_next, 0, Qt::AlignTop);
    m_middle->addWidget(m_clock);
    m_middle->addWidget(m_note);
    m_middle->addWidget(m_start);
    auto* bottom = new QHBoxLayout(m_footer);
    bottom->setContentsMargins({});
    bottom->addWidget(m_typed, 0, Qt::AlignBottom);
    bottom->addWidget(m_picture, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(margin, margin / 2, margin, margin / 2);
    column->setSpacing(2);
    column->addLayout(top);
    column->addLayout(m_middle, 1);
    column->addWidget(m_footer, 1);
    m_middle->setSpacing(margin / 2);
}

void TimerDisplay::setVirtual(bool isVirtual)
{
    m_isVirtual = isVirtual;
    m_middle->setDirection(isVirtual ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_middle->setStretch(0, isVirtual ? 0 : 1);
    m_middle->setStretch(1, isVirtual ? 1 : 0);
    m_clock->setSizePolicy(isVirtual ? QSizePolicy::Preferred : QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_clock->setMinimumWidth(isVirtual ? 170 : 0);
    m_note->setAlignment(isVirtual ? Qt::AlignVCenter : Qt::AlignHCenter | Qt::AlignTop);
    m_start->setVisible(isVirtual);
    m_footer->setVisible(!isVirtual);
    setSizePolicy(QSizePolicy::Preferred, isVirtual ? QSizePolicy::Fixed : QSizePolicy::Expanding);
    fitText();
}

void TimerDisplay::setScramble(const PuzzleShape& shape, const Twists& scramble, const Palette& palette)
{
    m_scramble->setPlainText(laidOut(shape, scramble));
    m_picture->setDiagram(Diagram{solvedAfter(shape, scramble), palette});
    fitText();
}

void TimerDisplay::setNoScramble(const QString& reason)
{
    m_scramble->setPlainText(reason);
    m_picture->setDiagram({});
    fitText();
}

void TimerDisplay::setInspection(Milliseconds elapsed, std::optional<Tone> tone)
{
    const Penalty penalty = penaltyAfter(elapsed);
    const auto secondsLeft = std::chrono::ceil<std::chrono::seconds>(inspectionTime - elapsed).count();
    setClock(penalty == Penalty::None ? QString::number(secondsLeft)
                                      : penaltyKeys[std::to_underlying(penalty)],
             tone.value_or(secondsLeft <= 3 ? Tone::Warning : Tone::Inspecting));
}

void TimerDisplay::setClock(const QString& text, Tone tone)
{
    const bool isDark = palette().color(QPalette::Base).lightness() < 128;
    QPalette ready;
    if (tone == Tone::Ready)
        ready.setColor(QPalette::Text, isDark ? 0x5fd38d : 0x15803d);
    m_clock->setPalette(ready);
    m_clock->setForegroundRole(tone == Tone::Inspecting ? QPalette::Link
                               : tone == Tone::Warning  ? QPalette::BrightText
                                                        : QPalette::Text);
    m_clock->setText(text);
}

void TimerDisplay::setNote(const QString& text, bool isAlarming)
{
    m_note->setText(text);
    m_note->setForegroundRole(isAlarming ? QPalette::BrightText : QPalette::PlaceholderText);
}

void TimerDisplay::setBusy(bool busy)
{
    if (busy && !m_isVirtual)
        setFocus();
    m_next->setEnabled(!busy);
    m_typed->setEnabled(!busy);
}

void TimerDisplay::resizeEvent(QResizeEvent* /*event*/)
{
    fitText();
}

void TimerDisplay::fitText()
{
    const int line = fontMetrics().lineSpacing();
    const QString text = m_scramble->toPlainText();
    // A long scramble gets more room, and one that fits in no size that can be read scrolls.
    const QRect room(0, 0, width() - 2 * margin - m_next->sizeHint().width() - 24,
                     m_isVirtual ? 2 * line : height() * (text.size() > 160 ? 32 : 17) / 100);
    // A scramble that comes in lines keeps them, and its columns too.
    const bool hasLines = text.contains('\n');
    QFont sized = hasLines ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : font();
    const int least = QFontInfo(font()).pixelSize();
    for (int pixels = m_isVirtual || text.size() > 3000 ? least : 3 * least; pixels >= least; --pixels) {
        sized.setPixelSize(pixels);
        sized.setWordSpacing(hasLines ? 0 : pixels / 4.0);
        const QRect needed = QFontMetrics(sized).boundingRect(room, hasLines ? 0 : Qt::TextWordWrap, text);
        if (needed.width() <= room.width() && needed.height() <= room.height())
            break;
    }
    m_scramble->setFont(sized);
    m_scramble->setFixedHeight(room.height() + 10);
    sized = font();
    sized.setPixelSize(m_isVirtual ? 5 * least / 2 : std::max(std::min(width() / 6, height() / 5), least));
    m_clock->setFont(sized);
}

} // namespace cubewright
