#pragma once

#include <QCoreApplication>
#include <QFrame>

class QLabel;
class QPushButton;

namespace cubewright {

class Navigator;
class PuzzleModel;

/// The next move, large enough to follow with a real cube in hand.
class MoveCard : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(MoveCard)

public:
    explicit MoveCard(double scale = 1);

    /// Or why there is none.
    void showNextOf(const Navigator& navigator, const PuzzleModel& model);

    /// `sign` is a move in notation or a symbol, and may be empty.
    void setText(const QString& sign, const QString& words);

private:
    double m_scale;
    QLabel* m_sign;
    QLabel* m_words;
};

/// A push button that stands for an action.
QPushButton* buttonFor(QAction& action);

/// How far along its route a navigator is: "3 of 20 moves".
QString countInWords(const Navigator& navigator);

} // namespace cubewright
