#pragma once

#include "core/picture/palette.h"
#include "core/timing/timed_solve.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QTextEdit;

namespace cubewright {

/// The scramble and the clock: large, with a picture, for a real puzzle, and a strip above a virtual one.
class TimerDisplay : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Plain, Inspecting, Warning, Ready };

    explicit TimerDisplay(QWidget* parent = nullptr);

    void setVirtual(bool isVirtual);
    void setScramble(const PuzzleShape& shape, const Twists& scramble, const Palette& palette);
    void setNoScramble(const QString& reason);
    void setClock(const QString& text, Tone tone = Tone::Plain);
    /// Counts down, in its own tones unless one is given.
    void setInspection(Milliseconds elapsed, std::optional<Tone> tone = {});
    void setNote(const QString& text, bool isAlarming = false);
    /// While a solve is under way, nothing else can be done here.
    void setBusy(bool busy);

    QLineEdit& timeField() const { return *m_typed; }
    QPushButton& startButton() const { return *m_start; }

signals:
    void nextWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Picture;

    void fitText();

    bool m_isVirtual = false;
    QTextEdit* m_scramble;
    QWidget* m_next;
    QBoxLayout* m_middle;
    QLabel* m_clock;
    QLabel* m_note;
    QPushButton* m_start;
    QWidget* m_footer;
    QLineEdit* m_typed;
    Picture* m_picture;
};

} // namespace cubewright
